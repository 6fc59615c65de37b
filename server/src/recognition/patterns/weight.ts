import { baseOf, exponentOf } from '../shapes/algebra';
import { anything, binders, euler, imaginary, member, one, pi, type Shape } from '../shapes/shape';
import { conditional, literal, type Slot } from './slots';

/** What any formula may have counts for less. */
const weights: Readonly<Record<string, number>> = {
  [member]: 0.5,
  [conditional]: 1,
  pair: 0,
  group: 0,
  derivative: 1,
  transpose: 0.75,
  abs: 1,
  differential: 0.75,
  row: 0,
  [literal]: 1.5,
};

function weightOfNumber(size: number): number {
  return size === 1 ? 0 : size === 2 || size === 0.5 ? 0.75 : 1.25;
}

/** How unlikely it is that a formula has the shape of some sides by chance: each function, number and repeated symbol adds to it. */
export function weightOf(sides: readonly Shape[], slots: readonly Slot[]): number {
  let seen = 0;
  const weigh = (shape: Shape): number => {
    const { op, name, value, args, key } = shape;
    const below = (): number => args.reduce((total, arg) => total + weigh(arg), 0);
    switch (op) {
      case 'number':
        return value === 0 || value === 1 ? 0.25 : 0.5;
      case 'name':
        return key === pi.key ? 2 : key === imaginary.key ? 1.5 : 0;
      case 'variable': {
        if (key === anything.key || slots[value]!.letter === '') return 0;
        const isRepeated = seen & shape.variables;
        seen |= shape.variables;
        return isRepeated ? 1.25 : 0.25;
      }
      case 'sum':
        return 0.75 * (args.length - 1) + below();
      case 'product':
        return (value < 0 ? 0.25 : 0) + weightOfNumber(Math.abs(value)) + below();
      case 'power': {
        const [base, exponent] = [baseOf(shape), exponentOf(shape)];
        if (exponent.op !== 'number') return (base.key === euler.key ? 2.25 : 1.25) + below();
        return (
          (exponent.value === 1 ? 0 : exponent.value === -1 ? 0.25 : Math.abs(exponent.value) > 2 ? 1.25 : 0.75) +
          weigh(base)
        );
      }
      default:
        // A range may be left out, and the order of a derivative mostly goes without saying.
        if (binders.has(name)) return 2.25 + weigh(args[0]!) + (args[3]!.name === '\\infty' ? 1 : 0);
        if (name === 'derivative')
          return weights[name]! + weigh(args[0]!) + weigh(args[1]!) / 2 + (args[2]!.key === one.key ? 0 : 0.5);
        return (Object.hasOwn(weights, name) ? weights[name]! : 1.75) + below();
    }
  };
  return sides.reduce((total, side) => total + weigh(side), 0);
}
