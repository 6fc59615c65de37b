import type { Span, Token } from '../../tex/token';
import { Tokenizer } from '../../tex/tokenize';
import { invisible, spaces } from '../notation/layout';
import { isInfix, isRelation, signSpellings } from '../notation/operators';

/** What a glance without macros shows of a row. */
interface Row {
  readonly start: number;
  end: number;
  /** Its first and last sign, letter or command outside braces. */
  first?: string;
  last?: string;
  isIndented?: boolean;
  hasRelation?: boolean;
}

const wrapped = /^\s*(?:\\label\{[^{}]*\}\s*)?\\begin\{(aligned|split|gathered)\}/;
const rowOptions = /\*?(?:\[[-\d.\\][^\]]{0,40}\])?/y;

function isUnseen({ kind, text }: Token): boolean {
  return kind !== 'character' && (kind !== 'command' || text === '\\label' || invisible.has(text) || spaces.has(text));
}

/** The rows of a region, or of the one environment that fills it. */
function rowsOf(source: string): Row[] {
  const [opening = '', name] = wrapped.exec(source) ?? [];
  const closing = name === undefined ? -1 : source.lastIndexOf(`\\end{${name}}`);
  const body = closing < 0 ? source : source.slice(0, closing);
  const rows: Row[] = [{ start: closing < 0 ? 0 : opening.length, end: body.length }];
  let tokenizer = new Tokenizer(body, rows[0]!.start);
  let depth = 0;
  for (let token = tokenizer.next(); token; token = tokenizer.next()) {
    const row = rows.at(-1)!;
    const text = signSpellings.get(token.text) ?? token.text;
    if (depth === 0 && text === '\\\\') {
      rowOptions.lastIndex = token.end;
      row.end = token.start;
      rows.push({ start: token.end + rowOptions.exec(body)![0].length, end: body.length });
      tokenizer = new Tokenizer(body, rowOptions.lastIndex);
    } else if (depth === 0 && text === '&') {
      row.isIndented ||= row.first === undefined;
    } else if (depth === 0 && !isUnseen(token)) {
      row.first ??= text;
      row.last = text;
      row.hasRelation ||= isRelation(text);
    }
    if (token.kind === 'open' || text === '\\begin') depth++;
    else if (depth > 0 && (token.kind === 'close' || text === '\\end')) depth--;
  }
  return rows.filter(({ first }) => first !== undefined);
}

function startsStatement({ first = '', isIndented, hasRelation }: Row, above: Row): boolean {
  return hasRelation === true && !isInfix(above.last ?? '') && (!isInfix(first) || (first === '-' && !isIndented));
}

/** Rows that belong together, and the places among them at which a chain takes another step. */
export interface Part extends Span {
  readonly steps: readonly Span[];
}

/** Cuts a region before each row that has a left side of its own. */
export function partsOf(source: string): Part[] {
  const parts: { start: number; end: number; steps: { start: number; end: number }[] }[] = [];
  rowsOf(source).forEach((row, at, rows) => {
    const { start, end } = row;
    if (at === 0 || startsStatement(row, rows[at - 1]!)) parts.push({ start, end, steps: [] });
    const part = parts.at(-1)!;
    if (part.steps.length === 0 || isRelation(row.first!)) part.steps.push({ start, end });
    part.end = part.steps.at(-1)!.end = end;
  });
  return parts;
}

/** Cuts a chain into stretches of about `length` characters. They overlap by two steps, so that each step is seen between its neighbours. */
export function stretchesOf({ steps }: Part, length: number): Span[] {
  const stretches: Span[] = [];
  for (let from = 0, to = 1; to < steps.length; to++) {
    const next = steps[to + 1];
    if (next && next.end - steps[from]!.start <= length) continue;
    stretches.push({ start: steps[from]!.start, end: steps[to]!.end });
    from = Math.max(from + 1, to - 1);
  }
  return stretches;
}
