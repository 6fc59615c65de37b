// A shape is a formula without its notation: sums of products of powers, in which equal things look equal.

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

export interface Shape {
  readonly op: ShapeOp;
  readonly name: string;
  readonly value: number;
  /** Factors stay in their written order. */
  readonly args: readonly Shape[];
  /** Equal for shapes that differ at most in the order of terms and factors. */
  readonly key: string;
  /** The variables in it, one bit for each. */
  readonly variables: number;
}

/** The bit after these is that of `anything`. */
export const mostVariables = 29;

const none: readonly Shape[] = [];

/** Roots and fractions that are equal differ in their last digits. */
function digitsOf(value: number): string {
  return Number.isInteger(value)
    ? String(value)
    : Math.abs(value) > 1e-4
      ? `${Math.round(value * 1e9)}e-9`
      : value.toPrecision(9);
}

export function areClose(a: number, b: number): boolean {
  return a === b || Math.abs(a - b) <= 1e-9 * Math.min(Math.abs(a), Math.abs(b));
}

export function numberShape(value: number): Shape {
  const whole = Math.round(value);
  const exact = Math.abs(value - whole) < 1e-12 && (whole !== 0 || value === 0) ? whole + 0 : value;
  return { op: 'number', name: '', value: exact, args: none, key: digitsOf(exact), variables: 0 };
}

export function nameShape(name: string): Shape {
  return { op: 'name', name, value: 0, args: none, key: `'${name}'`, variables: 0 };
}

export function variableShape(position: number): Shape {
  return { op: 'variable', name: '', value: position, args: none, key: `?${position}`, variables: 1 << position };
}

export function holeShape(position: number): Shape {
  return { op: 'hole', name: '', value: position, args: none, key: `#${position}`, variables: 0 };
}

/** An inner product, or the two indices of a tensor. */
export function isSymmetric(name: string): boolean {
  return name === 'dot' || name === 'pair';
}

export function compound(op: ShapeOp, name: string, args: readonly Shape[], value = 1): Shape {
  let variables = 0;
  for (const arg of args) variables |= arg.variables;
  const keys = args.map(({ key }) => key);
  if (op === 'sum' || op === 'product' || isSymmetric(name)) keys.sort();
  const head = op === 'product' ? `${digitsOf(value)}*` : op === 'apply' ? name : op === 'sum' ? '+' : '^';
  return { op, name, value, args, key: `${head}(${keys.join(',')})`, variables };
}

export function applied(name: string, ...args: readonly Shape[]): Shape {
  return compound('apply', name, args);
}

export const [zero, one, minusOne] = [numberShape(0), numberShape(1), numberShape(-1)];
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
  return test(shape) || shape.args.some((arg) => has(arg, test));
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
  return /^(?:\\[a-z]+\{)*(\\?[A-Za-z]+)/.exec(name)?.[1]!.replace(/^\\var/, '\\') ?? name;
}

/** The name that a symbol is built on. */
export function stemOf(shape: Shape): Shape {
  return shape.op === 'apply' && shape.args.length > 0 ? stemOf(shape.args[0]!) : shape;
}
