import { isUsually } from '../../formula/letters/conventions';
import { hasProperty, type Property, type Traits } from '../../formula/letters/traits';
import { isOp, makeNode, withName, type Node } from '../../formula/tree';
import { differentiate } from '../differentiate';
import { conjugate, imaginaryUnit, negated, real } from '../numbers/complex';
import { apply, letBe, one, pi, Variable, zero, type Term } from '../term';
import { exampleFunction } from './examples';
import { inventedFunction, shaped } from './inventions';
import { namedBy } from './namedFunctions';
import { conjugatedLetter, letterOf } from './symbolsInUse';
import type { Translation } from './translation';
import {
  column,
  identity,
  isSquare,
  mapEntries,
  mapLinear,
  matrixOf,
  realTermOf,
  termsOf,
  type Matrix,
  type Value,
} from './values';

const basisVector = /^(?:\\(?:hat|vec|mathbf|boldsymbol)\{)+([ijk])\}+$/;

export const euler = real(apply('exp', one));

export function symbolNode(name: string): Node {
  return makeNode('symbol', name);
}

export function constant(translation: Translation, node: Node): Value | undefined {
  if (hasProperty(node.traits, 'fixed')) return symbol(translation, node);
  if (node.name === 'e') return euler;
  if (node.name === '\\pi') return real(pi);
  return node.name === '\\mathrm{i}' ? imaginaryUnit : undefined;
}

/** The value of a letter that stands for something unknown, at these arguments. */
function unknown(translation: Translation, letter: Node, role: string, args: readonly Term[]): Value {
  const { symbols } = translation;
  const { name } = letter;
  const variant = role + translation.copyOf(name);
  const kind = symbols.kindOf(letter);
  const isComplex = symbols.complex.has(name);
  if (translation.examples && args.length > 0 && kind === 'scalar' && !isComplex) {
    const signature = { name, indices: parseInt(role) || 0, variables: symbols.dependence.variablesOf(name) };
    return real(exampleFunction(translation.examples, signature, args));
  }
  const part = (place: string): Term =>
    args.length > 0
      ? inventedFunction(translation, name, variant + place, args)
      : translation.variable(name, variant + place);
  const value = shaped(translation, kind, (place) => ({ re: part(place), im: isComplex ? part(`${place}im`) : zero }));
  return letter.traits && isSquare(value) ? withProperties(translation, value, letter.traits) : value;
}

/** An arbitrary square matrix, made into one with the properties that the table gives it. */
function withProperties(translation: Translation, matrix: Matrix, traits: Traits): Matrix {
  const has = (property: Property): boolean => hasProperty(traits, property);
  if (has('special') || has('commuting')) translation.isArbitrary = false;
  if (has('identity')) return identity(matrix.length);
  return matrixOf(matrix.length, matrix.length, (i, j) => {
    if (i === j ? has('antisymmetric') : has('diagonal')) return real(zero);
    if (i > j && has('symmetric')) return matrix[j]![i]!;
    return i > j && has('antisymmetric') ? negated(matrix[j]![i]!) : matrix[i]![j]!;
  });
}

function argumentTerms(translation: Translation, args: readonly Node[]): Term[] {
  return args.flatMap((arg) => termsOf(translation.valueOf(arg)));
}

/** What a symbol that is a function of other variables takes as arguments. */
function impliedArguments(translation: Translation, name: string): Term[] {
  const { dependence } = translation.symbols;
  const variables = dependence.variablesOf(name);
  if (!variables) return [];
  translation.hasPresumptions ||= dependence.presumed.has(name);
  return translation.implying(name, () => argumentTerms(translation, variables.map(symbolNode)));
}

/** Beside x_i, the symbols x_1 and x_N are members of that family. */
function asFamilyMember(translation: Translation, symbol: Node): Node | undefined {
  const match = /^(.+)_\{(\d+|[A-Za-z]|\\[a-z]+)\}$/.exec(symbol.name);
  if (!match) return undefined;
  const [, base, label] = match as unknown as [string, string, string];
  if (!translation.symbols.indexed.has(base) && !translation.boundVariable(label)) return undefined;
  return makeNode('index', '', [withName(symbol, base), makeNode(/\d/.test(label) ? 'number' : 'symbol', label)]);
}

