import { perText } from '../query/perText';
import { kindOfName } from './kinds';
import { flattened, maskOf, Note, ungrouped, unsigned, type Node } from './tree';

const namesOperator = perText((name) => /^([A-Z]|\\hat\{)/.test(name) && kindOfName(name) === 'scalar');

/** A plain capital or a small letter with a hat: a number, unless its use shows that it is an operator. */
export function mayBeOperator({ op, name }: Node): boolean {
  return op === 'symbol' && namesOperator(name);
}

/** Such a letter, with any indices and powers. */
export function isOperatorFactor(factor: Node): boolean {
  return factor.op === 'index' || factor.op === 'pow' ? isOperatorFactor(factor.base) : mayBeOperator(factor);
}

function spelling({ op, name, args }: Node): string {
  return `${op}${name}(${args.map(spelling).join()})`;
}

function countOperatorFactors(node: Node): number {
  const inner = ungrouped(node);
  if (inner.op !== 'mul') return Number(isOperatorFactor(inner));
  let count = 0;
  for (const factor of inner.args) count += countOperatorFactors(factor);
  return count;
}

function isProductOfOperators(term: Node): boolean {
  return countOperatorFactors(unsigned(term)) > 1;
}

const differenceOfProducts = maskOf('neg', 'mul');

/** Whether a sum holds a difference such as `AB - BA`, which nobody would write of numbers. */
export function holdsCommutator(node: Node): boolean {
  if (node.op !== 'add' || (node.mask & differenceOfProducts) !== differenceOfProducts) return false;
  if ((node.notes & (Note.hasCommutator | Note.hasNoCommutator)) === 0)
    node.note(
      hasOppositeOrders(flattened(node, 'add').filter(isProductOfOperators))
        ? Note.hasCommutator
        : Note.hasNoCommutator,
    );
  return (node.notes & Note.hasCommutator) !== 0;
}

function hasOppositeOrders(products: readonly Node[]): boolean {
  if (products.length < 2) return false;
  const seen = new Map<string, { signs: Set<boolean>; orders: Set<string> }>();
  for (const product of products) {
    const written = flattened(unsigned(product), 'mul');
    const factors = written.map(spelling).sort().join(' ');
    const order = written.filter(isOperatorFactor).map(spelling).join(' ');
    const { signs, orders } = seen.get(factors) ?? { signs: new Set<boolean>(), orders: new Set<string>() };
    seen.set(factors, { signs: signs.add(product.op === 'neg'), orders: orders.add(order) });
    if (signs.size > 1 && orders.size > 1) return true;
  }
  return false;
}
