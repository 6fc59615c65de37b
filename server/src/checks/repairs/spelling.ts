import type { Node } from '../../formula/tree';
import type { Span } from '../../tex/token';
import type { SourceEdit } from '../suspicion';
import type { Edit } from './edits';

/** One way to type an edit. Whether TeX reads it as meant depends on what stands around it. */
export type Spelling = readonly SourceEdit[];

const replace = ({ start, end }: Span, newText: string): SourceEdit => ({ start, end, newText });
const before = ({ start }: Span, newText: string): SourceEdit => ({ start, end: start, newText });
const after = ({ end }: Span, newText: string): SourceEdit => ({ start: end, end, newText });

/** The ways to type an edit, the plainest first. `brought` is the text of what it brings in. */
export function spellingsOf(edit: Edit, parent: Node | undefined, source: string, brought: string): Spelling[] {
  const { node } = edit;
  switch (edit.kind) {
    case 'sign':
      return signSpellings(node, parent, source);
    case 'constant':
    case 'letter':
      return [brought, `${brought} `, ` ${brought}`, `{${brought}}`].map((text) => [replace(node, text)]);
    case 'function':
      return [[replace(commandOf(node, source), `\\${edit.by.name}`)]];
    case 'exponent': {
      const script = brought.length === 1 ? `^${brought}` : `^{${brought}}`;
      const onName = node.op === 'function' ? [[after(commandOf(node, source), script)]] : [];
      return [...onName.filter(() => source[node.start] === '\\'), ...around(node, '', script)];
    }
    case 'factor': {
      const factor = edit.by.op === 'add' ? `(${brought})` : brought;
      const startsWithNumber = /^[\d.]|^\\[dt]?frac\W*\d/.test(source.slice(node.start, node.end));
      if (startsWithNumber && edit.by.op !== 'number' && edit.by.op !== 'div') {
        const coefficient = node.op === 'mul' ? node.first : node;
        return [[after(coefficient, spaced(factor))], ...around(node, `${factor}\\cdot `, '')];
      }
      return around(node, startsWithNumber ? `${factor}\\cdot ` : spaced(factor), '');
    }
    case 'divisor':
      return around(node, '\\frac{', `}{${brought}}`);
    case 'term': {
      const gap = /\s[-+]\s/.test(source.slice(node.start, node.end)) ? ' ' : '';
      const [sign, term] = brought.startsWith('-') ? ['-', brought.slice(1).trimStart()] : ['+', brought];
      const text = gap + sign + gap + term;
      return [
        [after(node, text)],
        ...['{}', '()'].map(([open, close]) => [before(node, open!), after(node, text + close!)]),
      ];
    }
    case 'order': {
      const own = source.slice(node.start, node.end);
      return [brought, `${brought} `].flatMap((first) =>
        [own, `${own} `].map((second) => [replace(node, first), replace(edit.by, second)]),
      );
    }
    case 'removal':
      return removalSpellings(node, parent!, source);
    case 'swap': {
      const [first, second] = node.args.map(({ start, end }) => source.slice(start, end)) as [string, string];
      return [first, `{${first}}`].map((moved) => [replace(node.left, second), replace(node.right, moved)]);
    }
  }
}

/** A letter after a command would become part of its name. */
function spaced(text: string): string {
  return /\\[a-zA-Z]+$/.test(text) ? `${text} ` : text;
}

/** Text on both sides of a node: as it is, in braces for a script or an argument, or with the node in brackets. */
function around(node: Node, lead: string, trail: string): Spelling[] {
  const pairs = [
    [lead, trail],
    [`{${lead}`, `${trail}}`],
    [`${lead}(`, `)${trail}`],
    [`(${lead}`, `${trail})`],
  ] as const;
  return pairs.map(([open, close]) => [before(node, open), after(node, close)].filter((edit) => edit.newText));
}

function commandOf(node: Node, source: string): Span {
  const command = /^\\[a-zA-Z]+/.exec(source.slice(node.start, node.end))?.[0] ?? '';
  return { start: node.start, end: node.start + command.length };
}

/** Where a character stands last between an operand and the one before it. */
function markBefore(node: Node, parent: Node | undefined, source: string, mark: RegExp): Span | undefined {
  const previous = parent?.args[parent.args.indexOf(node) - 1];
  const found = previous && [...source.slice(previous.end, node.start).matchAll(mark)].at(-1);
  return found && { start: previous.end + found.index, end: previous.end + found.index + found[0].length };
}

function signSpellings(node: Node, parent: Node | undefined, source: string): Spelling[] {
  if (node.op !== 'neg') {
    const plus = parent?.op === 'add' && markBefore(node, parent, source, /\+/g);
    return plus ? [[replace(plus, '-')]] : around(node, '-', '');
  }
  const found = /[-−–]\s*/.exec(source.slice(node.start, node.operand.start));
  if (!found) return [];
  const start = node.start + found.index;
  const toPlus = [replace({ start, end: start + 1 }, '+')];
  const joinsTerms = parent?.op === 'add' && parent.first !== node && !markBefore(node, parent, source, /\+/g);
  return joinsTerms ? [toPlus] : [[replace({ start, end: start + found[0].length }, '')], toPlus];
}

function removalSpellings(node: Node, parent: Node, source: string): Spelling[] {
  if (parent.op === 'div') {
    const above = source.slice(parent.numerator.start, parent.numerator.end);
    return [above, ` ${above} `, `(${above})`].map((text) => [replace(parent, text)]);
  }
  const next = parent.args[parent.args.indexOf(node) + 1];
  const joint = parent.op === 'pow' ? /\^\s*\{?\s*/g : /\s*(?:\+|\\cdot|\\times|\*)\s*/g;
  const leading = markBefore(node, parent, source, joint);
  if (parent.op === 'pow') {
    const start = leading?.start ?? source.lastIndexOf('^', node.start);
    const end = source.slice(start, node.start).includes('{') ? source.indexOf('}', node.end) + 1 : node.end;
    return start < 0 ? [] : ['', ' '].map((text) => [replace({ start, end }, text)]);
  }
  const trailing = next && markBefore(next, parent, source, joint);
  const blanks = /[ \t]*$/.exec(source.slice(parent.start, node.start))![0].length;
  const spans = [
    leading && { start: leading.start, end: node.end },
    trailing && { start: node.start, end: trailing.end },
    { start: node.start - blanks, end: node.end },
    node,
    { start: source.slice(0, node.start).trimEnd().length, end: node.end },
    { start: node.start, end: source.length - source.slice(node.end).trimStart().length },
  ];
  return spans.flatMap((span) => (span ? ['', ' '].map((text) => [replace(span, text)]) : []));
}
