import { compareSizes, violatingSign, type Comparison } from '../../evaluate/inequalities';
import type { EvaluationOptions } from '../../evaluate/options';
import type { Node } from '../../formula/tree';
import { suspectShapeOf } from './shape';
import type { Step } from './step';

/** Fewer points than this show too little. */
const fewestPoints = 24;

/** Whether sampling supports an inequality. An equality somewhere does not count against a strict one. */
export function supports(comparison: Comparison | undefined, sign: string): boolean {
  if (!comparison || comparison.points < fewestPoints || comparison.signs.has(violatingSign(sign))) return false;
  return sign.length > 1 || comparison.signs.has(-violatingSign(sign));
}

/** An inequality of a chain. One that holds in a part of its range mostly rests on where its variables lie. */
export function stepOfBound(amounts: readonly [Node, Node], sign: string, options: EvaluationOptions): Step {
  const [a, b] = amounts;
  const shape = suspectShapeOf(a, b, false);
  const comparison = shape === 'rewriting' || shape === 'cancelling' ? compareSizes(a, b, options) : undefined;
  if (!comparison) return { outcome: 'unchecked', reason: 'it may rest on a bound that is stated elsewhere' };
  if (supports(comparison, sign) && (comparison.isConclusive || !comparison.signs.has(-violatingSign(sign))))
    return { outcome: 'verified', reason: 'at every value that was tried' };
  const counterexample =
    comparison.isConclusive && !comparison.whenPositive.has(-violatingSign(sign))
      ? comparison.counterexample(violatingSign(sign))
      : undefined;
  if (!counterexample || !shape)
    return { outcome: 'unchecked', reason: 'it may hold for the values that the text has in mind' };
  return {
    outcome: 'refuted',
    reason: 'it fails for positive values, but may be a condition',
    mismatch: { shape, counterexample, amounts, compared: amounts, options },
  };
}
