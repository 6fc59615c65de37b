import { byPlace, endOf, offsetAt, passageAt, placeIn, touches, type Place, type Position } from '../document/place';
import type { Report } from '../features/check';
import type { Finding } from '../findings/finding';
import { editorLimits } from '../settings/limits/editor';
import type { Snapshot } from '../workspace/snapshot';

/**
 * Half of a sound line is often wrong. So new findings on the mathematics being typed are held back, until the author
 * pauses or the caret leaves it. Those that were already shown stay.
 */
export class Typing {
  #typedAt: Position | undefined;
  #caret: Position | undefined;
  #pause: NodeJS.Timeout | undefined;
  #shown: Report | undefined;
  #held = new Set<Finding>();
  /** The mathematics that was being typed when the last report came. */
  #math: Place | undefined;

  /** `release` asks for a new report, since the last one has more to show. */
  constructor(private readonly release: () => void) {}

  /** Without a caret the edit was not typed, and nothing is held. */
  edited(caret: Position | undefined): void {
    clearTimeout(this.#pause);
    this.#typedAt = this.#caret = caret;
    if (caret) this.#pause = setTimeout(() => this.#paused(), editorLimits.typingPause).unref();
  }

  /** Without a position the caret is in no document of the project. */
  caretMoved(caret: Position | undefined): void {
    this.#caret = caret;
    if (this.#held.size > 0 && !holds(this.#math!, caret)) this.release();
  }

  isHolding(finding: Finding): boolean {
    return this.#held.has(finding);
  }

  /** The report as it is to be shown. One on the open files alone is not what later ones are compared with. */
  shown(report: Report, isEarly = false): Report {
    const { snapshot, findings } = report;
    const math = (this.#math = this.#typedAt && mathAt(snapshot, this.#typedAt));
    const concerned =
      math && holds(math, this.#caret)
        ? findings.filter((finding) => [finding, ...finding.related].some((place) => touches(place, math)))
        : [];
    this.#held = new Set(concerned.filter((finding) => !this.#wasShown(finding, snapshot)));
    const shown = { ...report, findings: findings.filter((finding) => !this.#held.has(finding)) };
    if (!isEarly) this.#shown = shown;
    return shown;
  }

  #paused(): void {
    this.edited(undefined);
    if (this.#held.size > 0) this.release();
  }

  #wasShown(finding: Finding, snapshot: Snapshot): boolean {
    const { findings = [], snapshot: earlier } = this.#shown ?? {};
    const now = anchorsOf(finding, snapshot);
    return findings.some(
      (old) =>
        old.code === finding.code &&
        old.file === finding.file &&
        old.cell === finding.cell &&
        anchorsOf(old, earlier!).some((anchor, i) => anchor === now[i]),
    );
  }
}

function holds(place: Place, caret: Position | undefined): boolean {
  return caret !== undefined && byPlace(place, caret) <= 0 && byPlace(caret, endOf(place)) <= 0;
}

/** A caret that is past the closing delimiter has left it. */
function mathAt(snapshot: Snapshot, position: Position): Place | undefined {
  const occurrence = snapshot.occurrenceAt(position)?.occurrence;
  if (!occurrence) return undefined;
  const { document, passage, region } = occurrence;
  return placeIn(document, passage, { start: region.start + 1, end: region.end - 1 });
}

/** How far a place starts from the start of its text, and ends from the end. An edit changes at most one of the two. */
function anchorsOf(place: Place, snapshot: Snapshot): [number, number] {
  const passage = passageAt(snapshot.document(place.file)!, place)!;
  return [offsetAt(passage, place), passage.text.length - offsetAt(passage, endOf(place))];
}
