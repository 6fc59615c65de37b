import type { Node } from '../../formula/tree';
import { CannotEvaluate } from '../budget';
import { exp, isReal, ln, minus, negated, over, power, real, times, unity, type Scalar } from '../numbers/complex';
import { pow, sqrt, where, zero } from '../term';
import { isArithmetic, keyOfPiece } from './names';
import type { Solved } from './rules';
import type { Scope } from './scope';
import type { Sketch } from './sketch';

/** The value that an equation gives its pivot, by undoing each operation on the way down to it. */
export function isolated(sketch: Sketch, { equation: { left, right }, pivot }: Solved, scope: Scope): Scalar {
  const isOnLeft = leadsTo(left, pivot);
  let node = isOnLeft ? left : right;
  let value = sketch.valueOf(isOnLeft ? right : left, scope);
  while (node !== pivot) {
    const read = sketch.usage.read(node);
    const at = isArithmetic(read) ? read.args.findIndex((arg) => leadsTo(arg, pivot)) : -1;
    if (at < 0) throw new CannotEvaluate('an equation cannot be solved for the symbol that is needed');
    const others: Scalar[] = [];
    for (let i = 0; i < read.args.length; i++) if (i !== at) others.push(sketch.valueOf(read.args[i]!, scope));
    value = undone(read, at, value, others);
    const isEvenPower = read.op === 'pow' && at === 0 && Number(read.exponent.name) % 2 === 0;
    if (isEvenPower) value = times(value, sketch.sign(`root ${keyOfPiece(pivot)}`));
    node = read.args[at]!;
  }
  return value;
}

function leadsTo(node: Node, pivot: Node): boolean {
  if (node.size <= pivot.size) return node === pivot;
  for (let i = 0; i < node.args.length; i++) if (leadsTo(node.args[i]!, pivot)) return true;
  return false;
}

function undone({ op, name }: Node, at: number, value: Scalar, others: readonly Scalar[]): Scalar {
  const other = others[0]!;
  switch (op) {
    case 'neg':
      return negated(value);
    case 'add':
      return others.reduce(minus, value);
    case 'mul':
      return others.reduce(over, value);
    case 'div':
      return at === 0 ? times(value, other) : over(other, value);
    case 'pow':
      return at === 0 ? power(value, over(unity, other)) : over(ln(value), ln(other));
    case 'root':
      // A root is never negative, so where it would have to be, the equation has no solution.
      if (at === 0) return isReal(value) ? real(where(pow(value.re, other.re), sqrt(value.re))) : raised(value, other);
      return over(ln(other), ln(value));
    case 'function':
      return name === 'exp' ? ln(value) : name === 'transpose' ? value : exp(value);
    default:
      return value;
  }
}

/** A small whole power of a complex number is multiplied out, so that it has a value at zero and no cut. */
export function raised(base: Scalar, exponent: Scalar): Scalar {
  const count = isReal(exponent) && exponent.re.op === 'number' ? Number(exponent.re.name) : NaN;
  if (count === 0) return unity;
  if (base.re === zero && isReal(base) && count > 0) return base;
  return !isReal(base) && Number.isInteger(count) && count <= 8
    ? Array<Scalar>(count).fill(base).reduce(times)
    : power(base, exponent);
}
