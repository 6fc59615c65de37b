import { knownFunctions, type KnownFunction } from '../../formula/notation/knownFunctions';
import { parseFormula } from '../../formula/read';
import type { Node } from '../../formula/tree';
import { query } from '../../query/query';
import { apply, choose, half, mul, neg, nowhereDefined, number, one, pi, sqrt, sub, zero, type Term } from '../term';
import {
  argument,
  cos,
  cosh,
  exp,
  isReal,
  ln,
  modulus,
  negated,
  over,
  plus,
  power,
  real,
  sin,
  sinh,
  times,
  type Scalar,
} from './complex';

const rightAngle = mul(half, pi);

/** The functions that no LaTeX in the table can give: those from which all complex values come, and those that jump. */
const ofComplex: Readonly<Record<string, (z: Scalar) => Scalar>> = {
  ...{ exp, ln, sin, cos, sinh, cosh },
  abs: (z) => real(modulus(z)),
  arg: (z) => real(argument(z)),
};
const ofReal: Readonly<Record<string, (x: Term) => Term>> = {
  // Books disagree on the arccotangent of a negative number.
  arccot: (x) => choose(x, nowhereDefined, rightAngle, sub(rightAngle, apply('arctan', x))),
  floor: (x) => apply('floor', x),
  sign: (x) => choose(x, neg(one), zero, one),
};

const treesOf = query(({ is, derivative }: KnownFunction) => ({
  value: is === undefined ? undefined : parseFormula(is).tree,
  derivative: derivative === undefined ? undefined : parseFormula(derivative).tree,
}));

/** A known function of one number; undefined if it has no value for that kind of number. */
export function functionValue(name: string, z: Scalar): Scalar | undefined {
  const row = knownFunctions.get(name);
  if (ofComplex[name]) return ofComplex[name](z);
  if (!row || !(isReal(z) || row.takesComplex)) return undefined;
  if (ofReal[name]) return real(ofReal[name](z.re));
  const { value } = treesOf(row);
  return value ? filledIn(value, { x: z }) : row.value && real(apply(name, z.re));
}

/** The derivative of an `apply` term by its argument, if the table has one. */
export function slopeOf(application: Term): Term | undefined {
  const [x] = application.args as [Term];
  if (application.name === 'sin') return apply('cos', x);
  if (application.name === 'floor') return choose(sub(x, application), zero, nowhereDefined, zero);
  const { derivative } = treesOf(knownFunctions.get(application.name)!);
  return derivative && filledIn(derivative, { x: real(x), y: real(application) }).re;
}

/** The value of a formula from the table, which uses only plain arithmetic and other rows. */
function filledIn(node: Node, letters: Readonly<Record<string, Scalar>>): Scalar {
  const operands = node.args.map((arg) => filledIn(arg, letters));
  const [first, second] = operands as [Scalar, Scalar];
  switch (node.op) {
    case 'number':
      return real(node.name === '1' ? one : number(node.name));
    case 'symbol':
      return letters[node.name]!;
    case 'constant':
      return real(pi);
    case 'add':
      return operands.reduce(plus);
    case 'neg':
      return negated(first);
    case 'mul':
      return operands.reduce(times);
    case 'div':
      return over(first, second);
    case 'pow':
      return power(first, second);
    case 'root':
      return real(sqrt(first.re));
    case 'function':
      return functionValue(node.name, first)!;
    default:
      return first;
  }
}
