import type { Document } from '../document/document';
import { statementsOf } from './form';
import type { Occurrence } from './occurrence';
import type { Pace } from './pace';
import { partsOf, type Part } from './parts';
import type { Snapshot } from './snapshot';

/** Something that a search can find. */
export interface Mention extends Part {
  readonly occurrence: Occurrence;
}

const mentionsOfOccurrences = new WeakMap<readonly Occurrence[], readonly Mention[]>();
const prepared = new WeakSet<readonly Mention[]>();
const embedded = new WeakSet<readonly Mention[]>();

/** Works out the keys of every mention, then their embeddings. What is already done costs nothing. */
export async function prepareSearch(snapshot: Snapshot, pace: Pace): Promise<void> {
  await snapshot.readAll(pace);
  const { documents, model } = snapshot;
  for (const [done, document] of documents.entries()) {
    if (preparedMentions(snapshot, document)) continue;
    pace.report({ phase: 'preparing search', done, total: documents.length });
    const mentions = mentionsIn(snapshot, document);
    for (const { form } of mentions) {
      form.prepare();
      if (pace.due) await pace.rest();
    }
    prepared.add(mentions);
  }
  if (!model) return;
  const unembedded = documents.map((document) => mentionsIn(snapshot, document)).filter((each) => !embedded.has(each));
  await model.embed(
    unembedded.flatMap((mentions) => mentions.filter(isWorthEmbedding).map(({ form }) => form)),
    pace,
  );
  for (const mentions of unembedded) embedded.add(mentions);
}

/** The steps inside a chain are many, and are found by their keys alone. */
function isWorthEmbedding({ occurrence, form, role }: Mention): boolean {
  return role !== 'step' || statementsOf(occurrence.formula).includes(form);
}

/** The mentions of a document, if `prepareSearch` has reached it. */
export function preparedMentions(snapshot: Snapshot, document: Document): readonly Mention[] | undefined {
  const mentions = snapshot.hasRead(document) ? mentionsOfOccurrences.get(snapshot.occurrencesIn(document)) : undefined;
  return mentions && prepared.has(mentions) ? mentions : undefined;
}

/** The same array for as long as the document does not change. */
export function mentionsIn(snapshot: Snapshot, document: Document): readonly Mention[] {
  const occurrences = snapshot.occurrencesIn(document);
  const known = mentionsOfOccurrences.get(occurrences);
  if (known) return known;
  const mentions: Mention[] = [];
  for (const occurrence of occurrences) {
    for (const { form, role } of partsOf(occurrence.formula)) mentions.push({ occurrence, form, role });
  }
  mentionsOfOccurrences.set(occurrences, mentions);
  return mentions;
}
