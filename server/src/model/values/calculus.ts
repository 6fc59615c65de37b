import { unsigned } from '../../formula/tree';
import type { Row, Variable } from '../layout';
import { blend, power } from './arithmetic';
import { blendAll, valueOfName, type Rule, type Term } from './term';

/** Where an indefinite integral starts: near the probes, so that few poles lie between. */
const integralStart = 0.55;
/** The bounds of a sum or integral that is written with none, or with no variable. */
const unwrittenBounds = [1, 3.7] as const;
const differenceStep = 2e-3;
const highestOrder = 4;
/** A longer sum is estimated, and an infinite one is cut here. */
const mostTerms = 10;
const nearby = 1e-5;
const farAway = 1e6;

/** Gauss-Legendre nodes and weights on [0, 1], exact up to degree 9. */
const quadrature = [
  [0.046910077030668, 0.118463442528095],
  [0.230765344947158, 0.239314335249683],
  [0.5, 0.284444444444444],
  [0.769234655052842, 0.239314335249683],
  [0.953089922969332, 0.118463442528095],
] as const;

type Bounded = readonly [body: Term, variable: Term, lower: Term, upper: Term];

function isBlank(term: Term): boolean {
  return term.row.node.op === 'blank';
}

function isInfinite({ node }: Row): boolean {
  return unsigned(node).name === '\\infty';
}

function boundsOf(lower: Term, upper: Term): [number, number] {
  return [isBlank(lower) ? unwrittenBounds[0] : lower.value(), isBlank(upper) ? unwrittenBounds[1] : upper.value()];
}

/** The body as a function of its variable. Where that is no letter, the body does not depend on it. */
function along(body: Term, { row: { variable } }: Term): (x: number) => number {
  if (!variable) return body.value;
  return (x) => {
    const before = variable.value;
    variable.value = x;
    const value = body.value();
    variable.value = before;
    return value;
  };
}

export function isIndefinite({ node }: Row): boolean {
  return node.op === 'integral' && node.lower.op === 'blank' && node.upper.op === 'blank';
}

export const integral: Rule = (row, operands) => {
  const [body, variable, lower, upper] = operands as Bounded;
  const integrand = along(body, variable);
  const value = (): number => {
    const [from, to] = isIndefinite(row) ? [integralStart, variable.value()] : boundsOf(lower, upper);
    let mean = 0;
    for (const [place, weight] of quadrature) mean += weight * integrand(from + place * (to - from));
    return mean * (to - from);
  };
  return { value, samples: quadrature.length };
};

/** Where the count of terms is no small whole number, two samples give the sum of any cubic exactly. */
export const series: Rule = ({ node }, operands) => {
  const [body, variable, lower, upper] = operands as Bounded;
  const term = along(body, variable);
  const isProduct = node.name === '\\prod';
  const isEndless = isInfinite(upper.row) && !isInfinite(lower.row);
  const value = (): number => {
    const [from, to] = boundsOf(lower, upper);
    const count = isEndless ? mostTerms : to - from + 1;
    if (Number.isInteger(count) && count > 0 && count <= mostTerms) {
      let total = term(from);
      for (let i = 1; i < count; i++) total = isProduct ? total * term(from + i) : total + term(from + i);
      return total;
    }
    const spread = Math.sqrt(Math.abs(count * count - 1) / 12);
    const [left, right] = [term((from + to) / 2 - spread), term((from + to) / 2 + spread)];
    return isProduct ? power(left * right, count / 2) : (count * (left + right)) / 2;
  };
  return { value, samples: mostTerms };
};

export const limit: Rule = ({ node }, operands) => {
  const [body, variable, target] = operands as [Term, Term, Term];
  const at = along(body, variable);
  const value = (): number => {
    const x = target.value();
    if (isInfinite(target.row)) return at(Math.sign(x) * farAway);
    if (node.name) return at(node.name === '+' ? x + nearby : x - nearby);
    return (at(x + nearby) + at(x - nearby)) / 2;
  };
  return { value, samples: 2 };
};

export const evaluationBar: Rule = (_, operands) => {
  const [body, variable, lower, upper] = operands as Bounded;
  if (!variable.row.variable) return undefined;
  const at = along(body, variable);
  return { value: () => at(upper.value()) - (isBlank(lower) ? 0 : at(lower.value())), samples: 2 };
};

/** A sum or product over a set is a multiple or a power of its body. */
export const bigOperator: Rule = ({ node }, [body, ...limits]) => {
  const count = (): number => 1 + blendAll(valueOfName(node.op), limits);
  if (node.name === '\\sum') return { value: () => count() * body!.value() };
  return node.name === '\\prod' ? { value: () => power(body!.value(), count()) } : undefined;
};

function centralDifference(f: (shift: number) => number, order: number, shift = 0): number {
  if (order === 0) return f(shift);
  const half = differenceStep / 2;
  return (
    (centralDifference(f, order - 1, shift + half) - centralDifference(f, order - 1, shift - half)) / differenceStep
  );
}

function freeVariablesUnder(row: Row): Variable[] {
  return row.variable && !row.variable.isBound ? [row.variable] : row.children.flatMap(freeVariablesUnder);
}

/** The body after a step in x. If x is not in it, as in dy/dx, its letters are arbitrary functions of x. */
function shifted(body: Term, by: Term): (shift: number) => number {
  const x = by.row.variable!;
  const letters = [...new Set(freeVariablesUnder(body.row))];
  if (x.isBound || letters.includes(x)) {
    const at = along(body, by);
    return (shift) => at(x.value + shift);
  }
  return (shift) => {
    const before = letters.map((letter) => letter.value);
    for (const letter of letters) letter.value += blend(letter.value, x.value + shift) - blend(letter.value, x.value);
    const value = body.value();
    letters.forEach((letter, i) => (letter.value = before[i]!));
    return value;
  };
}

export const derivative: Rule = (_, [body, ...rest]) => {
  let result = body!;
  let total = 0;
  for (let i = 0; i < rest.length; i += 2) {
    const order = Number(rest[i + 1]!.row.node.name || NaN);
    total += order;
    if (isBlank(body!) || !rest[i]!.row.variable || !Number.isInteger(order) || total > highestOrder) return undefined;
    const f = shifted(result, rest[i]!);
    result = { ...result, value: () => centralDifference(f, order) };
  }
  return { value: result.value, samples: 2 ** total };
};

/** An unknown function is an arbitrary one, chosen by the value of its letter; f' is that function's derivative. */
export const call: Rule = ({ children }, [callee, ...args]) => {
  const { node, children: primed } = children[0]!;
  const letter = node.op === 'prime' && args.length === 1 ? primed[0]!.variable : undefined;
  const order = Number(node.name);
  if (!letter || order > highestOrder) return { value: () => blendAll(callee!.value(), args) };
  return { value: () => centralDifference((x) => blend(letter.value, x), order, args[0]!.value()) };
};
