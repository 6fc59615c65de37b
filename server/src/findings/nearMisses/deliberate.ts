import { proseAfter } from '../../document/prose';
import type { Restricted } from '../../equivalence/sideConditions';
import { contains, isOp, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { confirmUnder, isMatch, sameTree } from '../../workspace/confirm';
import { inForceAt } from '../../workspace/definitions/inForce';
import { problemOf } from '../../workspace/definitions/scopes';
import type { Display } from '../../workspace/displays';
import { blocksAround, type Occurrence } from '../../workspace/occurrence';
import { restrictionsAt } from '../../workspace/restrictions';
import type { Snapshot } from '../../workspace/snapshot';
import { anyWordOf, sentenceAfter, sentenceBefore } from '../prose';
import { sitesIn, type Repair } from '../steps/edits';

const recalling =
  anyWordOf(`recall(?:ing)?, remember, as (?:shown|derived|found|stated|before|above), we (?:found|saw|showed|derived),
  (?:derived|shown|found) (?:above|earlier|before), restat(?:e|ed|ing), in summary, to summari[sz]e, erinnern, rappelons, lembre, 回顾`);
const contrasting =
  anyWordOf(`similar(?:ly)?, likewise, analogous(?:ly)?, instead, whereas, while, however, but, otherwise, conversely,
  other, another, second, case, if, when, now, next, consider, let, take, suppose, assume, solve, sketch, compare,
  solutions? (?:of|for|to) th(?:is|ese), analog, falls, wenn, sei, soit, si, seja, 若, 令, 同理, 类似`);
const joining = /^[\s,;.]*(?:and|or|und|oder|et|ou|e|和|或)?[\s,;.]*$/;
const qualifying = anyWordOf('^(?:for|if|when)');
/** The letters that examples use over and over. */
const anonymous = /^[fghpquvwxyz](_|$)|^\\(mathbf|vec)\{[A-Za-z]\}$|^[abAB]$/;

/** Whether a display differs from an earlier one on purpose: as another root, case, example or exercise. */
export function isDeliberate(snapshot: Snapshot, earlier: Display, later: Display, repair: Repair): boolean {
  const [first, second] = [earlier.occurrence, later.occurrence];
  if (areSideBySide(first, second) || !haveSameConditions(snapshot, first, second)) return true;
  if (freeVariables(repair.side).length === 0) return true;
  const lead = sentenceBefore(second);
  const problemAt = (occurrence: Occurrence): unknown => problemOf(inForceAt(snapshot, occurrence).scope);
  const [firstProblem, secondProblem] = [problemAt(first), problemAt(second)];
  if (firstProblem && firstProblem !== secondProblem) return true;
  if (recalling.test(lead)) return false;
  if (secondProblem || isListed(first) || isListed(second)) return true;
  if (contrasting.test(lead) || qualifying.test(sentenceAfter(second).replace(/^[\s,]+/, ''))) return true;
  return isOtherRoot(repair) || isRenaming(second, repair) || isExample(second, repair);
}

/** In one display, or with no more than an "and" between them. */
function areSideBySide(first: Occurrence, second: Occurrence): boolean {
  if (first.region === second.region) return true;
  if (first.passage !== second.passage || second.region.start < first.region.end) return false;
  const gap = proseAfter(first.passage, first.region.end, 20, second.region.start);
  return gap.length < 20 && joining.test(gap);
}

/** Whether their conditions would let them match, if nothing else differed. */
function haveSameConditions(snapshot: Snapshot, first: Occurrence, second: Occurrence): boolean {
  const restricted = (occurrence: Occurrence): Restricted => ({
    tree: occurrence.formula.standardized,
    restrictions: restrictionsAt(snapshot, occurrence),
  });
  return isMatch(confirmUnder(sameTree, restricted(first), restricted(second)));
}

function isListed(occurrence: Occurrence): boolean {
  return blocksAround(occurrence).at(-1)?.kind === 'item';
}

/** The two roots of an equation differ in the sign of a term with a square root or the imaginary unit. */
export function isOtherRoot({ edit }: Repair): boolean {
  const isRadical = (node: Node): boolean =>
    node.op === 'root' ||
    /^(\\mathrm\{i\}|i)$/.test(node.name) ||
    (['neg', 'mul', 'div', 'group'].includes(node.op) && node.args.some(isRadical));
  return edit.kind === 'sign' && isRadical(edit.node);
}

/** A letter that stands once and is new gives the same formula in other letters. */
function isRenaming({ formula }: Occurrence, { edit }: Repair): boolean {
  if (edit.kind !== 'letter') return false;
  const standsElsewhere = (name: string): boolean =>
    contains(formula.tree, (node) => node !== edit.node && isOp(node, 'symbol', name));
  return !standsElsewhere(edit.node.name) && !standsElsewhere(edit.by.name);
}

/** A law has parameters. `f(x) = x^2 + 1` and a matrix of numbers are examples, of which a text has many. */
function isExample({ formula }: Occurrence, { side, edit }: Repair): boolean {
  let site = sitesIn(side).find(({ node }) => node === edit.node);
  while (site && site.node.op !== 'matrix') site = site.above;
  if (site && freeVariables(site.node).length === 0) return true;
  const left = freeVariables(ungrouped(formula.tree.args[0]!));
  const parameters = freeVariables(side).filter((name) => !left.includes(name) && !/^[txyz]$/.test(name));
  return parameters.length === 0 && left.every((name) => anonymous.test(name) || /^[tn]$/.test(name));
}
