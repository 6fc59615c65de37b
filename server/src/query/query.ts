// The one way in which results are remembered. A result is kept for as long as its key lives, and is reused wherever
// the inputs that it read give the same answers. So it never depends on which edit came first.

import { areSameItems } from './lists';
import { finishAtOnce, type Steps } from './pace';

/** How many queries have run since the process started, and how many were confirmed by reading their inputs again. */
export const queryCounts = { runs: 0, confirmations: 0 };

export interface Lifetime {
  /** Its results are what others are keyed by, or cannot be worked out again, so `forgetResults` leaves them. */
  readonly lasts?: boolean;
}

interface Results<Key extends object, Value> {
  byKey: WeakMap<Key, Value>;
}

const forgettable: WeakRef<Results<object, unknown>>[] = [];

function noResults<Key extends object, Value>(lasts = false): Results<Key, Value> {
  const results = { byKey: new WeakMap<Key, Value>() };
  if (!lasts) forgettable.push(new WeakRef(results));
  return results;
}

/**
 * Forgets all results but those of queries that last, as if the work went on in a new thread. No work may be under way
 * that has a result in hand, and would compare it with one that is worked out afterwards.
 */
export function forgetResults(): void {
  for (const results of forgettable.map((each) => each.deref())) if (results) results.byKey = new WeakMap();
}

export interface Query<Key, Value> {
  (key: Key): Value;
  has(key: Key): boolean;
}

/** A result that depends on its key alone. */
export function query<Key extends object, Value>(
  compute: (key: Key) => Value,
  { lasts }: Lifetime = {},
): Query<Key, Value> {
  const all = noResults<Key, Value>(lasts);
  const ask = (key: Key): Value => {
    const results = all.byKey;
    const known = results.get(key);
    if (known !== undefined || results.has(key)) return known as Value;
    queryCounts.runs++;
    const value = compute(key);
    results.set(key, value);
    return value;
  };
  return Object.assign(ask, {
    has: (key: Key): boolean => all.byKey.has(key),
  });
}

/** The same for two keys. It is kept while both live. */
export function pairQuery<A extends object, B extends object, Value>(
  compute: (a: A, b: B) => Value,
): (a: A, b: B) => Value {
  const all = noResults<A, WeakMap<B, Value>>();
  return (a, b) => {
    const results = all.byKey;
    const ofA = results.get(a) ?? results.set(a, new WeakMap()).get(a)!;
    if (!ofA.has(b)) {
      queryCounts.runs++;
      ofA.set(b, compute(a, b));
    }
    return ofA.get(b) as Value;
  };
}

/** What inputs are read from: a snapshot of the project, or what is in force at one place. */
export type Context = object & {
  /** A context that has this gives each query one answer for good, and is asked for its inputs only once. */
  readonly answers?: Map<object, unknown>;
};

/** One question to a context, and what mattered of its answer. */
interface Read {
  readonly ask: (context: never, key: never) => unknown;
  readonly key: unknown;
  readonly answer: unknown;
}

/** A query that is running. One that is only being confirmed has no `reads`. */
interface Frame {
  readonly context: Context;
  readonly reads?: Read[];
  asked?: Map<Read['ask'], Set<unknown>>;
}

const running: Frame[] = [];

/** A read belongs to the innermost query that runs in the same context. */
function noteRead(context: Context, ask: Read['ask'], key: unknown, answer: unknown): void {
  const frame = running.findLast((each) => each.context === context);
  if (!frame?.reads) return;
  const asked = (frame.asked ??= new Map());
  const keys = asked.get(ask) ?? asked.set(ask, new Set()).get(ask)!;
  if (keys.has(key)) return;
  keys.add(key);
  frame.reads.push({ ask, key, answer });
}

/**
 * A question to a context that queries may depend on. `digest` picks what matters of the answer, and is all that is
 * kept of it. Digests are compared by identity, and arrays item by item.
 */
