import type { Node } from '../../formula/tree';
import type { Scalar } from '../numbers/complex';
import { keyOfPiece } from './names';

interface Change {
  /** Values by the keys of the pieces that stand for them. */
  readonly bound?: ReadonlyMap<string, Scalar>;
  /** Which of the outcomes of a mean this is. */
  readonly outcome?: string;
  readonly conjugates?: boolean;
  /** The stem of the variable of a derivative. */
  readonly varied?: string;
}

/** Where a piece is evaluated: under which binders, derivatives and means. */
export class Scope {
  readonly known = new Map<Node, Scalar>();
  readonly outcome: string;
  readonly isConjugated: boolean;
  /** It binds more than letters, as a derivative by `\dot q` does. */
  readonly bindsCompounds: boolean;

  constructor(
    private readonly outer?: Scope,
    private readonly change: Change = {},
    bindsCompounds = false,
  ) {
    this.outcome = change.outcome ?? outer?.outcome ?? '';
    this.isConjugated = (outer?.isConjugated ?? false) !== (change.conjugates ?? false);
    this.bindsCompounds = bindsCompounds || (outer?.bindsCompounds ?? false);
  }

  with(change: Change): Scope {
    return new Scope(this, change);
  }

  binding(pieces: readonly (readonly [Node, Scalar])[], varied?: string): Scope {
    const bound = new Map(pieces.map(([piece, value]) => [keyOfPiece(piece), value]));
    return new Scope(
      this,
      { bound, varied },
      pieces.some(([{ op }]) => op !== 'symbol'),
    );
  }

  valueOf(key: string): Scalar | undefined {
    return this.change.bound?.get(key) ?? this.outer?.valueOf(key);
  }

  isVarying(stem: string): boolean {
    return this.change.varied === stem || (this.outer?.isVarying(stem) ?? false);
  }

  get depth(): number {
    return this.outer ? this.outer.depth + 1 : 0;
  }
}
