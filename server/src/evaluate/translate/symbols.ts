import { isUsually } from '../../formula/letters/conventions';
import { hasProperty } from '../../formula/letters/traits';
import { filedName, labelledIn, letterOf } from '../../formula/parts';
import { isOp, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { CannotEvaluate } from '../budget';
import { differentiate } from '../differentiate';
import { testFunction } from '../notation/actions';
import { isTensorIndex, letterOfIndex } from '../notation/indexed';
import { imaginaryUnit, real, unity, type Scalar } from '../numbers/complex';
import { variableName } from '../survey/dependence';
import { apply, letBe, one, pi, Variable, zero, type Term } from '../term';
import { exampleFunction } from './examples';
import { asFamilyMember, indexed, memberAt, sampleMean } from './families';
import { placeSymbol } from './fields/space';
import { metricDeterminant } from './fields/tensors';
import { unknownFunction } from './inventions';
import { knownOperator } from './matrices/algebras';
import { functionOfOperator } from './matrices/powers';
import { withProperties } from './matrices/properties';
import { namedBy } from './namedFunctions';
import type { Translation } from './translation';
import {
  addTermsOf,
  column,
  identity,
  isSquare,
  mapLinear,
  matrixOf,
  realTermOf,
  termsOfAll,
  whole,
  type Matrix,
  type Value,
} from './values';

const basisVector = /^(?:\\(?:hat|vec|mathbf|boldsymbol)\{)+([ijk])\}+$/;

export const euler = real(apply('exp', one));

export function constant(translation: Translation, node: Node): Value | undefined {
  if (hasProperty(node.traits, 'fixed')) return symbol(translation, node);
  if (node.name === 'e') return euler;
  if (node.name === '\\pi') return real(pi);
  return node.name === '\\mathrm{i}' ? imaginaryUnit : undefined;
}

/**
 * The value of something unknown, at these arguments. `written` is its letter with any indices, and `role` tells it
 * from other things of that letter.
 */
export function unknownValue(translation: Translation, written: Node, role: string, args: readonly Term[]): Value {
  const { symbols, examples } = translation;
  const { name } = letterOf(written);
  const variant = role + translation.copyOf(name);
  const kind = symbols.kindOf(written);
  const traits = symbols.traitsOf(written);
  const isComplex = symbols.isComplex(written);
  const example = examples && args.length > 0 && !isComplex && !traits?.properties.length && kind !== 'matrix';
  if (!example) translation.functionArguments.push(...args);
  const part = (place: string): Term => {
    if (example) return exampleFunction(translation, { name, role, place }, args);
    return args.length > 0
      ? unknownFunction(translation, name, variant + place, args, traits)
      : translation.variable(name, variant + place);
  };
  const entry = (place: string): Scalar => ({ re: part(place), im: isComplex ? part(`${place}im`) : zero });
  if (kind === 'scalar') return entry('');
  translation.inventions++;
  return withProperties(translation, traits, translation.sizes.of(written, kind), (rows, columns) =>
    matrixOf(rows, columns, (i, j) => entry(`${i},${j}`)),
  );
}

export function argumentTerms(translation: Translation, args: readonly Node[]): Term[] {
  const terms: Term[] = [];
  for (const arg of args) addTermsOf(translation.valueOf(arg), terms);
  return terms;
}

/** What a symbol that is a function of other variables takes as arguments. */
export function impliedArguments(translation: Translation, name: string): Term[] {
  const { dependence } = translation.symbols;
  const variables = dependence.variablesOf(name);
  if (!variables) return [];
  translation.hasPresumptions ||= dependence.presumed.has(name);
  return translation.implying(name, () =>
    argumentTerms(
      translation,
      variables.map((variable) => dependence.nodeOf(variable)),
    ),
  );
}

function standardMatrix(translation: Translation, node: Node): Value | undefined {
  const { sizes, symbols } = translation;
  const { name } = node;
  if (/^\\(mathbf|boldsymbol|vec)\{0\}$/.test(name)) return whole(0);
  if (isUsually(name, 'identity') && symbols.kindOf(node) !== 'vector') return identityFor(translation, node);
  if (name === '\\mathbf{1}')
    return symbols.hasOperators ? identity(sizes.ofStates) : matrixOf(...sizes.of(node, 'vector'), () => unity);
  const letter = basisVector.exec(name)?.[1];
  // On its own, k is a wave vector.
  if (!letter || (letter === 'k' && !name.includes('hat') && !symbols.bare.has(name.replace('{k', '{i'))))
    return undefined;
  return column([...'ijk'].slice(0, sizes.usual).map((axis) => real(axis === letter ? one : zero)));
}

export function identityFor(translation: Translation, node: Node): Matrix {
  const stated = Number(labelledIn(node)?.marks[0]!.name);
  return identity(
    stated >= 1 && stated <= evaluationLimits.matrixSize ? stated : translation.sizes.of(node, 'matrix')[0],
  );
}

function defined(translation: Translation, node: Node): Value | undefined {
  const definition = translation.premises.definitions.get(node.name)?.[0];
  return definition && translation.implying(node.name, () => translation.valueOf(definition.body));
}

export function symbol(translation: Translation, node: Node): Value {
  const { name } = node;
  const { symbols, sizes, chance } = translation;
  const held = translation.heldValue(name);
  if (held) return held;
  const size = sizes.numberOf(name);
  if (size !== undefined) return translation.show(name, whole(size));
  if (name === (translation.options.imaginaryUnit ?? symbols.imaginaryUnit)) return imaginaryUnit;
  if (isTensorIndex(name)) throw new CannotEvaluate(`the index ${letterOfIndex(name)} is free in one term only`);
  // Before a function of position, a lone Δ may be the Laplacian.
  if (name === '\\Delta' && hasProperty(symbols.traitsOf(node), 'special'))
    translation.distrust('it depends on what \\Delta acts on');
  const given =
    defined(translation, node) ??
    chance.valueOf(node) ??
    knownOperator(translation, node) ??
    placeSymbol(translation, node) ??
    metricDeterminant(translation, node) ??
    sampleMean(translation, node);
  if (given) return given;
  const member = name.endsWith('}') && asFamilyMember(translation, node);
  if (member) return translation.show(node, indexed(translation, member)!);
  const standard = symbols.kindOf(node) !== 'scalar' && standardMatrix(translation, node);
  if (standard) return standard;
  const args = impliedArguments(translation, name);
  const make = (): Value => unknownValue(translation, node, '', args);
  if (args.length > 0 || translation.copyOf(name)) return translation.show(node, make());
  // A matrix with properties is costly to make.
  return translation.show(name, symbols.kindOf(node) === 'scalar' ? make() : translation.kept(`symbol ${name}`, make));
}

/** x' is another variable than x. */
export function primedName(translation: Translation, node: Node): Value | undefined {
  const [base] = node.args as [Node];
  const given = translation.heldValue(variableName(node)) ?? translation.chance.valueOf(node);
  if (given || base.op !== 'symbol' || translation.heldValue(base.name)) return given;
  if (translation.symbols.kindOf(base) === 'matrix') translation.distrust('a prime may mark a transpose');
  return translation.show(node, unknownValue(translation, base, `${node.name} primes`, []));
}

/** f(x), f_n(x) or f''(x); undefined for a callee of any other form. */
export function unknownCall(translation: Translation, call: Node): Value | undefined {
  const [callee, ...args] = call.args as [Node, ...Node[]];
  const order = callee.op === 'prime' ? Number(callee.name) : 0;
  const name = order > 0 ? callee.base : callee;
  const letter = letterOf(name);
  if (letter.op !== 'symbol' || (name !== letter && name.base !== letter)) return undefined;
  const held =
    translation.heldValue(letter.name) ??
    (translation.premises.definitions.has(filedName(name)) ? translation.valueOf(name) : undefined);
  // A symbol that has a value here may still be written with its variables.
  if (held)
    return order === 0 &&
      args.every((arg) => translation.symbols.dependence.variablesOf(letter.name)?.includes(arg.name))
      ? held
      : undefined;
  const values = args.map((arg) => translation.valueOf(arg));
  const [first] = values;
  if (
    first &&
    values.length === 1 &&
    isSquare(first) &&
    translation.symbols.hasOperators &&
    translation.symbols.kindOf(name) === 'scalar' &&
    !isCapitalFunction(letter)
  )
    return functionOfOperator(translation, filedName(name), order, first);
  const point = values.length === 1 ? realTermOf(first!) : undefined;
  if (isOp(callee, 'symbol', '\\zeta') && point) return real(apply('zeta', point));
  const named = name === letter && namedBy(letter.name, args.length, translation.options.conventions);
  const [x, y] = named ? values.map(realTermOf) : [];
  if (named && x && y && order === 0) return real(named(x, y));
  const { symbols } = translation;
  const isDescribed =
    (translation.options.facts &&
      !letter.name.includes('_') &&
      name === letter &&
      (symbols.dependence.variablesOf(letter.name) || symbols.traits.get(letter.name)?.kind === 'function')) ||
    (/^[UVW]$/.test(letter.name) && symbols.has((node) => node.op === 'prime' && node.base.name === letter.name));
  if (isUsually(letter.name, 'special function') && !(named && point) && !isDescribed && letter.name !== testFunction)
    translation.distrust();
  if (order === 0 && !point) return translation.show(call, memberAt(translation, name, termsOfAll(values)));
  if (!point) return undefined;
  const variable = order > 0 ? new Variable('', 'bound') : point;
  if (order > 0) translation.functionArguments.push(point);
  let value = named ? real(named(variable, variable)) : memberAt(translation, name, [variable]);
  for (let i = 0; i < order; i++) value = mapLinear(value, (term) => differentiate(term, variable, translation.budget));
  return translation.show(call, order > 0 ? mapLinear(value, (term) => letBe(variable, point, term)) : value);
}

/** An entropy, a channel or a word takes an operator to something other than a power series in it. */
function isCapitalFunction({ name }: Node): boolean {
  return name === 'S' || isUsually(name, 'name');
}
