import { kindOfName } from './kinds';
import { ungrouped, type Node } from './tree';

/** A plain capital or a small letter with a hat: a number, unless its use shows that it is an operator. */
export function mayBeOperator({ op, name }: Node): boolean {
  return op === 'symbol' && /^([A-Z]|\\hat\{)/.test(name) && kindOfName(name) === 'scalar';
}

/** Such a letter, with any indices and powers. */
export function isOperatorFactor(factor: Node): boolean {
  return factor.op === 'index' || factor.op === 'pow' ? isOperatorFactor(factor.base) : mayBeOperator(factor);
}

function spelling({ op, name, args }: Node): string {
  return `${op}${name}(${args.map(spelling).join()})`;
}

function flattened(node: Node, op: 'add' | 'mul'): Node[] {
  const inner = ungrouped(node);
  return inner.op === op ? inner.args.flatMap((operand) => flattened(operand, op)) : [inner];
}

interface Product {
  readonly isNegated: boolean;
  readonly factors: string;
  readonly order: string;
}

function productOfOperators(term: Node): Product[] {
  const isNegated = term.op === 'neg';
  const product = ungrouped(isNegated ? term.operand : term);
  if (product.op !== 'mul') return [];
  const factors = flattened(product, 'mul');
  const letters = factors.filter(isOperatorFactor).map(spelling);
  if (letters.length < 2) return [];
  const names = factors.map(spelling);
  return [{ isNegated, factors: names.sort().join(' '), order: letters.join(' ') }];
}

/** Whether a sum holds a difference such as `AB - BA`, which nobody would write of numbers. */
export function holdsCommutator(node: Node): boolean {
  if (node.op !== 'add') return false;
  const products = flattened(node, 'add').flatMap(productOfOperators);
  if (products.length < 2) return false;
  const seen = new Map<string, { signs: Set<boolean>; orders: Set<string> }>();
  for (const { isNegated, factors, order } of products) {
    const { signs, orders } = seen.get(factors) ?? { signs: new Set<boolean>(), orders: new Set<string>() };
    seen.set(factors, { signs: signs.add(isNegated), orders: orders.add(order) });
    if (signs.size > 1 && orders.size > 1) return true;
  }
  return false;
}
