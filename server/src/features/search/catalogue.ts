import { treeHash } from '../../formula/hash';
import type { Mention } from '../../indexing/mentions';
import { query } from '../../query/query';
import type { Form } from '../../workspace/form';

/** The mentions of one standardized tree in one document. A search passes all entries, and opens the forms of few. */
export interface Entry {
  readonly form: Form;
  readonly mentions: Mention[];
  readonly variableCount: number;
  /** What `subjectOf` gave. */
  subject: string | undefined;
}

/** The distinct relations, or the distinct expressions, of one document. A book says `x` and `f(x)` thousands of times. */
export interface Catalogue {
  readonly entries: readonly Entry[];
  /** Those of all its entries. */
  readonly keys: ReadonlySet<string>;
}

const [relationsAmong, expressionsAmong] = [true, false].map((isRelation) =>
  query((mentions: readonly Mention[]) => catalogueOf(mentions.filter(({ form }) => form.isRelation === isRelation))),
);

/** For each document, the catalogue of what is a relation if the query is. */
export function cataloguesFor({ isRelation }: Form, mentions: readonly (readonly Mention[])[]): Catalogue[] {
  return mentions.map((inDocument) => (isRelation ? relationsAmong! : expressionsAmong!)(inDocument));
}

function catalogueOf(mentions: readonly Mention[]): Catalogue {
  const byHash = new Map<string, Entry>();
  for (const mention of mentions) {
    const { form } = mention;
    if (byHash.get(form.hash)?.mentions.push(mention)) continue;
    byHash.set(form.hash, { form, mentions: [mention], variableCount: form.variableCount, subject: undefined });
  }
  const entries = [...byHash.values()];
  return { entries, keys: new Set(entries.flatMap(({ form }) => keysOf(form))) };
}

/** What a form has in common with those of its shape or its values. */
export function keysOf({ renamingHash, fingerprints }: Form): string[] {
  return [renamingHash, ...fingerprints];
}

export function entriesWithKeyAmong(keys: readonly string[], catalogues: readonly Catalogue[]): Set<Entry> {
  const isWanted = (key: string): boolean => keys.includes(key);
  return new Set(
    catalogues
      .filter((catalogue) => keys.some((key) => catalogue.keys.has(key)))
      .flatMap(({ entries }) =>
        entries.filter(({ form }) => isWanted(form.renamingHash) || form.fingerprints.some(isWanted)),
      ),
  );
}

/** The hash of the left side of a relation with two sides. For any other tree it is empty. */
export function subjectOf(entry: Entry): string {
  if (entry.subject !== undefined) return entry.subject;
  const { op, args, left } = entry.form.tree;
  return (entry.subject = op === 'relation' && args.length === 2 ? treeHash(left) : '');
}
