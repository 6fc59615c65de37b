import type { Pools } from '../paragraphs/paragraph';
import type { Steps } from '../query/pace';
import { pairQuery, query } from '../query/query';
import type { Settings } from '../settings/settings';
import type { Snapshot } from '../workspace/snapshot';
import type { Display, Runs } from './displays';
import { labelRankOf, Sources } from './sources';

/**
 * Whether a display is taken to quote another that says the same. Includes order the displays of one document. Between
 * documents nothing tells which was written first, except that an equation is labelled where it is at home.
 */
export function quotes(display: Display, source: Display): boolean {
  return display.root !== source.root && labelRankOf(display) < labelRankOf(source);
}

/** The displays in reading order, except that those which quote a later one come last. */
export function* sourcesFirst(snapshot: Snapshot, runs: Runs): Steps<Runs> {
  const roots = [...new Set(runs.flatMap((run) => run[0]?.root ?? []))];
  const labelled = runs.flatMap((run) => (run[0]?.root === roots[0] ? [] : labelledIn(run)));
  if (labelled.length === 0) return runs;
  const kept = lastSources(snapshot.pools, snapshot.settings);
  const sources = kept.sources?.areOf(roots, labelled) ? kept.sources : yield* Sources.of(snapshot, roots, labelled);
  kept.sources = sources;
  const parts: (readonly [own: readonly Display[], quoting: readonly Display[]])[] = [];
  for (const run of runs) {
    const known = partsOf(sources, run);
    if (!known.parts) {
      const quoting = new Set<Display>();
      for (const display of run[0]?.root === roots.at(-1) ? [] : run) {
        if (yield* sources.isQuotedBy(snapshot, display)) quoting.add(display);
        yield;
      }
      known.parts = quoting.size > 0 ? [run.filter((display) => !quoting.has(display)), [...quoting]] : [run, none];
    }
    parts.push(known.parts);
  }
  return [...parts.map(([own]) => own), ...parts.map(([, quoting]) => quoting)];
}

const none: readonly Display[] = [];
const labelledIn = query((run: readonly Display[]) => run.filter((display) => labelRankOf(display) > 0));
const lastSources = pairQuery<Pools, Settings, { sources?: Sources }>(() => ({}));
const partsOf = pairQuery<Sources, readonly Display[], { parts?: readonly [readonly Display[], readonly Display[]] }>(
  () => ({}),
);
