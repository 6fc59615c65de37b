import { documentLimits } from '../settings/limits/documents';
import { isSpace } from '../tex/tokenize';
import type { Span } from '../tex/token';

/** Lets a short text look ahead as far as one long formula or macro call needs. */
const leastBudget = 1_000_000;

/** A lone carriage return ends a line too. Offsets stay as they are. */
export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r(?!\n)/g, '\n') : text;
}

/** A text with a budget for looking ahead in it, which keeps a scan linear whatever is left unclosed. */
export class Source {
  /** How far the text has been looked at since this was last set. A pattern that can pass into a formula must add to it. */
  reach = 0;
  readonly budget: number;
  spent = 0;

  constructor(readonly text: string) {
    this.budget = leastBudget + text.length * documentLimits.lookaheadPerCharacter;
  }

  get isExhausted(): boolean {
    return this.spent > this.budget;
  }

  spend(work: number): void {
    this.spent += work;
  }

  lookTo(offset: number): void {
    if (offset > this.reach) this.reach = offset;
  }

  /** Spends the work of looking from one offset to another. */
  pass(from: number, to: number): void {
    this.spent += to - from;
    this.lookTo(to);
  }

  spendTokens(count: number): void {
    this.spend(count * documentLimits.lookaheadPerToken);
  }

  /** The offset just past the next `wanted`. */
  after(wanted: string, from: number): number | undefined {
    const found = this.isExhausted ? -1 : this.text.indexOf(wanted, from);
    this.pass(from, found < 0 ? this.text.length : found);
    this.lookTo(found + wanted.length);
    return found < 0 ? undefined : found + wanted.length;
  }

  /** The next match of a global pattern. */
  search(pattern: RegExp, from: number): RegExpExecArray | undefined {
    if (this.isExhausted) return undefined;
    pattern.lastIndex = from;
    const match = pattern.exec(this.text);
    this.pass(from, match ? pattern.lastIndex : this.text.length);
    return match ?? undefined;
  }

  /** The match of a sticky pattern at an offset. */
  match(pattern: RegExp, at: number): RegExpExecArray | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.text) ?? undefined;
  }

  /** Whether a sticky pattern matches at an offset. */
  has(pattern: RegExp, at: number): boolean {
    pattern.lastIndex = at;
    return pattern.test(this.text);
  }

  lineEnd(from: number): number {
    const next = this.after('\n', from);
    if (next === undefined) return this.text.length;
    return next - (next - 2 >= from && this.text[next - 2] === '\r' ? 2 : 1);
  }

  /** The span without the spaces at its ends. */
  trim(start: number, end: number): Span {
    while (start < end && isSpace(this.text.charCodeAt(start))) start++;
    while (end > start && isSpace(this.text.charCodeAt(end - 1))) end--;
    return { start, end };
  }

  /** The TeX group or bracket that comes next, marks included. */
  group(from: number, open: '{' | '[' | '(' = '{'): Span | undefined {
    const { text } = this;
    const start = text[from] !== open && this.has(blanksAndComments, from) ? blanksAndComments.lastIndex : from;
    if (text[start] !== open || this.isExhausted) return undefined;
    const close = closers[open];
    let depth = 0;
    let end = start;
    do {
      const character = text[end++];
      if (character === '\\') end++;
      else if (character === '%') end = this.lineEnd(end);
      else if (character === open) depth++;
      else if (character === close) depth--;
    } while (depth > 0 && end < text.length);
    this.pass(from, end);
    return depth === 0 ? { start, end } : undefined;
  }

  /** What a group holds, trimmed. */
  inside({ start, end }: Span): string {
    return this.text.slice(start + 1, end - 1).trim();
  }
}

/** A copy of a slice. The slice itself would keep its whole text alive, in every version that a cache has seen. */
export function detached(slice: string): string {
  return ` ${slice}`.slice(1);
}

const closers = { '{': '}', '[': ']', '(': ')' };
const blanksAndComments = /(?:\s|%.{0,500}){0,500}/y;

export const exhausted =
  'so much is left unclosed that the rest is not read: the limit is ' +
  `${documentLimits.lookaheadPerCharacter} characters of looking ahead for each character`;
