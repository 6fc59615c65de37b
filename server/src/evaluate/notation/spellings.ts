import { isIndefinite } from '../../formula/binding';
import { added, filled, multiplied, named, negative, numeral, overTheLine, symbolNode } from '../../formula/build';
import { kindOf, kindOfName } from '../../formula/kinds';
import { isConstantWord } from '../../formula/letters/research';
import { degreeOf, labelledIn, mentions } from '../../formula/parts';
import type { Op } from '../../formula/tree';
import { contains, isOp, makeNode, type Node } from '../../formula/tree';
import { freeVariables, substitute } from '../../formula/variables';
import { withActions } from './actions';
import { average, bracketedAverage, divergence, entropy, indicator, law } from './chance';
import { convolution, dirac, energyOfSpectrum, planeWave, withoutDelta } from './distributions';
import {
  gradientBy,
  laplacianOfLetter,
  materialDerivative,
  signBeforeBrackets,
  signBeforeOperand,
  subscriptDerivative,
  subscriptedBracket,
} from './fields';
import { bracketOfOperators, conjugateMark, markInExponent, memberByLabel, wordForFunction } from './linearAlgebra';
import type { Spelling } from './notation';

/** `\int d^3x\, f` and `\int_{\mathbb R^n} f\, d\mathbf x` are the function "volume integral": [body, variable, dimension]. */
const volumeIntegral: Spelling = (node, notation) => {
  const { variable, lower, upper } = node;
  const space = lower.op === 'pow' && lower.base.name === '\\mathbb{R}' ? lower.exponent : undefined;
  if (upper.op !== 'blank') return undefined;

  if (variable.op !== 'symbol') return undefined;
  // Beside Fourier's transform, an integral without bounds is over the whole line.
  const isOfTransform =
    isIndefinite(node) &&
    kindOfName(variable.name) === 'scalar' &&
    notation.facts.statements.length > 0 &&
    notation.has(isFourierIntegral);
  if (lower.name === '\\mathbb{R}' || isOfTransform) return overTheLine(node.body, variable);
  if (space && isIndefinite(node.body)) return overTheLine(overTheLine(node.body.body, node.body.variable), variable);
  return space && named('volume integral', node.body, variable, space);
};

function isFourierIntegral(node: Node): boolean {
  return (
    node.op === 'integral' &&
    contains(node.body, ({ op }) => op === 'call') &&
    contains(node.body, ({ name }) => name === 'i' || name === '\\mathrm{i}')
  );
}

/** `\oint_{|z - c| = r}`, by the angle. */
const roundCircle: Spelling = ({ name, body, variable, lower }) => {
  if (
    name !== '\\oint' ||
    !isOp(lower, 'relation', '=') ||
    lower.left.name !== 'abs' ||
    degreeOf(lower.left.operand, variable.name) !== 1
  )
    return undefined;
  const at = (tree: Node, z: Node): Node => substitute(tree, new Map([[variable.name, z]]));
  const step = filled('r \\cdot e^{\\mathrm{i} t}', { r: lower.right, t: symbolNode('angle') });
  const integrand = multiplied(
    at(body, added(negative(at(lower.left.operand, numeral(0))), step)),
    filled('\\mathrm{i}'),
    step,
  );
  return makeNode('integral', '\\int', [integrand, symbolNode('angle'), numeral(0), filled('2\\pi')]);
};

/** `C_n^k` is a binomial coefficient in many countries. */
const combinations: Spelling = ({ base, exponent }, notation) => {
  const { letter, marks } =
    base.op === 'index' ? { letter: base.base, marks: base.args.slice(1) } : (labelledIn(base) ?? {});
  if (letter?.name !== 'C' || marks?.length !== 1 || freeVariables(exponent).length === 0) return undefined;
  const counts = (name: string): boolean => /^[i-nprqN]$/.test(name);
  if (![marks[0]!, exponent].flatMap(freeVariables).every(counts) || !notation.guess('C_n^k is a binomial coefficient'))
    return undefined;

  return named('binom', marks[0]!, exponent);
};

/** `\sum_{s = \pm 1}` has two terms. */
const overSigns: Spelling = ({ name, body, variable, lower, upper }) => {
  if (name !== '\\sum' || lower.op !== 'plusMinus' || upper.op !== 'blank') return undefined;
  return added(
    ...[lower.operand, negative(lower.operand)].map((value) => substitute(body, new Map([[variable.name, value]]))),
  );
};

/** Where a sum runs to T, `\gamma^T` is a power. */
const powerOfBound: Spelling = ({ name, operand }, notation) => {
  const isBound = ({ op, upper }: Node): boolean => op === 'series' && mentions(upper, 'T');
  const isRaised = ({ op, base }: Node): boolean => op === 'pow' && base.name === operand.name;
  return name === 'transpose' &&
    operand.op === 'symbol' &&
    kindOf(operand) === 'scalar' &&
    notation.has(isBound) &&
    notation.has(isRaised)
    ? makeNode('pow', '', [operand, symbolNode('T')])
    : undefined;
};

/** Beside `u''`, `u^{(4)}` is a derivative too. */
const higherDerivative: Spelling = ({ name, base, second: order }, notation) =>
  name === '^()' &&
  /^[3-8]$/.test(order.name) &&
  notation.has((node) => node.op === 'prime' && node.base.name === base.name)
    ? makeNode('prime', order.name, [base])
    : undefined;

/** Sides are compared up to it. */
const constantTerm: Spelling = (node, { options }) => (options.upTo && isConstantWord(node) ? numeral(0) : undefined);

/** Little o is "smallO", where the rest shows an expansion. */
const smallO: Spelling = ({ callee, args }) =>
  callee.name === 'o' && args.length === 2 ? named('smallO', args[1]!) : undefined;

/** The rules for each kind of node, of which the first that applies is taken. To teach EqLens a notation, add it here. */
const rules: Partial<Record<Op, readonly Spelling[]>> = {
  symbol: [constantTerm, indicator, subscriptDerivative, memberByLabel, laplacianOfLetter, conjugateMark],
  text: [constantTerm],
  index: [indicator, subscriptedBracket],
  mul: [indicator, withActions, signBeforeOperand],
  pow: [markInExponent, combinations],
  derivative: [materialDerivative],
  function: [powerOfBound],
  series: [overSigns],
  integral: [withoutDelta, planeWave, energyOfSpectrum, roundCircle, volumeIntegral],
  operator: [higherDerivative, conjugateMark, convolution, bracketedAverage],
  list: [bracketOfOperators, bracketedAverage],
  call: [
    indicator,
    gradientBy,
    wordForFunction,
    average,
    divergence,
    law,
    entropy,
    dirac,
    convolution,
    signBeforeBrackets,
    smallO,
  ],
};

export const spellings: ReadonlyMap<string, readonly Spelling[]> = new Map(Object.entries(rules));

/** The rules for symbols are all about labels, accents and words, and none of those has a shorter name. */
export function maySpell(symbol: string): boolean {
  return symbol.length >= 'x_{i}'.length;
}
