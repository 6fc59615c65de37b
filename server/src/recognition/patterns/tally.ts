// How much of each sort a shape has. One slip changes these numbers little, so they tell which entries are near.

import { exponentOf } from '../shapes/algebra';
import { anything, binders, isConstant, isSymbol, stemOf, type Shape } from '../shapes/shape';
import { conditional, literal } from './slots';

/** Without what stands in indices, arguments and ranges. */
export interface Tally {
  readonly symbols: number;
  /** Symbols that have stood before. */
  readonly repeats: number;
  /** Signs between terms. */
  readonly signs: number;
  /** Those whose exponent is not 1 or -1. */
  readonly powers: number;
  readonly operators: number;
}

function count(shape: Shape, tally: Record<keyof Tally, number>, stems: number[]): void {
  const { op, name, args } = shape;
  if (isConstant(shape) || shape === anything) return;
  if (op === 'variable' || name === conditional || name === literal || (isSymbol(shape) && name !== 'derivative')) {
    tally.symbols++;
    const { key } = stemOf(shape);
    if (stems.includes(key)) tally.repeats++;
    else stems.push(key);
    return;
  }
  if (op === 'sum') tally.signs += args.length - 1;
  if (op === 'power' && !(exponentOf(shape).op === 'number' && Math.abs(exponentOf(shape).value) === 1)) tally.powers++;
  if (op === 'apply' && name[0] !== '^') tally.operators++;
  const counted = op === 'apply' && (binders.has(name) || name === 'derivative') ? 1 : args.length;
  for (let i = 0; i < counted; i++) count(args[i]!, tally, stems);
}

export function tallyOf(shapes: readonly Shape[]): Tally {
  const tally = { symbols: 0, repeats: 0, signs: 0, powers: 0, operators: 0 };
  const stems: number[] = [];
  for (const shape of shapes) count(shape, tally, stems);
  return tally;
}

function gap(surplus: number, weight: number): number {
  return surplus < 0 ? -surplus : surplus * weight;
}

/** What a formula lacks counts in full. What it has beyond may stand for a symbol of the entry. */
export function distanceBetween(entry: Tally, formula: Tally): number {
  return (
    gap(formula.symbols - entry.symbols, 0.35) +
    gap(formula.repeats - entry.repeats, 0.35) +
    gap(formula.signs - entry.signs, 0.35) +
    gap(formula.powers - entry.powers, 0.35) +
    gap(formula.operators - entry.operators, 0.75)
  );
}
