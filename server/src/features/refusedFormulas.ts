import { Problems } from '../document/problems';
import { isRefused } from '../formula/formula';
import type { Skipped, Snapshot } from '../workspace/snapshot';

/** The formulas that were left unchecked, such as one whose macro runs away, each with its line and the reason. */
export function refusedFormulas(snapshot: Snapshot): Skipped[] {
  return snapshot.documents.flatMap((document) => {
    const problems = new Problems();
    for (const { passage, region, formulas, formula } of snapshot.occurrencesIn(document)) {
      const start = formulas.length > 1 ? region.body.start + formula.start : region.start;
      if (isRefused(formula)) problems.addAt(passage.text, start, formula.problem!, passage.cell);
    }
    return problems.list().map((problem) => ({ file: document.path, ...problem }));
  });
}
