import { CannotEvaluate, type Budget } from './budget';
import { slopeOf } from './numbers/functionValues';
import {
  add,
  apply,
  choose,
  div,
  letBe,
  mul,
  neg,
  nowhereDefined,
  one,
  pow,
  sub,
  Term,
  total,
  where,
  zero,
  type Member,
} from './term';

/** By one variable. It remembers the derivatives that it has taken. */
export class Differentiation {
  readonly #known = new Map<Term, Term>();

  constructor(
    private readonly variable: Term,
    private readonly budget: Budget,
  ) {}

  of(term: Term): Term {
    if (term.args.length === 0) return term === this.variable ? one : zero;
    if ((term.mask & this.variable.mask) === 0) return zero;
    let derivative = this.#known.get(term);
    if (!derivative) {
      this.budget.spend(1);
      this.#known.set(term, (derivative = this.#derive(term)));
    }
    return derivative;
  }

  #derive(term: Term): Term {
    if (term.op === 'add') return add(this.of(term.left), this.of(term.right));
    if (term.op === 'neg') return neg(this.of(term.operand));
    if (term.op === 'mul') return add(mul(this.of(term.left), term.right), mul(term.left, this.of(term.right)));
    const [a, b, c, d] = term.args as [Term, Term, Term, Term];
    if (term.op === 'antiderivative' && b === this.variable) return c;
    if (term.args.every((arg) => this.of(arg) === zero)) return zero;
    switch (term.op) {
      case 'div':
        return div(sub(this.of(a), mul(term, this.of(b))), b);
      case 'pow':
        return add(mul(mul(b, pow(a, sub(b, one))), this.of(a)), mul(mul(term, apply('ln', a)), this.of(b)));
      case 'apply': {
        const slope = slopeOf(term);
        if (!slope) throw new CannotEvaluate(`the derivative of ${term.name} cannot be computed`);
        return mul(slope, this.of(a));
      }
      case 'choose':
        return choose(a, this.of(b), this.of(a) === zero ? this.of(c) : nowhereDefined, this.of(d));
      case 'where':
        return this.of(a) === zero ? zero : where(this.of(a), b);
      case 'let':
        return this.#chainRule(a, b, c);
      case 'member':
        return total(
          term.args
            .slice(1)
            .map((arg, at) => (this.of(arg) === zero ? zero : mul((term as Member).slopeBy(at), this.of(arg)))),
        );
      case 'sum':
        if (this.of(c) !== zero || this.of(d) !== zero) break;
        return new Term('sum', [this.of(a), b, c, d]);
      case 'product':
        if (this.of(c) !== zero || this.of(d) !== zero) break;
        return mul(term, new Term('sum', [div(this.of(a), a), b, c, d]));
      case 'integral':
        return this.#leibnizRule(a, b, c, d);
      case 'antiderivative':
        return this.of(c) === zero ? zero : new Term('antiderivative', [this.of(a), b, this.of(c)]);
    }
    throw new CannotEvaluate('a derivative in it cannot be computed');
  }

  #chainRule(body: Term, inner: Term, value: Term): Term {
    const through = this.of(value) === zero ? zero : letBe(inner, value, differentiate(body, inner, this.budget));
    const direct = inner === this.variable ? zero : letBe(inner, value, this.of(body));
    return add(direct, mul(through, this.of(value)));
  }

  #leibnizRule(body: Term, inner: Term, lower: Term, upper: Term): Term {
    const atBound = (bound: Term): Term => mul(letBe(inner, bound, body), this.of(bound));
    const inside = this.of(body) === zero ? zero : new Term('integral', [this.of(body), inner, lower, upper]);
    return add(inside, sub(atBound(upper), atBound(lower)));
  }
}

/** By the rules alone: the result may be defined where the term is not, as 1/x is for ln x. */
export function differentiate(term: Term, variable: Term, budget: Budget): Term {
  return new Differentiation(variable, budget).of(term);
}
