// The common operations on doubles, in place. A number takes three cells of an array: its value, its error and its grain.
import { safetyFactor, sharpness } from './arithmetic';

export type Cells = number[];

const rounding = Number.EPSILON / 2;
/** Below this, doubles lose digits. */
export const tiny = 1e-300;
/** Beyond this error in its argument, a function's slope no longer bounds the error in its value. */
export const linearRange = 1e-3;
/** Multiples of one over this are held exactly, and so are their small sums and products. */
const exactDenominator = 1024;

export function isHeldExactly(value: number): boolean {
  return Number.isSafeInteger(value * exactDenominator);
}

export function put(cells: Cells, at: number, value: number, error: number, grain: number): void {
  cells[at] = value;
  cells[at + 1] = error;
  cells[at + 2] = grain;
}

export function putDouble(cells: Cells, at: number, value: number): void {
  const size = Math.abs(value);
  put(cells, at, value, isHeldExactly(value) ? 0 : rounding * size, size || Infinity);
}

/** Adds some roundings to the error of a result. One that is no number is outside the domain, and one too large is blurred. */
export function round(cells: Cells, at: number, roundings: number): void {
  const size = Math.abs(cells[at]!);
  const error = cells[at + 1]!;
  if (size + error < Infinity) cells[at + 1] = error + roundings * rounding * size + tiny;
  else lose(cells, at);
}

function lose(cells: Cells, at: number): void {
  if (Number.isNaN(cells[at])) put(cells, at, NaN, NaN, NaN);
  else put(cells, at, 0, Infinity, 0);
}

/** A piece that is multiplied by zero has no effect to look for. */
function scaledGrain(cells: Cells, a: number, factor: number): number {
  const size = Math.abs(cells[factor]!);
  const error = cells[factor + 1]!;
  return size <= error && error <= sharpness * cells[factor + 2]! ? Infinity : cells[a + 2]! * size || 0;
}

function areExact(cells: Cells, a: number, b: number): boolean {
  return isHeldExactly(cells[a]!) && isHeldExactly(cells[b]!);
}

export function putSum(cells: Cells, at: number, a: number, b: number): void {
  const value = cells[a]! + cells[b]!;
  const error = cells[a + 1]! + cells[b + 1]!;
  put(cells, at, value, error, Math.min(cells[a + 2]!, cells[b + 2]!));
  if (error !== 0 || !areExact(cells, a, b) || !isHeldExactly(value)) round(cells, at, 1);
}

export function putProduct(cells: Cells, at: number, a: number, b: number): void {
  const x = cells[a]!;
  const y = cells[b]!;
  const ofX = cells[a + 1]!;
  const ofY = cells[b + 1]!;
  cells[at] = x * y;
  cells[at + 1] = Math.abs(x) * ofY + Math.abs(y) * ofX + ofX * ofY;
  cells[at + 2] = Math.min(scaledGrain(cells, a, b), scaledGrain(cells, b, a));
  const isExact =
    ofX === 0 &&
    ofY === 0 &&
    areExact(cells, a, b) &&
    Math.abs(x * y) * exactDenominator ** 2 < Number.MAX_SAFE_INTEGER;
  if (!isExact) round(cells, at, 1);
}

/** The divisor is surely not zero. */
export function putQuotient(cells: Cells, at: number, a: number, b: number): void {
  const value = cells[a]! / cells[b]!;
  const size = Math.abs(cells[b]!);
  cells[at] = value;
  cells[at + 1] = (cells[a + 1]! + Math.abs(value) * cells[b + 1]!) / (size - cells[b + 1]!);
  cells[at + 2] = Math.min(cells[a + 2]!, scaledGrain(cells, b, a) / size) / size;
  round(cells, at, 1);
}

/** A sine or a cosine. */
export function putWave(cells: Cells, at: number, a: number, isSine: boolean): void {
  const error = cells[a + 1]!;
  if (error > linearRange) return error < Infinity ? put(cells, at, 0, 1, 1) : put(cells, at, 0, Infinity, 0);
  const sine = Math.sin(cells[a]!);
  const cosine = Math.cos(cells[a]!);
  const slope = Math.abs(isSine ? cosine : sine);
  const grain = cells[a + 2]!;
  cells[at] = isSine ? sine : cosine;
  cells[at + 1] = error === 0 ? 0 : slope * error + error * error;
  // At the crest of a wave the slope says nothing, and the argument acts through its square.
  cells[at + 2] = Math.min(1, slope <= safetyFactor * error ? grain * grain : slope * grain);
  round(cells, at, 2);
}
