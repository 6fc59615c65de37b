import { interned } from '../../query/perText';

/** Tables are written as blank-separated entries, which keeps a family on a few lines. */
export function entries(table: string): string[] {
  return table.trim().split(/\s+/).map(interned);
}

export function setOf(table: string): ReadonlySet<string> {
  return new Set(entries(table));
}

/** From `{ meaning: 'its spellings' }` to a map from each spelling to its meaning. */
export function bySpelling(table: Record<string, string>): ReadonlyMap<string, string> {
  return new Map(
    Object.entries(table).flatMap(([meaning, spellings]) => entries(spellings).map((each) => [each, meaning] as const)),
  );
}
