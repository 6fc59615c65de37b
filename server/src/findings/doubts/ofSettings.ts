// Where a suspected formula stands, and what its sentence does with it.

import { isSameTree } from '../../claims/steps/sameTree';
import { isNumeral } from '../../claims/steps/sides';
import { breadthFirst, containsOp, type Node } from '../../formula/tree';
import { isAssumed } from '../../paragraphs/moves';
import { arrivalAt, isJoinedToLast, isRecalled } from '../../paragraphs/recalling';
import { isContrasted, speaksOfOtherAlgebra } from '../../paragraphs/topics';
import { countWhile } from '../../query/lists';
import { problemOf, scopesOf, type Scope } from '../../symbols/scopes';
import { isAlternative } from '../../workspace/conditions';
import { blocksAround, offsetOf, positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Disagreeing, SharedDoubt } from './disagreement';
import { setsValue } from './ofConflicts';

function problemAt(occurrence: Occurrence): Scope | undefined {
  return problemOf(scopesOf(occurrence.document).at(offsetOf(occurrence)));
}

function isListed(occurrence: Occurrence): boolean {
  return blocksAround(occurrence).at(-1)?.kind === 'item';
}

/** In one display, or with no more than an "and" between them. */
function areSideBySide(first: Occurrence, { passage, region, placed }: Occurrence): boolean {
  const above = passage.regions[countWhile(passage.regions, ({ start }) => start < region.start) - 1];
  const isNext = [placed.within, placed.within.previous].includes(first.placed.within) && first.region === above;
  return first.region === region || (isNext && isJoinedToLast(placed));
}

function othersOf({ occurrence, related }: Disagreeing): Occurrence[] {
  return related.flatMap((other) => (other.occurrence === occurrence ? [] : other.occurrence));
}

function ofSomeOther(test: (other: Occurrence, at: Disagreeing) => boolean): (at: Disagreeing) => boolean {
  return (at) => othersOf(at).some((other) => test(other, at));
}

export function isUnderOtherHeading(other: Occurrence, occurrence: Occurrence): boolean {
  const [from, to] = [offsetOf(other), offsetOf(occurrence)].sort((a, b) => a - b) as [number, number];
  return other.document !== occurrence.document || scopesOf(other.document).hasHeadingBetween(from, to);
}

/** So many formulas are a page or two. */
const farApart = 40;

function isFarAway(other: Occurrence, { snapshot, occurrence }: Disagreeing): boolean {
  const all = snapshot.occurrencesIn(occurrence.document);
  return (
    other.document !== occurrence.document ||
    Math.abs(positionAmong(all, other) - positionAmong(all, occurrence)) > farApart
  );
}

/** Rows with one left side and words beside them are a table of alternatives. */
function isOneOfSeveral({ occurrence: { formula, formulas } }: Disagreeing): boolean {
  if (formulas.length < 2) return false;
  const rows = formulas.filter(
    ({ tree }) => tree.op === 'relation' && isSameTree(tree.left, formula.tree.left ?? formula.tree),
  );
  return rows.length > 1 && rows.every(({ conditions }) => conditions.length > 0);
}

/** `J(0, 0)` and `J(1, 0)`. */
function isAtOtherPoint(other: Occurrence, { occurrence }: Disagreeing): boolean {
  if (!containsOp(occurrence.formula.tree, 'call')) return false;
  const [here, there] = [occurrence, other].map(({ formula: { tree } }) =>
    tree.op === 'relation'
      ? breadthFirst(tree.left).filter(({ op, args }) => op === 'call' && args.slice(1).every(isNumeral))
      : [],
  ) as [Node[], Node[]];
  return here.some((call) => there.some((each) => isSameTree(each.callee, call.callee) && !isSameTree(each, call)));
}

export const doubtsOfSettings: readonly SharedDoubt[] = [
  ['running text mentions many a formula that is not worked out there', ({ occurrence }) => !occurrence.region.display],
  ['it is held against a mention in running text', ofSomeOther(({ region }) => !region.display)],
  ['an example, exercise or proof has letters of its own', ({ occurrence }) => problemAt(occurrence) !== undefined],
  [
    'the other belongs to another problem',
    ofSomeOther((other, at) => ![undefined, problemAt(at.occurrence)].includes(problemAt(other))),
  ],
  ['the two left sides are one expression at two points', ofSomeOther(isAtOtherPoint), 'telling'],
  ['it is one of a list', ({ occurrence }) => isListed(occurrence)],
  ['it is one of several alternatives', (at) => isAlternative(at.occurrence) || isOneOfSeveral(at)],
  ['it holds on a condition of its own', ({ occurrence }) => occurrence.formula.conditions.length > 0],
  ['the other holds on a condition', ofSomeOther(({ formula }) => formula.conditions.length > 0)],
  ['the two stand side by side', ofSomeOther((other, { occurrence }) => areSideBySide(other, occurrence))],
  [
    'the other stands under another heading',
    ofSomeOther((other, { occurrence }) => isUnderOtherHeading(other, occurrence)),
  ],
  ['the other stands far away', ofSomeOther(isFarAway)],
  ['the other stands in another file', ofSomeOther((other, { occurrence }) => other.document !== occurrence.document)],
  [
    'the text speaks of another arithmetic',
    (at) => at.with !== 'copy' && at.with !== 'look-alike' && speaksOfOtherAlgebra(at.occurrence.placed, ''),
    'telling',
  ],
  ['it is supposed', ({ occurrence }) => isAssumed(occurrence.placed)],
  ['it is for one value of a letter', ({ snapshot, occurrence }) => setsValue(snapshot, occurrence)],
  [
    'the text sets it against the other',
    (at) => othersOf(at).length > 0 && isContrasted(at.occurrence.placed) && !isRecalled(at.occurrence.placed),
  ],
  [
    'the text does not say that it is worked out',
    ({ occurrence }) => arrivalAt(occurrence.placed) === 'plain' && !occurrence.formula.connective,
  ],
  ['the text does not recall the other', ({ occurrence }) => !isRecalled(occurrence.placed)],
];
