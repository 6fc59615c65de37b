import { blend, difference } from './arithmetic';
import { isIndefinite } from './calculus';
import { comparisons } from './compile';
import type { Term } from './term';

/** What stands for a whole formula at some points. */
export interface SampledValues {
  readonly values: number[];
  /** They are left minus right, which says the same after multiplying by anything. */
  readonly isResidual: boolean;
}

/** Sets the variables to each of some points in turn, and calls back there. */
export type Sweep = (visit: () => void) => void;

const equalSigns = new Set(['=', ':=', '=:', '\\equiv']);
/** Sides that agree this closely are equal but for the error of a numerical derivative or integral. */
const agreement = 1e-5;

/** Divides out the constant factor by which the residuals of equivalent relations differ. */
function normalize(residuals: readonly number[], factor: number | undefined): number[] {
  const usable = residuals.filter((residual) => residual !== 0 && Number.isFinite(residual));
  const size = Math.exp(usable.reduce((sum, residual) => sum + Math.log(Math.abs(residual)), 0) / usable.length);
  const sign = usable.reduce((sum, residual) => sum + residual, 0) < 0 ? -1 : 1;
  return residuals.map((residual) => (residual * (factor ?? sign)) / size);
}

/**
 * An expression is read by its value, and a relation by its residual. An identity has no residual to speak of, nor has
 * a statement about numbers or an indefinite integral, so these are read by their sides.
 */
export function readAt(terms: readonly Term[], sweep: Sweep): SampledValues {
  const root = terms[0]!;
  const { op, name } = root.row.node;
  const factor = comparisons.get(name);
  const values: number[] = [];
  if (op !== 'relation' || !(factor || equalSigns.has(name))) {
    sweep(() => values.push(root.value()));
    return { values, isResidual: false };
  }
  const residuals: number[] = [];
  let sidesDiffer = false;
  sweep(() => {
    const [left, right] = [terms[1]!.value(), terms[2]!.value()];
    sidesDiffer ||= Math.abs(left - right) > agreement * (Math.abs(left) + Math.abs(right));
    residuals.push(difference(left, right));
    values.push(
      factor ? blend(factor > 0 ? left : right, Math.abs(factor) * (left + right)) : left + right + left * right,
    );
  });
  const varies = residuals.some((residual) => difference(residual, residuals[0]!) !== 0);
  const isResidual = sidesDiffer && varies && !terms.some((term) => isIndefinite(term.row));
  return { values: isResidual ? normalize(residuals, factor) : values, isResidual };
}
