// Typing a factor or a term in, and taking one out.

import type { Node } from '../../../formula/tree';
import type { Site } from '../edits';
import { after, around, before, markBefore, replace, spaced, textOf, type Spelling } from './pieces';

/** `factor` is the text of `by`. A letter goes after the number that a product starts with. */
export function factorSpellings(site: Site, by: Node, factor: string, source: string): Spelling[] {
  const { node } = site;
  const text = by.op === 'add' ? `(${factor})` : factor;
  const startsWithNumber = node.op !== 'add' && /^[\d.]|^\\[dt]?frac\W*\d/.test(textOf(node, source));
  if (!startsWithNumber) return around(site, spaced(text), '');
  const inFront = around(site, `${text}\\cdot `, '');
  if (by.op === 'number' || by.op === 'div') return inFront;
  return [[after(node.op === 'mul' ? node.first : node, spaced(text))], ...inFront];
}

export function termSpellings({ node }: Site, term: string, source: string): Spelling[] {
  const gap = /\s[-+]\s/.test(textOf(node, source)) ? ' ' : '';
  const [, sign = '+', rest] = /^(-|\\pm\b|\\mp\b)?\s*([^]*)/.exec(term)!;
  const text = gap + (gap ? sign + gap : spaced(sign)) + rest!;
  return [
    [after(node, text)],
    ...['{}', '()'].map(([open, close]) => [before(node, open!), after(node, text + close!)]),
  ];
}

/** The ways to leave only the numerator of a fraction. */
export function numeratorSpellings(fraction: Node): Spelling[] {
  const { start, end, numerator } = fraction;
  return [['', ''], [' ', ' '], '()'].map(([open, close]) => [
    replace({ start, end: numerator.start }, open!),
    replace({ start: numerator.end, end }, close!),
  ]);
}

export function removalSpellings({ node, above }: Site, source: string): Spelling[] {
  const parent = above!.node;
  if (parent.op === 'div') return numeratorSpellings(parent);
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
  const gapAfter = /^(?:[ \t]|\\[,;:!])*/.exec(source.slice(node.end, parent.end))![0].length;
  const spans = [
    leading && { start: leading.start, end: node.end },
    trailing && { start: node.start, end: trailing.end },
    node === parent.first && { start: node.start, end: node.end + gapAfter },
    { start: node.start - blanks, end: node.end },
    node,
    { start: source.slice(0, node.start).trimEnd().length, end: node.end },
    { start: node.start, end: source.length - source.slice(node.end).trimStart().length },
  ];
  return spans.flatMap((span) => (span ? ['', ' '].map((text) => [replace(span, text)]) : []));
}
