import { verifyByDefinitions } from '../claims/byDefinitions';
import type { Claim, PlacedFormula } from '../claims/claim';
import { continuedBy, linkFrom } from '../claims/link';
import { isIdentityUnder } from '../claims/steps/agreement';
import { listInWords, type Overlooked } from '../claims/steps/overlooked';
import { isWorthChecking } from '../claims/steps/step';
import { findingLimits } from '../settings/limits/findings';
import { respelled } from '../workspace/spelling';
import type { Check } from './check';
import { fixFor } from './repairs/fix';
import { slipAt, type LeftSide, type Slip } from './steps/slip';
import type { Suspicion } from './suspicion';
import { counterexampleInWords } from './wording/counterexample';

export const wrongStep: Check<'wrong-step'> = {
  code: 'wrong-step',
  severity: 'warning',
  says: 'This does not equal the expression before it.',
  explanation:
    'The two sides of an equals sign in a derivation differ at the values in the message, and either one small edit makes them equal or they are plain arithmetic.',
  atFormula(here) {
    if (!here.claims.some(({ link }) => isWorthChecking(link))) return [];
    const { equalities, claims } = here;
    const unequal = (some: readonly Claim[]): Claim[] =>
      some.filter(({ step }) => step.mismatch).slice(0, findingLimits.searchedLinks);
    return [...unequal(equalities), ...unequal(claims.filter(({ link }) => link.isApproximate))].flatMap((claim) => {
      const slip = slipOf(claim, here);
      return slip ? suspicionOf(here, claim, slip) : [];
    });
  },
};

/** The step before a link may show which of its sides is at fault. */
function slipOf(claim: Claim, { equalities, inForce }: PlacedFormula): Slip | undefined {
  const { link, plainStep } = claim;
  const [before, after] = [
    equalities.find((other) => other.link.right === link.left),
    equalities.find((other) => other.link.left === link.right),
  ];
  const at = (left: LeftSide): Slip | undefined =>
    slipAt(link, plainStep, link.isApproximate ? undefined : after, left);
  // A side in another display is not this formula's to mend.
  if (link.isApproximate || link.isContinued || before?.step.outcome === 'verified') return at('sound');
  const slip = at('open');
  const { shape, options } = plainStep.mismatch!;
  if (!slip || !before || slip.explainsNext || shape === 'body') return slip;
  const skipsLeft =
    isIdentityUnder(before.link.left, link.right, options) ||
    verifyByDefinitions(linkFrom(link, before.link.left), inForce);
  return skipsLeft ? at('faulty') : slip;
}

function suspicionOf({ snapshot, occurrence }: PlacedFormula, claim: Claim, slip: Slip): Suspicion {
  const { link } = claim;
  const mismatch = claim.plainStep.mismatch!;
  const { side, other, counterexample, repair } = slip;
  const place = link.isContinued || other.start < side.start ? 'before it' : 'after it';
  const where = mismatch.shape === 'body' ? `under the same operator ${place}` : place;
  const holder = link.isContinued ? continuedBy(snapshot, occurrence)! : occurrence;
  return {
    occurrence,
    span: side,
    evidence: 'numeric',
    related: [{ occurrence: holder, span: other, message: `The expression ${where}` }],
    disagreement: { with: 'neighbour', claim, mismatch, slip },
    describe() {
      const fix = repair && fixFor(occurrence, repair);
      const sentences = [
        `This ${link.isApproximate ? 'is far from' : 'does not equal'} the expression ${where}.`,
        ...(mismatch.overlooked ? [respelled(overlookedInWords(mismatch.overlooked), [occurrence])] : []),
        counterexampleInWords(counterexample, 'that one', [occurrence, holder]),
        ...(fix ? [`${fix.title} to make them ${link.isApproximate ? 'agree' : 'equal'}.`] : []),
      ];
      return { message: sentences.join(' '), fix };
    },
  };
}

function overlookedInWords({ fact, names }: Overlooked): string {
  const listed = listInWords(names);
  if (fact === 'order') return `It would if ${listed} commuted, but they are not numbers here.`;
  return `It would if ${listed} were constant, but ${names.length > 1 ? 'they vary' : 'it varies'} here.`;
}
