// The functions and operators that a shape has, one bit for each. A formula can be an entry only if it has the entry's.

import { baseOf, exponentOf } from '../shapes/algebra';
import { imaginary, member, pi, bar, euler, letterIn, type Shape } from '../shapes/shape';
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
function isDecoration(name: string): boolean {
  return name === literal || name === 'pair' || name === 'group' || name === 'row' || name[0] === '^';
}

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
  return op !== 'apply' || isDecoration(name) ? undefined : positions.has(name) ? name : 'other';
}

export function headsIn(shape: Shape): number {
  if (shape.heads >= 0) return shape.heads;
  const head = headOf(shape);
  return (shape.heads = (head ? bitOf(head) : 0) | headsOf(shape.args));
}

export function headsOf(shapes: readonly Shape[]): number {
  let heads = 0;
  for (let i = 0; i < shapes.length; i++) heads |= headsIn(shapes[i]!);
  return heads;
}

/** No rewriting brings these into a formula, or takes them out. */
const lasting = [
  ...[
    'exp',
    'log',
    'sin',
    'cos',
    'sinh',
    'gamma',
    '\\sum',
    '\\prod',
    '\\int',
    'limit',
    'max',
    'derivative',
    'divergence',
  ],
  ...['curl', 'tr', 'expectation', '\\ket', 'matrix', 'differential', conditional],
].reduce((all, name) => all | bitOf(name), 0);

/** A base and its exponent may have changed places. */
const lastingWithSlip = lasting & ~easilyLost & ~bitOf('exp');

/** Whether a part of an entry has a function or an operator that a part of a formula cannot do without. */
export function lacksHeads(target: Shape, pattern: Shape, maySlip: boolean): boolean {
  const needed = headsIn(pattern) & (maySlip ? lastingWithSlip : lasting);
  return (
    needed !== 0 && (needed & ~headsIn(target)) !== 0 && (needed & ~headsIn(target) & ~hiddenHeadsIn(target)) !== 0
  );
}

/** The two sides of an equation make a sum once they are on one side. */
export const headsOfLink = bitOf('sum');

/** What the letters of a formula may stand for: `E[X]`, `p(x)` and `\Delta u`. */
export function hiddenHeadsIn(shape: Shape): number {
  return shape.hiddenHeads >= 0 ? shape.hiddenHeads : (shape.hiddenHeads = hiddenHeadsOf(shape));
}

function hiddenHeadsOf({ op, name, args, value }: Shape): number {
  if (op === 'name') return name.startsWith('\\Delta') ? bitOf('laplacian') : 0;
  let heads = 0;
  for (let i = 0; i < args.length; i++) heads |= hiddenHeadsIn(args[i]!);
  if (op !== 'apply' || name !== member) return heads;
  if (value === args.length) return heads | bitOf('called');
  const letter = letterIn(args[0]!.name);
  const isMean = letter === 'E' || (/^(?:[EV]|Var|Cov)$/i.test(letter) && !args.includes(bar));
  return heads | bitOf('called') | bitOf(conditional) | (isMean ? bitOf('expectation') : 0);
}

export function countOf(heads: number): number {
  let count = 0;
  for (let rest = heads; rest !== 0; rest &= rest - 1) count++;
  return count;
}
