import { readAtoms } from '../../formula/atoms/reader';
import { expand } from '../../tex/expand';
import type { Macros } from '../../tex/macros';
import type { Occurrence } from '../../workspace/occurrence';
import type { SourceEdit } from '../suspicion';

/** Whether a fix would change or drop the uncertainty of a number. */
export function touchesUncertainty(occurrence: Occurrence, edits: readonly SourceEdit[]): boolean {
  const { source, macros } = occurrence.region;
  const { start, end } = occurrence.formula.part ?? { start: 0, end: source.length };
  const before = uncertaintiesIn(source.slice(start, end), macros);
  if (before === '') return false;
  const edited = edits
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (text, edit) =>
        text.slice(0, Math.max(0, edit.start - start)) + edit.newText + text.slice(Math.max(0, edit.end - start)),
      source.slice(start, end),
    );
  return uncertaintiesIn(edited, macros) !== before;
}

function uncertaintiesIn(source: string, macros: Macros): string {
  return readAtoms(expand(source, macros).tokens).notes.uncertainties.sort().join();
}
