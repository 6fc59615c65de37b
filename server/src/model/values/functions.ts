import { kindOf } from '../../formula/kinds';
import { knownFunctions } from '../../formula/notation/knownFunctions';
import { isOp } from '../../formula/tree';
import type { Row } from '../layout';
import { isExpectationSign } from '../letters';
import { blend, logarithm, offPole, power } from './arithmetic';
import { productOf, valueOfName, type Meaning, type Rule, type Term } from './term';

type Unary = (x: number) => number;

const factorial: Unary = (x) => knownFunctions.get('gamma')!.value!(x + 1);

function reciprocalOf(f: Unary): Unary {
  return (x) => 1 / offPole(f(x));
}

/** Past 1 it is the inverse of coth, which has the same derivative. */
function inverseHyperbolicTangent(x: number): number {
  return (logarithm(1 + x) - logarithm(1 - x)) / 2;
}

/** Vectors and matrices are taken for numbers. The order of their factors reaches the network as a role. */
const ofOneNumber: ReadonlyMap<string, Unary> = new Map([
  ...(['sin', 'cos', 'tan', 'sinh', 'cosh', 'tanh', 'exp', 'abs', 'floor', 'ceil', 'sign'] as const).map(
    (name) => [name, Math[name]] as const,
  ),
  ['csc', reciprocalOf(Math.sin)],
  ['sec', reciprocalOf(Math.cos)],
  ['cot', reciprocalOf(Math.tan)],
  ['csch', reciprocalOf(Math.sinh)],
  ['sech', reciprocalOf(Math.cosh)],
  ['coth', reciprocalOf(Math.tanh)],
  ['arcsin', Math.asin],
  ['arccos', Math.acos],
  ['arctan', Math.atan],
  ['arccsc', (x) => Math.asin(1 / x)],
  ['arcsec', (x) => Math.acos(1 / x)],
  ['arccot', (x) => Math.atan(1 / x)],
  ['arsinh', Math.asinh],
  ['arcosh', Math.acosh],
  ['artanh', inverseHyperbolicTangent],

  ['factorial', factorial],

  ['ln', logarithm],
  ['log', logarithm],
  ['lg', (x) => logarithm(x) / Math.LN10],
  ['norm', Math.abs],
  ['transpose', (x) => x],
  ['adjoint', (x) => x],
  ['percent', (x) => x / 100],
  ['degree', (x) => (x * Math.PI) / 180],
  // Any odd power is multiplicative, as these two are.
  ['det', (x) => power(x, 1.3)],
  ['conj', (x) => power(x, 0.9)],
]);

const ofTwoNumbers: ReadonlyMap<string, (a: number, b: number) => number> = new Map([
  ['log', (x, base) => logarithm(x) / offPole(logarithm(base))],
  ['binom', (n, k) => factorial(n) / (factorial(k) * factorial(n - k))],
  ['dot', (a, b) => a * b],
  ['inner', (a, b) => a * b],
  ['max', Math.max],
  ['min', Math.min],
]);

/** Each is taken for a constant times its operands, which keeps its linearity. */
const linear = new Set(['expectation', 'tr', 'grad', 'divergence', 'curl', 'laplacian', 'cross', 're', 'im']);

function orInvented(result: number, name: number, argument: number): number {
  return Number.isFinite(result) ? result : blend(name, argument);
}

function applied(word: string, operands: readonly Term[]): Meaning | undefined {
  const name = valueOfName(word);
  if (linear.has(word)) return { value: () => name * productOf(operands) };
  const [first, second] = operands as [Term, Term];
  const unary = operands.length === 1 && (ofOneNumber.get(word) ?? knownFunctions.get(word)?.value);
  if (unary) {
    return {
      value() {
        const x = first.value();
        return orInvented(unary(x), name, x);
      },
    };
  }
  const binary = operands.length === 2 && ofTwoNumbers.get(word);
  return binary ? { value: () => orInvented(binary(first.value(), second.value()), name, 0) } : undefined;
}

export const knownFunction: Rule = ({ node }, operands) => applied(node.name, operands);

/** The operand of a node that spells a known function in another way, with that function's name. */
function respelled({ node }: Row, operands: readonly Term[]): [name: string, operand: Term] | undefined {
  const [first, second] = operands as [Term, Term];
  if (node.op === 'call') {
    const sign = node.callee.op === 'index' ? node.callee.base : node.callee;
    return operands.length === 2 && isExpectationSign(sign.name) ? ['expectation', second] : undefined;
  }
  if (operands.length !== 1) return undefined;
  if (isOp(node, 'list', '\\langle \\rangle')) return ['expectation', first];
  if (isOp(node, 'operator', '^{*}')) return ['conj', first];
  return isOp(node, 'prime', '1') && kindOf(node) !== 'scalar' ? ['transpose', first] : undefined;
}

export const otherSpelling: Rule = (row, operands) => {
  const found = respelled(row, operands);
  return found && applied(found[0], [found[1]]);
};
