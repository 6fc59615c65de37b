// The text around one place as a snapshot of its own. Reading it costs the same in a file and a project of any size.

import type { Directive, Document, Passage, Run } from '../document/document';
import { lineAt, startOfLine } from '../document/place';
import { emptyPools } from '../paragraphs/paragraph';
import { groupBy } from '../query/lists';
import { scopesOf } from '../symbols/scopes';
import type { Span } from '../tex/token';
import type { Snapshot } from './snapshot';

/** Some regions of one passage: those from `from` up to `to`. */
export type Regions = Pick<Run, 'document' | 'passage' | 'from' | 'to'>;

/** How many regions are read before and after those that are asked about. */
export interface Reach {
  readonly before: number;
  readonly after: number;
}

/** Its places have the lines and columns that they have in the whole. Undefined in a notebook. */
export function extractAround(snapshot: Snapshot, asked: Regions, reach: Reach): Snapshot | undefined {
  const { runs } = snapshot;
  const last = runs.findIndex(
    ({ passage, from, to }) => passage === asked.passage && from <= asked.from && asked.from < to,
  );
  const own = runs[last];
  if (!own || own.passage.cell !== undefined) return undefined;

  const kept = [narrowed(own, asked.from - reach.before, asked.to + reach.after)];
  const isBefore = (run: Run): boolean => run.root === own.root && run.passage.cell === undefined;
  const earlier = runs.slice(0, last).filter(isBefore);
  let topmost = own;
  for (let wanted = reach.before - (asked.from - own.from); wanted > 0 && earlier.length > 0;) {
    const run = (topmost = earlier.pop()!);
    kept.unshift(narrowed(run, run.to - wanted, run.to));
    wanted -= run.to - run.from;
  }
  const [first] = kept as [Run];
  const leftOut = [...earlier, { ...topmost, end: first.start }];
  const assumptions = leftOut.flatMap((run) => assumptionsHolding(run, first));

  const cutRuns = new Map<Run, Run>();
  const documents = Array.from(
    groupBy(kept, (run) => run.document),
    ([whole, ofWhole]) => {
      const [top, bottom] = [ofWhole[0]!, ofWhole.at(-1)!];
      const start = startOfLine(top.passage, lineAt(top.passage, top.start));
      const passage = cut({ ...top, start, end: bottom.end, to: bottom.to }, top === first ? assumptions : []);
      const document: Document = { path: whole.path, language: whole.language, passages: [passage], problems: [] };
      for (const run of ofWhole) {
        const span = { start: run === top ? 0 : run.start - start, end: run.end - start };
        cutRuns.set(run, {
          ...span,
          document,
          passage,
          from: run.from - top.from,
          to: run.to - top.from,
          root: run.root,
        });
      }
      return document;
    },
  );
  documents.sort((a, b) => (a.path < b.path ? -1 : 1));
  // It shares what equal texts give, and nothing that is kept under the paths of the whole files.
  const { syntaxes, paragraphs } = snapshot.pools;
  return snapshot.partWith(
    documents,
    kept.map((run) => cutRuns.get(run)!),
    { ...emptyPools(), syntaxes, paragraphs },
  );
}

/** With the prose up to the regions that are left out. */
function narrowed(run: Run, from: number, to: number): Run {
  const { regions } = run.passage;
  return {
    ...run,
    ...(from > run.from && { from, start: regions[from - 1]!.end }),
    ...(to < run.to && { to, end: regions[to]!.start }),
  };
}

/** The comments in a run that still assume something where a later one starts. */
function assumptionsHolding({ document, passage, start, end }: Run, later: Run): Directive[] {
  return passage.directives.filter((directive) => {
    if (directive.start < start || directive.start >= end || !directive.text.startsWith('eqlens-assume')) return false;
    const scope = scopesOf(document).at(directive.start);
    return !scope || (document === later.document && scope.end > later.start);
  });
}

/** Comments that speak for it from elsewhere stand at its very start, outside its blocks. */
function cut({ passage, start, end, from, to }: Run, assumptions: readonly Directive[]): Passage {
  const isInside = (span: Span): boolean => start <= span.start && span.start < end;
  const ofFile = passage.directives.filter((each) => !isInside(each) && each.text.startsWith('eqlens-ignore-file'));
  const handedOn = [...assumptions, ...ofFile].map(({ text }) => ({ text, start: 0, end: 0 }));
  const moved = <Item extends Span>(item: Item): Item => ({
    ...item,
    start: Math.max(item.start - start, 0),
    end: Math.min(item.end, end) - start,
  });
  const blocks = passage.blocks.filter((block) => block.end > start && block.start < end).map(moved);
  return {
    text: passage.text.slice(start, end),
    linesAbove: lineAt(passage, start) - 1,
    blocks: handedOn.length > 0 ? blocks.map((block) => ({ ...block, start: Math.max(block.start, 1) })) : blocks,
    directives: [...handedOn, ...passage.directives.filter(isInside).map(moved)],
    regions: passage.regions.slice(from, to).map((region) => ({ ...moved(region), body: moved(region.body) })),
  };
}
