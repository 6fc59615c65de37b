import { called, differentiatedBy, symbolNode } from '../../../formula/build';
import { isUsually } from '../../../formula/letters/conventions';
import { filedName } from '../../../formula/parts';
import { printLatex } from '../../../formula/print';
import { ungrouped, withTraits, type Node } from '../../../formula/tree';
import { freeVariables } from '../../../formula/variables';
import { over, real, unity, type Scalar } from '../../numbers/complex';
import { variableName } from '../../survey/dependence';
import { add, number, one, sqrt, square, total, Variable, zero, type Term } from '../../term';
import { unknownDerivative } from '../linearOperators';
import type { Translation } from '../translation';
import {
  column,
  crossed,
  entriesOf,
  fold,
  isMatrix,
  isSpaceVector,
  isVector,
  mapLinear,
  productOf,
  realTermOf,
  scaled,
  sumOf,
  transposed,
  type Matrix,
  type Value,
} from '../values';
import { along, inLayout, slopesOf, varied } from './derivatives';

/** The coordinates that ∇ differentiates by, where those are x, y and z. */
export function axesOf(translation: Translation): Term[] {
  return translation.symbols.dependence.axes.map((axis) =>
    realTermOf(translation.heldValue(axis) ?? real(translation.variable(axis)))!,
  );
}

function position(translation: Translation): Matrix {
  return column(axesOf(translation).map(real));
}

