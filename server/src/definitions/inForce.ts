import { countWhile } from '../query/lists';
import { definitionLimits } from '../settings/limits/definitions';
import { assumedAfter, noAssumptions, type Assumptions } from '../symbols/assumptions';
import type { AssumptionComment } from '../symbols/comments';
import { problemOf, scopesOf, type Scope, type Scopes } from '../symbols/scopes';
import type { Stretch } from '../symbols/stretch';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { assumedBefore, stretchAt } from '../workspace/tables';
import { isDefinition, type Definition, type Introduction, type Keys, type LookUp, type Setting } from './definition';
import { otherFiles, outlineOf, type Outline } from './outline';

/** The definitions and assumptions that hold at one formula. Its own definition is not among them. */
export class InForce implements Setting {
  readonly scope: Scope | undefined;
  /** The definition that the formula itself makes. */
  readonly ownDefinition: Definition | undefined;
  /** The same object wherever the comments in force say the same. */
  readonly assumptions: Assumptions;
  readonly stretch: Stretch | undefined;
  readonly #outline: Outline;
  readonly #scopes: Scopes;
  readonly #start: number;

  constructor(
    readonly snapshot: Snapshot,
    readonly occurrence: Occurrence,
  ) {
    const { document } = occurrence;
    const start = (this.#start = offsetOf(occurrence));
    const all = snapshot.occurrencesIn(document);
    const { introductions } = (this.#outline = outlineOf(all.length > 0 ? all : [occurrence]));
    const own = introductions[countWhile(introductions, (other) => offsetOf(other.occurrence) < start)];
    this.ownDefinition = isDefinition(own) && offsetOf(own.occurrence) === start ? own : undefined;
    this.scope = (this.#scopes = scopesOf(document)).at(start);
    this.stretch = stretchAt(snapshot, occurrence);
    this.assumptions = this.#assumptions();
  }

  readonly lookUp: LookUp = (keys) => {
    const found = this.#local(keys) ?? this.#shared(keys);
    return isDefinition(found) ? found : undefined;
  };

  /**
   * Whether a reader still has another formula in mind here: it belongs to the same problem, and not to another
   * part of it, or both stand outside all problems under one heading.
   */
  isNear(other: Occurrence): boolean {
    if (other.document !== this.occurrence.document) return false;
    const start = offsetOf(other);
    const scope = this.#scopes.at(start);
    if (problemOf(scope) !== problemOf(this.scope)) return false;
    if (!scope) return !this.#scopes.hasHeadingBetween(Math.min(start, this.#start), Math.max(start, this.#start));
    for (let own = this.scope; own; own = own.parent) if (own === scope || own.continues === scope) return true;
    return false;
  }

  /** Whether the main text, in all its files, brings in a name only once. */
  isSole({ key, scope }: Definition): boolean {
    return !scope && this.stretch !== undefined && otherFiles.isSole(this.snapshot, this.stretch, key);
  }

  /**
   * Whether a definition from under another heading has lapsed. A letter that the text reuses keeps no number that
   * long, and none keeps a formula once an example has given it another.
   */
  hasLapsed(definition: Definition): boolean {
    const { key, scope, occurrence, meaning, from } = definition;
    const isHere = occurrence.document === this.occurrence.document;
    if (scope || (isHere && !this.#scopes.hasHeadingBetween(from, this.#start))) return false;
    if (meaning.isNumber && !this.isSole(definition)) return true;
    return this.#outline.local.hasBetween(key, isHere ? from : 0, this.#start);
  }

  #local(keys: Keys): Introduction | undefined {
    const { local } = this.#outline;
    for (let scope = this.scope; scope; scope = scope.parent) {
      const { continues } = scope;
      const found =
        local.latest(keys, this.#start, scope, this.ownDefinition) ??
        (continues && local.latest(keys, continues.end, continues));
      if (found) return found;
    }
    return undefined;
  }

  #shared(keys: Keys): Introduction | undefined {
    const { snapshot, stretch } = this;
    const own = this.#outline.shared.latest(keys, this.#start, undefined, this.ownDefinition);
    return !stretch || (own && offsetOf(own.occurrence) >= stretch.start)
      ? own
      : otherFiles.latestBefore(snapshot, stretch, keys);
  }

  #assumptions(): Assumptions {
    const { snapshot, stretch } = this;
    const { comments } = this.#outline;
    const before = stretch ? assumedBefore(snapshot, stretch) : noAssumptions;
    if (comments.size === 0) return before;
    const scopes: (Scope | undefined)[] = [];
    for (let scope = this.scope; scope; scope = scope.parent)
      scopes.unshift(...(scope.continues ? [scope.continues, scope] : [scope]));
    const stated = [undefined, ...scopes].flatMap((scope) => {
      const own = lastUpTo(comments.get(scope) ?? [], this.#start);
      return scope ? own : own.filter(({ from }) => from >= (stretch?.start ?? 0));
    });
    return assumedAfter(
      before,
      stated.map(({ conditions }) => conditions),
    );
  }
}

function lastUpTo(sorted: readonly AssumptionComment[], place: number): AssumptionComment[] {
  const count = countWhile(sorted, ({ from }) => from <= place);
  return sorted.slice(Math.max(0, count - definitionLimits.assumptions), count);
}

export function inForceAt(snapshot: Snapshot, occurrence: Occurrence): InForce {
  return new InForce(snapshot, occurrence);
}
