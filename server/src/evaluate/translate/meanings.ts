import { playsPart } from '../../formula/letters/conventions';
import { isOp, makeNode, type Node, type Op } from '../../formula/tree';
import { real } from '../numbers/complex';
import { number } from '../term';
import {
  determinantOfVectors,
  matrix,
  negation,
  plusOrMinus,
  product,
  quotient,
  raised,
  root,
  sum,
  tuple,
} from './algebra';
import { covariance, expectation, probability } from './chance';
import { cases } from './conditions';
import { fieldOperators } from './dependence';
import { derivative, differential, fieldDerivative, prime } from './derivatives';
import { knownFunction } from './functions';
import { limit } from './limits';
import { appliedOperator, isLinearOperator } from './linearOperators';
import { operator } from './operators';
import { bigOperator, derivativeAt, evaluatedAt, integral, series } from './ranges';
import { constant, indexed, symbol, unknownCall } from './symbols';
import { isExpectationCall } from './symbolsInUse';
import type { Translation } from './translation';
import type { Value } from './values';

/** Undefined leaves the node opaque. */
type Meaning = (translation: Translation, node: Node) => Value | undefined;

function namedFunction(translation: Translation, node: Node): Value | undefined {
  const { name, args } = node;
  if (fieldOperators.has(name)) return fieldDerivative(translation, node);
  const ofVectors = name === 'det' && args.length === 1 && determinantOfVectors(translation, node.operand);
  if (ofVectors) return ofVectors;
  if (name === 'expectation' && args.length === 1)
    return translation.show(node, expectation(translation, node.operand));
  if (name === 'variance' || name === 'covariance') return translation.show(node, covariance(translation, args));
  if (name === 'probability') return translation.show(node, probability(translation, 'P', args));
  return knownFunction(translation, node);
}

/** The parser guessed that a(b) is a call, but another formula has a plain a. */
function isProductAfterAll({ symbols }: Translation, { op, guessed, callee }: Node): boolean {
  if (op !== 'call' || !guessed) return false;
  const { name } = callee;
  return symbols.bare.has(name) && !playsPart(callee, 'field') && !symbols.dependence.variablesOf(name);
}

function call(translation: Translation, node: Node): Value | undefined {
  const [callee, ...args] = node.args as [Node, ...Node[]];
  if (isProductAfterAll(translation, node)) return product(translation, node);
  if (isExpectationCall(node)) return translation.show(node, expectation(translation, node.argument, callee));
  if (translation.symbols.probabilities.has(callee.name))
    return translation.show(node, probability(translation, callee.name, args));
  if (args.length === 1 && isLinearOperator(callee, node.argument))
    return appliedOperator(translation, callee, node.argument);
  if (callee.op === 'derivative') return derivativeAt(translation, node.args);
  const composition = callee.op === 'group' ? callee.operand : callee;
  if (!isOp(composition, 'operator', '\\circ')) return unknownCall(translation, node);
  const [nested] = composition.args.reduceRight((inner, outer) => [makeNode('call', '', [outer, ...inner])], args);
  return translation.valueOf(nested!);
}

function power(translation: Translation, node: Node): Value | undefined {
  const [base, exponent] = node.args as [Node, Node];
  if (!isProductAfterAll(translation, base)) return raised(translation, node);
  return product(translation, makeNode('mul', '', [base.base, makeNode('pow', '', [base.exponent, exponent])]));
}

/** What each operator of a tree means. To teach the evaluator a notation, add it here. */
export const meanings: Partial<Record<Op, Meaning>> = {
  number: (_, node) => real(number(node.name)),
  symbol,
  constant,
  group: (translation, node) => translation.valueOf(node.operand),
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
