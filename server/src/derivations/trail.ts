import type { Candidate, Cues, Sources, Tie } from './sources';

/** All that a search read of its sources, in one flat list. It is kept with each result, so it is small. */
export type Marks = readonly unknown[];

const ties: readonly Tie[] = ['cited', 'beside', 'near', 'fellow', 'far'];

/** Every cost is a multiple of a two-hundredth, so one whole number holds it and the tie. */
function codeOf({ tie, cost }: Candidate): number {
  return Math.round(200 * cost) * ties.length + ties.indexOf(tie);
}

function marksOfCues({ isDisplay, derives, optimum, rest, varies, replaced, small, large }: Cues): unknown[] {
  const flags = +isDisplay | (+derives << 1) | (+optimum << 2) | (+rest << 3) | (+varies << 4);
  return [flags, small.join('\n'), large.join('\n'), replaced?.[0], replaced?.[1]];
}

/** Sources that note what they are asked. */
export class Trail implements Sources {
  readonly close: readonly Candidate[];
  readonly cues: Cues;
  readonly #marks: unknown[];
  readonly #asked = new Set<string>();

  constructor(private readonly sources: Sources) {
    this.close = sources.close;
    this.cues = sources.cues;
    this.#marks = marksOfCues(this.cues);
    this.#note(this.close);
  }

  about(stem: string): readonly Candidate[] {
    const candidates = this.sources.about(stem);
    if (!this.#asked.has(stem)) {
      this.#asked.add(stem);
      this.#marks.push(stem);
      this.#note(candidates);
    }
    return candidates;
  }

  /** A copy, since a list that grew has room to spare. */
  get marks(): Marks {
    return this.#marks.slice();
  }

  #note(candidates: readonly Candidate[]): void {
    for (const candidate of candidates) this.#marks.push(candidate.equation, codeOf(candidate));
  }
}

/** Whether some sources give the same answers. They are asked in the first order, and no further than the first that differs. */
export function retraces(sources: Sources, marks: Marks): boolean {
  let at = 0;
  const isNext = (candidate: Candidate): boolean =>
    marks[at++] === candidate.equation && marks[at++] === codeOf(candidate);
  if (!marksOfCues(sources.cues).every((mark) => marks[at++] === mark) || !sources.close.every(isNext)) return false;
  while (at < marks.length) {
    const stem = marks[at++];
    if (typeof stem !== 'string' || !sources.about(stem).every(isNext)) return false;
  }
  return true;
}
