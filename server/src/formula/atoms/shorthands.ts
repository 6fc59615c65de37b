import type { Token } from '../../tex/token';
import { tokenize } from '../../tex/tokenize';
import type { Shorthand } from '../notation/packages';
import { isDigit } from './numbers';
import type { AtomReader } from './reader';

const tokenized = new Map<string, Token[]>();

function fill(reader: AtomReader, command: Token, template: string, args: readonly (readonly Token[])[]): Token[] {
  if (!tokenized.has(template)) tokenized.set(template, tokenize(template));
  const { start, end } = reader.since(command);
  return tokenized
    .get(template)!
    .flatMap((token) =>
      token.kind === 'parameter'
        ? args[Number(token.text[1])]!
        : { kind: token.kind, text: token.text, start, end, expanded: true },
    );
}

/** Reads a package's command as the plain LaTeX that it stands for. */
export function readShorthand(reader: AtomReader, command: Token, { templates }: Shorthand): void {
  reader.takeIf('*');
  const counts = Object.keys(templates).map(Number);
  const takesOption = counts[0]! > 0 || templates[0]!.includes('#');
  const args = [(takesOption && reader.rawOption()) || []];
  while (args.length <= counts[0]!) args.push(reader.rawArgument());
  while (args.length <= counts.at(-1)! && reader.peek()?.kind === 'open') args.push(reader.rawArgument());
  // The option comes last, since a parameter counts from 1.
  const template = templates[args.length - 1]!.replaceAll('#0', '#9');
  args[9] = args[0]!;
  reader.readInPlace(fill(reader, command, template, args));
}

/** siunitx's `\num`, which takes a decimal comma and an exponent after `e`. */
export function readFormattedNumber(reader: AtomReader, command: Token): void {
  reader.rawOption();
  const tokens = reader.rawArgument().flatMap((token) => {
    if (token.kind === 'space') return [];
    return token.text === ',' ? { ...token, text: '.' } : token;
  });
  const mark = tokens.findIndex((token) => token.text === 'e' || token.text === 'E');
  if (mark < 0) return reader.readInPlace(tokens);
  const template = isDigit(tokens[mark - 1]) ? '#1\\times10^{#2}' : '#1 10^{#2}';
  reader.readInPlace(fill(reader, command, template, [[], tokens.slice(0, mark), tokens.slice(mark + 1)]));
}

/** `\qty` is a quantity in siunitx, and sizes the brackets after it in physics. */
export function readQuantity(reader: AtomReader, command: Token): void {
  if (reader.peek()?.kind !== 'open') return;
  const args = [[], reader.rawArgument()];
  const hasUnit = reader.peek()?.kind === 'open';
  if (hasUnit) args.push(reader.rawArgument());
  reader.readInPlace(fill(reader, command, hasUnit ? '\\num{#1}\\si{#2}' : '\\{#1\\}', args));
}
