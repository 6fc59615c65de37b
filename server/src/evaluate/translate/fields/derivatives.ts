import { called, differentiatedBy, symbolNode } from '../../../formula/build';
import { isUsually } from '../../../formula/letters/conventions';
import { hasProperty } from '../../../formula/letters/traits';
import { ungrouped, withArgs, type Node } from '../../../formula/tree';
import { freeVariables } from '../../../formula/variables';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { CannotEvaluate } from '../../budget';
import { signatureOf } from '../../notation/fields';
import { isReal, over, real, type Scalar } from '../../numbers/complex';
import { stateVariables, variableName } from '../../survey/dependence';
import { div, letBe, mul, number, total, Variable, where, zero, type Term } from '../../term';
import { unknownDerivative } from '../linearOperators';
import { primedName } from '../symbols';
import type { Translation } from '../translation';
import {
  determinant,
  entriesOf,
  isMatrix,
  isVector,
  mapEntries,
  mapLinear,
  matrixOf,
  realTermOf,
  termsOf,
  transposed,
  whole,
  type Value,
} from '../values';

/** Defined only where the term itself is. */
export function derivativeOf(translation: Translation, term: Term, variable: Term): Term {
  return where(translation.by(variable).of(term), term);
}

export function along(translation: Translation, value: Value, variable: Term): Value {
  return mapLinear(value, (term) => derivativeOf(translation, term, variable));
}

/** A body as a function of some variables, and the way back from those to the values that they stand for. */
interface Varied {
  readonly value: Value;
  readonly variables: readonly Term[];
  readonly shape: Value;
  readonly restored: (value: Value) => Value;
}

/** A variable may itself be a derivative, which holds others fixed in turn. */
function valueToHold(translation: Translation, name: string): Value {
  const { fixing, symbols } = translation;
  if (fixing.has(name)) throw new CannotEvaluate('a derivative in it would have to hold itself fixed');
  fixing.add(name);
  try {
    return translation.valueOf(symbols.dependence.nodeOf(name));
  } finally {
    fixing.delete(name);
  }
}

/** What is no plain variable, as q(t) or a symmetric matrix is not, is replaced by variables while the body is translated. */
export function varied(
  translation: Translation,
  body: () => Value,
  by: Node,
  fellows: readonly string[],
): Varied | undefined {
  const shape = translation.valueOf(by);
  const entries = entriesOf(shape);
  if (!entries.every(isReal)) return undefined;
  const terms = entries.map(({ re }) => re);
  const isPlain = terms.every((term) => term instanceof Variable) && new Set(terms).size === terms.length;
  if (!isPlain && !(by.op === 'symbol' || by.op === 'derivative')) return undefined;
  const replacements: [Variable, Term][] = [];
  const replaced = (name: string, value: Value): readonly [string, Value] => [
    name,
    mapLinear(
      mapEntries(value, (z) => (z.re === zero ? { ...z, re: number(0) } : z)),
      (term) => {
        const variable = new Variable(`${name} ${translation.depth} ${replacements.length}`, 'bound');
        replacements.push([variable, term]);
        return variable;
      },
    ),
  ];
  const own = isPlain ? [] : [replaced(variableName(by), shape)];
  const fixed = fellows.map((name) => replaced(name, valueToHold(translation, name)));
  const value = translation.holding([...own, ...fixed], body);
  const restored = (result: Value): Value =>
    mapLinear(result, (term) => replacements.reduce((inner, [variable, at]) => letBe(variable, at, inner), term));
  return { value, variables: isPlain ? terms : termsOf(own[0]![1]), shape, restored };
}

/** A number by a vector or a matrix has that shape. A vector by a vector has a row for each of its entries. */
export function slopesOf(
  translation: Translation,
  value: Value,
  { variables, shape }: Pick<Varied, 'variables' | 'shape'>,
): Value | undefined {
  const slopes = variables.map((variable) => along(translation, value, variable));
  if (!isMatrix(shape)) return slopes[0];
  if (!isMatrix(value))
    return matrixOf(shape.length, shape[0]!.length, (i, j) => slopes[i * shape[0]!.length + j] as Scalar);
  return isVector(value) && isVector(shape) ? transposed(slopes.map(entriesOf)) : undefined;
}

/** The same the other way round, if that is being tried. */
export function inLayout(translation: Translation, slopes: Value | undefined): Value | undefined {
  if (!slopes || !isMatrix(slopes)) return slopes;
  translation.hasLayout ||= !translation.options.facts?.fixesLayout || isVector(slopes);
  return translation.swapsLayout ? transposed(slopes) : slopes;
}

/** By a function of one variable: dy/du is dy/dx over du/dx. */
function throughParameter(translation: Translation, value: Value, by: Node): Value | undefined {
  const [parameter, other] = translation.symbols.dependence.variablesOf(by.name) ?? [];
  const variable = parameter && !other ? realTermOf(translation.valueOf(symbolNode(parameter))) : undefined;
  const below =
    variable instanceof Variable ? realTermOf(along(translation, translation.valueOf(by), variable)) : undefined;
  return below && mapLinear(along(translation, value, variable!), (term) => div(term, below));
}

