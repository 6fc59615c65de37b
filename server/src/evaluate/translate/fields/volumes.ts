import { added, divided, multiplied, numeral } from '../../../formula/build';
import { degreeOf, exponentIn, factorsOf, mentions } from '../../../formula/parts';
import type { Node } from '../../../formula/tree';
import { contains } from '../../../formula/tree';
import { exp, minus, plus, real, times, type Scalar } from '../../numbers/complex';
import {
  apply,
  div,
  half,
  infinity,
  mul,
  neg,
  number,
  one,
  pi,
  pow,
  sqrt,
  sub,
  Term,
  total,
  two,
  Variable,
  zero,
} from '../../term';
import { addValues } from '../algebra';
import { inventedFunction, operandTerms } from '../inventions';
import type { Translation } from '../translation';
import {
  addAll,
  column,
  determinant,
  inverse,
  isMatrix,
  mapLinear,
  matrixOf,
  multiplyAll,
  productOf,
  transposed,
  whole,
  type Matrix,
  type Value,
} from '../values';

/** Three places and weights that give the mean of any polynomial up to this degree under the standard normal law. */
export const normalRule = {
  degree: 5,
  nodes: [
    [neg(sqrt(number(3))), div(one, number(6))],
    [zero, div(two, number(3))],
    [sqrt(number(3)), div(one, number(6))],
  ],
} as const;

/** The lower triangle L for which L Lᵀ is a definite matrix. */
function triangularRoot(matrix: Matrix): Matrix {
  const root: Term[][] = matrix.map(() => matrix.map(() => zero));
  matrix.forEach((row, i) => {
    for (let j = 0; j <= i; j++) {
      const rest = sub(row[j]!.re, total(root[j]!.slice(0, j).map((entry, k) => mul(entry, root[i]![k]!))));
      root[i]![j] = i === j ? sqrt(rest) : div(rest, root[j]![j]!);
    }
  });
  return root.map((row) => row.map(real));
}

/** The mean of a polynomial of a normal vector. */
export function normalMean(
  translation: Translation,
  mean: Matrix,
  covariance: Matrix,
  at: (point: Matrix) => Value,
): Value | undefined {
  const root = triangularRoot(covariance);
  let points: [Term[], Term][] = [[[], one]];
  for (let i = 0; i < mean.length; i++)
    points = points.flatMap(([place, weight]) =>
      normalRule.nodes.map(([x, share]): [Term[], Term] => [[...place, x], mul(weight, share)]),
    );
  return addValues(
    translation,
    points.map(([place, weight]) =>
      productOf(real(weight), at(addAll(mean, multiplyAll(root, column(place.map(real))))))!,
    ),
  );
}

/** A polynomial times the exponential of a real quadratic, over all of space. */
function gaussianIntegral(translation: Translation, { body, variable }: Node, size: number): Value | undefined {
  const factors =
    body.op === 'div' ? [...factorsOf(body.numerator), divided(numeral(1), body.denominator)] : factorsOf(body);
  const exponent = added(...factors.flatMap((factor) => exponentIn(factor) ?? []));
  const rest = multiplied(...factors.filter((factor) => !exponentIn(factor)));
  if (degreeOf(exponent, variable.name) !== 2 || degreeOf(rest, variable.name) > normalRule.degree) return undefined;
  const at = (tree: Node, point: Matrix): Value =>
    translation.holding([[variable.name, point]], () => translation.valueOf(tree));
  // A quadratic is known from its values at the corners of a few unit steps.
  const height = (...steps: (readonly [number, number])[]): Scalar =>
    at(
      exponent,
      matrixOf(size, 1, (i) => whole(steps.reduce((sum, [axis, step]) => sum + (axis === i ? step : 0), 0))),
    ) as Scalar;
  const origin = height();
  if (isMatrix(origin)) return undefined;
  const slope = matrixOf(size, 1, (i) => times(real(half), minus(height([i, 1]), height([i, -1]))));
  const curvature = matrixOf(size, size, (i, j) =>
    minus(plus(height([i, 1]), height([j, 1])), plus(height([i, 1], [j, 1]), origin)),
  );
  const covariance = inverse(curvature.map((row) => row.map(({ re }) => real(re))));
  const centre = multiplyAll(covariance, slope);
  const peak = exp(plus(origin, times(real(half), multiplyAll(transposed(slope), centre)[0]![0]!)));
  const volume = real(sqrt(mul(pow(mul(two, pi), number(size)), determinant(covariance).re)));
  const mean = mentions(rest, variable.name)
    ? normalMean(translation, centre, covariance, (point) => at(rest, point))
    : translation.valueOf(rest);
  return mean && productOf(times(peak, volume), mean);
}

/** Of a function of the length alone, shell by shell. */
function radialIntegral(translation: Translation, { body, variable }: Node, size: number): Value | undefined {
  const isDirected = (node: Node): boolean =>
    /^(?:abs|norm)$/.test(node.name) && node.operand.name === variable.name
      ? false
      : node.name === variable.name || node.args.some(isDirected);
  if (isDirected(body) || !mentions(body, variable.name) || contains(body, ({ op }) => op === 'call')) return undefined;
  const radius = new Variable(variable.name, 'bound');
  const value = translation.holding([[variable.name, matrixOf(size, 1, (i) => real(i === 0 ? radius : zero))]], () =>
    translation.valueOf(body),
  );
  const shell = div(
    mul(mul(two, pow(pi, number(size / 2))), pow(radius, number(size - 1))),
    apply('gamma', number(size / 2)),
  );
  return mapLinear(value, (term) => new Term('integral', [mul(shell, term), radius, zero, infinity]));
}

/** An integral over a vector. Any but a Gaussian one stands for a weighted sum at a few places. */
export function volumeIntegral(translation: Translation, node: Node): Value | undefined {
  const { body, variable } = node;
  const [size] = translation.sizes.of(variable, 'vector');
  const region = node.op === 'integral' && node.lower.op !== 'blank' ? [node.lower] : [];
  const exact =
    region.length === 0 && node.name !== '\\oint'
      ? (gaussianIntegral(translation, node, size) ?? radialIntegral(translation, node, size))
      : undefined;
  if (exact) return exact;
  translation.distrust();
  const ends = operandTerms(translation, region);
  const invent = (part: string): Scalar =>
    real(inventedFunction(translation, `linear ${node.name === '\\oint'}`, part, ends));
  const terms = ['first', 'second', 'third'].map((label) => {
    const place = matrixOf(size, 1, (i) => invent(`${label} place ${i}`));
    return productOf(
      invent(`${label} weight`),
      translation.holding([[variable.name, place]], () => translation.valueOf(body)),
    )!;
  });
  return addValues(translation, terms);
}
