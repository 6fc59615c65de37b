// How sure the reading is: notation that evaluation takes in one of several ways.

import { isAverage, isProcess, mayBeInverseFunction } from '../../claims/steps/sides';
import { isRemainder } from '../../evaluate/expansions';
import { kindOf } from '../../formula/kinds';
import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { contains, signsOf, ungrouped, type Node } from '../../formula/tree';
import { sourceOf, type Occurrence } from '../../workspace/occurrence';
import { comparedIn, type Disagreeing, type SharedDoubt } from './disagreement';

function has(test: (node: Node) => boolean): (at: Disagreeing) => boolean {
  return (at) => comparedIn(at).some((side) => contains(side, test));
}

/** Of the suspected formula, or of one that it is held against. */
function inAny(test: (occurrence: Occurrence) => boolean): (at: Disagreeing) => boolean {
  return ({ occurrence, related }) => test(occurrence) || related.some((other) => test(other.occurrence));
}

function hasSign(signs: RegExp): (at: Disagreeing) => boolean {
  return inAny(({ formula: { tree } }) => tree.op === 'relation' && signsOf(tree).some((sign) => signs.test(sign)));
}

/** Nobody raises a letter to the power 0 or 1, or to that of a vector. */
function isIdlePower({ op, base, exponent }: Node): boolean {
  if (op !== 'pow' || base.op === 'number') return false;
  const power = ungrouped(exponent);
  return power.op === 'number'
    ? /^[01]$/.test(power.name)
    : power.op === 'symbol' && kindByFont(power.name) !== undefined;
}

export const doubtsOfReadings: readonly SharedDoubt[] = [
  ['it may be an approximation', hasSign(/^\\(?:approx|simeq|sim|cong|propto)$/)],
  ['it may be a bound that is not sharp', hasSign(/^(?:[<>]|\\[lg]e)$/)],
  ['a part of it is struck out', inAny((occurrence) => /\\[bx]?cancel/.test(sourceOf(occurrence)))],
  ['it may be read in another way', has(({ guessed }) => guessed === true)],
  ['its two signs may be chosen otherwise', has(({ op }) => op === 'plusMinus')],
  ['it has an absolute value or a norm', has(({ name }) => name === 'abs' || name === 'norm')],
  [
    'it may have the imaginary unit',
    has(({ op, args }) => op === 'mul' && args.some(({ name }) => isUsually(name, 'imaginary unit'))),
  ],
  ['its symbols are not numbers', has((node) => node.op === 'symbol' && kindOf(node) !== 'scalar')],
  ['its brackets may hold something else than a vector', has(({ op }) => op === 'list')],
  ['more may be known of its functions', has((node) => node.op === 'call' && !isAverage(node))],
  ['it may have an inverse function', has(mayBeInverseFunction)],
  [
    'more may be known of what depends on what',
    has(({ op }) => op === 'derivative' || op === 'differential' || op === 'prime'),
  ],
  ['it has a sum, an integral or a limit', has(isProcess)],
  ['it only gives an order of magnitude', has(isRemainder)],
  ['its powers may be labels', inAny(({ formula }) => contains(formula.tree, isIdlePower))],
];
