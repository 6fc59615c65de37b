import {
  findNodeAtLocation,
  findNodeAtOffset,
  getNodePath,
  getNodeValue,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from 'jsonc-parser/lib/esm/main.js';
import { type SettingPath, without } from './readSettings';

/** Characters of the text. */
export interface Stretch {
  readonly offset: number;
  readonly length: number;
}

/** The text of an eqlens.json, as far as it can be read. */
export interface ConfigurationText {
  readonly values: unknown;
  /** The first place at which it is not JSON. Those after it mostly follow from that one. */
  readonly flaw?: Stretch & { readonly message: string };
  /** The key of a value, an item of a list, or the nearest around it that is there. */
  stretchOf(path: SettingPath): Stretch;
}

const flawsInWords: Readonly<Partial<Record<ReturnType<typeof printParseErrorCode>, string>>> = {
  InvalidEscapeCharacter: 'a backslash must be written twice',
  InvalidUnicode: 'a backslash must be written twice',
  InvalidCommentToken: 'it cannot hold comments',
  InvalidSymbol: 'text must stand in double quotes',
  PropertyNameExpected: 'a key is expected, or the comma before this is one too many',
};

/** A stray comma or a comment costs nothing else. A string that is itself flawed is left out, and not guessed at. */
export function readConfigurationText(text: string): ConfigurationText {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { disallowComments: true });
  const flawed = errors.flatMap((error) => (tree && isInString(error) ? pathsAt(tree, error.offset) : []));
  const [first] = errors;
  return {
    values: tree ? without(getNodeValue(tree), [['$schema'], ...flawed]) : {},
    flaw: first && { offset: first.offset, length: first.length, message: `not valid JSON: ${inWords(first)}.` },
    stretchOf(path) {
      let node = tree && findNodeAtLocation(tree, [...path]);
      for (let depth = path.length - 1; tree && !node; depth--) node = findNodeAtLocation(tree, path.slice(0, depth));
      return (node?.parent?.type === 'property' ? node.parent.children![0] : node) ?? { offset: 0, length: 0 };
    },
  };
}

function isInString({ error }: ParseError): boolean {
  return /Escape|Unicode|InvalidCharacter|EndOfString/.test(printParseErrorCode(error));
}

function pathsAt(tree: Node, offset: number): SettingPath[] {
  const node = findNodeAtOffset(tree, offset);
  return node?.type === 'string' ? [getNodePath(node)] : [];
}

function inWords({ error }: ParseError): string {
  const name = printParseErrorCode(error);
  return flawsInWords[name] ?? name.replace(/\B[A-Z]/g, ' $&').toLowerCase();
}
