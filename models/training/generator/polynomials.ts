import Fraction from 'fraction.js';
import { treeHash } from '../../../server/src/formula/hash';
import { standardize } from '../../../server/src/formula/standardize';
import { withArgs, type Node } from '../../../server/src/formula/tree';
import { negated, numberIn, numeral, productOf, quotient, raised, sumOf } from './trees';

/** A coefficient times whole powers of subtrees, which are keyed by their hashes. */
interface Monomial {
  readonly coefficient: Fraction;
  readonly powers: ReadonlyMap<string, readonly [base: Node, exponent: number]>;
}

type Polynomial = readonly Monomial[];

const mostTerms = 12;
const highestPower = 6;

function constant(value: number | string): Monomial {
  return { coefficient: new Fraction(value), powers: new Map() };
}

function atom(base: Node): Monomial {
  return { coefficient: new Fraction(1), powers: new Map([[treeHash(base), [base, 1]]]) };
}

function times(a: Monomial, b: Monomial): Monomial {
  const powers = new Map(a.powers);
  for (const [key, [base, exponent]] of b.powers) {
    const total = exponent + (powers.get(key)?.[1] ?? 0);
    if (total === 0) powers.delete(key);
    else powers.set(key, [base, total]);
  }
  return { coefficient: a.coefficient.mul(b.coefficient), powers };
}

function toPower({ coefficient, powers }: Monomial, n: number): Monomial {
  const raisedPowers = [...powers].map(([key, [base, exponent]]) => [key, [base, exponent * n] as const] as const);
  return { coefficient: coefficient.pow(n)!, powers: new Map(raisedPowers) };
}

function collected(terms: Polynomial): Polynomial {
  const byPowers = new Map<string, Monomial>();
  for (const { coefficient, powers } of terms) {
    const key = String([...powers].map(([hash, [, exponent]]) => `${hash}^${exponent}`).sort());
    byPowers.set(key, { coefficient: coefficient.add(byPowers.get(key)?.coefficient ?? 0), powers });
  }
  return [...byPowers.values()].filter(({ coefficient }) => !coefficient.equals(0));
}

function monomialTree({ coefficient, powers }: Monomial): Node {
  const side = (whole: bigint, sign: number): Node[] => [
    ...(whole === 1n ? [] : [numeral(Number(whole))]),
    ...[...powers.values()]
      .filter(([, exponent]) => exponent * sign > 0)
      .map(([base, exponent]) => (exponent === sign ? base : raised(base, numeral(exponent * sign)))),
  ];
  const [above, below] = [productOf(side(coefficient.n, 1)), side(coefficient.d, -1)];
  const size = below.length > 0 ? quotient(above, productOf(below)) : above;
  return coefficient.s < 0 ? negated(size) : size;
}

function treeOf(polynomial: Polynomial): Node {
  return standardize(sumOf(polynomial.map(monomialTree)));
}

function asOneTerm(polynomial: Polynomial): Monomial {
  return polynomial.length === 1 ? polynomial[0]! : atom(treeOf(polynomial));
}

function multiply(factors: readonly Polynomial[], expands: boolean): Polynomial {
  const count = factors.reduce((terms, factor) => terms * factor.length, 1);
  if (count > 0 && (!expands || count > mostTerms)) return [factors.map(asOneTerm).reduce(times)];
  return factors.reduce((a, b) => collected(a.flatMap((term) => b.map((other) => times(term, other)))));
}

function polynomialOf(node: Node, expands: boolean): Polynomial {
  const operands = node.args.map((operand) => polynomialOf(operand, expands));
  const [first, second] = operands as [Polynomial, Polynomial];
  // A huge coefficient is written with an exponent, which no fraction can be made from.
  if (node.op === 'number' && /^[\d.]+$/.test(node.name)) return collected([constant(node.name)]);
  if (node.op === 'add') return collected(operands.flat());
  if (node.op === 'neg') return first.map((term) => times(term, constant(-1)));
  if (node.op === 'mul') return multiply(operands, expands);
  if (node.op === 'div') return multiply([first, [toPower(asOneTerm(second), -1)]], expands);
  const tidied = withArgs(node, operands.map(treeOf));
  const exponent = node.op === 'pow' ? numberIn(tidied.args[1]!) : undefined;
  if (exponent === undefined || !Number.isInteger(exponent) || Math.abs(exponent) > highestPower) return [atom(tidied)];
  if (exponent === 0) return [constant(1)];
  return exponent > 0
    ? multiply(Array<Polynomial>(exponent).fill(first), expands)
    : [toPower(asOneTerm(first), exponent)];
}

/** Works out the numbers and gathers like terms and factors. Every factor has to commute. */
export function simplified(tree: Node): Node {
  return treeOf(polynomialOf(tree, false));
}

/** The same, with brackets multiplied out. */
export function expanded(tree: Node): Node {
  return treeOf(polynomialOf(tree, true));
}
