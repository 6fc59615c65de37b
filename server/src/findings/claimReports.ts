import { derivationInWords } from '../checks/wording/derivation';
import { verifyByCurrentDefinitions } from '../claims/byDefinitions';
import type { Claim, PlacedFormula } from '../claims/claim';
import { isOfChain } from '../claims/link';
import { listInWords } from '../claims/steps/overlooked';
import { isWorthChecking } from '../claims/steps/step';
import { usingDefinitions } from '../definitions/wording';
import { moveOf, type Move } from '../derivations/argument';
import { isDefiningSign, stemOfHead } from '../derivations/equation';
import { followedAt, type Followed } from '../derivations/followed';
import { isDisowned } from '../derivations/neighbourhood';
import { placesOf } from '../derivations/wording';
import { nameIn } from '../evaluate/sketch/names';
import { signsOf } from '../formula/tree';
import { isAssumed } from '../paragraphs/moves';
import type { Occurrence } from '../workspace/occurrence';
import { respelled } from '../workspace/spelling';
import type { Opinion } from './judge';
import type { StepReport, StepState } from './stepReports';

/** As for a step. What is `supposed` is assumed, asked or denied, and so not the author's claim. */
export type ClaimState = StepState | 'supposed';

/** What became of one link of a formula, be it a step, a lone equation, an approximation or a bound. */
export interface ClaimReport extends Omit<StepReport, 'state'> {
  readonly state: ClaimState;
  /** The formulas that it follows from, and how. */
  readonly premises?: readonly Occurrence[];
  readonly move?: Move;
}

export function isAsserted({ state }: ClaimReport): boolean {
  return state !== 'definition' && state !== 'supposed';
}

export function isChecked({ state }: ClaimReport): boolean {
  return state === 'verified' || state === 'derived' || state === 'wrong';
}

/** Of a display, or of an equation in running text that is large enough to be followed. The judge has not spoken yet. */
export function claimReportsOf(here: PlacedFormula): ClaimReport[] {
  const { formula, region } = here.occurrence;
  const followed = followedAt(here);
  if (formula.tree.op !== 'relation' || (!region.display && followed.length === 0)) return [];
  return formula.tree.args.slice(1).flatMap((right, at) => {
    const left = formula.tree.args[at]!;
    const outcome = outcomeOf(
      here,
      signsOf(formula.tree)[at]!,
      here.claims.find(({ link }) => link.right === right),
      followed.find(({ assertion }) => assertion.right === right),
    );
    return outcome ? { left, right, ...outcome } : [];
  });
}

type Outcome = Omit<ClaimReport, 'left' | 'right'>;

function outcomeOf(
  here: PlacedFormula,
  sign: string,
  claim: Claim | undefined,
  followed: Followed | undefined,
): Outcome | undefined {
  if (isDefiningSign(sign)) return { state: 'definition' };
  if (!claim && !followed) return undefined;
  // A lone equation is seldom an identity, so it is evaluated only where something speaks for that.
  const isEvaluated =
    claim && (isWorthChecking(claim.link) || isOfChain(claim.link) || followed?.derivation.isIdentity);
  if (isEvaluated && claim.plainStep.outcome === 'verified') return { state: 'verified', reason: claim.step.reason };
  if (followed?.derivation.argument) {
    const { argument } = followed.derivation;
    return {
      state: 'derived',
      reason: derivationInWords(followed),
      premises: placesOf(argument, followed.around),
      move: moveOf(argument),
    };
  }
  const used =
    claim && !claim.link.isApproximate && !claim.link.otherSign && !claim.defines
      ? verifyByCurrentDefinitions(claim.link, here.inForce)
      : undefined;
  if (used)
    return {
      state: 'derived',
      reason: usingDefinitions(used),
      premises: [...new Set(used.map(({ occurrence }) => occurrence))],
      move: 'substituting',
    };
  if (isEvaluated && claim.step.outcome === 'verified') return { state: 'verified', reason: claim.step.reason };
  return openOutcomeOf(here, claim, followed);
}

function openOutcomeOf(
  { occurrence, inForce }: PlacedFormula,
  claim: Claim | undefined,
  followed: Followed | undefined,
): Outcome {
  const { formula, placed } = occurrence;
  if (isDisowned(occurrence) || isAssumed(placed)) return { state: 'supposed' };
  if (!followed)
    return {
      state: 'unchecked',
      reason:
        formula.status === 'understood' ? claim?.step.reason : `a part of it could not be read: ${formula.problem}`,
    };
  const { fresh, isCutShort } = followed.derivation;
  const subject = stemOfHead(followed.assertion.equations[0]!);
  const isOfSubject =
    followed.assertion.equations.length === 1 && nameIn(followed.assertion.equations[0]!.left)?.primes === 0;
  if ((isOfSubject && fresh.includes(subject!)) || (claim?.defines && inForce.ownDefinition!.isDeliberate))
    return { state: 'definition' };
  if (fresh.length > 0) {
    const names = listInWords(fresh.slice(0, 4).map((stem) => respelled(stem.replace(/_+$/, ''), [occurrence])));
    return { state: 'unchecked', reason: `it has a symbol that no earlier equation gives: ${names}` };
  }
  return {
    state: 'unchecked',
    reason: isCutShort
      ? 'the search for its premises reached its limit'
      : 'no equations were found that it follows from',
  };
}

/** The same once the judge has spoken of its formula. A finding that names no link is about the last. */
export function withFinding(claims: readonly ClaimReport[], { link, side, outcome }: Opinion): ClaimReport[] {
  const right = link?.right ?? side ?? claims.at(-1)?.right;
  return claims.map((claim) =>
    claim.right === right && typeof outcome !== 'string'
      ? { left: claim.left, right: claim.right, state: 'wrong', reason: outcome.message }
      : claim,
  );
}
