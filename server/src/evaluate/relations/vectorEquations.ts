import { describePoint, friendlyPoints } from '../counterexample';
import { differentiate } from '../differentiate';
import { minus, over, type Scalar } from '../numbers/complex';
import { doubles } from '../numbers/doubles';
import { equal, unknown, type Decision, type Explanation } from '../outcome';
import { moved, regions, samplePoint, type Point } from '../points';
import { standingOf } from '../sampler';
import { div, letBe, sub, zero, type Term, type Variable } from '../term';
import { isMatrix, mapLinear, termsOf, type Value } from '../translate/values';
import type { Residuals } from './residuals';

/** Fewer than a double has, so that 6 is not shown as 6.000000000000001. */
const solutionDigits = 14;

/** What each entry of one symbol must be for an equation to hold. */
type Solution = readonly (readonly [Variable, Term])[];

function solved(solution: Solution, terms: readonly Term[]): Term[] {
  return terms.map((term) => solution.reduce((body, [variable, value]) => letBe(variable, value, body), term));
}

/** One step of Newton's method, entry by entry, solves an equation for a symbol that is only scaled in it. */
function solutionOf(residuals: Residuals, residual: readonly Term[]): Solution | undefined {
  const { variables, budget } = residuals.translation;
  const entries = variables.filter(({ part }) => /^(\d,\d)?(im)?(\/\d+)?$/.test(part));
  for (const name of [...new Set(entries.map((entry) => entry.name))].sort()) {
    const own = entries.filter((entry) => entry.name === name);
    if (own.length !== residual.length) continue;
    const slopes = own.map((entry, i) => differentiate(residual[i]!, entry, budget));
    if (slopes.includes(zero)) continue;
    const solution = own.map((entry, i) => [entry, sub(entry, div(residual[i]!, slopes[i]!))] as const);
    if (residuals.vanish(solved(solution, residual)).kind === 'equal') return solution;
  }
  return undefined;
}

/** Two complex equations that are linear in one variable say the same if they ask the same step of it. */
function shareComplexSolution(residuals: Residuals): boolean {
  const { unknowns, budget } = residuals.translation;
  const [a, b] = residuals.values as [Value, Value];
  if (isMatrix(a) || isMatrix(b)) return false;
  return unknowns.some((variable) => {
    const slopeOf = (z: Scalar): Scalar => mapLinear(z, (term) => differentiate(term, variable, budget)) as Scalar;
    const [slopeOfA, slopeOfB] = [slopeOf(a), slopeOf(b)];
    if ([slopeOfA, slopeOfB].some(({ re, im }) => re === zero && im === zero)) return false;
    const gaps = [slopeOf(slopeOfA), slopeOf(slopeOfB), minus(over(a, slopeOfA), over(b, slopeOfB))];
    return residuals.vanish(gaps.flatMap(termsOf)).kind === 'equal';
  });
}

function refutation({ translation, sampler }: Residuals, point: Point, holding: number): Decision {
  const explain = (): Explanation => {
    sampler.budget.renew(Infinity);
    const at = describePoint(translation, sampler.at(point));
    return { counterexample: { at, a: String(holding === 0), b: String(holding === 1) } };
  };
  return { kind: 'unequal', conclusive: translation.isConclusive, explain };
}

/** Equations between vectors, matrices or complex numbers: the solution of each is put into the other. */
export function compareVectorEquations(residuals: Residuals): Decision {
  const { sampler, translation } = residuals;
  const terms = residuals.values.map(termsOf);
  const solutions = terms.map((residual) => solutionOf(residuals, residual));
  for (const [i, solution] of solutions.entries()) {
    const inOther = solution && residuals.vanish(solved(solution, terms[1 - i]!));
    if (inOther?.kind !== 'unequal') continue;
    const failsAt = (point: Point): boolean =>
      standingOf(sampler.at(point), solved(solution!, terms[1 - i]!)) === 'nonzero';
    const base = [...friendlyPoints(translation.variables, inOther.point)].find(failsAt) ?? inOther.point;
    const valueOf = (term: Term): number => doubles.toNumber(sampler.doubles.moveTo(base).valueOf(term));
    const point = solution!.reduce(
      (all, [entry, value]) => moved(all, entry, Number(valueOf(value).toPrecision(solutionDigits))),
      base,
    );
    return refutation(residuals, point, i);
  }
  // A factor common to both sides gives one equation a solution that the other lacks.
  for (const variable of translation.unknowns) {
    const point = moved(samplePoint(0, regions.ordinary), variable, 0);
    const standings = terms.map((residual) => standingOf(sampler.at(point), residual));
    if (variable.allows(0) && standings.includes('zero') && standings.includes('nonzero'))
      return refutation(residuals, point, standings.indexOf('zero'));
  }
  return solutions.every(Boolean) || shareComplexSolution(residuals)
    ? equal
    : unknown('an equation could not be solved for any of its symbols');
}
