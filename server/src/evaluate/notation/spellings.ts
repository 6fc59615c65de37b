import { isIndefinite } from '../../formula/binding';
import { named, overTheLine } from '../../formula/build';
import type { Op } from '../../formula/tree';
import { withActions } from './actions';
import { average, bracketedAverage, divergence, entropy, law } from './chance';
import { convolution, dirac, withoutDelta } from './distributions';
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
const volumeIntegral: Spelling = (node) => {
  const { variable, lower, upper } = node;
  const space = lower.op === 'pow' && lower.base.name === '\\mathbb{R}' ? lower.exponent : undefined;
  if (upper.op !== 'blank') return undefined;

  if (variable.op !== 'symbol') return undefined;
  if (lower.name === '\\mathbb{R}') return overTheLine(node.body, variable);
  if (space && isIndefinite(node.body)) return overTheLine(overTheLine(node.body.body, node.body.variable), variable);
  return space && named('volume integral', node.body, variable, space);
};

/** Little o is "smallO", where the rest shows an expansion. */
const smallO: Spelling = ({ callee, args }) =>
  callee.name === 'o' && args.length === 2 ? named('smallO', args[1]!) : undefined;

/** The rules for each kind of node, of which the first that applies is taken. To teach EqLens a notation, add it here. */
export const spellings: Partial<Record<Op, readonly Spelling[]>> = {
  symbol: [subscriptDerivative, memberByLabel, laplacianOfLetter, conjugateMark],
  index: [subscriptedBracket],
  mul: [withActions, signBeforeOperand],
  pow: [markInExponent],
  derivative: [materialDerivative],
  integral: [withoutDelta, volumeIntegral],
  operator: [conjugateMark, convolution, bracketedAverage],
  list: [bracketOfOperators, bracketedAverage],
  call: [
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