/** Beside ∇, the bold x or r is the position, r its length, and a hat makes unit vectors. */
export function placeSymbol(translation: Translation, node: Node): Value | undefined {
  const { name } = node;
  const { axes } = translation.symbols.dependence;
  if (axes.length === 0) return undefined;
  const radius = (): Scalar => real(sqrt(total(axesOf(translation).map(square))));
  if (isUsually(name, 'position')) return translation.show(name, position(translation));
  if (axes.includes(name)) return translation.show(name, real(translation.variable(name)));
  if (name === 'r') return translation.guess('r is the distance from the origin') ? radius() : undefined;
  const letter = /^(?:\\hat\{(?:\\mathbf\{)?|\\mathbf\{\\hat\{|\\(?:mathbf|hat|vec)\{e\}_\{)([xyzr])\}+$/.exec(
    name,
  )?.[1];
  if (!letter) return undefined;
  return letter === 'r'
    ? scaled(over(unity, radius()), position(translation))
    : column(axes.map((axis) => real(axis === letter ? one : zero)));
}

/** `x_i` beside `\partial_i` or ∇. */
export function coordinateOf(translation: Translation, member: Node, indices: readonly number[]): Value | undefined {
  if (translation.symbols.dependence.axes.length === 0) return undefined;
  const axis = /^[xr]_$/.test(filedName(member)) ? axesOf(translation)[indices[0]! - 1] : undefined;
  return axis && translation.show(`${member.base.name}_{${indices[0]}}`, real(axis));
}

/** A field with the variables of its position. In ∇f(Ax) it is f that is differentiated, and Ax is where. */
function overSpace(translation: Translation, body: Node): ReturnType<typeof varied> {
  const { position: own } = translation.symbols.dependence;
  if (!own) {
    const variables = axesOf(translation);
    if (!variables.every((axis) => axis instanceof Variable)) return undefined;
    return { value: translation.valueOf(body), variables, shape: position(translation), restored: (value) => value };
  }
  const point =
    body.op === 'call' && body.args.length === 2 && body.argument.name !== own.name
      ? translation.valueOf(body.argument)
      : undefined;
  if (!point || !isVector(point)) return varied(translation, () => translation.valueOf(body), own, []);
  const place = withTraits(symbolNode(`place ${translation.depth}`), undefined);
  return translation.holding([[place.name, mapLinear(point, (term) => add(term, number(0)))]], () =>
    varied(translation, () => translation.valueOf(called(body.callee, place)), place, []),
  );
}

/** In optimization, ∇² is the matrix of second derivatives. */
function isHessian({ symbols }: Translation): boolean {
  return symbols.dependence.position !== undefined && !isUsually(symbols.dependence.position.name, 'position')
    ? true
    : symbols.seen.has('transpose') && !symbols.seen.has('divergence');
}

/** Gradient, divergence, curl, Laplacian and advection, in Cartesian coordinates. */
export function fieldDerivative(translation: Translation, node: Node): Value | undefined {
  const { name, operand } = node;
  const { symbols } = translation;
  // Beside ∇, an angle or a derivative by the radius is a sign of other coordinates.
  if (
    symbols.seen.has('derivative') &&
    symbols.has(({ op, variable }) => op === 'derivative' && /^(?:r|\\theta|\\rho|\\phi|\\varphi)$/.test(variable.name))
  )
    translation.distrust('it depends on the coordinates');
  // Once its point is put in, as in ∇f(1, 2), nothing is left of a field.
  if (freeVariables(operand).length === 0) translation.distrust('it depends on where the derivative is taken');
  const field = overSpace(translation, operand);
  if (!field) return undefined;
  const { value, variables, restored } = field;
  const slope = (each: Value, i: number): Value => along(translation, each, variables[i]!);
  const sumOver = (term: (i: number) => Value): Value =>
    fold(
      variables.map((_, i) => term(i)),
      sumOf,
    )!;
  const gradient = (each: Value): Value | undefined => {
    const slopes = slopesOf(translation, each, field);
    return isMatrix(each) && slopes ? transposed(slopes as Matrix) : slopes;
  };
  const result = ((): Value | undefined => {
    if (name === 'grad')
      return isMatrix(value) && !symbols.has((other) => other.name === 'dot' && other.second === node)
        ? inLayout(translation, gradient(value))
        : gradient(value);
    if (name === 'laplacian')
      return !isMatrix(value) && isHessian(translation)
        ? gradient(gradient(value)!)
        : sumOver((i) => slope(slope(value, i), i));
    if (name === 'advection') {
      const velocity = entriesOf(translation.valueOf(node.second));
      return velocity.length === variables.length
        ? sumOver((i) => productOf(velocity[i]!, slope(value, i))!)
        : undefined;
    }
    if (!isMatrix(value) || (value.length !== variables.length && entriesOf(value).length !== variables.length))
      return undefined;
    const entries = entriesOf(value);
    if (name === 'curl') return isSpaceVector(value) ? crossed((i, j) => slope(entries[j]!, i) as Scalar) : undefined;
    if (isVector(value)) return sumOver((i) => slope(entries[i]!, i));
    const rows = inLayout(translation, value) as Matrix;
    return sumOver((i) => slope(column(rows[i]!), i));
  })();
  return result && restored(result);
}

/** `\nabla_x f` has the shape of x, whatever the layout of other derivatives. */
export function gradientByArray(translation: Translation, node: Node): Value | undefined {
  const { name, body, variable } = node;
  // A lone capital among the terms, such as a loss, may hide the variable.
  const hides = (term: Node): boolean =>
    term.op === 'symbol' &&
    isUsually(term.name, 'capital') &&
    !translation.premises.definitions.has(term.name) &&
    term.name !== variable.name;
  const isHidden = ungrouped(body).op === 'add' && ungrouped(body).args.some(hides);
  const parts = isHidden
    ? undefined
    : varied(
        translation,
        () => translation.valueOf(body),
        variable,
        translation.symbols.dependence.fellowsOf(variableName(variable)),
      );
  const first = parts && slopesOf(translation, parts.value, parts);
  const slopes = first && name === 'hessian by' ? slopesOf(translation, first, parts) : first;
  // A term that does not show the variable may hide it.
  if (
    !translation.premises.namesThrough(body).includes(filedName(variable)) &&
    !translation.symbols.dependence.variablesOf(body.name) &&
    translation.chance.randomness.densities.size === 0
  )
    translation.distrust(`it depends on what varies with ${printLatex(variable)}`);
  if (!parts || !slopes)
    return unknownDerivative(translation, differentiatedBy(body, variable, name === 'hessian by' ? 2 : 1, name));
  return parts.restored(isMatrix(parts.value) ? inLayout(translation, slopes)! : slopes);
}
