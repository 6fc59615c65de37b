import { seedOf, uniform } from '../../evaluate/random';
import { areClose, euler, isSymmetric, pi, type Shape } from './shape';

const functions: Readonly<Record<string, (x: number) => number>> = {
  log: (x) => Math.log(Math.abs(x)),
  abs: Math.abs,
  sin: Math.sin,
  cos: Math.cos,
  tan: Math.tan,
  sinh: Math.sinh,
  cosh: Math.cosh,
  tanh: Math.tanh,
};

export function isComputed({ name, args }: Shape): boolean {
  return args.length === 1 && Object.hasOwn(functions, name);
}

/** Gives each name, and each function of which nothing is known, a value that is the same on every run. */
export function valueAt(shape: Shape, point: number, variables: readonly number[] = []): number {
  const { op, name, value, args } = shape;
  switch (op) {
    case 'number':
      return value;
    case 'variable':
      return variables[value] ?? NaN;
    case 'sum': {
      let total = 0;
      for (let i = 0; i < args.length; i++) total += valueAt(args[i]!, point, variables);
      return total;
    }
    case 'product': {
      let total = value;
      for (let i = 0; i < args.length; i++) total *= valueAt(args[i]!, point, variables);
      return total;
    }
    case 'power': {
      const base = valueAt(args[0]!, point, variables);
      const exponent = valueAt(args[1]!, point, variables);
      if (exponent === 1) return base;
      // Any smooth function of the exponent will do for the sign of a negative base.
      return base < 0 ? Math.cos(Math.PI * exponent) * (-base) ** exponent || (-base) ** exponent : base ** exponent;
    }
    case 'apply': {
      if (isComputed(shape)) return functions[name]!(valueAt(args[0]!, point, variables));
      const seed = seedOf(name, point);
      const values = args.map((arg) => valueAt(arg, point, variables));
      if (isSymmetric(name)) values.sort((a, b) => a - b);
      return (
        0.8 + 0.5 * Math.sin(values.reduce((total, each, i) => total + each * (3 + 9 * uniform(seed, i + 1)), seed % 7))
      );
    }
    default:
      return shape.key === euler.key ? Math.E : shape.key === pi.key ? Math.PI : 0.3 + uniform(shape.key, point);
  }
}

const points = [1, 2, 3];

/** Whether two shapes are equal as numbers that commute. */
export function haveSameValue(a: Shape, b: Shape): boolean {
  return (
    a.key === b.key ||
    points.every((point) => {
      const value = valueAt(a, point);
      return Number.isFinite(value) && value !== 0 && areClose(value, valueAt(b, point));
    })
  );
}

/** Whether one shape is a number times another. */
export function areProportional(a: Shape, b: Shape): boolean {
  const [first, ...others] = points.map((point) => valueAt(a, point) / valueAt(b, point)) as [number, ...number[]];
  return others.every((ratio) => areClose(ratio, first));
}
