import type { Op } from '../../formula/tree';
import type { Row, Variable } from '../layout';
import { difference, offPole, power, withoutRounding } from './arithmetic';
import { bigOperator, call, derivative, evaluationBar, integral, limit, series } from './calculus';
import { knownFunction, otherSpelling } from './functions';
import { blendAll, opaque, productOf, valueOfName, type Meaning, type Rule, type Term } from './term';

/** Infinity is a bound far enough out for a bell curve, and near enough for a few samples. */
const constants: ReadonlyMap<string, number> = new Map([
  ['e', Math.E],
  ['\\pi', Math.PI],
  ['\\infty', 4.3],
]);

function fixed(value: number): Meaning {
  return { value: () => value };
}

const sum: Rule = (_, terms) => ({
  value() {
    let total = 0;
    let size = 0;
    for (const term of terms) {
      const value = term.value();
      total += value;
      size += Math.abs(value);
    }
    return withoutRounding(total, size);
  },
});

/** The factor on left minus right that stands for each sign. Mirrored signs have opposite factors. */
export const comparisons: ReadonlyMap<string, number> = new Map([
  ['<', 1.3],
  ['>', -1.3],
  ['\\le', 1.7],
  ['\\ge', -1.7],
]);

const condition: Rule = ({ node }, [left, right]) => {
  const factor = comparisons.get(node.name);
  return factor ? { value: () => factor * difference(left!.value(), right!.value()) } : undefined;
};

const rules: Partial<Record<Op, Rule>> = {
  number: ({ node }) => fixed(Number(node.name)),
  constant: ({ node }) => fixed(constants.get(node.name) ?? valueOfName(node.name)),
  symbol: ({ variable }) => variable && { value: () => variable.value },
  index: (_, [base, ...indices]) => ({ value: () => blendAll(-base!.value(), indices) }),
  add: sum,
  neg: (_, [operand]) => ({ value: () => -operand!.value() }),
  plusMinus: ({ node }, [operand]) => {
    const factor = valueOfName(node.op) * (node.name === '\\pm' ? 1 : -1);
    return { value: () => factor * operand!.value() };
  },
  mul: (_, factors) => ({ value: () => productOf(factors) }),
  div: (_, [above, below]) => ({ value: () => above!.value() / offPole(below!.value()) }),
  pow: (_, [base, exponent]) => ({ value: () => power(base!.value(), exponent!.value()) }),
  root: (_, [radicand, degree]) => ({ value: () => power(radicand!.value(), 1 / offPole(degree!.value())) }),
  function: knownFunction,
  relation: condition,
  call,
  derivative,
  integral,
  series,
  limit,
  at: evaluationBar,
  bigOperator,
};

/** Each evaluation leaves the subtree's value in `latest`, at its row. */
function compile(row: Row, operands: readonly Term[], latest: number[]): Term {
  const { value, samples = 1 } =
    otherSpelling(row, operands) ?? rules[row.node.op]?.(row, operands) ?? opaque(row, operands);
  const { index } = row;
  let steps = 1;
  operands.forEach((operand, i) => (steps += operand.steps * (i === 0 ? samples : 1)));
  const noted = (): number => (latest[index] = value());
  return {
    row,
    steps,
    value: samples > 1 || isWorthRemembering(row, steps) ? remembered(noted, variablesUnder(row, [])) : noted,
  };
}

/** An operand of a sum or a product is the likeliest to lack the one variable that has just moved. */
function isWorthRemembering({ parent }: Row, steps: number): boolean {
  return steps >= leastRememberedSteps && (parent?.node.op === 'add' || parent?.node.op === 'mul');
}

const leastRememberedSteps = 4;

function variablesUnder({ variable, children }: Row, found: Variable[]): Variable[] {
  if (variable && !found.includes(variable)) found.push(variable);
  for (const child of children) variablesUnder(child, found);
  return found;
}

/** A value that is worked out again only when one of its variables has moved. */
function remembered(value: () => number, variables: readonly Variable[]): () => number {
  const at = variables.map(() => NaN);
  let last = NaN;
  return () => {
    let isKnown = !Number.isNaN(last);
    for (let i = 0; i < at.length; i++) {
      isKnown &&= at[i] === variables[i]!.value;
      at[i] = variables[i]!.value;
    }
    return isKnown ? last : (last = value());
  };
}

/** A term for each row, in the rows' order. */
export function compileAll(rows: readonly Row[], latest: number[]): Term[] {
  const terms = new Array<Term>(rows.length);
  for (let i = rows.length - 1; i >= 0; i--) {
    const operands = rows[i]!.children.map((child) => terms[child.index]!);
    terms[i] = compile(rows[i]!, operands, latest);
  }
  return terms;
}
