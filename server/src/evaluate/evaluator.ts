import { evaluationLimits } from '../settings/limits/evaluation';
import type { Budget } from './budget';
import type { Arithmetic } from './numbers/arithmetic';
import { Operations } from './numbers/operations';
import type { Point } from './points';
import { infinity, type Term, type Variable } from './term';

/** A remembered value holds for as long as its stamp is the term's, which changes with any of its variables. */
export const constantStamp = 1;

const nowhere: Point = () => NaN;

/** Computes terms at a point. Infinite processes are left to `DoubleEvaluator`. */
export class Evaluator<N> {
  /** Where `reference` terms are computed. */
  reference: Point | undefined;
  protected readonly operations: Operations<N>;
  protected point: Point = nowhere;
  private pointStamp = constantStamp + 1;
  private lastStamp = this.pointStamp;
  private boundStamp = 0;
  private boundMask = 0;
  /** The variables that have another value than the point's, the latest last. */
  private readonly boundVariables: Term[] = [];
  private readonly boundValues: N[] = [];
  private known: Map<Term, { readonly stamp: number; readonly value: N }> | undefined;

  constructor(
    readonly numbers: Arithmetic<N>,
    protected readonly budget: Budget,
  ) {
    this.operations = new Operations(numbers, budget);
  }

  moveTo(point: Point): this {
    this.point = point;
    this.pointStamp = ++this.lastStamp;
    return this;
  }

  valueOf(term: Term): N {
    const stamp = this.stampFor(term.mask);
    const known = (this.known ??= new Map()).get(term);
    if (known?.stamp === stamp) return known.value;
    this.budget.spend(this.numbers.cost.operation);
    const value = this.compute(term);
    this.known.set(term, { stamp, value });
    return value;
  }

  /** The value of a term when one variable is given another value than the point's. */
  valueWith(variable: Term, value: N, term: Term): N {
    const { boundStamp, boundMask } = this;
    this.bind(variable, value);
    try {
      return this.valueOf(term);
    } finally {
      this.unbind(boundStamp, boundMask);
    }
  }

  valuesWith(variable: Term, value: N, terms: readonly Term[]): N[] {
    const { boundStamp, boundMask } = this;
    this.bind(variable, value);
    try {
      return terms.map((term) => this.valueOf(term));
    } finally {
      this.unbind(boundStamp, boundMask);
    }
  }

  private bind(variable: Term, value: N): void {
    this.boundVariables.push(variable);
    this.boundValues.push(value);
    this.boundStamp = ++this.lastStamp;
    this.boundMask |= variable.mask;
  }

  private unbind(outerStamp: number, outerMask: number): void {
    this.boundVariables.pop();
    this.boundValues.pop();
    this.boundStamp = outerStamp;
    this.boundMask = outerMask;
  }

  protected stampFor(mask: number): number {
    return mask === 0 ? constantStamp : mask & this.boundMask ? this.boundStamp : this.pointStamp;
  }

  protected boundValueOf(variable: Term, mask: number): N | undefined {
    const { boundVariables } = this;
    if (mask & this.boundMask)
      for (let i = boundVariables.length - 1; i >= 0; i--)
        if (boundVariables[i] === variable) return this.boundValues[i];
    return undefined;
  }

  /** An integral, a limit, or a series without end. An evaluator that lacks this leaves them blurred. */
  protected approximate?(process: Term): N;

  protected compute(term: Term): N {
    const { numbers, operations } = this;
    const { args } = term;
    // Reading past the end of an array is slow.
    const a = args.length > 0 ? args[0]! : term;
    const b = args.length > 1 ? args[1]! : term;
    switch (term.op) {
      case 'number':
        return numbers.ofDigits(term.name);
      case 'variable':
        return this.boundValueOf(term, term.mask) ?? numbers.ofDouble(this.point(term as Variable));
      case 'add':
        return numbers.add(this.valueOf(a), this.valueOf(b));
      case 'neg':
        return numbers.neg(this.valueOf(a));
      case 'mul':
        return numbers.mul(this.valueOf(a), this.valueOf(b));
      case 'div':
        return operations.div(this.valueOf(a), this.valueOf(b));
      case 'pow':
        return operations.pow(this.valueOf(a), this.valueOf(b));
      case 'apply':
        return operations.apply(term.name, this.valueOf(a));
      case 'pi':
        return numbers.pi;
      case 'binomial':
      case 'gcd':
        return operations[term.op](this.valueOf(a), this.valueOf(b));
      case 'choose': {
        const sign = numbers.signOf(this.valueOf(a));
        return typeof sign === 'string' ? operations.failure(sign) : this.valueOf(term.args[sign + 2]!);
      }
      case 'where':
        return numbers.signOf(this.valueOf(b)) === 'undefined' ? numbers.undefined : this.valueOf(a);
      case 'let':
        return this.valueWith(b, this.valueOf(term.bound), a);
      case 'member':
      case 'antiderivative':
        return this.valueOf(a);
      case 'reference':
        return this.#atReference(a);
      case 'sum':
      case 'product':
        return term.upper === infinity ? (this.approximate?.(term) ?? numbers.blurred) : this.#series(term);
      case 'integral':
      case 'limit':
        return this.approximate?.(term) ?? numbers.blurred;
      case 'infinity':
      case 'undefined':
        return numbers.undefined;
    }
  }

  #atReference(term: Term): N {
    const { point } = this;
    const value = this.moveTo(this.reference!).valueOf(term);
    this.moveTo(point);
    return value;
  }

  /** An empty series is 0 or 1. One whose bounds cross further has no agreed value. */
  #series({ op, args }: Term): N {
    const { numbers, operations } = this;
    const [body, index, lower, upper] = args as [Term, Term, Term, Term];
    const first = operations.wholeOf(this.valueOf(lower));
    const last = operations.wholeOf(this.valueOf(upper));
    if (first === undefined || last === undefined || last < first - 1) return numbers.undefined;
    if (last - first >= evaluationLimits.terms) return numbers.blurred;
    let result = numbers.ofDouble(op === 'sum' ? 0 : 1);
    for (let i = first; i <= last; i++) {
      const value = this.valueWith(index, numbers.ofDouble(i), body);
      result = op === 'sum' ? numbers.add(result, value) : numbers.mul(result, value);
    }
    return result;
  }
}
