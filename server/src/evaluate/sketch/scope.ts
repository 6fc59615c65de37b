import type { Node } from '../../formula/tree';
import type { Scalar } from '../numbers/complex';
import type { Nudge } from './atoms';
import { keyOfPiece } from './names';

/** Where a piece is evaluated: under which binders, derivatives and means. Each adds one thing to the scope around it. */
export class Scope {
  readonly known = new Map<Node, Scalar>();
  readonly depth: number;
  /** Which of the outcomes of a mean this is. */
  outcome: string;
  isConjugated: boolean;
  /** It binds more than letters, as a derivative by `\dot q` does. */
  bindsCompounds: boolean;
  /** The stems of the variables of the derivatives that it is under. */
  varied: readonly string[];
  /** What is evaluated here may be differentiated by these. */
  nudges: readonly Nudge[];
  private bindings: Binding | undefined;

  constructor(outer?: Scope) {
    this.depth = outer ? outer.depth + 1 : 0;
    this.outcome = outer ? outer.outcome : '';
    this.isConjugated = outer ? outer.isConjugated : false;
    this.bindsCompounds = outer ? outer.bindsCompounds : false;
    this.varied = outer ? outer.varied : none;
    this.nudges = outer ? outer.nudges : none;
    this.bindings = outer?.bindings;
  }

  conjugated(): Scope {
    const inner = new Scope(this);
    inner.isConjugated = !this.isConjugated;
    return inner;
  }

  inOutcome(outcome: string): Scope {
    const inner = new Scope(this);
    inner.outcome = outcome;
    return inner;
  }

  binding(piece: Node, value: Scalar): Scope {
    return new Scope(this).bind(piece, value);
  }

  /** Only for a scope in which nothing has been evaluated yet. */
  bind(piece: Node, value: Scalar): this {
    if (piece.op !== 'symbol') this.bindsCompounds = true;
    return this.bindKey(keyOfPiece(piece), value);
  }

  bindKey(key: string, value: Scalar): this {
    this.bindings = { key, value, outer: this.bindings };
    return this;
  }

  valueOf(key: string): Scalar | undefined {
    for (let each = this.bindings; each; each = each.outer) if (each.key === key) return each.value;
    return undefined;
  }
}

/** A value under the key of the piece that stands for it. */
interface Binding {
  readonly key: string;
  readonly value: Scalar;
  readonly outer: Binding | undefined;
}

const none: readonly never[] = [];
