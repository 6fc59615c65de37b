import type { Span } from '../../tex/token';
import type { Passage, Region } from '../document';
import type { Source } from '../source';

const landmarks = /\\(?:begin|end)\b|\\[^\n]|%.*|[{}]|\n[ \t\r>]*\n[\s>]*/g;
/** What starts with an equals sign goes on with the equation above, and comments alone are no equation. */
const isNoStart = /&?\s{0,9}=|(?:%.*\r?\n[ \t>]*){1,50}(?:\r?\n|```|~~~|:::)/y;

/** The equations of MyST's `{math}` block, which blank lines separate. */
export function equationsIn(source: Source, body: Span): Span[] {
  const equations: Span[] = [];
  let start = body.start;
  let depth = 0;
  for (const { 0: mark, index } of source.text.slice(body.start, body.end).matchAll(landmarks)) {
    if (mark === '{' || mark === '\\begin') depth++;
    else if (mark === '}' || mark === '\\end') depth--;
    if (!mark.startsWith('\n') || depth > 0) continue;
    const next = body.start + index + mark.length;
    if (next === body.end || source.has(isNoStart, next)) continue;
    equations.push(source.trim(start, body.start + index));
    start = next;
  }
  return [...equations, { start, end: body.end }];
}

/** Whether a region is followed by another equation of its block: it has no closer, and runs up to that one. */
export function goesOn({ text }: Passage, { body, end }: Region): boolean {
  return /^[ \t\r]*\n[\s>]*$/.test(text.slice(body.end, end));
}
