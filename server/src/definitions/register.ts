import { countWhile } from '../query/lists';
import { isPartOf, type Scope } from '../symbols/scopes';
import type { Introduction, Keys } from './definition';

interface Filed {
  readonly from: number;
  readonly entry: Introduction;
}

/** Introductions by key, each in force from some place on. */
export class Register {
  readonly #byKey = new Map<string, Filed[]>();

  /** An entry never comes into force before one of its key that was added earlier. */
  add(from: number, entry: Introduction): void {
    const filed = this.#byKey.get(entry.key);
    if (filed) filed.push({ from: Math.max(from, filed.at(-1)!.from), entry });
    else this.#byKey.set(entry.key, [{ from, entry }]);
  }

  /** Of the entries of a scope under any of the keys, the last to come into force up to a place, but for one. */
  latest(keys: Keys, place: number, scope: Scope | undefined, passedOver?: Introduction): Introduction | undefined {
    if (typeof keys === 'string') return this.#last(keys, place, scope, passedOver)?.entry;
    let best: Filed | undefined;
    for (const key of keys) {
      const last = this.#last(key, place, scope, passedOver);
      if (last && (!best || last.from > best.from)) best = last;
    }
    return best?.entry;
  }

  /** Whether an entry of a key comes into force between two places. */
  hasBetween(key: string, start: number, end: number): boolean {
    const filed = this.#byKey.get(key) ?? [];
    return (filed[countWhile(filed, ({ from }) => from <= start)]?.from ?? end) < end;
  }

  #last(key: string, place: number, scope: Scope | undefined, passedOver?: Introduction): Filed | undefined {
    const filed = this.#byKey.get(key);
    if (!filed) return undefined;
    for (let i = countWhile(filed, ({ from }) => from <= place) - 1; i >= 0; i--) {
      const { from, entry } = filed[i]!;
      if (scope && from < scope.start) break;
      if (entry !== passedOver && (!scope || isPartOf(entry.scope, scope))) return filed[i];
    }
    return undefined;
  }
}
