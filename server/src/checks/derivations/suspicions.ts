import type { PlacedFormula } from '../../claims/claim';
import { listInWords } from '../../claims/steps/overlooked';
import { counterexampleInFull, inFull } from '../../derivations/inFull';
import { placesOf, takenInWords } from '../../derivations/wording';
import { attempt, Budget } from '../../evaluate/budget';
import { keyOfPiece } from '../../evaluate/sketch/names';
import { Trial } from '../../evaluate/sketch/trial';
import { witnessOf } from '../../evaluate/sketch/witness';
import { derivationLimits } from '../../settings/limits/derivations';
import { workspaceLimits } from '../../settings/limits/workspace';
import type { Occurrence } from '../../workspace/occurrence';
import { respelled } from '../../workspace/spelling';
import { fixFor } from '../repairs/fix';
import type { Suspicion } from '../suspicion';
import { changeInWords } from '../wording/change';
import { pointInWords } from '../wording/counterexample';
import { nameOf } from '../wording/naming';
import { breaksAt, codeOfBreak, type Break } from './breaks';
import type { Mending } from './mending';

/** The breaks of a formula that have one code, each with its evidence. */
export function suspicionsOfBreaks(here: PlacedFormula, code: ReturnType<typeof codeOfBreak>): Suspicion[] {
  return breaksAt(here).flatMap((found) => (codeOfBreak(found) === code ? suspicionOf(here.occurrence, found) : []));
}

function suspicionOf(occurrence: Occurrence, found: Break): Suspicion {
  const {
    followed: { around },
    failed: { argument },
    own,
    others,
  } = found;
  const premises = placesOf(argument, around);
  const [{ equation, repair }] = (own.length > 0 ? own : others) as [Mending];
  const span = own.length > 0 ? repair.side : argument.claim.right;
  return {
    occurrence,
    span,
    evidence: 'numeric',
    related: premises.slice(0, workspaceLimits.relatedPlaces).map((premise) => ({
      occurrence: premise,
      message: codeOfBreak(found) === 'does-not-follow' ? 'A premise' : 'Stated otherwise here',
    })),
    disagreement: { with: 'premises', found },
    describe() {
      const fix = own.map((each) => fixFor(occurrence, each.repair)).find(Boolean);
      const holder = around.placeOf(equation.formula!);
      const elsewhere = own.length === 0 && fixFor(holder, repair);
      const edit = fix
        ? `${fix.title} to ${codeOfBreak(found) === 'near-miss' ? 'match it' : codeOfBreak(found) === 'conflict' ? 'make them agree' : 'make it follow'}.`
        : elsewhere
          ? `${elsewhere.title} in ${nameOf(holder, occurrence)} to make them agree.`
          : '';
      const sentences = [
        faultInWords(found, premises, occurrence),
        valuesInWords(found, [occurrence, ...premises]),
        edit,
      ];
      return { message: sentences.filter(Boolean).join(' '), fix };
    },
    rivals: () =>
      others.map((mending) => {
        const at = around.placeOf(mending.equation.formula!);
        return {
          occurrence: at,
          span: mending.repair.side,
          becomes: keyOfPiece(mending.repair.repaired),
          fix: fixFor(at, mending.repair),
          values: valuesInWords(
            found,
            [occurrence, ...premises],
            `the two sides of ${argument.goal === mending.equation ? 'this' : nameOf(around.placeOf(argument.goal.formula!), at)}`,
          ),
        };
      }),
  };
}

function faultInWords(found: Break, premises: readonly Occurrence[], occurrence: Occurrence): string {
  const { argument } = found.failed;
  const names = listInWords(premises.map((premise) => nameOf(premise, occurrence)));
  const code = codeOfBreak(found);
  if (code === 'near-miss')
    return `This is ${names} but for one ${changeInWords([...found.own, ...found.others][0]!.repair)}.`;
  if (code === 'conflict') return `This disagrees with the result for the same left side in ${names}.`;
  const taken = respelled(takenInWords(argument), [occurrence, ...premises]);
  return `This does not follow from ${names}${taken && `, ${taken}`}.`;
}

/** `subject` names the equation whose sides are given. */
function valuesInWords(
  { failed: { argument, isUnfaithful }, followed }: Break,
  writings: readonly Occurrence[],
  subject?: string,
): string {
  const { facts } = followed.derivation;
  const counterexample =
    isUnfaithful && facts
      ? counterexampleInFull(inFull(argument, facts))
      : attempt(
          () => witnessOf(new Trial(argument, new Budget(derivationLimits.work)), argument.approach),
          () => undefined,
        );
  if (!counterexample) return '';
  const { goal, claim } = argument;
  const sides =
    subject ??
    (goal === claim
      ? 'its two sides'
      : `with this put in, the two sides of ${goal.move === 'optimum' ? 'the condition' : nameOf(followed.around.placeOf(goal.formula!), writings[0]!)}`);
  const point = pointInWords(counterexample, writings);
  const words = `${point && `At ${point}, `}${sides} are ${counterexample.a} and ${counterexample.b}.`;
  return words[0]!.toUpperCase() + words.slice(1);
}
