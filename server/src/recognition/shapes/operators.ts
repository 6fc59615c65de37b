// An operator in brackets, as in (\partial_t + u \cdot \nabla) f, acts on what follows it.

import { coefficientOf, powersOf, termsOf, type Algebra } from './algebra';
import { derivativeOf } from './calculus';
import { applied, has, isApplied, nameShape, one, two, unwritten, type Shape } from './shape';

const nabla = nameShape('\\nabla');

function actedByPower(algebra: Algebra, power: Shape, operand: Shape): Shape | undefined {
  const [base, exponent] = power.args as [Shape, Shape];
  if (base.key === nabla.key && exponent.key === two.key) return applied('laplacian', operand);
  if (exponent.key !== one.key) return undefined;
  if (base.key === nabla.key) return applied('grad', operand);
  if (base.op === 'sum') return acted(algebra, base, operand);
  if (isApplied(base, 'dot') && base.args[1]!.key === nabla.key)
    return algebra.apply('dot', [base.args[0]!, applied('grad', operand)]);
  if (!isApplied(base, 'derivative')) return undefined;
  const [body, variable, order] = base.args as [Shape, Shape, Shape];
  const inner = body.key === unwritten.key ? operand : acted(algebra, body, operand);
  return inner && derivativeOf(algebra, inner, variable, order);
}

/** Undefined if no term of `operator` differentiates. The others multiply. */
function acted(algebra: Algebra, operator: Shape, operand: Shape): Shape | undefined {
  const terms = termsOf(operator);
  const results = terms.map((term) => {
    const powers = powersOf(term);
    for (const [at, power] of powers.entries()) {
      const result = actedByPower(algebra, power, operand);
      if (result) return algebra.product([algebra.of(coefficientOf(term), powers.toSpliced(at, 1)), result]);
    }
    return undefined;
  });
  return results.some(Boolean)
    ? algebra.sum(results.map((result, at) => result ?? algebra.product([terms[at]!, operand])))
    : undefined;
}

function isBareOperator({ op, name, key, args }: Shape): boolean {
  return key === nabla.key || (op === 'apply' && name === 'derivative' && args[0]!.key === unwritten.key);
}

/** The factors of a product, with each operator applied to those after it. */
export function withOperatorsApplied(algebra: Algebra, factors: Shape[]): Shape[] {
  for (let at = factors.length - 2; at >= 0; at--) {
    const factor = factors[at]!;
    const result = has(factor, isBareOperator) && acted(algebra, factor, algebra.product(factors.slice(at + 1)));
    if (result) factors = [...factors.slice(0, at), result];
  }
  return factors;
}
