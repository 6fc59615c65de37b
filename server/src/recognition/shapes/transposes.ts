import { baseOf, coefficientOf, exponentOf, powersOf, type Algebra } from './algebra';
import { applied, raised, type Shape } from './shape';

export function transposed(algebra: Algebra, shape: Shape): Shape {
  const [power, more] = powersOf(shape);
  if (!power) return shape;
  if (more) return algebra.scaled(applied('transpose', algebra.of(1, powersOf(shape))), coefficientOf(shape));
  return algebra.of(coefficientOf(shape), [raised(algebra.apply('transpose', [baseOf(power)]), exponentOf(power))]);
}
