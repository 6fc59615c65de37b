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
import { query } from '../../query/query';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Disagreeing, SharedDoubt } from './disagreement';
import { doubtsBelow } from './doubt';

/** Equations on each side that are asked, and the formulas among which they are looked for. */
const [asked, reach] = [4, 30];

/** Several doubts ask about the same neighbours of one suspicion. */
const placedBy = query<Disagreeing, Map<Occurrence, PlacedFormula>>(() => new Map());

function placed(at: Disagreeing, other: Occurrence): PlacedFormula {
  const known = placedBy(at);
  return known.get(other) ?? known.set(other, new PlacedFormula(at.snapshot, other)).get(other)!;
}

function equationsBeside(suspected: Disagreeing, side: 'before' | 'after'): PlacedFormula[] {
  const { snapshot, occurrence } = suspected;
  const all = snapshot.occurrencesIn(occurrence.document);
  const at = positionAmong(all, occurrence);
  const near = side === 'after' ? all.slice(at + 1, at + reach) : all.slice(Math.max(0, at - reach), at).reverse();
  return near
    .filter(({ region, formula }) => region.display && formula.tree.op === 'relation')
    .slice(0, asked)
    .map((other) => placed(suspected, other));
}

function premisesOfDerived(here: PlacedFormula): Occurrence[] {
  return followedAt(here).flatMap(({ derivation: { argument }, around }) =>
    argument ? placesOf(argument, around) : [],
  );
}

/** A later equation would follow from it after an edit, or does follow from what it is held against. */
function isBorneOut(at: Disagreeing): boolean {
  return equationsBeside(at, 'after').some(
    (later) =>
      breaksAt(later).some(({ failed, followed }) =>
        placesOf(failed.argument, followed.around).includes(at.occurrence),
      ) ||
      premisesOfDerived(later).some(
        (premise) => premise !== at.occurrence && at.related.some((other) => other.occurrence === premise),
      ),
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
  return near.filter((other) => premisesOfDerived(other).length > 0).length;
}

/** As a trial solution is by the next. */
function restsOnReplaced(at: Disagreeing): boolean {
  const isNew = (other: Occurrence): boolean =>
    !isSameTree(other.formula.tree.left, at.occurrence.formula.tree.left ?? blank) &&
    !equationsOf(other.formula).some(givesNumber) &&
    premisesOfDerived(placed(at, other)).length === 0;
  return at.related.some((other) => successorsOf(at, other.occurrence, asked).some(isNew));
}

/** These follow the derivations of other formulas, which costs more than all other doubts together. */
export const doubtsOfDerivations: readonly SharedDoubt[] = [
  ['no later equation speaks against it', (at) => !isBorneOut(at)],
  [
    'a later equation follows from it as it stands',
    (at) => equationsBeside(at, 'after').some((later) => premisesOfDerived(later).includes(at.occurrence)),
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
