import { kindOf, type ValueKind } from '../../formula/kinds';
import { hasProperty, type Traits } from '../../formula/letters/traits';
import type { Node } from '../../formula/tree';
import { contains } from '../../formula/tree';
import { CannotEvaluate } from '../budget';
import { freeDerivatives } from '../constraints';
import { real, type Scalar } from '../numbers/complex';
import type { Point } from '../points';
import { seedOf } from '../random';
import { add, apply, half, letBe, mul, neg, one, square, sub, total, type Term, type Variable } from '../term';
import type { Translation } from './translation';
import { addTermsOf, mapLinear, matrixOf, type Value } from './values';

const waves = 2;
const restlessness = 8;
const standInNodes = ['first', 'second', 'third'];

/** The constant, and then each wave's height, phase and frequencies. */
function coefficientsOf(translation: Translation, name: string, part: string, arity: number): readonly Variable[] {
  const key = `${name} ${part}`;
  const known = translation.coefficients.get(key);
  if (known) return known;
  const constant = translation.variable(name, part);
  const coefficients = [constant];
  for (let i = 0; i < waves * (arity + 2); i++) {
    const label = ` ${i}`;
    const domain = i % (arity + 2) === 0 ? 'real' : 'fraction';
    coefficients.push(translation.newVariable(name, part + label, seedOf(label, constant.seed), domain));
  }
  translation.coefficients.set(key, coefficients);
  return coefficients;
}

/**
 * A smooth function of its arguments: a constant and two waves. Its coefficients are variables, so each sample point
 * draws another function, which is positive where they all are.
 */
export function inventedFunction(translation: Translation, name: string, part: string, args: readonly Term[]): Term {
  translation.inventions++;
  translation.budget.spend(args.length);
  if (args.length === 0) return translation.variable(name, `${part}/0`);
  const coefficients = coefficientsOf(translation, name, `${part}/${args.length}`, args.length);
  let value: Term = coefficients[0]!;
  for (let next = 1; next < coefficients.length;) {
    const height = coefficients[next++]!;
    let phase: Term = coefficients[next++]!;
    for (const arg of args) phase = add(phase, mul(coefficients[next++]!, arg));
    value = add(value, mul(height, add(one, apply('sin', phase))));
  }
  return value;
}

/** Whether some unknown function is integrated without end, so that all must fall off quickly. */
export function functionsDecay(translation: Translation): boolean {
  return translation.kept('decay', () => {
    const isEndless = ({ op, args }: Node): boolean =>
      op === 'integral' && args.slice(2).some((bound) => contains(bound, ({ name }) => name === '\\infty'));
    const { symbols, options } = translation;
    return (
      symbols.seen.has('integral') &&
      symbols.seen.has('call') &&
      !options.isLiteral &&
      symbols.has((node) => isEndless(node) && contains(node, ({ op }) => op === 'call'))
    );
  });
}

/** The products of up to `degree` of some terms, each with its name. */
function monomials(args: readonly Term[], degree: number): [string, Term][] {
  const all: [string, Term][] = [];
  const grow = (name: string, term: Term, from: number): void => {
    if (name) all.push([name, term]);
    for (let i = from; name.length < degree && i < args.length; i++) grow(name + i, mul(term, args[i]!), i);
  };
  grow('', one, 0);
  return all;
}

/** The same for a function that the formulas name, with what they need of it. */
export function unknownFunction(
  translation: Translation,
  name: string,
  part: string,
  args: readonly Term[],
  traits: Traits | undefined,
): Term {
  const decays = functionsDecay(translation);
  const degree = Math.min(freeDerivatives(translation), args.length > 4 ? 2 : Infinity);
  const arbitrary = (at: readonly Term[]): Term => {
    let value = inventedFunction(translation, name, part, at);
    // An equation for its derivatives can be met only if each of them is free.
    if (degree > 0) {
      const free = monomials(at, degree);
      value = add(
        value,
        total(free.map(([label, term]) => mul(translation.variable(name, `${part}/power ${label}`), term))),
      );
    }
    return decays ? mul(value, apply('exp', neg(mul(half, total(at.map(square)))))) : value;
  };
  if (decays) translation.guess('unknown functions fall off quickly');
  const parity = hasProperty(traits, 'even') ? add : hasProperty(traits, 'odd') ? sub : undefined;
  const value = parity ? parity(arbitrary(args), arbitrary(args.map(neg))) : arbitrary(args);

  return hasProperty(traits, 'positive') && !decays ? add(half, square(value)) : value;
}

/** The point with each made-up function swinging quickly about zero, as a drawn one seldom does in a short range. */
export function restless(point: Point): Point {
  return (variable) => {
    const coefficient = /\/[1-9]\d*( \d+)?$/.exec(variable.part);
    if (!coefficient || variable.isPositive) return point(variable);
    if (!coefficient[1]) return -waves;
    return variable.domain === 'fraction' ? restlessness * point(variable) : 1;
  };
}

/** A value of this kind, given how to make the entry at each place. */
export function shaped(translation: Translation, kind: ValueKind, entry: (place: string) => Scalar): Value {
  if (kind === 'scalar') return entry('');
  translation.inventions++;
  const dimension = kind === 'vector' ? translation.sizes.usual : translation.sizes.ofStates;
  return matrixOf(dimension, kind === 'vector' ? 1 : dimension, (i, j) => entry(`${i},${j}`));
}

export function operandTerms(translation: Translation, operands: readonly Node[]): Term[] {
  const terms: Term[] = [];
  for (const operand of operands) if (operand.op !== 'blank') addTermsOf(translation.valueOf(operand), terms);
  return terms;
}

/** Whatever cannot be computed is some function of its operands: equal operands confirm, and nothing refutes. */
export function opaque(translation: Translation, node: Node, terms: readonly Term[]): Value {
  if (node.op === 'fragment' || node.op === 'blank') throw new CannotEvaluate('a part of it could not be read');
  translation.distrust();
  const written = node.args.map((arg) => (arg.op === 'blank' ? '-' : '+')).join('');
  const name = `${node.op} ${node.name} ${written}`;
  const kind = kindOf(node);
  const value = inventedFunction(translation, name, '', terms);
  if (kind === 'scalar') return real(value);
  const entry = (place: string): Term =>
    terms.length > 0
      ? mul(translation.variable(name, place), apply('cos', add(translation.variable(name, `${place} phase`), value)))
      : translation.variable(name, place);
  return shaped(translation, kind, (place) => real(entry(place)));
}

/** A sum or an integral over a range that cannot be run through: a weighted sum at places that the range decides. */
export function linearStandIn(
  translation: Translation,
  name: string,
  [body, variable]: readonly [Value, Term],
  range: readonly Node[],
): Value {
  translation.distrust();
  const rangeTerms = operandTerms(translation, range);
  const invent = (part: string): Term => inventedFunction(translation, `linear ${name}`, part, rangeTerms);
  const nodes = standInNodes.map((label) => [invent(`${label} weight`), invent(`${label} place`)] as const);
  return mapLinear(body, (term) => total(nodes.map(([weight, place]) => mul(weight, letBe(variable, place, term)))));
}
