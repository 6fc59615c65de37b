import { verifyByDefinitions } from '../claims/byDefinitions';
import type { Claim, PlacedFormula } from '../claims/claim';
import { continuedBy, linkFrom, type Link } from '../claims/link';
import { isIdentityUnder } from '../claims/steps/agreement';
import { listInWords, type Overlooked } from '../claims/steps/overlooked';
import { isWorthChecking, type Mismatch } from '../claims/steps/step';
import type { Argument } from '../derivations/argument';
import { followedAt } from '../derivations/followed';
import { isRemainder } from '../evaluate/expansions';
import { violatingSign } from '../evaluate/inequalities';
import { beyondRemainder } from '../evaluate/outcome';
import { isIndefinite } from '../formula/binding';
import { contains, type Node } from '../formula/tree';
import { findingLimits } from '../settings/limits/findings';
import { respelled } from '../workspace/spelling';
import type { Check } from './check';
import { fixFor } from './repairs/fix';
import { slipAt, type LeftSide, type Slip } from './steps/slip';
import { boundSlipOf, turningFix } from './steps/wrongBound';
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
    return [
      ...unequal(equalities),
      ...unequal(claims.filter(({ link }) => link.isApproximate || link.otherSign)),
    ].flatMap((claim) => {
      const slip = slipOf(claim, here);
      return slip ? suspicionOf(here, claim, slip) : [];
    });
  },
};

/** The step before a link may show which of its sides is at fault. */
function slipOf(claim: Claim, here: PlacedFormula): Slip | undefined {
  const { equalities, inForce } = here;
  const { link, plainStep } = claim;
  if (isInequality(link)) return boundSlipOf(link, plainStep.mismatch!);
  const [before, after] = [
    equalities.find((other) => other.link.right === link.left),
    equalities.find((other) => other.link.left === link.right),
  ];
  const at = (left: LeftSide): Slip | undefined =>
    slipAt(link, plainStep, link.isApproximate || link.otherSign ? undefined : after, left);
  // A side in another display is not this formula's to mend.
  if (link.isApproximate || link.otherSign || link.isContinued || before?.step.outcome === 'verified')
    return at('sound');
  const argumentFor = (right: Node): Argument | undefined =>
    followedAt(here).find(({ assertion }) => assertion.right === right)?.derivation.argument;
  const slip = at('open');
  if (slip && before && argumentFor(link.left)) return at('sound');
  const { shape, options } = plainStep.mismatch!;
  if (!slip || !before || slip.explainsNext || shape === 'body') return slip;
  const skipsLeft =
    isIdentityUnder(before.link.left, link.right, options) ||
    verifyByDefinitions(linkFrom(link, before.link.left), inForce) ||
    argumentFor(link.right)?.claim.left === before.link.left;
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
      const fix = repair ? fixFor(occurrence, repair) : isInequality(link) ? turningFix(occurrence, link) : undefined;
      const [fault, goal] = wordsFor(link);
      const sentences = [
        `This ${fault} the expression ${where}.`,
        ...(mismatch.overlooked ? [respelled(overlookedInWords(mismatch.overlooked), [occurrence])] : []),
        counterexampleInWords(counterexample, 'that one', [occurrence, holder]),
        ...valuesInWords(mismatch),
        ...(fix ? [`${fix.title} to make ${goal}.`] : []),
      ];
      return { message: sentences.join(' '), fix };
    },
  };
}

function isInequality({ otherSign }: Link): boolean {
  return otherSign !== undefined && otherSign !== '\\propto';
}

/** What is wrong with a link's right side, and what a fix makes of it. */
function wordsFor(link: Link): [fault: string, goal: string] {
  if (isInequality(link)) return [`can be ${violatingSign(link.otherSign!) > 0 ? 'less' : 'greater'} than`, 'it hold'];
  if (link.otherSign) return ['is not proportional to', 'it so'];
  return link.isApproximate ? ['is far from', 'them agree'] : ['does not equal', 'them equal'];
}

/** An indefinite integral has no one value, and neither has a side up to a constant. */
function valuesInWords({ compared, options }: Mismatch): string[] {
  if (options.upTo)
    return [
      `These are the ${options.upTo.constant === 'term' ? 'differences' : 'ratios'} of the values at the two points.`,
    ];
  if (compared.some((side) => contains(side, isRemainder))) return [beyondRemainder];
  return compared.some((side) => contains(side, isIndefinite)) ? ['These are the values of their derivatives.'] : [];
}

function overlookedInWords({ fact, names }: Overlooked): string {
  const listed = listInWords(names);
  if (fact === 'order') return `It would if ${listed} commuted, but they are not numbers here.`;
  return `It would if ${listed} were constant, but ${names.length > 1 ? 'they vary' : 'it varies'} here.`;
}
