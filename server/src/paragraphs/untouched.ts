// What an edit has left as it was, at the two ends of a passage.

import { changeBetween, type Change } from '../document/change';
import type { Passage, Region } from '../document/document';
import { meanTheSame } from '../tex/macros';
import type { Span } from '../tex/token';
import type { Opening } from './boundaries';
import type { PlacedRegion } from './paragraph';

export class Untouched {
  /** How many regions at the start, and how many at the end, read as they did. */
  readonly #head: number = 0;
  readonly #tail: number = 0;
  readonly #change: Change;
  readonly shift: number;

  /** `earlier` are all the regions of the passage as it was. There is at least one. */
  constructor(
    private readonly earlier: readonly PlacedRegion[],
    private readonly passage: Passage,
  ) {
    const { text, directives } = earlier[0]!.passage;
    const { start, oldEnd, newEnd } = (this.#change = changeBetween(text, passage.text));
    const shift = (this.shift = newEnd - oldEnd);
    const keepsDirectives =
      directives.length === passage.directives.length &&
      directives.every((old, i) => isMoved(old, passage.directives[i]!, old.start < oldEnd ? 0 : shift));
    if (!keepsDirectives) return;
    const { regions } = passage;
    const most = Math.min(earlier.length, regions.length);
    let head = 0;
    while (head < most && regions[head]!.end <= start && readsAs(earlier[head]!, regions[head]!, 0)) head++;
    let tail = 0;
    while (
      head + tail < most &&
      readsAs(earlier[earlier.length - 1 - tail]!, regions[regions.length - 1 - tail]!, shift)
    )
      tail++;
    this.#head = head;
    this.#tail = tail;
  }

  /** The first region of the first paragraph that may have changed, as it was. Undefined if all may have. */
  get firstTouched(): PlacedRegion | undefined {
    const last = this.earlier[this.#head - 1];
    return last && this.earlier[this.#head - 1 - last.index];
  }

  /** The first region of a paragraph as it was, if neither that paragraph nor any later one has changed. */
  restFrom({ start, first }: Opening): PlacedRegion | undefined {
    const left = this.passage.regions.length - first;
    const old = left > 0 && left <= this.#tail && start > this.#change.newEnd ? this.earlier.at(-left) : undefined;
    return old?.index === 0 && old.within.start + this.shift === start ? old : undefined;
  }
}

function isMoved(old: Span, { start, end }: Span, shift: number): boolean {
  return old.start + shift === start && old.end + shift === end;
}

function readsAs({ region: old, syntax }: PlacedRegion, region: Region, shift: number): boolean {
  return old === region
    ? shift === 0
    : isMoved(old, region, shift) &&
        old.source === region.source &&
        old.display === region.display &&
        old.environment === region.environment &&
        meanTheSame(old.macros, region.macros, syntax.uses);
}
