import { filled } from '../../../formula/build';
import { treeHash } from '../../../formula/hash';
import type { Node } from '../../../formula/tree';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { CannotEvaluate } from '../../budget';
import { laws, type Law } from '../../notation/laws';
import { ln, minus, real, type Scalar } from '../../numbers/complex';
import {
  add,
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
  square,
  sub,
  Term,
  two,
  Variable,
  zero,
  type Domain,
} from '../../term';
import { addValues } from '../algebra';
import { branchOn } from '../conditions';
import { normalMean, normalRule } from '../fields/volumes';
import type { Translation } from '../translation';
import {
  addAll,
  determinant,
  differenceOf,
  identity,
  inverse,
  isMatrix,
  isSquare,
  mapLinear,
  matrixOf,
  multiplyAll,
  productOf,
  realTermOf,
  scaled,
  termsOf,
  trace,
  transposed,
  whole,
  type Matrix,
  type Value,
} from '../values';
import { meanOf } from './averages';

/** Two places with the right mean, variance and skew give the mean of any polynomial up to this degree. */
const twoPointDegree = 3;

/** The parameters of a law by the letters of its formulas. One that is a plain variable is kept to its range. */
function parametersOf(translation: Translation, node: Node): [Law, (readonly [string, Value])[]] {
  const law = laws[node.first.name]!;
  if (law.convention) translation.guess(law.convention);
  const held = law.parameters.map(([letter, range], i) => {
    const value = translation.valueOf(node.args[i + 1]!);
    const term = realTermOf(value);
    const variable = term?.op === 'pow' ? term.operand : term;
    if (variable instanceof Variable && range === 'positive') variable.isPositive = true;
    else if (variable instanceof Variable && range !== 'real') variable.domain = range as Domain;
    return [letter, value] as const;
  });
  return [law, held];
}

/** A formula of the table of laws. Its letters are all held, so that no symbol of the text gets into it. */
function fromTable(
  translation: Translation,
  latex: string,
  held: readonly (readonly [string, Value])[],
): Term | undefined {
  if (latex.includes('infty')) return latex[0] === '-' ? neg(infinity) : infinity;
  return realTermOf(translation.holding(held, () => translation.valueOf(filled(latex))));
}

/** The mean and the covariance of a normal vector. A number beside a matrix, or the reverse, is filled out. */
function normalVector(held: readonly (readonly [string, Value])[]): [Matrix, Matrix] | undefined {
  const [mean, covariance] = held.map(([, value]) => value) as [Value, Value];
  const size = [mean, covariance].find(isMatrix)?.length;
  if (!size || size > evaluationLimits.matrixSize) return undefined;
  const both: [Matrix, Matrix] = [
    isMatrix(mean) ? mean : matrixOf(size, 1, () => mean),
    isMatrix(covariance) ? covariance : scaled(covariance, identity(size)),
  ];
  return both[0][0]!.length === 1 && isSquare(both[1]) && both[1].length === size ? both : undefined;
}

function quadraticForm(vector: Matrix, matrix: Matrix): Term {
  return multiplyAll(transposed(vector), matrix, vector)[0]![0]!.re;
}

export function densityAt(translation: Translation, node: Node, point: Value): Value | undefined {
  const [law, held] = parametersOf(translation, node);
  const vector = node.first.name === 'normal' ? normalVector(held) : undefined;
  if (!vector) {
    const density = isMatrix(point) ? undefined : fromTable(translation, law.density, [...held, ['x', point]]);
    return density && real(density);
  }
  const [mean, covariance] = vector;
  const gap = differenceOf(point, mean);
  if (!gap || !isMatrix(gap)) return undefined;
  translation.sizes.noteMeasure();
  const volume = sqrt(mul(pow(mul(two, pi), number(mean.length)), determinant(covariance).re));
  return real(div(apply('exp', neg(mul(half, quadraticForm(gap, inverse(covariance))))), volume));
}

