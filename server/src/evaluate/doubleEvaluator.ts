import { limitOf } from './analysis/limits';
import { integrate, waveIntegral } from './analysis/quadrature';
import { sumToInfinity } from './analysis/series';
import { zerosBetween, type Curve } from './analysis/zeros';
import { bordersOf } from './borders';
import type { Budget } from './budget';
import { doubles, type Estimate } from './numbers/doubles';
import { ProgramEvaluator } from './programEvaluator';
import { apply, infinity, listSubterms, type Term, type Variable } from './term';

/** The evaluator that decides nearly everything, and the only one that takes limits. */
export class DoubleEvaluator extends ProgramEvaluator {
  /** Following a wave to infinity takes thousands of values, so it is done only on request. */
  constructor(
    budget: Budget,
    private readonly followsWaves = false,
  ) {
    super(budget);
  }

  /** A term as a function of one variable, the others staying at the current point. */
  curve(term: Term, variable: Term): Curve {
    return (x) => this.valueWith(variable, doubles.ofDouble(x), term);
  }

  protected override approximate(process: Term): Estimate {
    const [body, variable, lower, upper] = process.args as [Term, Variable, Term, Term];
    const from = this.boundOf(lower);
    if (Number.isNaN(from)) return doubles.undefined;
    const curve = this.curve(body, variable);
    if (process.op === 'limit') return limitOf(curve, from, process.name, variable.domain !== 'real');
    if (process.op === 'integral') return this.#integral(body, variable, from, this.boundOf(upper));
    if (!Number.isInteger(from)) return doubles.undefined;
    if (process.op === 'sum') return sumToInfinity(curve, from);
    return doubles.apply('exp', sumToInfinity(this.curve(apply('ln', body), variable), from));
  }

  protected boundOf(term: Term): number {
    if (term === infinity) return Infinity;
    if (term.op === 'neg') return -this.boundOf(term.operand);
    const value = this.valueOf(term);
    return doubles.signOf(value) === 0 ? 0 : doubles.toNumber(value);
  }

  /** Quadrature needs smooth pieces, so the range is cut wherever the integrand has a corner or a jump. */
  #integral(body: Term, variable: Term, from: number, to: number): Estimate {
    if (Number.isNaN(to)) return doubles.undefined;
    if (from > to) return doubles.neg(this.#integral(body, variable, to, from));
    const corners = bordersOf(listSubterms([body]))
      .filter((border) => border.kind !== 'edge')
      .flatMap(({ term }) => zerosBetween(this.curve(term, variable), from, to));
    const cuts = [...new Set([from, ...corners, to])].sort((a, b) => a - b);
    const curve = this.curve(body, variable);
    const sum = cuts
      .slice(1)
      .reduce((all, cut, i) => doubles.add(all, integrate(curve, cuts[i]!, cut)), doubles.ofDouble(0));
    const swings = (): boolean => listSubterms([body]).some(({ name }) => name === 'sin' || name === 'cos');
    if (sum.error < Infinity || !this.followsWaves || to !== Infinity || corners.length > 0 || !swings()) return sum;
    return from > -Infinity
      ? waveIntegral(curve, from)
      : doubles.add(
          waveIntegral(curve, 0),
          waveIntegral((x) => curve(-x), 0),
        );
  }
}
