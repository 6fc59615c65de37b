// The functions and operators that a shape has, one bit for each. A formula can be an entry only if it has the entry's.

import { baseOf, exponentOf } from '../shapes/algebra';
import { binders, imaginary, member, pi, bar, euler, letterIn, partsOf, type Shape } from '../shapes/shape';
import { conditional, literal } from './slots';

const groups = [
  'sum',
  'exp',
  'pi',
  'imaginary',
  'raised',
  'log',
  'sin',
  'cos',
  'tan',
  'sinh cosh tanh',
  'gamma',
  'abs norm',
  '\\sum',
  '\\prod',
  '\\int',
  'limit',
  '\\max \\min \\argmax \\argmin max min',
  'derivative grad laplacian covariant',
  'divergence',
  'curl',
  'cross',
  'transpose',
  'tr',
  'expectation variance covariance',
  '\\ket \\bra',
  'matrix',
  'cases',
  'differential',
  `${conditional}`,
  'dot',
  'other',
];

const bits = new Map(groups.flatMap((group, at) => group.split(' ').map((name) => [name, 1 << at] as const)));

/** One slip may take these out of a formula. */
export const easilyLost = 'sum pi raised sin cos gamma transpose'.split(' ').reduce((all, name) => all | bits.get(name)!, 0);

/** They come and go with the notation. */
const decorations = /^(?:member|literal|pair|group|\^.*)$/;

function headOf(shape: Shape): number {
  const { op, name, key } = shape;
  if (op === 'sum') return bits.get(op)!;
  if (op === 'name') return key === pi.key ? bits.get('pi')! : key === imaginary.key ? bits.get('imaginary')! : 0;
  if (op === 'power')
    return baseOf(shape).key === euler.key
      ? bits.get('exp')!
      : exponentOf(shape).op === 'number'
        ? 0
        : bits.get('raised')!;
  return op !== 'apply' || decorations.test(name) ? 0 : (bits.get(name) ?? bits.get('other')!);
}

export function headsOf(shapes: readonly Shape[]): number {
  let heads = 0;
  for (const shape of shapes) heads |= headOf(shape) | headsOf(shape.args);
  return heads;
}

/** Those of a formula, with what its letters may stand for: `E[X]`, `p(x)` and `\Delta u`. */
export function possibleHeadsOf(shapes: readonly Shape[]): number {
  let heads = headsOf(shapes);
  for (const { op, name, args, value } of shapes.flatMap((shape) => partsOf(shape))) {
    if (op === 'name' && name.startsWith('\\Delta')) heads |= bits.get('laplacian')!;
    if (op !== 'apply' || name !== member || value === args.length) continue;
    heads |= bits.get(conditional)!;
    if (/^(?:[EV]|Var|Cov)$/i.test(letterIn(args[0]!.name)) && !args.includes(bar)) heads |= bits.get('expectation')!;
    else if (letterIn(args[0]!.name) === 'E') heads |= bits.get('expectation')!;
  }
  return heads;
}

export function countOf(heads: number): number {
  let count = 0;
  for (let rest = heads; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** How often symbols stand in some shapes, apart from indices, arguments and ranges. */
export function countSymbols(shapes: readonly Shape[]): number {
  let count = 0;
  for (const { op, name, args } of shapes) {
    if (op === 'name' || op === 'variable' || name === member || name === conditional || name === literal) count++;
    else count += countSymbols(op === 'apply' && (binders.has(name) || name === 'derivative') ? args.slice(0, 1) : args);
  }
  return count;
}
