// What the equations around a suspected one say of it.

import { breaksAt } from '../../checks/derivations/breaks';
import type { Disagreement } from '../../checks/suspicion';
import { PlacedFormula } from '../../claims/claim';
import { isSameTree } from '../../claims/steps/sameTree';
import { equationsOf, givesNumber, stemOfHead } from '../../derivations/equation';
import { followedAt } from '../../derivations/followed';
import { ledgerOf } from '../../derivations/ledger';
import { placesOf } from '../../derivations/wording';
import { blank } from '../../formula/build';
import { treeHash } from '../../formula/hash';
import { groupBy } from '../../query/lists';
import { contextQuery, query } from '../../query/query';
import { formulasOfFile } from '../../workspace/lookBack';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import type { Disagreeing, SharedDoubt } from './disagreement';
import { doubtsBelow } from './doubt';

/** Equations on each side that are asked, and the formulas among which they are looked for. */
const [asked, reach] = [4, 30];

function equationsBeside({ snapshot, occurrence }: Disagreeing, side: 'before' | 'after'): Occurrence[] {
  const all = snapshot.occurrencesIn(occurrence.document);
  const at = positionAmong(all, occurrence);
  const near = side === 'after' ? all.slice(at + 1, at + reach) : all.slice(Math.max(0, at - reach), at).reverse();
  return near.filter(({ region, formula }) => region.display && formula.tree.op === 'relation').slice(0, asked);
}

/** Several doubts, and the suspicions around a formula, all ask the same of it. */
function placesQuery(
  find: (here: PlacedFormula) => Occurrence[],
): (snapshot: Snapshot, occurrence: Occurrence) => readonly Occurrence[] {
  return contextQuery((snapshot: Snapshot, occurrence: Occurrence) => {
    formulasOfFile(snapshot, occurrence.document.path);
    const places = find(new PlacedFormula(snapshot, occurrence));
    for (const { document } of places) formulasOfFile(snapshot, document.path);
    return places;
  });
}

const premisesOfDerived = placesQuery((here) =>
  followedAt(here).flatMap(({ derivation: { argument }, around }) => (argument ? placesOf(argument, around) : [])),
);

const premisesOfBroken = placesQuery((here) =>
  breaksAt(here).flatMap(({ failed, followed }) => placesOf(failed.argument, followed.around)),
);

/** A later equation does follow from what it is held against, or would follow from it after an edit. */
function isBorneOut(at: Disagreeing): boolean {
  const isRival = (premise: Occurrence): boolean =>
    premise !== at.occurrence && at.related.some((other) => other.occurrence === premise);
  return equationsBeside(at, 'after').some(
    (later) =>
      premisesOfDerived(at.snapshot, later).some(isRival) ||
      premisesOfBroken(at.snapshot, later).includes(at.occurrence),
  );
}

/** The name that a formula gives a value. */
function subjectOf({ formula }: Occurrence): string | undefined {
  const [equation] = equationsOf(formula);
  return equation && stemOfHead(equation);
}

const manyValues = 5;

function isOftenGiven({ snapshot }: Disagreeing, occurrence: Occurrence): boolean {
  const stem = subjectOf(occurrence);
  const ledger = ledgerOf(snapshot.occurrencesIn(occurrence.document));
  return stem !== undefined && ledger.first('gives', stem, manyValues).length === manyValues;
}

/** The last few formulas between it and an earlier one that give the left side of that one a value again. */
function successorsOf(at: Disagreeing, other: Occurrence, count: number): Occurrence[] {
  const [all, stem] = [at.snapshot.occurrencesIn(other.document), subjectOf(other)];
  if (stem === undefined) return [];
  const from = positionAmong(all, other);
  const to = other.document === at.occurrence.document ? positionAmong(all, at.occurrence) : all.length;
  const found: Occurrence[] = [];
  ledgerOf(all).goBack('gives', stem, to, (rival, position) => {
    if (position <= from) return false;
    if (rival.region !== other.region && isSameTree(rival.formula.tree.left, other.formula.tree.left))
      found.unshift(rival);
    return found.length < count;
  });
  return found;
}

/** The displays of a file by a key that equal trees share, and that takes no walk through them. */
const displaysBySize = query((all: readonly Occurrence[]) =>
  groupBy(
    all.filter(({ region }) => region.display),
    ({ formula }) => formula.standardized.size,
  ),
);

const byHash = query((displays: readonly Occurrence[]) =>
  groupBy(displays, ({ formula }) => treeHash(formula.standardized)),
);

function isRepeated({ snapshot, occurrence: { document, region, formula } }: Disagreeing): boolean {
  const alike = displaysBySize(snapshot.occurrencesIn(document)).get(formula.standardized.size);
  const copies = alike && byHash(alike).get(treeHash(formula.standardized));
  return copies?.some((other) => other.region !== region) ?? false;
}

/** Where most equations can be followed, one that cannot is the more surprising. */
function derivedNear(at: Disagreeing): number {
  const near = [...equationsBeside(at, 'before'), ...equationsBeside(at, 'after')];
  return near.filter((other) => premisesOfDerived(at.snapshot, other).length > 0).length;
}

/** As a trial solution is by the next. */
function restsOnReplaced(at: Disagreeing): boolean {
  const isNew = (other: Occurrence): boolean =>
    !isSameTree(other.formula.tree.left, at.occurrence.formula.tree.left ?? blank) &&
    !equationsOf(other.formula).some(givesNumber) &&
    premisesOfDerived(at.snapshot, other).length === 0;
  return at.related.some((other) => successorsOf(at, other.occurrence, asked).some(isNew));
}

/** These follow the derivations of other formulas, which costs more than all other doubts together. */
export const doubtsOfDerivations: readonly SharedDoubt[] = [
  ['no later equation speaks against it', (at) => !isBorneOut(at)],
  [
    'a later equation follows from it as it stands',
    (at) => equationsBeside(at, 'after').some((later) => premisesOfDerived(at.snapshot, later).includes(at.occurrence)),
  ],
  ...doubtsBelow<Disagreement['with']>(
    [1, 2, 4],
    (bar) => `fewer than ${bar} of the equations near it are shown to follow`,
    derivedNear,
  ),
  ['a premise has been replaced by one that does not follow from it', restsOnReplaced, 'telling'],
];

export const doubtsOfNeighbours: readonly SharedDoubt[] = [
  ...doubtsOfDerivations,
  ['another display has it as it stands', isRepeated],
  ['its left side has been given many values', (at) => isOftenGiven(at, at.occurrence)],
  [
    'a name that it rests on has been given many values',
    (at) => at.related.some((other) => other.occurrence !== at.occurrence && isOftenGiven(at, other.occurrence)),
  ],
  [
    'a name that it rests on has since been given another value',
    (at) => at.related.some((other) => successorsOf(at, other.occurrence, 1).length > 0),
  ],
];
