import type { Budget } from './budget';
import { constantStamp, Evaluator } from './evaluator';
import { safetyFactor } from './numbers/arithmetic';
import { put, putDouble, putProduct, putQuotient, putSum, putWave, type Cells } from './numbers/cells';
import { doubles, estimateIn, type Estimate } from './numbers/doubles';
import { Operation, Program } from './program';
import type { Term, Variable } from './term';

/** Computes in doubles, on a flat program. It does the common operations in place, and leaves the rest to `Evaluator`. */
export class ProgramEvaluator extends Evaluator<Estimate> {
  private readonly program = new Program(constantStamp);
  private readonly code: readonly number[] = this.program.code;
  private readonly cells: Cells = this.program.cells;
  /** Operations that the budget has yet to be charged for. */
  private work = 0;

  constructor(budget: Budget) {
    super(doubles, budget);
  }

  override valueOf(term: Term): Estimate {
    const at = this.program.placeOf(term);
    this.refresh(at);
    const { work } = this;
    this.work = 0;
    if (work > 0) this.budget.spendEach(work);
    return estimateIn(this.cells, at);
  }

  private refresh(at: number): void {
    const stamp = this.stampFor(this.code[at + 3]!);
    if (this.cells[at + 3] !== stamp) this.run(at, stamp);
  }

  private run(at: number, stamp: number): void {
    const { code, cells } = this;
    const operation = code[at] as Operation;
    const a = code[at + 1]!;
    const b = code[at + 2]!;
    this.work++;
    if (operation === Operation.guard) this.guard(at, a, b);
    else {
      if (a !== 0) this.refresh(a);
      if (b > 0) this.refresh(b);
      if (operation === Operation.product) putProduct(cells, at, a, b);
      else if (operation === Operation.sum) putSum(cells, at, a, b);
      else this.runRarer(operation, at, a, b);
    }
    cells[at + 3] = stamp;
  }

  private guard(at: number, value: number, condition: number): void {
    const { cells } = this;
    this.refresh(condition);
    if (Number.isNaN(cells[condition])) return put(cells, at, NaN, NaN, NaN);
    this.refresh(value);
    put(cells, at, cells[value]!, cells[value + 1]!, cells[value + 2]!);
  }

  private runRarer(operation: Operation, at: number, a: number, b: number): void {
    const { cells, operations } = this;
    switch (operation) {
      case Operation.variable: {
        const variable = this.program.termAt(at) as Variable;
        const bound = this.boundValueOf(variable, this.code[at + 3]!);
        return bound ? this.keep(at, bound) : putDouble(cells, at, this.point(variable));
      }
      case Operation.copy:
        return put(cells, at, cells[a]!, cells[a + 1]!, cells[a + 2]!);
      case Operation.negation:
        return put(cells, at, -cells[a]!, cells[a + 1]!, cells[a + 2]!);
      case Operation.quotient:
        if (Math.abs(cells[b]!) > safetyFactor * cells[b + 1]!) return putQuotient(cells, at, a, b);
        return this.keep(at, operations.div(estimateIn(cells, a), estimateIn(cells, b)));
      case Operation.power:
        if (cells[b] === 2 && cells[b + 1] === 0) return putProduct(cells, at, a, a);
        return this.keep(at, operations.pow(estimateIn(cells, a), estimateIn(cells, b)));
      case Operation.sine:
      case Operation.cosine:
        this.work++;
        return putWave(cells, at, a, operation === Operation.sine);
      case Operation.application:
        return this.keep(at, operations.apply(this.program.termAt(at).name, estimateIn(cells, a)));
      default:
        return this.keep(at, this.compute(this.program.termAt(at)));
    }
  }

  private keep(at: number, { value, error, grain }: Estimate): void {
    put(this.cells, at, value, error, grain);
  }
}
