import { kindOf, type ValueKind } from '../../formula/kinds';
import type { Node } from '../../formula/tree';
import { CannotEvaluate } from '../budget';
import { real, type Scalar } from '../numbers/complex';
import type { Point } from '../points';
import { add, apply, letBe, mul, one, total, type Term, type Variable } from '../term';
import type { Translation } from './translation';
import { mapLinear, matrixOf, termsOf, type Value } from './values';

const waves = 2;
const restlessness = 8;
const standInNodes = ['first', 'second', 'third'];

/** The constant, and then each wave's height, phase and frequencies. */
function coefficientsOf(translation: Translation, name: string, part: string, arity: number): readonly Variable[] {
  const key = `${name} ${part}`;
  const known = translation.coefficients.get(key);
  if (known) return known;
  const coefficients = [translation.variable(name, part)];
  for (let i = 0; i < waves * (arity + 2); i++)
    coefficients.push(translation.variable(name, `${part} ${i}`, i % (arity + 2) === 0 ? 'real' : 'fraction'));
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
  if (kind === 'operator') translation.isArbitrary = false;
  const { dimension } = translation;
  return matrixOf(dimension, kind === 'vector' ? 1 : dimension, (i, j) => entry(`${i},${j}`));
}

export function operandTerms(translation: Translation, operands: readonly Node[]): Term[] {
  return operands.flatMap((operand) => (operand.op === 'blank' ? [] : termsOf(translation.valueOf(operand))));
}

/** Whatever cannot be computed is some function of its operands: equal operands confirm, and nothing refutes. */
export function opaque(translation: Translation, node: Node, terms: readonly Term[]): Value {
  if (node.op === 'fragment' || node.op === 'blank') throw new CannotEvaluate('a part of it could not be read');
  translation.isArbitrary = false;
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
  translation.isArbitrary = false;
  const rangeTerms = operandTerms(translation, range);
  const invent = (part: string): Term => inventedFunction(translation, `linear ${name}`, part, rangeTerms);
  const nodes = standInNodes.map((label) => [invent(`${label} weight`), invent(`${label} place`)] as const);
  return mapLinear(body, (term) => total(nodes.map(([weight, place]) => mul(weight, letBe(variable, place, term)))));
}
