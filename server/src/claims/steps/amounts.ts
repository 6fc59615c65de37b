import { valueAt } from '../../evaluate/valueAt';
import { isOp, makeNode, withArgs, type Node } from '../../formula/tree';

/** What one unit is of another, powers of ten aside: time, angles, inches, feet and miles, bytes. */
const conversions = [1, 60, 3600, 24, 365, 7, 12, 144, 3, 5280, 2.54, 8, 1024, 180 / Math.PI, 2 * Math.PI];

function isUnit({ op, name, base }: Node): boolean {
  return op === 'unit' || op === 'text' || (op === 'symbol' && name === '\\$') || (op === 'pow' && isUnit(base));
}

/** A side without the unit or the dots at its end and the currency sign before it, and that unit's name. */
export function amountOf(side: Node): { amount: Node; unit: string } {
  if (side.op === 'neg') {
    const { amount, unit } = amountOf(side.operand);
    return { amount: amount === side.operand ? side : withArgs(side, [amount]), unit };
  }
  const cut = withoutTrailingDots(side);
  if (cut !== side) return { amount: cut, unit: '' };
  const factors = side.op === 'mul' ? side.args.filter((factor) => !isUnit(factor)) : [];
  if (factors.length === 0 || factors.length === side.args.length || side.first.op === 'text') {
    return { amount: side, unit: '' };
  }
  const unit = side.args.filter(isUnit).map(({ name, args }) => name + args.map((arg) => arg.name).join('^'));
  return { amount: factors.length === 1 ? factors[0]! : withArgs(side, factors), unit: unit.join(' ') };
}

/** Whether two numbers may be one amount in two units. */
export function mayBeConverted(a: Node, b: Node): boolean {
  const ratio = valueAt(makeNode('div', '', [a, b]));
  if (!ratio || ratio < 0) return false;
  const isPowerOfTen = (value: number): boolean => Math.abs(Math.log10(value) - Math.round(Math.log10(value))) < 0.005;
  return conversions.some((factor) => isPowerOfTen(ratio * factor) || isPowerOfTen(ratio / factor));
}

/** `0.333\dots` is a number that was cut off. */
function withoutTrailingDots(side: Node): Node {
  const [number, dots, more] = side.op === 'mul' ? side.args : [];
  return number?.op === 'number' && number.name.includes('.') && isOp(dots, 'constant', '\\dots') && !more
    ? number
    : side;
}
