import Fraction from 'fraction.js';
import { treeHash } from '../../../server/src/formula/hash';
import { standardize } from '../../../server/src/formula/standardize';
import { isOp, makeNode, withArgs, type Node } from '../../../server/src/formula/tree';
import { negated, numberIn, numeral, productOf, quotient, raised, sumOf } from './trees';

/** A coefficient times powers of subtrees, which are keyed by their hashes. */
interface Monomial {
  readonly coefficient: Fraction;
  readonly powers: ReadonlyMap<string, readonly [base: Node, exponent: number]>;
}

type Polynomial = readonly Monomial[];

const mostTerms = 12;
const highestPower = 9;
/** Exponents are multiples of its inverse, which makes their sums exact. */
const finestRoot = 60;

function constant(value: number | string): Monomial {
  return { coefficient: new Fraction(value), powers: new Map() };
}

function atom(base: Node, exponent = 1): Monomial {
  return { coefficient: new Fraction(1), powers: new Map([[treeHash(base), [base, exponent]]]) };
}

function times(a: Monomial, b: Monomial): Monomial {
  const powers = new Map(a.powers);
  for (const [key, [base, exponent]] of b.powers) {
    const total = Math.round((exponent + (powers.get(key)?.[1] ?? 0)) * finestRoot) / finestRoot;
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

function powerTree(base: Node, exponent: number): Node {
  if (exponent === 1) return base;
  if (exponent === 0.5) return makeNode('root', '', [base, numeral(2)]);
  const size = fractionTree(exponent);
  return base.op === 'pow' && isEuler(base.base)
    ? raised(base.base, simplified(productOf([size, base.exponent])))
    : raised(base, size);
}

export function fractionTree(value: number): Node {
  return monomialTree({ coefficient: new Fraction(Math.round(value * finestRoot), finestRoot), powers: new Map() });
}

function isEuler(node: Node): boolean {
  return isOp(node, 'constant', 'e');
}

function monomialTree({ coefficient, powers }: Monomial): Node {
  const side = (whole: bigint, sign: number): Node[] => [
    ...(whole === 1n ? [] : [numeral(Number(whole))]),
    ...[...powers.values()]
      .filter(([, exponent]) => exponent * sign > 0)
      .map(([base, exponent]) => powerTree(base, exponent * sign)),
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

/** Of a power or a root whose second operand is a plain fraction. */
function exponentOf({ op }: Node, second: Polynomial): number | undefined {
  if ((op !== 'pow' && op !== 'root') || second.length > 1 || second[0]?.powers.size) return undefined;
  const value = Number(second[0]?.coefficient ?? 0) ** (op === 'root' ? -1 : 1);
  const steps = Math.round(value * finestRoot);
  return Math.abs(value * finestRoot - steps) < 1e-9 ? steps / finestRoot : undefined;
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
  if (isOp(tidied, 'function', 'ln') && tidied.operand.op === 'pow' && isEuler(tidied.operand.base))
    return polynomialOf(tidied.operand.exponent, expands);
  const exponent = exponentOf(node, second);
  if (exponent === undefined || Math.abs(exponent) > highestPower) return [atom(tidied)];
  if (!Number.isInteger(exponent)) {
    // The root of a square is not its base, and that of a number is no fraction.
    const isKept = tidied.base.op === 'pow' || numberIn(tidied.base) !== undefined;
    return [isKept ? atom(tidied) : atom(tidied.base, exponent)];
  }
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

/** The number that a product starts with, or 1 for a sum. */
export function coefficientOf(tree: Node): Node {
  const [term, other] = polynomialOf(tree, false);
  return monomialTree({ coefficient: term && !other ? term.coefficient : new Fraction(1), powers: new Map() });
}

/** A sum of fractions as one, with its numerator multiplied out. */
export function overOneDenominator(tree: Node, expandsBelow: boolean): Node {
  const terms = polynomialOf(tree, false);
  const powers = new Map<string, readonly [Node, number]>();
  let whole = new Fraction(1);
  for (const term of terms) {
    whole = whole.lcm(term.coefficient.d);
    for (const [key, [base, exponent]] of term.powers)
      if (-exponent > (powers.get(key)?.[1] ?? 0)) powers.set(key, [base, -exponent]);
  }
  const common = { coefficient: whole, powers };
  const [above, below] = [expanded(treeOf(terms.map((term) => times(term, common)))), treeOf([common])];
  return isOp(below, 'number', '1') ? above : quotient(above, expandsBelow ? expanded(below) : below);
}
