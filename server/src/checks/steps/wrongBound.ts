import type { Link } from '../../claims/link';
import { supports } from '../../claims/steps/bounds';
import { isSameTree } from '../../claims/steps/sameTree';
import type { Mismatch } from '../../claims/steps/step';
import { compareSizes, type Comparison } from '../../evaluate/inequalities';
import { divided, numeral } from '../../formula/build';
import { signsOf, type Node } from '../../formula/tree';
import { pairQuery } from '../../query/query';
import { findingLimits } from '../../settings/limits/findings';
import type { Occurrence } from '../../workspace/occurrence';
import { closedEditsAt, holdsValue } from '../repairs/candidates/algebra';
import { applied, sitesIn, type Edit, type Site } from '../repairs/edits';
import type { SourceFix } from '../suspicion';
import type { Slip } from './slip';

const converses: Readonly<Record<string, readonly [RegExp, string]>> = {
  '<': [/<|\\lt\b/, '>'],
  '>': [/>|\\gt\b/, '<'],
  '\\le': [/\\le(?=q?(?:slant)?\b)/, '\\ge'],
  '\\ge': [/\\ge(?=q?(?:slant)?\b)/, '\\le'],
};

const [two, oneHalf] = [numeral(2), divided(numeral(1), numeral(2))];

/** A sign anywhere, a number by one, and a factor of two on the whole. */
function editsOf(side: Node): [Edit, Site][] {
  return sitesIn(side)
    .filter(holdsValue)
    .flatMap((site) => {
      const { node, above } = site;
      const signs = closedEditsAt(site, []).filter(({ kind }) => kind === 'sign');
      const value = node.op === 'number' && above?.node.op === 'mul' ? Number(node.name) : NaN;
      const numbers = [value + 1, value - 1]
        .filter((by) => by > 1 && Number.isInteger(by))
        .map((by): Edit => ({ kind: 'constant', node, by: numeral(by) }));
      const factors = above ? [] : [two, oneHalf].map((by): Edit => ({ kind: 'factor', node, by }));
      return [...signs, ...numbers, ...factors].map((edit): [Edit, Site] => [edit, site]);
    });
}

/** Any large enough term makes an inequality true, so an edit shows a slip only if it makes it sharp as well. */
function isSharp(comparison: Comparison | undefined, sign: string): boolean {
  return supports(comparison, sign) && comparison!.signs.has(0);
}

/** An inequality that one small edit to its right side, or turning it round, makes true and sharp. */
export const boundSlipOf = pairQuery(
  (link: Link, { compared: [left, right], options, counterexample }: Mismatch): Slip | undefined => {
    const sign = link.otherSign!;
    const slip = { side: link.right, other: link.left, counterexample, explainsNext: false, tried: [] };
    for (const [edit, site] of editsOf(right).slice(0, findingLimits.boundEdits)) {
      const repaired = applied(edit, site);
      if (!isSameTree(repaired, left) && isSharp(compareSizes(left, repaired, options), sign))
        return { ...slip, kind: edit.kind, repair: { side: right, edit, repaired } };
    }
    // Beside another inequality that points the same way, a false one is likelier a step of a proof by contradiction.
    const isOnly = signsOf(link.formula.tree).filter((each) => each !== '=').length === 1;
    return isOnly && isSharp(compareSizes(left, right, options), converses[sign]![1])
      ? { ...slip, kind: 'sign' }
      : undefined;
  },
);

/** Turns the sign of an inequality round, where it is written out. */
export function turningFix(
  { region: { source } }: Occurrence,
  { left, right, otherSign }: Link,
): SourceFix | undefined {
  const [pattern, newText] = converses[otherSign!]!;
  const found = pattern.exec(source.slice(left.end, right.start));
  if (!found) return undefined;
  const start = left.end + found.index;
  return { title: `Change ${found[0]} to ${newText}`, edits: [{ start, end: start + found[0].length, newText }] };
}
