import { Problems } from '../document/problems';
import { isRefused } from '../formula/formula';
import type { Skipped, Snapshot } from '../workspace/snapshot';

/** The formulas that were left unchecked, such as one whose macro runs away, each with its line and the reason. */
export function refusedFormulas(snapshot: Snapshot): Skipped[] {
  return snapshot.documents.flatMap((document) => {
    const problems = new Problems();
    for (const { passage, region, formula } of snapshot.occurrencesIn(document))
      if (isRefused(formula)) problems.addAt(passage.text, region.start, formula.problem!, passage.cell);
    return problems.list().map((problem) => ({ file: document.path, ...problem }));
  });
}
