import type { Document } from '../document/document';
import { placeIn, type Place } from '../document/place';
import type { Status } from '../formula/formula';
import { printLatex } from '../formula/print';
import { inRegion, placeOf, sourceOf, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';

export interface ListedFormula extends Place {
  readonly latex: string;
  readonly standardized: string;
  readonly status: Status;
  /** Why it is not `understood`. */
  readonly problem?: string;
}

export interface ListedRegion extends Place {
  readonly display: boolean;
  readonly text: string;
  readonly formulas: readonly ListedFormula[];
}

/** Every math region of a document, and how it was read. */
export function listRegions(snapshot: Snapshot, document: Document): ListedRegion[] {
  const all = snapshot.occurrencesIn(document);
  return document.passages.flatMap((passage) =>
    passage.regions.map((region) => ({
      ...placeIn(document, passage, region),
      display: region.display,
      text: passage.text.slice(region.body.start, region.body.end),
      formulas: inRegion(all, passage, region).map(listed),
    })),
  );
}

function listed(occurrence: Occurrence): ListedFormula {
  const { standardized, status, problem } = occurrence.formula;
  const latex = sourceOf(occurrence);
  return {
    ...placeOf(occurrence),
    latex,
    standardized: printLatex(standardized),
    status,
    ...(problem !== undefined && { problem }),
  };
}
