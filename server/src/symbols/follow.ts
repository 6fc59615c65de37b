import { declarationsIn, type PlacedDeclaration } from '../paragraphs/paragraphDeclarations';
import type { Steps } from '../query/pace';
import type { Course } from './course';
import type { Sense } from './entry';
import { stemOf, type Senses } from './senses';
import { usesIn } from './uses';

/** The senses of the symbols that `usesIn` lists for a region. */
export type Row = readonly (Sense | undefined)[];

/** What is kept of an earlier reading of a course: the senses of all stems that are not `stale`. */
export interface Kept {
  readonly course: Course;
  readonly sensesAt: readonly Row[];
  readonly stale: ReadonlySet<string>;
}

const none: readonly never[] = [];
/** Regions between two pauses, where all that they say has been read before. */
export const regionsPerStep = 1000;

function holdsStale(row: Row, stale: ReadonlySet<string>): boolean {
  for (const sense of row) if (sense ? stale.has(sense.stem) : stale.has('e') || stale.has('\\pi')) return true;
  return false;
}

/** Goes through a stretch, and gives each region its row. One in which nothing is stale keeps the row that it had. */
export function* follow(senses: Senses, { regions, comments }: Course, kept: Kept | undefined): Steps<Row[]> {
  const isFollowed = (name: string): boolean => !kept || kept.stale.has(stemOf(name));
  const rowAt = (at: number): Row => {
    const { syntax } = regions[at]!;
    const old = kept?.sensesAt[at];
    if (old && kept.course.regions[at]!.syntax === syntax && !holdsStale(old, kept.stale)) return old;
    const { symbols } = usesIn(syntax);
    return symbols.length === 0
      ? none
      : symbols.map((use, i) => (isFollowed(use.name) ? senses.use(use, at, i) : old![i]));
  };
  const sensesAt = new Array<Row>(regions.length);
  let declarations: readonly PlacedDeclaration[] = none;
  let nextComment = 0;
  let next = 0;
  for (let at = 0; at < regions.length; at++) {
    const { within, index } = regions[at]!;
    while (nextComment < comments.length && comments[nextComment]!.from <= at) senses.comment(comments[nextComment++]!);
    if (index === 0 || at === 0) {
      if (!kept) yield;
      declarations = declarationsIn(within.paragraph);
      next = 0;
    }
    for (; next < declarations.length && declarations[next]!.from <= index; next++) {
      const declaration = declarations[next]!;
      // An include may cut a paragraph in two.
      const own = at + declaration.index - index;
      if (regions[own]?.within === within && isFollowed(declaration.name))
        senses.declare(declaration, own, at, next - declarations.length);
    }
    sensesAt[at] = rowAt(at);
    if (at % regionsPerStep === regionsPerStep - 1) yield;
  }
  while (nextComment < comments.length) senses.comment(comments[nextComment++]!);
  return sensesAt;
}
