// A shape is a formula without its notation: sums of products of powers, in which equal things look equal.

import { scramble, seedOf } from '../../evaluate/random';

export type ShapeOp =
  | 'number'
  /** A symbol or a constant of the author's. */
  | 'name'
  /** A symbol of an entry, for which something has yet to be found. Its `value` is its position among them. */
  | 'variable'
  /** In what stands for a function: the argument at position `value`. */
  | 'hole'
  /** [...terms] */
  | 'sum'
  /** [...powers], with a coefficient as its `value`. */
  | 'product'
  /** [base, exponent], only in a product. */
  | 'power'
  /** Any function or operator, by its `name`: [...operands]. */
  | 'apply';

export class Shape {
  // They are only declared, so that the constructor writes each field once.
  declare readonly op: ShapeOp;
  declare readonly name: string;
  declare readonly value: number;
  /** Factors stay in their written order. */
  declare readonly args: readonly Shape[];
  /** A hash, which is equal for shapes that differ at most in the order of terms and factors. */
  declare readonly key: number;
  /** The key of a term without its coefficient. */
  declare readonly monomial: number;
  /** The variables in it, one bit for each. */
  declare readonly variables: number;
  /** How many parts it has, with itself. */
  declare readonly size: number;
  /** Kept by `powersOf`. */
  declare powers: readonly Shape[] | undefined;
  /** Kept by `headsIn` and `hiddenHeadsIn`, and negative until then. */
  declare heads: number;
  declare hiddenHeads: number;

  constructor(op: ShapeOp, name: string, value: number, args: readonly Shape[], key: number, monomial = key) {
    let variables = op === 'variable' ? 1 << value : 0;
    let size = 1;
    for (let i = 0; i < args.length; i++) {
      variables |= args[i]!.variables;
      size += args[i]!.size;
    }
    this.op = op;
    this.name = name;
    this.value = value;
    this.args = args;
    this.key = key;
    this.monomial = monomial;
    this.variables = variables;
    this.size = size;
    this.powers = undefined;
    this.heads = -1;
    this.hiddenHeads = -1;
  }
}

/** The bit after these is that of `anything`. */
export const mostVariables = 29;

export const none: readonly Shape[] = [];

const seeds = { whole: 1, fraction: 2, variable: 3, hole: 4, sum: 5, product: 6, power: 7 };

export function joined(key: number, next: number): number {
  return scramble(Math.imul(key, 0x9e3779b1) ^ next) | 0;
}

function digitsOf(value: number): string {
  return Number.isInteger(value)
    ? String(value)
    : Math.abs(value) > 1e-4
      ? `${Math.round(value * 1e9)}e-9`
      : value.toPrecision(9);
}

/** Roots and fractions that are equal differ in their last digits. */
function keyOfNumber(value: number): number {
  if (value === (value | 0)) return joined(seeds.whole, value);
  const size = Math.abs(value);
  if (!(size > 1e-4 && size < 1e6)) return seedOf(digitsOf(value)) | 0;
  const rounded = Math.round(value * 1e9);
  return joined(joined(seeds.fraction, rounded | 0), (rounded / 2 ** 32) | 0);
}

export function areClose(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b));
}

function newNumber(value: number): Shape {
  return new Shape('number', '', value, none, keyOfNumber(value), 0);
}

/** A number that is whole but for rounding is made whole. */
export function tidied(value: number): number {
  const whole = Math.round(value);
  return Math.abs(value - whole) < 1e-12 && (whole !== 0 || value === 0) ? whole + 0 : value;
}

/** The halves from -4 to 4. */
const smallNumbers = Array.from({ length: 17 }, (_, at) => newNumber(at / 2 - 4));

export function numberShape(value: number): Shape {
  const exact = tidied(value);
  const at = 2 * exact + 8;
  if (at >= 0 && at < smallNumbers.length && at === (at | 0) && at / 2 - 4 === exact) return smallNumbers[at]!;
  return newNumber(exact);
}

export function nameShape(name: string): Shape {
  return new Shape('name', name, 0, none, seedOf("'", seedOf(name, seedOf("'"))) | 0);
}

export function variableShape(position: number): Shape {
  return new Shape('variable', '', position, none, joined(seeds.variable, position));
}

export function holeShape(position: number): Shape {
  return new Shape('hole', '', position, none, joined(seeds.hole, position));
}

/** An inner product, or the two indices of a tensor. */
export function isSymmetric(name: string): boolean {
  return name === 'dot' || name === 'pair';
}

