import type { Document } from '../document/document';
import { placeIn } from '../document/place';
import { assumptionCommentsIn } from '../symbols/comments';
import type { Mistake } from './ignoreComments';

/** The assumptions in a document's `eqlens-assume` comments that cannot be read. */
export function assumptionMistakesIn(document: Document): Mistake[] {
  return assumptionCommentsIn(document).flatMap(({ passage, directive, faults }) =>
    faults.map((message) => ({ ...placeIn(document, passage, directive), message })),
  );
}
