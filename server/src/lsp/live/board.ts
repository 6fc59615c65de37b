import { movedBy, movedPlace, moveBetween, placesEditedBy, type Move } from '../../document/move';
import { byPlace, endOf, touches, type Place } from '../../document/place';
import type { Report } from '../../features/check';
import type { Finding } from '../../findings/finding';
import type { Mistake } from '../../findings/ignoreComments';
import { groupBy } from '../../query/lists';
import { placeOfRegions, regionsAt } from '../../workspace/regionsAt';
import type { Snapshot } from '../../workspace/snapshot';

/** What there is to say about one file. */
export interface Notes {
  readonly findings: readonly Finding[];
  readonly mistakes: readonly Mistake[];
}

export const noNotes: Notes = { findings: [], mistakes: [] };

/** The paths that are `answered` come first, and have notes even when there is nothing to say. */
export function notesByFile({ findings, mistakes }: Notes, answered: Iterable<string>): Map<string, Notes> {
  const [found, mistaken] = [groupBy(findings, ({ file }) => file), groupBy(mistakes, ({ file }) => file)];
  const paths = new Set([...answered, ...found.keys(), ...mistaken.keys()]);
  return new Map(
    Array.from(paths, (path) => [path, { findings: found.get(path) ?? [], mistakes: mistaken.get(path) ?? [] }]),
  );
}

/** A fix is offered only from a report on the very text. */
function movedFinding(finding: Finding, moves: readonly Move[]): Finding {
  const [moved, related] = [movedBy(finding, moves), finding.related.map((place) => movedBy(place, moves))];
  const isSame = moved === finding && related.every((place, i) => place === finding.related[i]);
  return isSame ? finding : { ...moved, related, fix: undefined };
}

/** The latest that is known of each file, held back or not. It moves with the edits until a report catches up. */
export class Board {
  readonly #byFile = new Map<string, { readonly notes: Notes; readonly text: string }>();

  notesOn(path: string): Notes {
    return this.#byFile.get(path)?.notes ?? noNotes;
  }

  set(snapshot: Snapshot, path: string, notes: Notes): void {
    this.#byFile.set(path, { notes, text: snapshot.document(path)?.passages[0]?.text ?? '' });
  }

  replace(snapshot: Snapshot, notes: Notes): void {
    this.#byFile.clear();
    for (const [path, ofFile] of notesByFile(notes, [])) this.set(snapshot, path, ofFile);
  }

  /** `edit` leads from one text to the other. What stood in the part that was replaced goes with it. */
  follow(before: string, text: string, edit: Move): void {
    const path = edit.from.file;
    const known = this.#byFile.get(path);
    if (!known) return;
    const move = known.text === before ? edit : moveBetween(path, known.text, text);
    const remains = (place: Place): boolean =>
      place.endLine > move.from.endLine || byPlace(place, move.from) < 0 || byPlace(endOf(move.from), endOf(place)) < 0;
    const findings = known.notes.findings.filter(remains).map((finding) => movedFinding(finding, [move]));
    const mistakes = known.notes.mistakes.filter(remains).map((mistake) => movedPlace(mistake, move));
    this.#byFile.set(path, { notes: { findings, mistakes }, text });
  }

  /**
   * A report that some edits have overtaken, in the texts of `now`. It has no news of the formulas that they changed.
   * `origins` gives its own finding for each that comes from it.
   */
  caughtUp(report: Report, moves: readonly Move[], now: Snapshot): Notes & { origins: Map<Finding, Finding> } {
    const edited = placesEditedBy(moves).map((place) => {
      const regions = regionsAt(now, place);
      return regions ? placeOfRegions(regions) : place;
    });
    const isEdited = (place: Place): boolean => edited.some((each) => touches(each, place));
    const isKnown = (finding: Finding): boolean =>
      this.notesOn(finding.file).findings.some((old) => old.code === finding.code && byPlace(old, finding) === 0);
    const origins = new Map<Finding, Finding>();
    for (const original of report.findings) {
      const finding = movedFinding(original, moves);
      if (!isEdited(finding) && (!finding.related.some(isEdited) || isKnown(finding))) origins.set(finding, original);
    }
    const paths = [...new Set(edited.map(({ file }) => file))];
    const newer = paths.flatMap((path) => this.notesOn(path).findings.filter(isEdited));
    const mistakes = report.mistakes.map((mistake) => movedBy(mistake, moves));
    return { findings: [...origins.keys(), ...newer].sort(byPlace), mistakes, origins };
  }
}
