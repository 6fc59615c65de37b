import type { Document } from '../document/document';
import { TreeHolder } from '../formula/loose';
import { Pace } from '../query/pace';
import { forgetResults } from '../query/query';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Snapshot } from './snapshot';

/**
 * The pace of one pass over a project that is too large to keep all its trees. Once those in use are past a limit, it
 * lets go of them at the next rest, with all that was worked out from them. No other work may be under way.
 */
export class Thrift extends Pace {
  readonly #holder: TreeHolder;
  readonly #most: number;
  #limit: number;

  /** Undefined for a project that needs none. It is to be asked before the project is read. */
  static of(snapshot: Snapshot, pace: Pace): Thrift | undefined {
    const regions = snapshot.regionCount;
    const { regionsKept, nodesKept } = workspaceLimits;
    const nodes = Math.max(nodesKept.least, nodesKept.most - nodesKept.perRegion * regions);
    return regions > regionsKept ? new Thrift(snapshot, pace, nodes) : undefined;
  }

  constructor(
    private readonly snapshot: Snapshot,
    private readonly inner: Pace,
    private readonly least: number,
  ) {
    super(undefined, inner.report);
    this.#holder = snapshot.pools.holder ??= new TreeHolder();
    this.#limit = least;
    // Some work needs two whole files at once. A formula has fewer nodes than characters.
    this.#most = snapshot.documents.reduce((most, document) => Math.max(most, 2 * lengthOfMathIn(document)), least);
  }

  /** The regions leave room for hardly any trees. */
  get isTight(): boolean {
    return this.least < workspaceLimits.nodesKept.most / 2;
  }

  override get due(): boolean {
    return this.#holder.nodes > this.#limit || this.inner.due;
  }

  override async rest(): Promise<void> {
    if (this.#holder.nodes > this.#limit) this.#letGo();
    await this.inner.rest();
  }

  #letGo(): void {
    const { nodes, returned } = this.#holder;
    // Work that keeps coming back to more trees than the limit allows would read them again without end.
    if (2 * returned > nodes) this.#limit = Math.min(this.#most, 2 * this.#limit);
    else if (8 * returned < nodes) this.#limit = Math.max(this.least, this.#limit / 2);
    this.#holder.letGo();
    forgetResults();
    this.snapshot.answers.clear();
  }
}

function lengthOfMathIn({ passages }: Document): number {
  return passages.flatMap(({ regions }) => regions).reduce((length, { source }) => length + source.length, 0);
}
