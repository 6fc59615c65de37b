import { byPlace, endOf, offsetAt, passageAt, placeIn, touches, type Place, type Position } from '../document/place';
import type { Finding } from '../findings/finding';
import { editorLimits } from '../settings/limits/editor';
import { lastOf, regionsAt } from '../workspace/regionsAt';
import type { Snapshot } from '../workspace/snapshot';

interface Shown {
  readonly snapshot: Snapshot;
  readonly findings: readonly Finding[];
}

/**
 * Half of a sound line is often wrong. So new findings on the mathematics being typed are held back, until the author
 * pauses or the caret leaves it. Those that were already shown stay.
 */
export class Typing {
  #typedAt: Position | undefined;
  #caret: Position | undefined;
  #pause: NodeJS.Timeout | undefined;
  /** Of the last report, and of the last first answer since. */
  #shown: { report?: Shown; first?: Shown } = {};
  /** Those of the last report. */
  #held = new Set<Finding>();
  #holdsAny = false;
  /** The mathematics that was being typed when the last report came. */
  #math: Place | undefined;

  /** `release` is called when the last report or answer has more to show. */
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
    if (this.#holdsAny && !(this.#math && holds(this.#math, caret))) this.release();
  }

  isHolding(finding: Finding): boolean {
    return this.#held.has(finding);
  }

  /** The findings that are to be shown. An `early` report, on the open files alone, is not what later ones are compared with. */
  shown(snapshot: Snapshot, findings: readonly Finding[], of: 'report' | 'early' | 'first'): readonly Finding[] {
    const math = (this.#math = this.#typedAt && mathAt(snapshot, this.#typedAt));
    const concerned =
      math && holds(math, this.#caret)
        ? findings.filter((finding) => [finding, ...finding.related].some((place) => touches(place, math)))
        : [];
    const earlier = Object.values(this.#shown);
    const held = new Set(concerned.filter((finding) => !earlier.some((each) => isAmong(each, finding, snapshot))));
    const shown = { snapshot, findings: held.size > 0 ? findings.filter((finding) => !held.has(finding)) : findings };
    this.#holdsAny = held.size > 0;
    if (of === 'first') this.#shown.first = shown;
    else this.#held = held;
    if (of === 'report') this.#shown = { report: shown };
    return shown.findings;
  }

  #paused(): void {
    this.edited(undefined);
    if (this.#holdsAny) this.release();
  }
}

function isAmong({ findings, snapshot: earlier }: Shown, finding: Finding, snapshot: Snapshot): boolean {
  const now = anchorsOf(finding, snapshot);
  return findings.some(
    (old) =>
      old.code === finding.code &&
      old.file === finding.file &&
      old.cell === finding.cell &&
      anchorsOf(old, earlier).some((anchor, i) => anchor === now[i]),
  );
}

function holds(place: Place, caret: Position | undefined): boolean {
  return caret !== undefined && byPlace(place, caret) <= 0 && byPlace(caret, endOf(place)) <= 0;
}

/** A caret that is past the closing delimiter has left it. */
function mathAt(snapshot: Snapshot, position: Position): Place | undefined {
  const regions = regionsAt(snapshot, position);
  if (!regions) return undefined;
  const { start, end } = lastOf(regions);
  return placeIn(regions.document, regions.passage, { start: start + 1, end: end - 1 });
}

/** How far a place starts from the start of its text, and ends from the end. An edit changes at most one of the two. */
function anchorsOf(place: Place, snapshot: Snapshot): [number, number] {
  const passage = passageAt(snapshot.document(place.file)!, place)!;
  return [offsetAt(passage, place), passage.text.length - offsetAt(passage, endOf(place))];
}
