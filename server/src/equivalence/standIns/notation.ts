import { kindOf } from '../../formula/kinds';
import { letterOf } from '../../formula/parts';
import { isOp, makeNode, type Node } from '../../formula/tree';
import { symmetricSigns } from '../links';
import { minus, one, over, plus, real, scaled, times, unit } from './complex';
import { nameIn } from './names';
import { conjugate, derivative, dot, linear, magnitude, mean, multilinear, opaque, transpose } from './operators';
import type { Rendering } from './rendering';
import { arbitrary, weightOf, type Value } from './state';

const linearNames = /^(?:grad|divergence|curl|laplacian|tr|\\tilde|\\bar|\\hat)$/;
const multilinearNames = /^(?:cross|\\otimes|\*|\\wedge|\\odot)$/;
const highestOrder = 4;

/** The value of notation that has laws of its own. */
export function meaningOf(rendering: Rendering, node: Node): Value | undefined {
  const { op, name, args } = node;
  const twice = (operand = node.operand): Value => rendering.within(operand, 2);
  const isAngled = isOp(node, 'list', '\\langle \\rangle');
  if (op === 'derivative') return derivativeOf(rendering, node);
  if (op === 'differential') return linear(op, twice());
  if (op === 'matrix') return matrixOf(rendering, node);
  if (op === 'relation' && args.length === 2) return conditionOf(rendering, node);
  if (op === 'call') return callOf(rendering, node);
  if (isAngled && args.length === 1) return mean(twice());
  if (isAngled ? args.length === 2 : op === 'function' && /^(?:dot|inner)$/.test(name))
    return dot(...(args.map((arg) => withComponents(rendering, arg)) as [Value, Value]));
  if (op !== 'function' && op !== 'operator') return undefined;
  if (multilinearNames.test(name)) return multilinear(name, rendering.valuesOf(args));
  if (/^(?:max|min)$/.test(name)) return symmetric(name, rendering.valuesOf(args));
  if (name === 'binom' && isOp(node.second, 'number', '2')) {
    const count = twice();
    return (state) => scaled(times(count(state), minus(count(state), one)), 0.5);
  }
  if (args.length !== 1) return undefined;
  if (linearNames.test(name)) return linear(name, twice());
  if (name === 'sign') {
    const value = twice();
    const at = (factor: number): Value => opaque(name, [(state) => scaled(value(state), factor)]);
    const [ahead, behind] = [at(1), at(-1)];
    return (state) => minus(ahead(state), behind(state));
  }
  if (name === 'expectation') return mean(twice());
  if (name === 'abs' || name === 'norm') return magnitude(rendering.within(node.operand, 4));
  if (name === 'transpose') return transpose(withComponents(rendering, node.operand));
  if (name === 'adjoint') return conjugate(transpose(withComponents(rendering, node.operand)));
  if (name === 'conj' || (name === '^{*}' && !nameIn(node))) return conjugate(twice());
  if (name !== 're' && name !== 'im') return undefined;
  const value = twice();
  const other = conjugate(value);
  if (name === 're') return (state) => scaled(plus(value(state), other(state)), 0.5);
  return (state) => over(minus(value(state), other(state)), scaled(unit, state.isConjugated ? -2 : 2));
}

function withComponents(rendering: Rendering, operand: Node): Value {
  const value = rendering.within(operand, 2);
  const mark = (node: Node): void => {
    const quantity = rendering.quantityAt.get(node);
    if (quantity) quantity.showsComponents = true;
    else if (node.op === 'add' || node.op === 'neg') node.args.forEach(mark);
  };
  mark(operand);
  return value;
}

function derivativeOf(rendering: Rendering, node: Node): Value | undefined {
  const orders = node.args.flatMap((order, i) =>
    i > 0 && i % 2 === 0 ? Number(order.op === 'number' && order.name) : [],
  );
  const total = orders.reduce((sum, order) => sum + order, 0);
  if (total > highestOrder || !orders.every((order) => order > 0 && Number.isInteger(order))) return undefined;
  // Without an operand it acts on its neighbours, which a product of values cannot do.
  let value = rendering.within(node.body.op === 'blank' ? makeNode('fragment', '') : node.body, 2 ** total);
  orders.forEach((order, i) => {
    const variable = rendering.within(node.args[2 * i + 1]!, 2 ** total);
    for (let done = 0; done < order; done++) value = derivative(value, variable);
  });
  return value;
}

/** Linear in its entries. An ellipsis is an entry like any other. */
function matrixOf(rendering: Rendering, { args: rows }: Node): Value {
  const cells = rows.flatMap(({ args }, i) =>
    args.map((cell, j) => ({
      value: cell.op === 'constant' && cell.name.endsWith('dots') ? () => one : rendering.valueOf(cell),
      weights: [
        weightOf(`${i} ${j} ${rows.length} ${args.length}`),
        weightOf(`${j} ${i} ${args.length} ${rows.length}`),
      ],
    })),
  );
  return (state) =>
    cells.reduce(
      (sum, { value, weights }) => plus(sum, scaled(value(state), weights[Number(state.isTransposed)]!)),
      real(0),
    );
}

/** A relation inside a formula: the condition of a case, or an event. */
function conditionOf(rendering: Rendering, { name, args }: Node): Value | undefined {
  const sign = name.replace('>', '<').replace('\\ge', '\\le');
  if (symmetricSigns.has(name)) return symmetric(name, rendering.valuesOf(args));
  return opaque(sign, rendering.valuesOf(sign === name ? args : args.toReversed()));
}

function symmetric(name: string, args: readonly Value[]): Value {
  const seed = weightOf(name);
  return (state) => arbitrary(seed, [args.reduce((sum, arg) => plus(sum, arbitrary(seed, [arg(state)])), real(0))]);
}

function callOf(rendering: Rendering, call: Node): Value | undefined {
  const { callee, args } = call;
  if (letterOf(callee).name.startsWith('\\mathbb{E}') && args.length === 2)
    return mean(rendering.within(call.argument, 2));
  if (callee.op !== 'pow' || nameIn(call) || !nameIn(callee.base)) return undefined;
  // `f^2(x)` is a square, and only of a matrix is `A^{-1}(x)` a power too.
  if (callee.exponent.op !== 'number' && kindOf(callee.base) === 'scalar') return undefined;
  return rendering.valueOf(
    makeNode('pow', '', [makeNode('call', '', [callee.base, ...args.slice(1)], call), callee.exponent]),
  );
}
