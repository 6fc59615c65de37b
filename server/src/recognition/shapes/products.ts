// Products and powers, whose notation may also mean a call, a differential, a mean or a transpose.

import { isOp, type Node } from '../../formula/tree';
import { powersOf } from './algebra';
import { meanNames, meanOf } from './functions';
import { withOperatorsApplied } from './operators';
import type { Reader } from './reader';
import { applied, compound, euler, isApplied, minusOne, raised, type Shape } from './shape';
import { withArguments } from './symbols';
import { transposed } from './transposes';

function isLetter({ op }: Node): boolean {
  return op === 'symbol' || op === 'index';
}

export function readProduct(reader: Reader, { args }: Node): Shape {
  const factors: Shape[] = [];
  for (let i = 0; i < args.length; i++) {
    const factor = args[i]!;
    const next = args[i + 1];
    const isCalled = reader.reading.brackets === 'arguments' && next?.op === 'group' && isLetter(factor);
    if (isCalled) factors.push(withArguments(reader.read(factor), [reader.read(args[++i]!)]));
    else if (isOp(factor, 'symbol', 'd') && next && isLetter(next))
      factors.push(applied('differential', reader.read(args[++i]!)));
    else if (isOp(next, 'list', '[ ]') && factor.op !== 'call' && meanNames.test(factor.name))
      factors.push(meanOf(reader, args[++i]!));
    else factors.push(reader.read(factor));
  }
  return reader.algebra.product(withInnerProducts(reader, withOperatorsApplied(reader.algebra, factors)));
}

/** Where there are no matrices, `x^T y` is `x \cdot y`. */
function withInnerProducts(reader: Reader, factors: Shape[]): Shape[] {
  const at = reader.reading.subject === 'matrices' ? -1 : factors.findIndex((each) => isApplied(each, 'transpose'));
  if (at < 0 || at === factors.length - 1) return factors;
  return withInnerProducts(
    reader,
    factors.toSpliced(at, 2, reader.algebra.apply('dot', [factors[at]!.args[0]!, factors[at + 1]!])),
  );
}

export function readPower(reader: Reader, { base, exponent }: Node): Shape {
  const { algebra, read } = reader;
  // In `a(b + c)^2` the exponent is that of the bracket.
  if (
    reader.reading.brackets === 'factors' &&
    base.op === 'call' &&
    base.args.length === 2 &&
    base.argument.op === 'add'
  )
    return algebra.product([read(base.callee), algebra.power(read(base.argument), read(exponent))]);
  if (reader.reading.subject === 'matrices') {
    const mark = read(exponent);
    if (
      mark.op === 'name' &&
      /^[Ht]$/.test(mark.name) &&
      base.op !== 'constant' &&
      !reader.usage.indices.has(exponent.name)
    )
      return transposed(reader.algebra, read(base));
    if (exponent.op === 'neg' && /^(?:T|\\top)$/.test(exponent.operand.name))
      return algebra.power(transposed(reader.algebra, read(base)), minusOne);
    // The inverse of a product is not the product of the inverses.
    if (mark.key === minusOne.key && powersOf(read(base)).length > 1)
      return compound('product', '', [raised(applied('group', read(base)), minusOne)]);
  }
  const isExponential = base.name === 'e' && !(reader.reading.eIsLetter && exponent.op === 'number');
  return algebra.power(isExponential ? euler : read(base), read(exponent));
}