export function compound(op: 'sum' | 'product' | 'apply', name: string, args: readonly Shape[], value = 1): Shape {
  const isOrdered = op === 'apply' && !isSymmetric(name);
  let ofArgs = 0;
  for (let i = 0; i < args.length; i++) ofArgs = isOrdered ? joined(ofArgs, args[i]!.key) : (ofArgs + args[i]!.key) | 0;
  const key = joined(op === 'apply' ? seedOf(name) | 0 : op === 'sum' ? seeds.sum : seeds.product, ofArgs);
  if (op !== 'product') return new Shape(op, name, value, args, key);
  const isMultiple = args.length === 1 && args[0]!.args[1]!.key === one.key;
  return new Shape(op, name, value, args, joined(key, keyOfNumber(value)), isMultiple ? args[0]!.args[0]!.key : key);
}

export function raised(base: Shape, exponent: Shape): Shape {
  return new Shape('power', '', 1, [base, exponent], joined(joined(seeds.power, base.key), exponent.key));
}

/** About how many characters it takes to write a shape down. */
export function lengthOf({ op, name, value, args }: Shape): number {
  if (op === 'number') return digitsOf(value).length;
  if (op === 'name') return name.length + 2;
  if (op === 'variable' || op === 'hole') return value < 10 ? 2 : 3;
  let length = op === 'product' ? digitsOf(value).length + 2 : op === 'apply' ? name.length + 1 : 2;
  for (let i = 0; i < args.length; i++) length += lengthOf(args[i]!) + 1;
  return length;
}

export function applied(name: string, ...args: readonly Shape[]): Shape {
  return compound('apply', name, args);
}

export const [zero, one, two, minusOne] = [numberShape(0), numberShape(1), numberShape(2), numberShape(-1)];
export const [euler, pi, imaginary] = [nameShape('e'), nameShape('\\pi'), nameShape('\\mathrm{i}')];
/** What was not written, such as the range of a sum or the variable of a prime. */
export const unwritten = nameShape('');
/** It matches all and binds nothing. An operator of an entry that has it is never compared by its key alone. */
export const anything = variableShape(mostVariables);

/**
 * A letter with indices or arguments: [letter, ...those]. Its `value` is the position of the first argument, and those
 * after `bar` are conditions, as in p(x | y).
 */
export const member = 'member';
export const bar = nameShape('|');

/** [body, variable, lower, upper] */
export const binders: ReadonlySet<string> = new Set([
  '\\sum',
  '\\prod',
  '\\int',
  'limit',
  '\\max',
  '\\min',
  '\\argmax',
  '\\argmin',
]);

export function isApplied(shape: Shape, name: string): boolean {
  return shape.op === 'apply' && shape.name === name;
}

/** A member with arguments, and not with indices alone. */
export function isCalled(shape: Shape): boolean {
  return isApplied(shape, member) && shape.value < shape.args.length;
}

export function has(shape: Shape, test: (part: Shape) => boolean): boolean {
  if (test(shape)) return true;
  for (let i = 0; i < shape.args.length; i++) if (has(shape.args[i]!, test)) return true;
  return false;
}

export function mentions(shape: Shape, part: Shape): boolean {
  if (shape.key === part.key) return true;
  for (let i = 0; i < shape.args.length; i++) if (mentions(shape.args[i]!, part)) return true;
  return false;
}

/** Every part, parents first. */
export function partsOf(shape: Shape, found: Shape[] = []): Shape[] {
  found.push(shape);
  for (const arg of shape.args) partsOf(arg, found);
  return found;
}

export function isConstant({ op, key }: Shape): boolean {
  return op === 'number' || key === euler.key || key === pi.key || key === imaginary.key;
}

/** One symbol, with any indices, arguments, primes and marks. */
export function isSymbol({ op, name, args }: Shape): boolean {
  if (op !== 'apply') return op === 'name';
  const isPrimed = name === 'derivative' && args[1]!.key === unwritten.key;
  return name === member || name === '\\ket' || ((isPrimed || name[0] === '^') && isSymbol(args[0]!));
}

/** The letter of a symbol, without its font, accent and label. */
export function letterIn(name: string): string {
  if (name.length < 2) return name;
  return /^(?:\\[a-z]+\{)*(\\?[A-Za-z]+)/.exec(name)?.[1]!.replace(/^\\var/, '\\') ?? name;
}

/** The name that a symbol is built on. */
export function stemOf(shape: Shape): Shape {
  return shape.op === 'apply' && shape.args.length > 0 ? stemOf(shape.args[0]!) : shape;
}