function standardMatrix(translation: Translation, name: string): Value | undefined {
  const { dimension, symbols } = translation;
  if (/^\\(mathbf|boldsymbol|vec)\{0\}$/.test(name)) return real(zero);
  if (/^(\\(mathbf|boldsymbol)\{I\}|I)(_\{[nmdN]\})?$/.test(name)) return identity(dimension);
  const letter = basisVector.exec(name)?.[1];
  // On its own, k is a wave vector.
  if (!letter || (letter === 'k' && !name.includes('hat') && !symbols.bare.has(name.replace('{k', '{i'))))
    return undefined;
  return column([...'ijk'].slice(0, dimension).map((axis) => real(axis === letter ? one : zero)));
}

export function symbol(translation: Translation, node: Node): Value {
  const { name } = node;
  const bound = translation.boundVariable(name);
  if (bound) return real(bound);
  if (name === translation.options.imaginaryUnit) return imaginaryUnit;
  const conjugated = conjugatedLetter(name);
  if (conjugated) return mapEntries(symbol(translation, symbolNode(conjugated)), conjugate);
  const member = name.endsWith('}') && asFamilyMember(translation, node);
  if (member) return translation.show(node, indexed(translation, member)!);
  const standard = translation.symbols.kindOf(node) !== 'scalar' && standardMatrix(translation, name);
  if (standard) return standard;
  return translation.show(node, unknown(translation, node, '', impliedArguments(translation, name)));
}

export function indexed(translation: Translation, node: Node): Value | undefined {
  const [base, ...indices] = node.args as [Node, ...Node[]];
  if (base.op !== 'symbol') return undefined;
  if (isUsually(base.name, 'special tensor') || translation.symbols.kindOf(base) === 'matrix')
    translation.isArbitrary = false;
  return member(translation, base, indices, impliedArguments(translation, base.name));
}

function member(translation: Translation, base: Node, indices: readonly Node[], args: readonly Term[]): Value {
  const role = indices.length > 0 ? `${indices.length} indices` : '';
  return unknown(translation, base, role, [...argumentTerms(translation, indices), ...args]);
}

/** x' is another variable than x. */
export function primedName(translation: Translation, node: Node): Value | undefined {
  const [base] = node.args as [Node];
  const isPlain = base.op === 'symbol' && !translation.boundVariable(base.name);
  return isPlain ? translation.show(node, unknown(translation, base, `${node.name} primes`, [])) : undefined;
}

/** f(x), f_n(x) or f''(x); undefined for a callee of any other form. */
export function unknownCall(translation: Translation, call: Node): Value | undefined {
  const [callee, ...args] = call.args as [Node, ...Node[]];
  const order = callee.op === 'prime' ? Number(callee.name) : 0;
  const name = order > 0 ? callee.base : callee;
  const letter = letterOf(name);
  if (letter.op !== 'symbol' || (name !== letter && name.base !== letter) || translation.boundVariable(letter.name))
    return undefined;
  const indices = name.args.slice(1);
  const values = args.map((arg) => translation.valueOf(arg));
  const point = values.length === 1 ? realTermOf(values[0]!) : undefined;
  if (isOp(callee, 'symbol', '\\zeta') && point) return real(apply('zeta', point));
  const named = name === letter && namedBy(letter.name, args.length, translation.options.conventions);
  const [x, y] = named ? values.map(realTermOf) : [];
  if (named && x && y && order === 0) return real(named(x, y));
  if (isUsually(letter.name, 'special function') && !(named && point)) translation.isArbitrary = false;
  if (order === 0 && !point)
    return translation.show(call, member(translation, letter, indices, values.flatMap(termsOf)));
  if (!point) return undefined;
  const variable = order > 0 ? new Variable('', 'bound') : point;
  const role = indices.length > 0 ? `${indices.length} indices` : '';
  let value = named
    ? real(named(variable, variable))
    : unknown(translation, letter, role, [...argumentTerms(translation, indices), variable]);
  for (let i = 0; i < order; i++) value = mapLinear(value, (term) => differentiate(term, variable, translation.budget));
  return translation.show(call, order > 0 ? mapLinear(value, (term) => letBe(variable, point, term)) : value);
}