function once(translation: Translation, body: () => Value, by: Node, isPartial: boolean): Value | undefined {
  const { dependence } = translation.symbols;
  const name = variableName(by);
  if (!isPartial && dependence.variablesOf(name) && !translation.heldValue(name))
    return throughParameter(translation, body(), by);
  const parts = varied(translation, body, by, isPartial ? dependence.fellowsOf(name) : []);
  const slopes = parts && slopesOf(translation, parts.value, parts);
  if (!slopes) return undefined;
  if (
    translation.premises.definitions.has(name) &&
    termsOf(slopes).every((term) => term === zero || term.operand === zero)
  )
    translation.distrust(`it depends on what is held fixed as ${name} varies`);
  return parts.restored(isMatrix(parts.shape) ? inLayout(translation, slopes)! : slopes);
}

export function derivative(translation: Translation, node: Node): Value | undefined {
  const held = node.body.op === 'symbol' ? translation.heldValue(variableName(node)) : undefined;
  const [body, ...variablesAndOrders] = node.args as [Node, ...Node[]];
  if (held || body.op === 'blank') return held;
  const steps = variablesAndOrders.flatMap((by, i) => {
    const order = i % 2 === 0 ? (translation.wholeOf(variablesAndOrders[i + 1]!) ?? NaN) : 0;
    return order <= evaluationLimits.derivativeOrder && order >= 0
      ? Array<Node | undefined>(order).fill(by)
      : [undefined];
  });
  const isComputed = (by: Node | undefined): boolean =>
    by !== undefined &&
    (by.op === 'symbol' || by.op === 'derivative' || (by.op === 'index' && translation.sizes.isCounted));
  if (!steps.every(isComputed)) return unknownDerivative(translation, node);
  let isLost = false;
  const after = (count: number): Value => {
    const value =
      count === 0
        ? translation.valueOf(body)
        : once(translation, () => after(count - 1), steps[count - 1]!, node.name !== 'd');
    isLost ||= !value;
    return value ?? whole(0);
  };
  const value = after(steps.length);
  if (isLost) return unknownDerivative(translation, node);
  return ungrouped(body).op === 'symbol' || body.op === 'call' ? translation.show(node, value) : value;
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
  return derivative(translation, differentiatedBy(base, symbolNode(by), Number(node.name)));
}

/** Each variable has a differential of its own, so d(x^2) is 2x dx. */
export function differential(translation: Translation, node: Node): Value | undefined {
  if (node.name !== 'd') return undefined;
  const { symbols, premises } = translation;
  const names = premises
    .namesThrough(node.operand)
    .flatMap((name) => [name, ...(symbols.dependence.variablesOf(name) ?? [])]);
  const isShown = (name: string): boolean =>
    symbols.has((other) => other.op === 'differential' && other.operand.name === name);
  // A letter whose own differential stands nowhere may be a constant.
  const isConstant = (name: string): boolean =>
    hasProperty(symbols.traits.get(name), 'constant') || (!isShown(name) && isUsually(name, 'parameter'));
  const varying = names.filter((name) => !isConstant(name) && !premises.definitions.has(name));
  if (
    !varying.every((name) => isShown(name) || stateVariables.includes(name)) ||
    symbols.hasProcess ||
    symbols.seen.has('bigOperator')
  )
    translation.distrust('it depends on which symbols under a differential vary');
  translation.inventions++;
  const value = translation.valueOf(node.operand);
  const variables = translation.variables.filter(({ name, part }) => varying.includes(name) && !part.includes('/'));
  if (variables.length === 0 || names.some((name) => translation.heldValue(name))) return undefined;
  const change = (term: Term, variable: Variable): Term =>
    mul(derivativeOf(translation, term, variable), translation.variable(variable.name, `${variable.part}/d`));
  return translation.show(
    node,
    mapLinear(value, (term) => total(variables.map((variable) => change(term, variable)))),
  );
}

/** `(\partial A/\partial B)_C` is the quotient of two Jacobians by the variables of state. */
export function heldDerivative(translation: Translation, node: Node): Value | undefined {
  const states = stateVariables.map((name) => translation.variable(name));
  const terms = node.args.map((arg) => realTermOf(translation.valueOf(arg)));
  if (!terms.every((term) => term !== undefined)) return undefined;
  const [a, b, c] = terms.map((term) => states.map((state) => real(derivativeOf(translation, term, state))));
  return over(determinant([a!, c!]), determinant([b!, c!]));
}

/** `\frac{df}{dx}(a)` and `\frac{\partial f}{\partial x}(a, b)`. */
export function derivativeAt(translation: Translation, [callee, ...args]: readonly Node[]): Value | undefined {
  const [body, variable, ...rest] = callee!.args as [Node, Node, ...Node[]];
  if (body.op !== 'symbol') return undefined;
  const applied = (to: readonly Node[]): Node => withArgs(callee!, callee!.args.with(0, called(body, ...to)));
  if (args.every((arg) => arg.op === 'symbol') && args.some((arg) => arg.name === variable.name))
    return translation.valueOf(applied(args));
  const signature = args.length === 1 && rest.length === 1 ? [variable.name] : signatureOf(body, translation.notation);
  if (signature.length !== args.length || !signature.includes(variable.name)) return undefined;
  const variables = signature.map((name) => new Variable(name, 'bound'));
  const points = args.map((arg) => realTermOf(translation.valueOf(arg)));
  if (!points.every((point) => point !== undefined)) return undefined;
  translation.functionArguments.push(...points);
  const value = translation.holding(
    signature.map((name, i) => [name, real(variables[i]!)] as const),
    () => translation.valueOf(applied(signature.map(symbolNode))),
  );
  return mapLinear(value, (term) => variables.reduce((inner, each, i) => letBe(each, points[i]!, inner), term));
}
