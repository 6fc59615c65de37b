import { inDocument } from '../document/place';
import type { Declaration } from '../paragraphs/declaration';
import type { PlacedRegion } from '../paragraphs/paragraph';
import { areSameItems, countWhile } from '../query/lists';
import { assumptionCommentsIn } from './comments';
import { problemOf, scopesOf, type Scope } from './scopes';
import { inStretch, type Stretch } from './stretch';

/** Where something stands among the sections and examples of a stretch. It holds no offset. */
export interface Whereabouts {
  /** The examples and proofs around it, innermost first. They count from 1, and the main text comes last as 0. */
  readonly problems: readonly number[];
  readonly section: number;
  readonly chapter: number;
}

/** What a comment declares, and the position of the first region for which that holds. */
export interface Commented {
  readonly from: number;
  readonly declaration: Declaration;
  readonly where: Whereabouts;
}

/** A stretch as the table of symbols goes through it. */
export interface Course {
  /** The position of its first region among those of the document. */
  readonly base: number;
  readonly regions: readonly PlacedRegion[];
  readonly whereabouts: readonly Whereabouts[];
  readonly comments: readonly Commented[];
}

const inMainText = [0];

export function offsetOfRegion({ passage, region }: PlacedRegion): number {
  return inDocument(passage, region.start);
}

/** `all` are the regions of the stretch's document. */
export function courseOf(stretch: Stretch, all: readonly PlacedRegion[]): Course {
  const scopes = scopesOf(stretch.document);
  const firstChapter = scopes.chapterAt(stretch.start - 1);
  const numbered = new Map<Scope, readonly number[]>();
  const problemsAround = (scope: Scope | undefined): readonly number[] => {
    const problem = problemOf(scope);
    if (!problem) return inMainText;
    if (!numbered.has(problem)) {
      const outer = problemsAround(problem.parent);
      numbered.set(problem, [numbered.size + 1].concat(outer));
    }
    return numbered.get(problem)!;
  };
  const whereaboutsAt = (offset: number): Whereabouts => ({
    problems: problemsAround(scopes.at(offset)),
    section: scopes.sectionAt(offset),
    chapter: scopes.chapterAt(offset) - firstChapter,
  });

  const [base, end] = [stretch.start, stretch.end].map((edge) =>
    countWhile(all, (each) => offsetOfRegion(each) < edge),
  ) as [number, number];
  const regions = end - base === all.length ? all : all.slice(base, end);
  let where: Whereabouts;
  let holdsUntil = -Infinity;
  const whereabouts = regions.map((placed) => {
    const offset = offsetOfRegion(placed);
    if (offset >= holdsUntil) [where, holdsUntil] = [whereaboutsAt(offset), scopes.nextChangeAfter(offset)];
    return where;
  });
  const comments = inStretch(stretch, assumptionCommentsIn(stretch.document), ({ from }) => from).flatMap((comment) => {
    const from = countWhile(regions, ({ passage, region }) => inDocument(passage, region.end) <= comment.from);
    return comment.declarations.map((declaration) => ({ from, declaration, where: whereaboutsAt(comment.from) }));
  });
  return { base, regions, whereabouts, comments };
}

/** Whether two courses have their regions in the same paragraphs, sections and examples, and the same comments. */
export function runAlike(a: Course, b: Course): boolean {
  if (a.base !== b.base || a.regions.length !== b.regions.length) return false;
  for (let at = 0; at < a.regions.length; at++) {
    const one = a.whereabouts[at]!;
    const other = b.whereabouts[at]!;
    if (a.regions[at]!.index !== b.regions[at]!.index || one.section !== other.section || one.chapter !== other.chapter)
      return false;
    if (!areSameItems(one.problems, other.problems)) return false;
  }
  return JSON.stringify(a.comments) === JSON.stringify(b.comments);
}
