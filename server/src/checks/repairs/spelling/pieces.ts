// What every spelling is made of.

import type { Node } from '../../../formula/tree';
import type { Span } from '../../../tex/token';
import type { SourceEdit } from '../../suspicion';
import type { Site } from '../edits';

/** One way to type an edit. Whether TeX reads it as meant depends on what stands around it. */
export type Spelling = readonly SourceEdit[];

export const replace = ({ start, end }: Span, newText: string): SourceEdit => ({ start, end, newText });
export const before = ({ start }: Span, newText: string): SourceEdit => ({ start, end: start, newText });
export const after = ({ end }: Span, newText: string): SourceEdit => ({ start: end, end, newText });

export function textOf({ start, end }: Span, source: string): string {
  return source.slice(start, end);
}

/** A span of the source with a spelling typed into it. */
export function spelled(source: string, spelling: Spelling, { start, end }: Span): string {
  let text = '';
  let from = start;
  for (const edit of spelling.toSorted((a, b) => a.start - b.start)) {
    text += source.slice(from, edit.start) + edit.newText;
    from = edit.end;
  }
  return text + source.slice(from, end);
}

/** Each outer spelling with each inner one. Where both type at one place, the outer goes around the inner. */
export function combined(outer: readonly Spelling[], inner: readonly Spelling[]): Spelling[] {
  return outer.flatMap((first) => inner.map((second) => [...first.slice(0, 1), ...second, ...first.slice(1)]));
}

/** Edits that touch become one, since editors differ on their order. Edits that overlap cannot be typed. */
export function merged(spelling: Spelling): Spelling | undefined {
  const edits: SourceEdit[] = [];
  for (const edit of spelling.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const last = edits.at(-1);
    if (edit.end < edit.start || (last && last.end > edit.start)) return undefined;
    if (last?.end !== edit.start) edits.push(edit);
    else edits[edits.length - 1] = { start: last.start, end: edit.end, newText: last.newText + edit.newText };
  }
  return edits;
}

/** A letter after a command would become part of its name. */
export function spaced(text: string): string {
  return /\\[a-zA-Z]+$/.test(text) ? `${text} ` : text;
}

export function isBase({ above, position }: Site): boolean {
  return above?.node.op === 'pow' && position === 0;
}

/** Braces are not printed, so they can hold together only a script or the argument of a command. */
function takesBraces(site: Site): boolean {
  const parent = site.above?.node;
  if (!parent || isBase(site)) return false;
  if (parent.op === 'div') return parent.start < parent.numerator.start;
  return parent.op === 'function' ? parent.name === 'binom' : !/^(?:add|neg|plusMinus|mul|group)$/.test(parent.op);
}

/** Other text in the place of a node: as it is, set off by blanks, in braces or in brackets. */
export function instead(site: Site, text: string): Spelling[] {
  const texts = [text, `${text} `, ` ${text}`, ` ${text} `, ...(takesBraces(site) ? [`{${text}}`] : []), `(${text})`];
  return texts.map((each) => [replace(site.node, each)]);
}

/** Text on both sides of a node: as it is, in braces, with the node in brackets, or all in brackets. */
export function around(site: Site, lead: string, trail: string): Spelling[] {
  const pairs: (readonly [string, string])[] = [
    [lead, trail],
    ...(takesBraces(site) ? [[`{${lead}`, `${trail}}`] as const] : []),
    [`${lead}(`, `)${trail}`],
    [`(${lead}`, `${trail})`],
  ];
  return pairs.map(([open, close]) =>
    [before(site.node, open), after(site.node, close)].filter((edit) => edit.newText),
  );
}

/** Where a character stands last between an operand and the one before it. */
export function markBefore(node: Node, parent: Node | undefined, source: string, mark: RegExp): Span | undefined {
  const previous = parent?.args[parent.args.indexOf(node) - 1];
  const found = previous && [...source.slice(previous.end, node.start).matchAll(mark)].at(-1);
  return found && { start: previous.end + found.index, end: previous.end + found.index + found[0].length };
}
