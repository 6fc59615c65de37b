import { doubles } from './numbers/doubles';
import type { Cells } from './numbers/cells';
import type { Term } from './term';

/** What an instruction does. Any `other` is worked out from its term. */
export const enum Operation {
  other,
  given,
  variable,
  copy,
  sum,
  negation,
  product,
  quotient,
  power,
  sine,
  cosine,
  application,
  guard,
}

let lastOwner = 0;

/** Terms laid out flat as they are asked for, with room for their values. Running them follows no pointer and makes no object. */
export class Program {
  /** The operation, the places of its two operands, and the term's mask. */
  readonly code: number[] = [Operation.other, 0, 0, 0];
  /** The value, its error, its grain, and the stamp that it holds for. The first is a fraction, so that all are kept as doubles. */
  readonly cells: Cells = [0.5, 0, 0, 0];
  readonly #terms: Term[] = [];
  // Terms keep a number and not the program, since some of them live for good.
  readonly #owner = ++lastOwner;

  /** Numbers get the `constantStamp` at once, and cost nothing. */
  constructor(private readonly constantStamp: number) {}

  termAt(at: number): Term {
    return this.#terms[-this.code[at + 2]!]!;
  }

  placeOf(term: Term): number {
    return term.owner === this.#owner ? term.place : this.add(term);
  }

  private add(term: Term): number {
    const operation = operationOf(term);
    let a = 0;
    let b = 0;
    if (operation > Operation.variable) {
      const { args } = term;
      a = this.placeOf(args[0]!);
      if (operation !== Operation.copy && args.length > 1) b = this.placeOf(args[1]!);
    }
    // In place of a second operand these have their term.
    if (operation === Operation.other || operation === Operation.variable || operation === Operation.application)
      b = 1 - this.#terms.push(term);
    const at = this.code.length;
    this.code.push(operation, a, b, term.mask);
    if (operation !== Operation.given) this.cells.push(0, 0, 0, 0);
    else {
      const { value, error, grain } = doubles.ofDigits(term.name);
      this.cells.push(value, error, grain, this.constantStamp);
    }
    term.owner = this.#owner;
    return (term.place = at);
  }
}

function operationOf(term: Term): Operation {
  switch (term.op) {
    case 'mul':
      return Operation.product;
    case 'add':
      return Operation.sum;
    case 'variable':
      return Operation.variable;
    case 'neg':
      return Operation.negation;
    case 'number':
      return Operation.given;
    case 'div':
      return Operation.quotient;
    case 'pow':
      return Operation.power;
    case 'apply':
      return term.name === 'sin' ? Operation.sine : term.name === 'cos' ? Operation.cosine : Operation.application;
    case 'member':
    case 'antiderivative':
      return Operation.copy;
    case 'where':
      return Operation.guard;
    default:
      return Operation.other;
  }
}
