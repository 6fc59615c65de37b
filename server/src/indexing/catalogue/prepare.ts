import type { Pace } from '../../query/pace';
import { workspaceLimits } from '../../settings/limits/workspace';
import type { Form } from '../../workspace/form';
import type { Model } from '../../workspace/model';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { partsAt } from '../mentions';
import type { Card } from './card';
import { catalogueOf } from './catalogue';
import type { Section } from './sections';
import type { Shelf } from './shelf';

/** So many forms are held, with their trees, until the model is asked. */
const formsEmbeddedTogether = 1000;

/** Makes the cards of every formula, with their embeddings. What is already done costs nothing. */
export async function prepareSearch(snapshot: Snapshot, pace: Pace): Promise<void> {
  await snapshot.readAll(pace);
  const [{ documents, model }, catalogue] = [snapshot, catalogueOf(snapshot)];
  const [wanted, waiting] = [new Map<Card, Form>(), [] as Shelf[]];
  const embedWanted = async (): Promise<void> => {
    if (model) await embedCards(model, wanted, pace);
    wanted.clear();
    for (const shelf of waiting.splice(0)) shelf.isEmbedded = true;
  };
  for (const [done, document] of documents.entries()) {
    const sections = catalogue.keptSectionsIn(snapshot, document);
    const unready = sections.filter(({ shelf }) => !shelf.isFull || (model && !shelf.isEmbedded));
    if (unready.length > 0) pace.report({ phase: 'preparing search', done, total: documents.length });
    for (const section of unready) {
      await pace.finish(catalogue.fill(section, catalogue.gapsIn(section)));
      if (model) waiting.push(addUnembedded(section, wanted));
      if (wanted.size >= formsEmbeddedTogether) await embedWanted();
      if (pace.due) await pace.rest();
    }
  }
  await embedWanted();
  if (!snapshot.isPart) catalogue.sweep(snapshot);
}

function addUnembedded({ shelf, occurrences, start }: Section, wanted: Map<Card, Form>): Shelf {
  shelf.entries.forEach((entry, position) => {
    for (const [part, card] of entry!.cards.slice(0, entry!.embedded).entries())
      if (card.awaitsEmbedding && !wanted.has(card))
        wanted.set(card, partsAt(occurrences[start + position]!)[part]!.form);
  });
  return shelf;
}

export async function embedCards(model: Model, forms: ReadonlyMap<Card, Form>, pace: Pace): Promise<void> {
  const wanted = [...forms].filter(([card]) => card.awaitsEmbedding);
  await model.embed(
    wanted.map(([, form]) => form),
    pace,
  );
  for (const [card, form] of wanted) if (card.awaitsEmbedding) card.setEmbedding(form.embedding);
}

/**
 * What can be searched at once: the cards that are made, and those of a few more formulas. These are the nearest to
 * `near` in its own document, or else the first that are missing.
 */
export async function sectionsAtHand(snapshot: Snapshot, near: Occurrence | undefined, pace: Pace): Promise<Section[]> {
  const catalogue = catalogueOf(snapshot);
  const own = near && snapshot.documents.includes(near.document) ? near.document : undefined;
  const documents = snapshot.documents.filter(
    (each) => each === own || (catalogue.knows(each) && snapshot.hasRead(each)),
  );
  const sections = documents.flatMap((document) => catalogue.sectionsIn(snapshot, document));
  const ofOwn = own && snapshot.occurrencesIn(own);
  const at = ofOwn ? positionAmong(ofOwn, near!) : 0;
  const gaps = sections
    .filter(({ shelf }) => !shelf.isFull)
    .flatMap((section) =>
      catalogue.gapsIn(section).map((position) => ({
        section,
        position,
        distance: section.occurrences === ofOwn ? Math.abs(section.start + position - at) : Number.MAX_VALUE,
      })),
    );
  for (const { section, position } of gaps
    .sort((a, b) => a.distance - b.distance)
    .slice(0, workspaceLimits.cataloguedAtOnce))
    await pace.finish(catalogue.fill(section, [position]));
  return sections;
}
