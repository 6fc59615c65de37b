import { treeHash } from '../../formula/hash';
import type { Form } from '../../workspace/form';
import type { Mention } from '../../workspace/mentions';

/** The mentions of one standardized tree in one document. */
export interface Entry {
  readonly form: Form;
  readonly mentions: Mention[];
  /** What `subjectOf` gave. */
  subject: string | undefined;
}

const catalogues = new WeakMap<readonly Mention[], Record<'relations' | 'expressions', Entry[]>>();

/** Each distinct tree of each document that is a relation if the query is. A book says `x` and `f(x)` thousands of times. */
export function entriesFor(query: Form, mentions: readonly (readonly Mention[])[]): readonly Entry[] {
  const entries: Entry[] = [];
  for (const inDocument of mentions) for (const entry of entriesIn(inDocument, query.isRelation)) entries.push(entry);
  return entries;
}

/** Those that share a key with any of some relations. */
export function entriesSharingKeys(relations: readonly Form[], mentions: readonly (readonly Mention[])[]): Entry[] {
  const keys = new Set(relations.flatMap(({ renamingHash, fingerprints }) => [renamingHash, ...fingerprints]));
  const entries = relations[0] ? entriesFor(relations[0], mentions) : [];
  return entries.filter(({ form }) => keys.has(form.renamingHash) || hasFingerprintIn(keys, form));
}

function entriesIn(inDocument: readonly Mention[], areRelations: boolean): readonly Entry[] {
  let catalogue = catalogues.get(inDocument);
  if (!catalogue) {
    catalogues.set(inDocument, (catalogue = { relations: [], expressions: [] }));
    const byHash = new Map<string, Entry>();
    for (const mention of inDocument) {
      const { form } = mention;
      let entry = byHash.get(form.hash);
      if (!entry) {
        byHash.set(form.hash, (entry = { form, mentions: [], subject: undefined }));
        catalogue[form.isRelation ? 'relations' : 'expressions'].push(entry);
      }
      entry.mentions.push(mention);
    }
  }
  return catalogue[areRelations ? 'relations' : 'expressions'];
}

/** The hash of the left side of a relation with two sides. For any other tree it is empty. */
export function subjectOf(entry: Entry): string {
  const { op, args } = entry.form.tree;
  return (entry.subject ??= op === 'relation' && args.length === 2 ? treeHash(args[0]!) : '');
}

export function hasFingerprintIn(keys: ReadonlySet<string>, form: Form): boolean {
  for (const key of form.fingerprints) if (keys.has(key)) return true;
  return false;
}
