import type { EvaluationOptions } from '../../evaluate/options';
import type { Counterexample } from '../../evaluate/outcome';
import { hasConstantWord, variablesNamedBy } from '../../evaluate/proportion';
import { valueAt } from '../../evaluate/valueAt';
import { contains, type Node } from '../../formula/tree';
import { pairQuery, query } from '../../query/query';
import { noAssumptions, type Assumptions } from '../../symbols/assumptions';
import { isOfChain, type Link } from '../link';
import { agreementUnder, differentiateNothing, identityUnder, type Equal } from './agreement';
import { amountOf, mayBeConverted } from './amounts';
import { stepOfBound } from './bounds';
import { capitalsThatMustCommute, type Overlooked } from './overlooked';
import { areRewrittenBodies, suspectShapeOf, type Shape } from './shape';
import { bodiesOf } from './sides';
import { valuelessAt } from './valueless';

/** Two sides that disagree, in a shape that an identity could have. */
export interface Mismatch {
  readonly shape: Shape;
  readonly counterexample: Counterexample;
  /** The sides without their units. */
  readonly amounts: readonly [Node, Node];
  /** Where a repair is looked for first: those, or their bodies under a common operator. */
  readonly compared: readonly [Node, Node];
  readonly options: EvaluationOptions;
  /** What the table says of its symbols that the link would hold without. */
  readonly overlooked?: Overlooked;
}

/** What evaluation says of one link. */
export interface Step {
  /**
   * - `verified`: it holds under the reading that the table of symbols gives.
   * - `refuted`: it fails under every plausible reading, and has the shape of an identity.
   * - `unchecked`: all else.
   */
  readonly outcome: 'verified' | 'refuted' | 'unchecked';
  /** Why it is not verified, or else the guess or the definitions on which it rests, in an author's words. */
  readonly reason?: string;
  /** Capitals that it is verified for only if they commute. */
  readonly commuting?: readonly string[];
  /** Of a refuted link, or of the bodies under its common operator. */
  readonly mismatch?: Mismatch;
}

export const restsElsewhere = 'it may rest on something that is stated elsewhere';

/** Even a crude estimate is within this factor. */
const widestRatio = 1.25;

const unassumingStepOf = query((link: Link) => evaluated(noAssumptions, link));
const assumingStepOf = pairQuery(evaluated);

/** A link by itself, with no definition put in. */
export function stepOf(link: Link, assumptions: Assumptions): Step {
  return assumptions === noAssumptions ? unassumingStepOf(link) : assumingStepOf(assumptions, link);
}

/** One of a chain, or a lone equation that could be a slip. Most lone ones are like `x = 3`, and are never evaluated. */
export function isWorthChecking(link: Link): boolean {
  const { left, right, isApproximate } = link;
  return (
    isApproximate ||
    isOfChain(link) ||
    suspectShapeOf(amountOf(left).amount, amountOf(right).amount, true) !== undefined
  );
}

function unchecked(reason: string): Step {
  return { outcome: 'unchecked', reason };
}

/** Most steps are one of these two, and each is kept for as long as its formula. */
const plainlyVerified: Step = { outcome: 'verified' };
const resting = unchecked(restsElsewhere);

function isFarOff(sides: readonly Node[]): boolean {
  const [exact, written] = sides.map((side) => valueAt(side));
  return Boolean(exact && written && (exact / written < 1 / widestRatio || exact / written > widestRatio));
}

function evaluated(assumed: Assumptions, link: Link): Step {
  const { left, right, formula, isApproximate } = link;
  if (left.op === 'blank' || right.op === 'blank') return unchecked('one of its sides stands elsewhere');
  const [first, second] = [amountOf(left), amountOf(right)];
  if (first.unit && second.unit && first.unit !== second.unit) return unchecked('it converts units');
  const amounts = [first.amount, second.amount] as const;
  if (isApproximate && !isFarOff(amounts)) return unchecked('it is an approximation');
  const options = { assumptions: [...assumed, ...formula.conditions], upTo: constantLeftOpenBy(link) };
  if (link.otherSign && link.otherSign !== '\\propto') return stepOfBound(amounts, link.otherSign, options);
  if (link.otherSign && !options.upTo) return unchecked('it does not say what its factor is constant in');
  const step = stepBetween(amounts, !isOfChain(link) && !isApproximate, options);
  const isConverted = step.outcome === 'refuted' && first.unit !== second.unit && mayBeConverted(...amounts);
  return isConverted ? unchecked('it converts units') : step;
}

/** After `p(\theta \mid x) \propto`, or with "+ const", sides may differ by what does not depend on θ. */
function constantLeftOpenBy({ formula: { tree }, left, right, otherSign }: Link): EvaluationOptions['upTo'] {
  const constant =
    otherSign === '\\propto' ? 'factor' : hasConstantWord(left) || hasConstantWord(right) ? 'term' : undefined;
  const variables = constant && variablesNamedBy(tree.left);
  return variables && { constant, variables };
}

function verified({ guess }: Equal, [a, b]: readonly [Node, Node], options: EvaluationOptions): Step {
  if (differentiateNothing(a, b, options)) return unchecked('it does not say what depends on what');
  const commuting = capitalsThatMustCommute(a, b, options);
  if (!guess && !commuting) return plainlyVerified;
  return { outcome: 'verified', ...(guess && { reason: `if ${guess}` }), ...(commuting && { commuting }) };
}

function stepBetween(amounts: readonly [Node, Node], isAlone: boolean, options: EvaluationOptions): Step {
  const [a, b] = amounts;
  const bodies = bodiesOf(a, b);
  const ofBodies = bodies && identityUnder(...bodies, options);
  if (ofBodies) return verified(ofBodies, bodies, options);
  const shape = suspectShapeOf(a, b, isAlone);
  if (!shape) {
    const identity = identityUnder(a, b, options);
    return identity ? verified(identity, amounts, options) : resting;
  }
  const agreement = agreementUnder(a, b, options);
  if (agreement.kind === 'unequal') {
    const { counterexample, overlooked } = agreement;
    const mismatch = { shape, counterexample, amounts, compared: bodies ?? amounts, options, overlooked };
    return { outcome: 'refuted', reason: 'its sides differ, as they do in an equation or a substitution', mismatch };
  }
  const step = agreement.kind === 'equal' ? verified(agreement, amounts, options) : unchecked(agreement.reason);
  // Sums and integrals of unlike bodies are often equal by design. So are limits, but a slip under one rarely shows.
  const mayHideSlip = step.outcome !== 'verified' || (bodies && contains(a, ({ op }) => op === 'limit'));
  if (!mayHideSlip) return step;
  const mismatch = bodies ? mismatchOfBodies(bodies, options) : mismatchOfDomains(amounts, shape, options);
  return mismatch ? { ...step, mismatch } : step;
}

function mismatchOfBodies(compared: [Node, Node], options: EvaluationOptions): Mismatch | undefined {
  const agreement = areRewrittenBodies(...compared) ? agreementUnder(...compared, options) : undefined;
  if (agreement?.kind !== 'unequal') return undefined;
  const { counterexample, overlooked } = agreement;
  return { shape: 'body', counterexample, amounts: compared, compared, options, overlooked };
}

function mismatchOfDomains(
  amounts: readonly [Node, Node],
  shape: Shape,
  options: EvaluationOptions,
): Mismatch | undefined {
  const counterexample = shape === 'rewriting' ? valuelessAt(...amounts, options) : undefined;
  return counterexample && { shape, counterexample, amounts, compared: amounts, options };
}
