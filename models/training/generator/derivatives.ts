import { contains, isOp, type Node } from '../../../server/src/formula/tree';
import { bindingsOf, instantiate, rulesOf } from './matching';
import { numeral, productOf, sumOf } from './trees';

const tex = String.raw;

/** The first rule that fits applies. u and v are the derivatives of a and b. */
const rules = rulesOf(tex`
  -a => -u; \frac{a}{b} => \frac{u b - a v}{b^2}; e^a => u e^a; n^a => u n^a \ln(n); a^k => k u a^{k - 1}
  \sqrt{a} => \frac{u}{2 \sqrt{a}}; \ln|a| => \frac{u}{a}; \ln(a) => \frac{u}{a}; \log(a) => \frac{u}{a}
  \sin(a) => u \cos(a); \cos(a) => -u \sin(a); \tan(a) => u \sec^2(a); \sec(a) => u \sec(a) \tan(a)
  \cot(a) => -u \csc^2(a); \csc(a) => -u \csc(a) \cot(a); \arccos(a) => -\frac{u}{\sqrt{1 - a^2}}
  |a| => \frac{u a}{|a|}; \arctan(a) => \frac{u}{1 + a^2}; \arcsin(a) => \frac{u}{\sqrt{1 - a^2}}
  \sinh(a) => u \cosh(a); \cosh(a) => u \sinh(a); \tanh(a) => u \cdot (1 - \tanh^2(a))`);

export function varies(node: Node): boolean {
  return contains(node, (each) => isOp(each, 'symbol', 'x'));
}

/** The derivative by x of a function of the grammar's, unsimplified. */
export function derivativeOf(node: Node): Node {
  if (!varies(node)) return numeral(0);
  if (node.op === 'symbol') return numeral(1);
  if (node.op === 'add') return sumOf(node.args.map(derivativeOf));
  if (node.op === 'mul') return sumOf(node.args.map((factor, i) => productOf(node.args.with(i, derivativeOf(factor)))));
  for (const [from, to] of rules) {
    const bindings = new Map(bindingsOf(from, node));
    if (bindings.size === 0) continue;
    const [a, b] = [bindings.get('a')!, bindings.get('b')];
    bindings.set('u', derivativeOf(a));
    if (b) bindings.set('v', derivativeOf(b));
    return instantiate(to, bindings);
  }
  throw new Error(`There is no rule for the derivative of ${node.op} ${node.name}.`);
}
