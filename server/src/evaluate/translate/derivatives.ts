import { coordinates } from '../../formula/letters/conventions';
import { contains, makeNode, ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { differentiate } from '../differentiate';
import { plus, type Scalar } from '../numbers/complex';
import { div, mul, total, Variable, where, type Term } from '../term';
import { unknownDerivative, unknownGradient } from './linearOperators';
import { primedName, symbolNode } from './symbols';
import type { Translation } from './translation';
import {
  column,
  crossed,
  entriesOf,
  fold,
  isMatrix,
  isSpaceVector,
  mapLinear,
  realTermOf,
  sumOf,
  type Value,
} from './values';

/** Defined only where the term itself is. */
export function derivativeOf(translation: Translation, term: Term, variable: Term): Term {
  return where(differentiate(term, variable, translation.budget), term);
}

/** By a variable, or by a function of one: dy/du is dy/dx over du/dx. */
function byName(translation: Translation, value: Value, by: Node): Value | undefined {
  const variable = by.op === 'symbol' ? realTermOf(translation.valueOf(by)) : undefined;
  if (!variable) return undefined;
  if (variable instanceof Variable) return mapLinear(value, (term) => derivativeOf(translation, term, variable));
  const [parameter, other] = translation.symbols.dependence.variablesOf(by.name)?.map(symbolNode) ?? [];
  if (!parameter || other) return undefined;
  const [above, below] = [value, translation.valueOf(by)].map((each) => byName(translation, each, parameter));
  return above && below && mapLinear(above, (term) => div(term, realTermOf(below)!));
}

export function derivative(translation: Translation, node: Node): Value | undefined {
  const [body, ...variablesAndOrders] = node.args as [Node, ...Node[]];
  if (body.op === 'blank') return undefined;
  const isComputed = (each: Node, i: number): boolean =>
    i % 2 === 1
      ? each.op === 'number' &&
        Number.isInteger(Number(each.name)) &&
        Number(each.name) <= evaluationLimits.derivativeOrder
      : each.op === 'symbol' &&
        translation.symbols.kindOf(each) === 'scalar' &&
        (node.name === 'd' || !translation.symbols.dependence.variablesOf(each.name));
  if (!variablesAndOrders.every(isComputed)) return unknownDerivative(translation, node);
  let value: Value | undefined = translation.valueOf(body);
  for (let i = 0; i < variablesAndOrders.length; i += 2) {
    const by = variablesAndOrders[i]!;
    const order = Number(variablesAndOrders[i + 1]!.name);
    for (let done = 0; value && done < order; done++) value = byName(translation, value, by);
  }
  return value && (ungrouped(body).op === 'symbol' || body.op === 'call' ? translation.show(node, value) : value);
}

/** y' and (uv)' are derivatives, if anything in them varies. */
export function prime(translation: Translation, node: Node): Value | undefined {
  const { dependence } = translation.symbols;
  const base = ungrouped(node.base);
  const [own, other] = dependence.variablesOf(base.name) ?? [];
  if (base.op === 'symbol' && (!own || other)) return primedName(translation, node);
  const by = own ?? dependence.primeVariable;
  const varies = freeVariables(base).some((name) => name === by || dependence.variablesOf(name)?.includes(by));
  if (!varies || base.op === 'index') return undefined;
  const written = makeNode('derivative', 'd', [base, symbolNode(by), makeNode('number', node.name)]);
  return derivative(translation, written);
}

/** Each variable has a differential of its own, so d(x^2) is 2x dx. */
export function differential(translation: Translation, node: Node): Value | undefined {
  if (node.name !== 'd') return undefined;
  translation.isArbitrary = false;
  translation.inventions++;
  const value = translation.valueOf(node.operand);
  const { dependence } = translation.symbols;
  const names = freeVariables(node.operand).flatMap((name) => [name, ...(dependence.variablesOf(name) ?? [])]);
  const variables = translation.variables.filter(({ name, part }) => names.includes(name) && !part.includes('/'));
  if (variables.length === 0 || names.some((name) => translation.boundVariable(name))) return undefined;
  const change = (term: Term, variable: Variable): Term =>
    mul(derivativeOf(translation, term, variable), translation.variable(variable.name, `${variable.part}/d`));
  return mapLinear(value, (term) => total(variables.map((variable) => change(term, variable))));
}

/** Gradient, divergence, curl and Laplacian, in Cartesian coordinates. Other coordinates are as likely. */
export function fieldDerivative(translation: Translation, { name, operand }: Node): Value | undefined {
  translation.isArbitrary = false;
  const isOverSpace =
    !contains(operand, ({ op, name }) => op === 'call' || op === 'index' || name === 'norm') ||
    freeVariables(operand).some((each) => coordinates.includes(each));
  if (name === 'grad' && !isOverSpace) return unknownGradient(translation, operand);
  const field = translation.valueOf(operand);
  const axes = coordinates
    .slice(0, translation.dimension)
    .map((axis) => realTermOf(translation.valueOf(symbolNode(axis))));
  if (!axes.every((axis) => axis instanceof Variable)) return undefined;
  const along = (value: Value, i: number): Value =>
    mapLinear(value, (term) => derivativeOf(translation, term, axes[i]!));
  const entries = entriesOf(field);
  const slope = (i: number, j: number): Scalar => along(entries[j]!, i) as Scalar;
  if (name === 'laplacian')
    return fold(
      axes.map((_, i) => along(along(field, i), i)),
      sumOf,
    );
  if (name === 'grad') return isMatrix(field) ? undefined : column(axes.map((_, i) => slope(i, 0)));
  if (entries.length !== axes.length) return undefined;
  if (name === 'divergence') return axes.map((_, i) => slope(i, i)).reduce(plus);
  return isSpaceVector(field) ? crossed(slope) : undefined;
}
