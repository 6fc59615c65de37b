import type { Passage } from '../../document/document';
import type { Occurrence } from '../occurrence';

/** Longer than any passage, so that one number orders the places in all the cells of a notebook. */
export const longestPassage = 2 ** 32;

/** An offset in a passage as an offset in its whole document. */
export function inDocument(passage: Passage, offset: number): number {
  return (passage.cell ?? 0) * longestPassage + offset;
}

export function startOf({ passage, region, formula }: Occurrence): number {
  return inDocument(passage, region.body.start + formula.start);
}
