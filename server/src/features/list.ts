import type { Document } from '../document/document';
import type { Status } from '../formula/formula';
import { printLatex } from '../formula/print';
import { placeInRegion } from '../workspace/occurrence';
import { placeIn, type Place } from '../workspace/place';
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
  return document.passages.flatMap((passage) =>
    passage.regions.map((region) => {
      const read = snapshot.read(document, passage, region);
      return {
        ...placeIn(document, passage, region),
        display: region.display,
        text: passage.text.slice(region.body.start, region.body.end),
        formulas: read.formulas.map((formula) => ({
          ...placeInRegion(read, formula),
          latex: region.source.slice(formula.start, formula.end),
          standardized: printLatex(formula.standardized),
          status: formula.status,
          ...(formula.problem !== undefined && { problem: formula.problem }),
        })),
      };
    }),
  );
}
