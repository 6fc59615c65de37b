import { codeOfBreak } from '../../../checks/derivations/breaks';
import { PlacedFormula } from '../../../claims/claim';
import { isSameTree } from '../../../claims/steps/sameTree';
import { premisesOf, statedPremisesOf, type Premise } from '../../../derivations/argument';
import {
  equationsOf,
  givesNumber,
  headOf,
  isExampleLetter,
  parametersIn,
  stemOfHead,
  type Equation,
} from '../../../derivations/equation';
import { followedAt } from '../../../derivations/followed';
import { ledgerOf } from '../../../derivations/ledger';
import { habitsOf } from '../../../evaluate/sketch/habits';
import { nameIn, stemsIn } from '../../../evaluate/sketch/names';
import { leadOf } from '../../../paragraphs/leads';
import { isAssumed } from '../../../paragraphs/moves';
import { isRecalled } from '../../../paragraphs/recalling';
import { isContrasted } from '../../../paragraphs/topics';
import { scopesOf } from '../../../symbols/scopes';
import { isAlternative } from '../../../workspace/conditions';
import { offsetOf, type Occurrence } from '../../../workspace/occurrence';
import { isSpecialCase, setsValue } from '../ofConflicts';
import { areSideBySide, isExample, isListed } from '../ofLookAlikes';
import { isOtherRoot } from '../otherIntent';
import { firstMending, isAnnounced, isCopy, isQuoted, premisesAt, sizeAgreeing, type BreakCase } from './measures';

// Why a claim may not be meant to follow from its premises.

export function isSupposition(at: BreakCase): boolean {
  const {
    occurrence,
    found: {
      followed: { claim, around },
    },
  } = at;
  if (
    around.inForce.ownDefinition?.isDeliberate &&
    claim?.defines &&
    !(around.cues.derives && occurrence.region.display)
  )
    return codeOfBreak(at.found) === 'does-not-follow' || leadOf(occurrence.placed)?.word === 'let';
  if (
    claim?.kind === 'equation' &&
    claim.link.right.name === '0' &&
    !/^(?:signs?|constant)$/.test(firstMending(at).repair.edit.kind)
  )
    return true;
  const isOfCurves = premisesOf(at.found.failed.argument).every(({ equation }) =>
    isExampleLetter(stemOfHead(equation) ?? ''),
  );
  const isPosed =
    (around.inForce.scope !== undefined || isOfCurves) && (claim?.kind === 'hypothesis' || claim?.kind === 'equation');
  return isAlternative(occurrence) || isAssumed(occurrence.placed) || (isPosed && !isAnnounced(at));
}

/** A name that the file has given other formulas under other headings may mean anything here. */
export function restsOnOldMeaning(at: BreakCase): boolean {
  const {
    followed: { around },
    failed,
  } = at.found;
  const { inForce } = around;
  return statedPremisesOf(failed.argument).some(({ equation, tie }) => {
    const [place, stem] = [around.placeOf(equation.formula!), stemOfHead(equation)];
    if (tie === 'cited' || stem === undefined || inForce.isNear(place)) return false;
    const all = at.snapshot.occurrencesIn(place.document);
    const sections = (ledgerOf(all).givers.get(stem) ?? []).map((position) =>
      scopesOf(place.document).sectionAt(offsetOf(all[position]!)),
    );
    return new Set(sections).size > 3;
  });
}

export function isInPassing(at: BreakCase): boolean {
  const { occurrence, found } = at;
  if (occurrence.region.display) return false;
  return !isQuoted(at) && !(isAnnounced(at) && found.own.length > 0 && sizeAgreeing(at) >= 14);
}

/** A new name for the value of an old one, as `x_P = \sqrt e` after `x = e`, may be another value. */
export function isRenamedValue({
  found: {
    failed: { argument },
  },
}: BreakCase): boolean {
  const premises = premisesOf(argument).map(({ equation }) => equation);
  const named = premises.filter(({ move }) => move === 'naming').flatMap((equation) => [...habitsOf(equation).stems]);
  const stated = premises.filter(({ formula }) => formula);
  const isGiven = (equation: Equation): boolean =>
    !equation.move && headOf(equation)?.op === 'symbol' && named.includes(headOf(equation)!.name);
  return stated.length === 1 && isGiven(stated[0]!) && argument.goal === argument.claim && !argument.approach;
}

export function reachesIntoProblem(at: BreakCase): boolean {
  const { inForce } = at.found.followed.around;
  const isFromOutside = ({ equation, tie }: Premise): boolean =>
    tie !== 'cited' && !inForce.isNear(at.found.followed.around.placeOf(equation.formula!));
  return (
    inForce.scope !== undefined &&
    (parametersIn([at.found.failed.argument.claim]).size < 4 || sizeAgreeing(at) < 12) &&
    statedPremisesOf(at.found.failed.argument).every(isFromOutside) &&
    !isRecalled(at.occurrence.placed)
  );
}

export function isOtherVersion(at: BreakCase): boolean {
  const { occurrence, found } = at;
  if (codeOfBreak(found) === 'does-not-follow' || isRecalled(occurrence.placed)) return false;
  const [earlier] = premisesAt(at) as [Occurrence];
  if (isCopy(at) && found.followed.around.inForce.scope && premisesOf(found.failed.argument)[0]!.tie !== 'cited')
    return true;
  const isApart = [earlier, occurrence].some(
    (each) => isSpecialCase(at.snapshot, each) || each.formula.conditions.length > 0 || isListed(each),
  );
  const mending = firstMending(at);
  // Running text quotes a result in any kind of sentence.
  const isInText = !occurrence.region.display && earlier.region.display;
  const givesValue = stemsIn(premisesOf(found.failed.argument)[0]!.equation.right).length === 0;
  return (
    givesValue ||
    (isInText ? setsValue(at.snapshot, occurrence) : isApart || isContrasted(occurrence.placed)) ||
    areSideBySide(earlier, occurrence) ||
    isOtherRoot(mending.repair) ||
    isExample(occurrence, mending.repair)
  );
}

/** A copy that differs twice in the same way is a variant that the text uses. */
export function isUsedAgain(at: BreakCase): boolean {
  const {
    snapshot,
    occurrence: { document, formula },
  } = at;
  return (
    isCopy(at) &&
    snapshot
      .occurrencesIn(document)
      .some(
        (other) =>
          other.region.display &&
          other !== at.occurrence &&
          isSameTree(other.formula.standardized, formula.standardized),
      )
  );
}

/** A name of one of its premises has since been given another formula, and one that does not follow, as a new trial solution is. */
export function restsOnReplaced({
  snapshot,
  occurrence,
  found: {
    followed: { around },
    failed,
  },
}: BreakCase): boolean {
  const all = snapshot.occurrencesIn(occurrence.document);
  return statedPremisesOf(failed.argument).some(({ equation, tie }) => {
    const [place, name] = [around.placeOf(equation.formula!), nameIn(equation.left)];
    if (
      tie === 'cited' ||
      !name ||
      name.stem === stemOfHead(failed.argument.claim) ||
      place.document !== occurrence.document
    )
      return false;
    const replaces = (other: Occurrence): boolean =>
      offsetOf(other) > offsetOf(place) &&
      offsetOf(other) < offsetOf(occurrence) &&
      !equationsOf(other.formula).some(givesNumber) &&
      isSameTree(other.formula.tree.left, equation.left) &&
      followedAt(new PlacedFormula(snapshot, other)).every(({ derivation }) => !derivation.argument);
    return (ledgerOf(all).givers.get(name.stem) ?? []).some((position) => replaces(all[position]!));
  });
}
