import { definitionLimits } from '../../settings/limits/definitions';
import type { SymbolRoles } from '../../settings/symbolRoles';
import type { Occurrence } from '../occurrence';
import { countWhile } from '../place';
import type { Snapshot } from '../snapshot';
import { combinedAssumptions, noAssumptions, type Assumptions } from './assumptions';
import { isDefinition, type Definition, type Introduction, type Keys, type LookUp, type Setting } from './definition';
import { outlineOf, type Outline } from './outline';
import { startOf } from './position';
import { readingOrderOf, type Shared } from './readingOrder';
import { problemOf, type Scope } from './scopes';

/** The definitions and assumptions that hold at one formula. Its own definition is not among them. */
export class InForce implements Setting {
  readonly scope: Scope | undefined;
  /** The definition that the formula itself makes. */
  readonly ownDefinition: Definition | undefined;
  /** The same object wherever the comments in force say the same. */
  readonly assumptions: Assumptions;
  readonly roles: SymbolRoles;
  readonly #outline: Outline;
  readonly #start: number;
  readonly #located: { readonly shared: Shared; readonly place: number } | undefined;

  constructor(
    readonly snapshot: Snapshot,
    readonly occurrence: Occurrence,
  ) {
    const { document } = occurrence;
    const start = (this.#start = startOf(occurrence));
    const { introductions, scopes } = (this.#outline = outlineOf(snapshot, document));
    const own = introductions[countWhile(introductions, (other) => startOf(other.occurrence) < start)];
    this.ownDefinition = isDefinition(own) && startOf(own.occurrence) === start ? own : undefined;
    this.scope = scopes.at(start);
    this.#located = readingOrderOf(snapshot).locate(document, start);
    this.assumptions = this.#assumptions();
    this.roles = snapshot.settings.symbols;
  }

  readonly lookUp: LookUp = (keys) => {
    const located = this.#located;
    const found = this.#local(keys) ?? located?.shared.names.latest(keys, located.place, undefined, this.ownDefinition);
    return isDefinition(found) ? found : undefined;
  };

  /**
   * Whether a reader still has another formula in mind here: it belongs to the same problem, and not to another
   * part of it, or both stand outside all problems under one heading.
   */
  isNear(other: Occurrence): boolean {
    if (other.document !== this.occurrence.document) return false;
    const start = startOf(other);
    const scope = this.#outline.scopes.at(start);
    if (problemOf(scope) !== problemOf(this.scope)) return false;
    if (!scope) {
      return !this.#outline.scopes.hasHeadingBetween(Math.min(start, this.#start), Math.max(start, this.#start));
    }
    for (let own = this.scope; own; own = own.parent) if (own === scope || own.continues === scope) return true;
    return false;
  }

  /** Whether the main text, in all its files, brings in a name only once. */
  isSole({ key, scope }: Definition): boolean {
    return !scope && this.#located?.shared.names.count(key) === 1;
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

  #assumptions(): Assumptions {
    const { shared, place = 0 } = this.#located ?? {};
    const local = this.#outline.assumptions;
    if (local.size === 0 && !shared?.assumptions.length) return noAssumptions;
    let comments = lastUpTo(shared?.assumptions ?? [], place).map(({ comment }) => comment);
    const outer = comments.length;
    for (let scope = this.scope; scope; scope = scope.parent) {
      for (const each of scope.continues ? [scope, scope.continues] : [scope]) {
        comments = comments.toSpliced(outer, 0, ...lastUpTo(local.get(each) ?? [], this.#start));
      }
    }
    return combinedAssumptions(comments);
  }
}

function lastUpTo<Item extends { from: number }>(sorted: readonly Item[], place: number): Item[] {
  const count = countWhile(sorted, ({ from }) => from <= place);
  return sorted.slice(Math.max(0, count - definitionLimits.assumptions), count);
}

/** It parses the formula's own document if need be, and no other: a file that is not read yet defines nothing. */
export function inForceAt(snapshot: Snapshot, occurrence: Occurrence): InForce {
  return new InForce(snapshot, occurrence);
}
