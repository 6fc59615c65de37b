import { readAtoms } from '../formula/atoms/reader';
import { expand } from '../tex/expand';
import type { Macros } from '../tex/macros';
import type { Observation } from './finding';

/** Takes away a fix that would change or drop the uncertainty of a number, with the sentence that proposes it. */
export function sparingUncertainties(observation: Observation): Observation {
  const { fix, occurrence, message } = observation;
  if (!fix) return observation;
  const { source, macros } = occurrence.region;
  const { start, end } = occurrence.formula.part ?? { start: 0, end: source.length };
  const before = uncertaintiesIn(source.slice(start, end), macros);
  if (before === '') return observation;
  const edited = fix.edits
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (text, edit) =>
        text.slice(0, Math.max(0, edit.start - start)) + edit.newText + text.slice(Math.max(0, edit.end - start)),
      source.slice(start, end),
    );
  if (uncertaintiesIn(edited, macros) === before) return observation;
  return { ...observation, fix: undefined, message: message.split(fix.title)[0]!.trimEnd() };
}

function uncertaintiesIn(source: string, macros: Macros): string {
  return readAtoms(expand(source, macros).tokens).notes.uncertainties.sort().join();
}
