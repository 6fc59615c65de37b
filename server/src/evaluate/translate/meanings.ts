import { called } from '../../formula/build';
import { treeHash } from '../../formula/hash';
import { playsPart } from '../../formula/letters/conventions';
import { filedName } from '../../formula/parts';
import { contains, isOp, makeNode, unsigned, withArgs, type Node, type Op } from '../../formula/tree';
import { remainderTerm } from '../expansions';
import { real, squaredModulus } from '../numbers/complex';
import { fieldOperators } from '../survey/space';
import { number } from '../term';
import { determinantOfVectors, negation, plusOrMinus, product, quotient, raised, root, sum, tuple } from './algebra';
import { moment } from './chance/averages';
import { divergenceOf, entropyOf, indicatorOf, probability } from './chance/densities';
import { densityAt } from './chance/namedLaws';
import { cases } from './conditions';
import { contraction } from './counting';
import { indexed } from './families';
import { derivative, derivativeAt, differential, heldDerivative, prime } from './fields/derivatives';
import { fieldDerivative, gradientByArray } from './fields/space';
import { coordinateDerivative } from './fields/tensors';
import { volumeIntegral } from './fields/volumes';
import { knownFunction } from './functions';
import { limit } from './limits';
import { appliedOperator, isLinearOperator } from './linearOperators';
import { matrix } from './matrices/blocks';
import { partialTrace } from './matrices/functions';
import { operator } from './operators';
import { bigOperator, evaluatedAt, integral, series } from './ranges';
import { constant, symbol, unknownCall } from './symbols';
import type { Translation } from './translation';
import type { Value } from './values';
import { isMatrix } from './values';

/** Undefined leaves the node opaque. */
type Meaning = (translation: Translation, node: Node) => Value | undefined;

/** The functions whose operands are no plain values. Some are written as such, and others are what `Notation` reads. */
function ofOwnKind(name: string): Meaning | undefined {
  if (/^(?:partial|covariant)[_^]$/.test(name)) return coordinateDerivative;
  if (fieldOperators.has(name)) return fieldDerivative;
  if (/^(?:(?:expectation|variance|covariance)(?: over)?|mean)$/.test(name))
    return (translation, node) => translation.show(node, moment(translation, node));
  const meaning: Readonly<Record<string, Meaning>> = {
    probability: (translation, node) => translation.show(node, probability(translation, node)),
    joint: probability,
    'partial trace': partialTrace,
    indicator: indicatorOf,
    entropy: entropyOf,
    information: entropyOf,
    'divergence of': divergenceOf,
    'cross entropy': divergenceOf,
    'density of': (translation, { first, second }) => densityAt(translation, first, translation.valueOf(second)),
    'gradient by': gradientByArray,
    'hessian by': gradientByArray,
    held: heldDerivative,
    contraction,
    'volume integral': volumeIntegral,
    bigO: remainderTerm,
    smallO: remainderTerm,
  };
  return meaning[name];
}

const ownMeanings = new Map<string, Meaning | undefined>();

function namedFunction(translation: Translation, node: Node): Value | undefined {
  const { name, args } = node;
  const own = (ownMeanings.has(name) ? ownMeanings : ownMeanings.set(name, ofOwnKind(name))).get(name);
  if (own) return own(translation, node);
  const ofVectors = name === 'det' && args.length === 1 && determinantOfVectors(translation, node.operand);
  return ofVectors || knownFunction(translation, node);
}

/** The parser guessed that a(b) is a call, but another formula has a plain a. */
function isProductAfterAll({ symbols, chance }: Translation, { op, guessed, callee, argument }: Node): boolean {
  if (op !== 'call' || chance.randomness.densities.has(callee.name)) return false;
  // Even f_k is a factor before a difference of other members.
  if (
    !guessed &&
    !(callee.op === 'index' && argument.op === 'add' && contains(argument, (part) => part.op === 'index'))
  )
    return false;
  const { name } = callee;
  // A matrix before brackets that hold a vector or a matrix multiplies it.
  if (
    /^(?:matrix|operator)$/.test(symbols.kindOf(callee.op === 'function' ? callee.operand : callee)) &&
    symbols.holdsArray(argument)
  )
    return true;
  // Nobody applies f to 1 - f.
  if (argument.op === 'add' && argument.args.some((term) => treeHash(unsigned(term)) === treeHash(callee))) return true;
  if (callee.op === 'index') {
    const count = (test: (node: Node) => boolean): number => symbols.nodes.filter(test).length;
    const isMember = (node: Node): boolean => node.op === 'index' && filedName(node) === filedName(callee);
    return argument.op === 'add' && count(isMember) > count((node) => node.op === 'call' && isMember(node.callee));
  }
  return symbols.bare.has(name) && !playsPart(callee, 'field') && !symbols.dependence.variablesOf(name);
}

function call(translation: Translation, node: Node): Value | undefined {
  const [callee, ...args] = node.args as [Node, ...Node[]];
  if (isProductAfterAll(translation, node)) return product(translation, node);
  const density = translation.chance.randomness.isDensity(node) ? probability(translation, node) : undefined;
  if (density) return translation.show(node, density);
  // A^T(t) is the transpose of A(t).
  if (callee.op === 'function' && /^(?:transpose|adjoint|star|conj)$/.test(callee.name))
    return translation.valueOf(withArgs(callee, [called(callee.operand, ...args)]));
  if (args.length === 1 && isLinearOperator(callee, node.argument))
    return appliedOperator(translation, callee, node.argument);
  if (callee.op === 'derivative') return derivativeAt(translation, node.args);
  const composition = callee.op === 'group' ? callee.operand : callee;
  if (!isOp(composition, 'operator', '\\circ')) return unknownCall(translation, node);
  const [nested] = composition.args.reduceRight((inner, outer) => [makeNode('call', '', [outer, ...inner])], args);
  return translation.valueOf(nested!);
}

function power(translation: Translation, node: Node): Value | undefined {
  const { base, exponent } = node;
  // The square of a modulus has no corner.
  const isModulus =
    isOp(base, 'function', 'abs') &&
    exponent.name === '2' &&
    base.operand.op === 'call' &&
    !translation.symbols.holdsArray(base);
  const inside = isModulus ? translation.valueOf(base.operand) : undefined;
  if (inside && !isMatrix(inside)) return real(squaredModulus(inside));
  if (!isProductAfterAll(translation, base)) return raised(translation, node);
  return product(translation, makeNode('mul', '', [base.base, makeNode('pow', '', [base.exponent, exponent])]));
}

/** What each operator of a tree means. To teach the evaluator a notation, add it here. */
export const meanings: Partial<Record<Op, Meaning>> = {
  number: (_, node) => real(number(node.name)),
  symbol,
  constant,
  index: (translation, node) => translation.show(node, indexed(translation, node)),
  add: sum,
  neg: negation,
  plusMinus: plusOrMinus,
  mul: product,
  div: quotient,
  pow: power,
  root,
  function: namedFunction,
  call,
  prime,
  derivative,
  differential,
  integral,
  series,
  limit,
  at: evaluatedAt,
  bigOperator,
  matrix,
  list: tuple,
  cases,
  operator,
};
