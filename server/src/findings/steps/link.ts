import type { EvaluationOptions } from '../../evaluate/options';
import type { Counterexample } from '../../evaluate/outcome';
import { contains, type Node } from '../../formula/tree';
import type { Step } from '../step';
import { agreementUnder, isIdentityUnder } from './agreement';
import { amountOf, mayBeConverted } from './amounts';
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
}

/** One `=` with what evaluation says of it by itself, wherever its formula stands. */
export interface Link extends Step {
  readonly mismatch?: Mismatch;
}

const differing = 'its sides differ, as they do in an equation or a substitution';

export function linkOf(left: Node, right: Node, isAlone: boolean, options: EvaluationOptions): Link {
  const verified: Link = { left, right, state: 'verified' };
  const unchecked = (reason: string): Link => ({ left, right, state: 'unchecked', reason });
  if (left.op === 'blank' || right.op === 'blank') return unchecked('one of its sides stands elsewhere');
  const [first, second] = [amountOf(left), amountOf(right)];
  if (first.unit && second.unit && first.unit !== second.unit) return unchecked('it converts units');
  const amounts = [first.amount, second.amount] as const;
  const [a, b] = amounts;
  const bodies = bodiesOf(a, b);
  if (bodies && isIdentityUnder(...bodies, options)) return verified;
  const shape = suspectShapeOf(a, b, isAlone);
  if (!shape)
    return isIdentityUnder(a, b, options) ? verified : unchecked('it may rest on something that is stated elsewhere');

  const agreement = agreementUnder(a, b, options);
  if (agreement.kind === 'unequal') {
    if (first.unit !== second.unit && mayBeConverted(a, b)) return unchecked('it converts units');
    const { counterexample } = agreement;
    return withMismatch(unchecked(differing), { shape, counterexample, amounts, compared: bodies ?? amounts, options });
  }
  const link = agreement.kind === 'equal' ? verified : unchecked(agreement.reason);
  // Sums and integrals of unlike bodies are often equal by design. So are limits, but a slip under one rarely shows.
  const mayHideSlip = link !== verified || (bodies && contains(a, ({ op }) => op === 'limit'));
  if (!mayHideSlip) return link;
  const mismatch = bodies ? mismatchOfBodies(bodies, options) : mismatchOfDomains(amounts, shape, options);
  return mismatch ? withMismatch(link, mismatch) : link;
}

function withMismatch({ left, right, state, reason }: Link, mismatch: Mismatch): Link {
  return { left, right, state, reason, mismatch };
}

function mismatchOfBodies(compared: [Node, Node], options: EvaluationOptions): Mismatch | undefined {
  const agreement = areRewrittenBodies(...compared) ? agreementUnder(...compared, options) : undefined;
  if (agreement?.kind !== 'unequal') return undefined;
  return { shape: 'body', counterexample: agreement.counterexample, amounts: compared, compared, options };
}

function mismatchOfDomains(
  amounts: readonly [Node, Node],
  shape: Shape,
  options: EvaluationOptions,
): Mismatch | undefined {
  const counterexample = shape === 'rewriting' ? valuelessAt(...amounts, options) : undefined;
  return counterexample && { shape, counterexample, amounts, compared: amounts, options };
}
