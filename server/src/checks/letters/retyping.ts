// From letters to the source that wrote them. There is no fix for what stands in a macro's body.

import { printLatex } from '../../formula/print';
import { parseFormula } from '../../formula/read';
import { makeNode, type Node } from '../../formula/tree';
import type { Span } from '../../tex/token';
import { sourceOf, type Occurrence } from '../../workspace/occurrence';
import type { SourceEdit, SourceFix } from '../suspicion';
import { lineOf, type Mention } from './line';

/** Whether a stretch of source, read by itself, is just this node. */
export function spells(occurrence: Occurrence, span: Span, node: Node): boolean {
  const { status, tree } = parseFormula(sourceOf(occurrence, span), occurrence.region.macros);
  return status === 'understood' && lineOf(tree).glyphs.join(' ') === lineOf(node).glyphs.join(' ');
}

/** The source of a letter without its scripts, if the formula has one for it alone. */
export function spanOfLetter(occurrence: Occurrence, { letter, node, inLabel }: Mention): Span | undefined {
  const source = sourceOf(occurrence, node);
  if (inLabel === undefined) {
    const end = source.search(node.op === 'function' ? /\s*(?:[[(]|\\(?:left|[bB]ig|[{!,])|$)/ : /_|$/);
    const span = { start: node.start, end: node.start + end };
    return spells(occurrence, span, makeNode('symbol', letter)) ? span : undefined;
  }
  const from = source.indexOf(node.op === 'symbol' ? '_' : '^');
  const script = /^.(?:\s*\{(?:[^{}]|\{[^{}]*\})*\}|\s*\\[A-Za-z]+|\s*.)/.exec(source.slice(from))?.[0] ?? '';
  const found =
    from < 0 ? undefined : [...script.matchAll(/\\[A-Za-z]+|./g)].filter(([text]) => text === letter)[inLabel];
  const start = node.start + from + (found?.index ?? 0);
  return found && { start, end: start + letter.length };
}

/** Clean LaTeX without the braces that it does not need. */
export function tidy(latex: string): string {
  return latex.replace(/([_^])\{(\w|\\[a-z]+)\}(?![A-Za-z])/g, '$1$2');
}

/** A letter as its author types it. */
export function typedLetter(occurrence: Occurrence, mention: Mention): string {
  const span = spanOfLetter(occurrence, mention);
  return span ? sourceOf(occurrence, span) : mention.letter;
}

/** The same for any part of a formula. */
export function typed(occurrence: Occurrence, node: Node): string {
  return spells(occurrence, node, node) ? sourceOf(occurrence, node).replace(/\s+/g, ' ') : tidy(printLatex(node));
}

/** An edit with the blanks and braces that TeX needs around its text. */
export function editOf({ region: { source } }: Occurrence, { start, end }: Span, text: string): SourceEdit {
  const before = source.slice(Math.max(0, start - 40), start);
  const isArgument = /(?:[_^]|\\(?:[dt]?frac|sqrt|d+ot))\s*$/.test(before) && !/^(?:.|\\[A-Za-z]+)$/.test(text);
  if (isArgument) return { start, end, newText: `{${text}}` };
  const lead = /\\[A-Za-z]+$/.test(before) && /^[A-Za-z]/.test(text) ? ' ' : '';
  const trail = /\\[A-Za-z]+$/.test(text) && /^[A-Za-z]/.test(source[end] ?? '') ? ' ' : '';
  return { start, end, newText: lead + text + trail };
}

export function retyping(occurrence: Occurrence, span: Span, text: string): SourceFix {
  const old = sourceOf(occurrence, span).replace(/\s+/g, ' ').trim();
  const edit = editOf(occurrence, span, text);
  return { title: `Change ${old} to ${edit.newText.trim()}`, edits: [edit] };
}

/** Puts another letter in the place of one, and keeps its scripts. */
export function relettering(occurrence: Occurrence, mention: Mention, letter: string): SourceFix | undefined {
  const span = spanOfLetter(occurrence, mention);
  return span && retyping(occurrence, span, letter);
}
