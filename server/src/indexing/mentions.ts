import type { Document } from '../document/document';
import type { Formula } from '../formula/formula';
import { treeHash } from '../formula/hash';
import { withTraitsOf } from '../formula/letters/marks';
import type { Pace } from '../query/pace';
import { pairQuery, query } from '../query/query';
import { Form, statementsOf } from '../workspace/form';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { partsOf, type Part } from './parts';

/** Something that a search can find. */
export interface Mention extends Part {
  readonly occurrence: Occurrence;
}

/** Works out the keys of every mention, then their embeddings. What is already done costs nothing. */
export async function prepareSearch(snapshot: Snapshot, pace: Pace): Promise<void> {
  await snapshot.readAll(pace);
  const { documents, model } = snapshot;
  for (const [done, document] of documents.entries()) {
    if (preparedMentions(snapshot, document)) continue;
    pace.report({ phase: 'preparing search', done, total: documents.length });
    const listed = listingOf(snapshot.occurrencesIn(document));
    for (const { form } of listed.mentions) {
      form.prepare();
      if (pace.due) await pace.rest();
    }
    listed.hasKeys = true;
  }
  if (!model) return;
  const unembedded = documents
    .map((document) => listingOf(snapshot.occurrencesIn(document)))
    .filter(({ hasEmbeddings }) => !hasEmbeddings);
  await model.embed(
    unembedded.flatMap(({ mentions }) => mentions.filter(isWorthEmbedding).map(({ form }) => form)),
    pace,
  );
  for (const listed of unembedded) listed.hasEmbeddings = true;
}

/** The steps inside a chain are many, and are found by their keys alone. */
function isWorthEmbedding({ occurrence, form, role }: Mention): boolean {
  return role !== 'step' || statementsOf(occurrence.formula).includes(form);
}

/** The mentions of a document, if `prepareSearch` has reached it. */
export function preparedMentions(snapshot: Snapshot, document: Document): readonly Mention[] | undefined {
  const occurrences = snapshot.hasRead(document) ? snapshot.occurrencesIn(document) : undefined;
  const listed = occurrences && listingOf.has(occurrences) ? listingOf(occurrences) : undefined;
  return listed?.hasKeys ? listed.mentions : undefined;
}

/** The same array for as long as the document's formulas do not change. */
export function mentionsIn(snapshot: Snapshot, document: Document): readonly Mention[] {
  return listingOf(snapshot.occurrencesIn(document)).mentions;
}

const listingOf = query((occurrences: readonly Occurrence[]) => {
  const mentions: Mention[] = [];
  for (const occurrence of occurrences) {
    const { formula, formulas, placed } = occurrence;
    for (const { form, role } of partsOf(formula)) mentions.push({ occurrence, form, role });
    const written = formulas === placed.syntax.formulas ? undefined : placed.syntax.formulas[formulas.indexOf(formula)];
    const form = written && formAsTyped(formula, written);
    if (form) mentions.push({ occurrence, form, role: 'whole' });
  }
  return { mentions, hasKeys: false, hasEmbeddings: false };
});

/** A typed query does not know that `v(t+1)` is a call here. It still finds the formula that it was copied from. */
const formAsTyped = pairQuery((formula: Formula, written: Formula): Form | undefined => {
  const tree = withTraitsOf(formula.tree, written.standardized);
  return written.status === 'failed' || treeHash(tree) === treeHash(formula.standardized)
    ? undefined
    : new Form(tree, written);
});
