import type { Region } from '../document/document';
import type { Formula } from '../formula/formula';
import { printLatex } from '../formula/print';
import { parseFormula } from '../formula/read';
import { breadthFirst, type Node } from '../formula/tree';
import type { Syntax } from '../paragraphs/syntax';
import { pairQuery } from '../query/query';
import { noMacros } from '../tex/macros';
import type { Occurrence } from './occurrence';

/** A formula in a document, or LaTeX that was typed. */
export type Writing = Occurrence | string;

const namingOps = new Set<Node['op']>(['symbol', 'index', 'prime', 'call']);
/** A plain letter has one spelling. */
const hasMarkup = /[\\{]/;

/** Words that name symbols in clean LaTeX, with each spelt as in the first of the writings that has it: `v_0`. */
export function respelled(words: string, writings: readonly Writing[]): string {
  if (!hasMarkup.test(words)) return words;
  const spellings = new Map(
    writings.toReversed().flatMap((writing) => [...spellingsIn(writing)].filter(([name]) => words.includes(name))),
  );
  const names = [...spellings.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&') + (/[a-z]$/i.test(name) ? '(?![a-zA-Z])' : ''));
  // A name that only a macro or another place writes gets no braces that it does not need.
  const pattern = new RegExp([...names.map((name) => `(?<![\\\\a-zA-Z])${name}`), '[_^]\\{\\w\\}'].join('|'), 'g');
  return words.replace(pattern, (found) => spellings.get(found) ?? found.replace(/[{}]/g, ''));
}

function spellingsIn(writing: Writing): ReadonlyMap<string, string> {
  if (typeof writing !== 'string') return spellingsOf(writing.formula, writing.placed.syntax);
  return firstSpellings(parseFormula(writing), { source: writing, macros: noMacros });
}

const spellingsOf = pairQuery<Formula, Syntax, ReadonlyMap<string, string>>(firstSpellings);

/** From each name in clean LaTeX to its first spelling. */
function firstSpellings(formula: Formula, region: Pick<Region, 'source' | 'macros'>): ReadonlyMap<string, string> {
  const spellings = new Map<string, string>();
  for (const node of [formula.tree, ...formula.conditions].flatMap(breadthFirst)) {
    const name = namingOps.has(node.op) ? printLatex(node) : '';
    if (!hasMarkup.test(name) || spellings.has(name)) continue;
    // The span of what a macro wrote is the whole call, and that of x^2_0 takes in the power.
    const written = region.source.slice(node.start, node.end).replace(/\s+/g, ' ');
    if (written === name || printLatex(parseFormula(written, region.macros).tree) === name)
      spellings.set(name, written);
  }

  return spellings;
}