export function input<In extends Context, Value, Key = void>(
  read: (context: In, key: Key) => Value,
  digest: (value: Value) => unknown = (value) => value,
): (context: In, key: Key) => Value {
  const ask = (context: In, key: Key): unknown => digest(read(context, key));
  return (context, key) => {
    if (running.length === 0) return read(context, key);
    // What it takes to answer is no dependency: only the answer is.
    const value = within({ context }, () => read(context, key));
    noteRead(context, ask, key, digest(value));
    return value;
  };
}

function holdsIn(context: Context, { ask, key, answer }: Read): boolean {
  const now = ask(context as never, key as never);
  return now === answer || (Array.isArray(now) && Array.isArray(answer) && areSameItems(now, answer));
}

function within<Result>(frame: Frame, work: () => Result): Result {
  running.push(frame);
  try {
    return work();
  } finally {
    running.pop();
  }
}

interface Version<Value> {
  readonly reads: readonly Read[];
  readonly value: Value;
}

export interface QueryOptions<Value> extends Lifetime {
  /** How many results of one key are kept, for contexts that answer differently. One by default. */
  readonly versions?: number;
  /** A result that comes out as it was keeps its identity, so that no query which read it runs again. */
  readonly isUnchanged?: (fresh: Value, old: Value) => boolean;
}

export interface ContextQuery<In, Key, Value> {
  (context: In, key: Key): Value;
  /** The same, as work that can be paused. */
  inSteps(context: In, key: Key): Steps<Value>;
  /** Whether it has ever run for a key. */
  has(key: Key): boolean;
}

/** A result that depends on its key, and on the inputs and queries that it reads from a context. */
export function contextQuery<In extends Context, Key extends object, Value>(
  compute: (context: In, key: Key) => Value,
  options?: QueryOptions<Value>,
): (context: In, key: Key) => Value {
  // eslint-disable-next-line require-yield -- It is one step.
  return longQuery(function* (context: In, key: Key) {
    return compute(context, key);
  }, options);
}

/** The same for work that yields now and then, so that it can share its thread. */
export function longQuery<In extends Context, Key extends object, Value>(
  compute: (context: In, key: Key) => Steps<Value>,
  { versions = 1, isUnchanged, lasts }: QueryOptions<Value> = {},
): ContextQuery<In, Key, Value> {
  const all = noResults<Key, Version<Value>[]>(lasts);

  function* inSteps(context: In, key: Key): Steps<Value> {
    const results = all.byKey;
    const kept = results.get(key) ?? results.set(key, []).get(key)!;
    const { answers } = context;
    let value = answers?.get(kept) as Value;
    if (!answers?.has(kept)) {
      ({ value } = confirmed(context, kept) ?? (yield* run(context, key, kept)));
      // Another caller may have finished it during a pause.
      if (answers?.has(kept)) value = answers.get(kept) as Value;
      else answers?.set(kept, value);
    }
    noteRead(context, ask, key, value);
    return value;
  }

  function* run(context: In, key: Key, kept: Version<Value>[]): Steps<Version<Value>> {
    queryCounts.runs++;
    const reads: Read[] = [];
    const [frame, steps] = [{ context, reads }, compute(context, key)];
    const advance = (): IteratorResult<unknown, Value> => steps.next();
    let step;
    while (!(step = within(frame, advance)).done) yield;
    const fresh = step.value;
    const { value } = kept.find((old) => isUnchanged?.(fresh, old.value)) ?? step;
    kept.unshift({ reads, value });
    kept.length = Math.min(kept.length, versions);
    return kept[0]!;
  }

  const ask = (context: In, key: Key): Value => finishAtOnce(inSteps(context, key));
  return Object.assign(ask, { inSteps, has: (key: Key): boolean => Boolean(all.byKey.get(key)?.length) });
}

/** Inputs are read again in their first order, so none is asked for that the query would not ask for now. */
function confirmed<Value>(context: Context, kept: readonly Version<Value>[]): Version<Value> | undefined {
  if (kept.length === 0) return undefined;
  queryCounts.confirmations++;
  return within({ context }, () => kept.find(({ reads }) => reads.every((read) => holdsIn(context, read))));
}
