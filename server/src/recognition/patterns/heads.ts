// The functions and operators that a shape has, one bit for each. A formula can be an entry only if it has the entry's.

import { baseOf, exponentOf } from '../shapes/algebra';
import { imaginary, member, pi, bar, euler, letterIn, partsOf, type Shape } from '../shapes/shape';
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
  'cross dot',
  'transpose',
  'tr',
  'expectation variance covariance',
  '\\ket \\bra',
  'matrix cases',
  'called',
  'differential',
  `${conditional}`,
  'shifted',
  'other',
];

const positions = new Map(groups.flatMap((group, at) => group.split(' ').map((name) => [name, at] as const)));

function bitOf(name: string): number {
  return 1 << positions.get(name)!;
}

/** One slip may take these out of a formula. */
export const easilyLost = 'sum pi raised sin cos gamma transpose'
  .split(' ')
  .reduce((all, name) => all | bitOf(name), 0);

/** They come and go with the notation. */
const decorations = /^(?:member|literal|pair|group|row|\^.*)$/;

function headOf(shape: Shape): string | undefined {
  const { op, name, key } = shape;
  if (op === 'sum') return op;
  if (name === member)
    return shape.args.slice(1).some((arg) => arg.op === 'sum')
      ? 'shifted'
      : shape.args[0]!.name === literal
        ? 'called'
        : undefined;
  if (op === 'name') return key === pi.key ? 'pi' : key === imaginary.key ? 'imaginary' : undefined;
  if (op === 'power')
    return baseOf(shape).key === euler.key ? 'exp' : exponentOf(shape).op === 'number' ? undefined : 'raised';
  return op !== 'apply' || decorations.test(name) ? undefined : positions.has(name) ? name : 'other';
}

export function headsOf(shapes: readonly Shape[]): number {
  let heads = 0;
  for (const shape of shapes) {
    const head = headOf(shape);
    heads |= (head ? bitOf(head) : 0) | headsOf(shape.args);
  }
  return heads;
}

/** Those of a formula, with what its letters may stand for: `E[X]`, `p(x)` and `\Delta u`. */
export function possibleHeadsOf(shapes: readonly Shape[]): number {
  // The two sides of an equation make a sum once they are on one side.
  let heads = headsOf(shapes) | (shapes.length > 1 ? bitOf('sum') : 0);
  for (const { op, name, args, value } of shapes.flatMap((shape) => partsOf(shape))) {
    if (op === 'name' && name.startsWith('\\Delta')) heads |= bitOf('laplacian');
    if (op === 'apply' && name === member) heads |= bitOf('called');
    if (op !== 'apply' || name !== member || value === args.length) continue;
    heads |= bitOf(conditional);
    if (/^(?:[EV]|Var|Cov)$/i.test(letterIn(args[0]!.name)) && !args.includes(bar)) heads |= bitOf('expectation');
    else if (letterIn(args[0]!.name) === 'E') heads |= bitOf('expectation');
  }
  return heads;
}

export function countOf(heads: number): number {
  let count = 0;
  for (let rest = heads; rest !== 0; rest &= rest - 1) count++;
  return count;
}
