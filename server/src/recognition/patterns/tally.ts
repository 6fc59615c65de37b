// How much of each sort a shape has. One slip changes these numbers little, so they tell which entries are near.

import { exponentOf } from '../shapes/algebra';
import { anything, binders, isConstant, isSymbol, stemOf, type Shape } from '../shapes/shape';
import { conditional, literal } from './slots';

/** Without what stands in indices, arguments and ranges. */
export type Tally = readonly [
  symbols: number,
  /** Symbols that have stood before. */
  repeats: number,
  /** Signs between terms. */
  signs: number,
  /** Those whose exponent is not 1 or -1. */
  powers: number,
  operators: number,
];

export function tallyOf(shapes: readonly Shape[]): Tally {
  let [symbols, signs, powers, operators] = [0, 0, 0, 0];
  const seen = new Set<string>();
  const visit = (shape: Shape): void => {
    const { op, name, args } = shape;
    if (isConstant(shape) || shape === anything) return;
    if (op === 'variable' || name === conditional || name === literal || (isSymbol(shape) && name !== 'derivative')) {
      symbols++;
      return void seen.add(stemOf(shape).key);
    }
    if (op === 'sum') signs += args.length - 1;
    if (op === 'power' && !(exponentOf(shape).op === 'number' && Math.abs(exponentOf(shape).value) === 1)) powers++;
    if (op === 'apply' && name[0] !== '^') operators++;
    (binders.has(name) || name === 'derivative' ? args.slice(0, 1) : args).forEach(visit);
  };
  shapes.forEach(visit);
  return [symbols, symbols - seen.size, signs, powers, operators];
}

/** What a formula lacks counts in full. What it has beyond may stand for a symbol of the entry. */
export function distanceBetween(entry: Tally, formula: Tally): number {
  let distance = 0;
  for (let at = 0; at < entry.length; at++) {
    const surplus = formula[at]! - entry[at]!;
    distance += surplus < 0 ? -surplus : surplus * (at === 4 ? 0.75 : 0.35);
  }
  return distance;
}
