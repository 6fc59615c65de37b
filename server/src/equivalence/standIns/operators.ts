// Each operator becomes one that has its general laws, such as linearity, and no others.

import { blend, arbitrary, atRest, weightOf, type State, type Value } from './state';
import { exp, ln, minus, one, plus, power, real, scaled, times, type Complex } from './complex';

function shifted(state: State, seed: number): State {
  return { ...state, shift: state.shift * 0.83 + seed };
}

/** A linear operator of which nothing else is known. Two such do not commute. */
export function linear(name: string, operand: Value): Value {
  const [first, second, weight] = [weightOf(name, 0), weightOf(name, 1) + 1, weightOf(name, 2)];
  return (state) => scaled(blend(operand(shifted(state, first)), operand(shifted(state, second))), weight);
}

/** The mean of a mean is that mean. */
export function mean(operand: Value): Value {
  return (state) => blend(operand({ ...state, shift: 0.61 }), operand({ ...state, shift: 1.93 }));
}

/** Derivatives commute, and that of a number is zero. */
export function derivative(operand: Value, variable: Value): Value {
  return (state) => {
    const step = arbitrary(1, [variable(atRest(state))]).re;
    return minus(operand({ ...state, shift: state.shift + step }), operand(state));
  };
}

/** Linear in each operand. */
export function multilinear(name: string, operands: readonly Value[]): Value {
  const seeds = operands.map((_, i) => weightOf(name, i) + i);
  return (state) => operands.reduce((all, each, i) => times(all, each(shifted(state, seeds[i]!))), one);
}

export function dot(a: Value, b: Value): Value {
  const along = (state: State, component: number): Complex => {
    const inner = { ...state, component, isTransposed: false };
    return times(a(inner), b(inner));
  };
  return (state) => blend(along(state, 0.77), along(state, 1.69));
}

export function conjugate(operand: Value): Value {
  return (state) => operand({ ...state, isConjugated: !state.isConjugated });
}

export function transpose(operand: Value): Value {
  return (state) => operand({ ...state, isTransposed: !state.isTransposed });
}

/** The absolute value of a number, and the length of a vector. */
export function magnitude(operand: Value): Value {
  const square = dot(operand, conjugate(operand));
  return (state) => power(square(state), real(0.5));
}

/** The value with one more variable bound. */
export function given(body: Value, state: State, value: Complex): Complex {
  return body({ ...state, bound: [...state.bound, value] });
}

/**
 * A sum or an integral, as a rule with two nodes that is right for constants alone. It goes along with a shift of the
 * range. `surplus` is 1 for a sum, which has one more term than its bounds are apart.
 */
export function accumulated(body: Value, lower: Value, upper: Value, surplus: number): Value {
  return (state) => {
    const from = lower(atRest(state));
    const span = minus(upper(atRest(state)), from);
    const at = (share: number): Complex => given(body, state, plus(from, scaled(span, share)));
    return times(plus(span, real(surplus)), blend(at(0.23), at(0.71)));
  };
}

export function product(body: Value, lower: Value, upper: Value): Value {
  const logarithm = accumulated((state) => ln(body(state)), lower, upper, 1);
  return (state) => exp(logarithm(state));
}

export function opaque(name: string, args: readonly Value[]): Value {
  const seed = weightOf(name);
  return (state) =>
    arbitrary(
      seed,
      args.map((arg) => arg(state)),
    );
}