/** The mean of something under a named law, given its value at each point and its degree if it is a polynomial. */
export function meanUnderLaw(
  translation: Translation,
  node: Node,
  degree: number,
  at: (point: Value) => Value | undefined,
): Value | undefined {
  const [law, held] = parametersOf(translation, node);
  const valueAt = (point: Value): Value => {
    const value = at(point);
    if (!value) throw new CannotEvaluate('an average in it cannot be computed');
    return value;
  };
  if (node.first.name === 'normal') {
    const vector = normalVector(held);
    const [mean, covariance] = vector ?? [[[held[0]![1] as Scalar]], [[held[1]![1] as Scalar]]];
    if (degree <= normalRule.degree)
      return normalMean(translation, mean, covariance, (point) => valueAt(vector ? point : point[0]![0]!));
    if (vector) return undefined;
  }
  const [from, to] = law.support.map((bound) => fromTable(translation, bound, held));
  const x = new Variable(`draw ${translation.depth}`, 'bound');
  const density = fromTable(translation, law.density, [...held, ['x', real(x)]]);
  if (!from || !to || !density) return undefined;
  const meanOfTerm = (term: Term): Term =>
    new Term(law.isDiscrete ? 'sum' : 'integral', [mul(density, term), x, from, to]);
  if (degree > twoPointDegree) return mapLinear(valueAt(real(x)), meanOfTerm);
  const [mean, spread, skew] = translation.kept(`moments ${treeHash(node)}`, () => {
    const [first, second, third] = [x, square(x), mul(x, square(x))].map(meanOfTerm) as [Term, Term, Term];
    const variance = sub(second, square(first));
    return [
      first,
      variance,
      div(sub(third, mul(first, add(mul(number(3), variance), square(first)))), mul(two, variance)),
    ] as const;
  });
  const reach = sqrt(add(spread, square(skew)));
  const terms = [reach, neg(reach)].map((side) =>
    productOf(real(div(sub(side, skew), mul(two, side))), valueAt(real(add(mean, add(skew, side)))))!,
  );
  return addValues(translation, terms);
}

/** The divergence of Kullback and Leibler between two named laws. */
export function divergenceOfLaws(translation: Translation, first: Node, second: Node): Value | undefined {
  if (first.first.name !== 'normal' || second.first.name !== 'normal') {
    const logOf = (law: Node, point: Value): Scalar => ln(densityAt(translation, law, point) as Scalar);
    return meanUnderLaw(translation, first, Infinity, (point) => minus(logOf(first, point), logOf(second, point)));
  }
  const helds = [first, second].map((law) => parametersOf(translation, law)[1]);
  const size =
    helds
      .flat()
      .map(([, value]) => value)
      .find(isMatrix)?.length ?? 1;
  const sized = helds.map(([mean, spread]) =>
    normalVector([[mean![0], isMatrix(mean![1]) ? mean![1] : matrixOf(size, 1, () => mean![1] as Scalar)], spread!]),
  );
  if (!sized[0] || !sized[1]) return undefined;
  const [[meanOfFirst, ofFirst], [meanOfSecond, ofSecond]] = [sized[0], sized[1]];
  const precision = inverse(ofSecond);
  const logRatio = apply('ln', div(determinant(ofSecond).re, determinant(ofFirst).re));
  const distance = quadraticForm(addAll(meanOfFirst, scaled(whole(-1), meanOfSecond)), precision);
  if (size > 1) translation.sizes.noteMeasure();
  return real(mul(half, add(sub(trace(multiplyAll(precision, ofFirst)).re, number(size)), add(distance, logRatio))));
}

/** The chance of some comparisons of variables that have laws. */
export function chanceUnderLaws(translation: Translation, events: readonly Node[]): Value | undefined {
  const { chance } = translation;
  const indicator = (): Value => {
    const branches = events.map((event) => branchOn(translation, event));
    if (!branches.every((branch) => branch !== undefined))
      throw new CannotEvaluate('an event in it cannot be computed');
    return real(branches.reduce<Term>((rest, branch) => branch(rest, zero), one));
  };
  const [only] = events;
  const law = events.length === 1 && only!.name === '=' ? chance.drawOf(only!.left)?.law : undefined;
  if (law && laws[law.first.name]!.isDiscrete) {
    const point = translation.valueOf(only!.right);
    translation.restrict(termsOf(point)[0]!, 'count');
    return densityAt(translation, law, point);
  }
  return meanOf(translation, indicator, { measure: '', given: [] });
}
