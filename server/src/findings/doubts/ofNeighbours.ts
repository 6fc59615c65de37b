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
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Disagreeing, SharedDoubt } from './disagreement';
import { doubtsBelow } from './doubt';

/** Equations on each side that are asked, and the formulas among which they are looked for. */
const [asked, reach] = [4, 30];

function equationsBeside({ snapshot, occurrence }: Disagreeing, side: 'before' | 'after'): PlacedFormula[] {
  const all = snapshot.occurrencesIn(occurrence.document);
  const at = positionAmong(all, occurrence);
  const near = side === 'after' ? all.slice(at + 1, at + reach) : all.slice(Math.max(0, at - reach), at).reverse();
  return near
    .filter(({ region, formula }) => region.display && formula.tree.op === 'relation')
    .slice(0, asked)
    .map((other) => new PlacedFormula(snapshot, other));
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

/** The formulas of its file that give a value to the name that it gives one. */
function rivalsOf({ snapshot }: Disagreeing, occurrence: Occurrence): Occurrence[] {
  const [equation] = equationsOf(occurrence.formula);
  const [stem, all] = [equation && stemOfHead(equation), snapshot.occurrencesIn(occurrence.document)];
  return stem === undefined ? [] : (ledgerOf(all).givers.get(stem) ?? []).map((position) => all[position]!);
}

/** The formulas between it and an earlier one that give the left side of that one a value again. */
function successorsOf(at: Disagreeing, other: Occurrence): Occurrence[] {
  const all = at.snapshot.occurrencesIn(other.document);
  const [from, to] = [
    positionAmong(all, other),
    other.document === at.occurrence.document ? positionAmong(all, at.occurrence) : all.length,
  ];
  return rivalsOf(at, other).filter((rival) => {
    const position = positionAmong(all, rival);
    return (
      from < position &&
      position < to &&
      rival.region !== other.region &&
      isSameTree(rival.formula.tree.left, other.formula.tree.left)
    );
  });
}

function isRepeated({ snapshot, occurrence: { document, region, formula } }: Disagreeing): boolean {
  return snapshot
    .occurrencesIn(document)
    .some(
      (other) =>
        other.region.display && other.region !== region && isSameTree(other.formula.standardized, formula.standardized),
    );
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
    premisesOfDerived(new PlacedFormula(at.snapshot, other)).length === 0;
  return at.related.some((other) => successorsOf(at, other.occurrence).slice(-asked).some(isNew));
}

export const doubtsOfNeighbours: readonly SharedDoubt[] = [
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

  ['another display has it as it stands', isRepeated],
  ['its left side has been given many values', (at) => rivalsOf(at, at.occurrence).length > 4],
  [
    'a name that it rests on has been given many values',
    (at) => at.related.some((other) => other.occurrence !== at.occurrence && rivalsOf(at, other.occurrence).length > 4),
  ],
  [
    'a name that it rests on has since been given another value',
    (at) => at.related.some((other) => successorsOf(at, other.occurrence).length > 0),
  ],
  ['a premise has been replaced by one that does not follow from it', restsOnReplaced, 'telling'],
];
