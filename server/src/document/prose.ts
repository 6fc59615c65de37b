// The text beside a formula as if no comment to EqLens stood in it. Otherwise the "wrong" of "wrong-step" would deny
// the next formula, and a comment's length would push the author's words out of reach.
import type { Span } from '../tex/token';
import type { Directive, Passage } from './document';

/** A comment of TeX takes its line end with it, and one that is a block of Markdown the blank line below. */
function extentOf(text: string, { start, end }: Directive): Span {
  const isTex = text[start] === '%' && !text.startsWith('%%', end - 2);
  const trail = isTex ? /^\r?\n[ \t]*/ : start === 0 || text[start - 1] === '\n' ? /^(?:\r?\n){1,2}/ : /^/;
  return { start, end: end + (trail.exec(text.slice(end, end + 100))?.[0].length ?? 0) };
}

/** The index of the first directive that starts at an offset or after it. */
function firstFrom(directives: readonly Directive[], offset: number): number {
  let [low, high] = [0, directives.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (directives[middle]!.start < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Up to `length` characters from `start` on, which end no later than `ceiling`. */
export function proseAfter({ text, directives }: Passage, start: number, length: number, ceiling = Infinity): string {
  let prose = '';
  for (let i = firstFrom(directives, start); i < directives.length; i++) {
    const comment = extentOf(text, directives[i]!);
    if (comment.start >= Math.min(ceiling, start + length - prose.length)) break;
    prose += text.slice(start, comment.start);
    start = comment.end;
  }
  return prose + text.slice(start, Math.min(ceiling, start + length - prose.length));
}
