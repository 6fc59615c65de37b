// What the judge learns from: suspicions, each with its doubts and whether it is of a real slip.

import { checks, type Code } from '../../server/src/checks/registry';
import type { Suspicion } from '../../server/src/checks/suspicion';
import { PlacedFormula } from '../../server/src/claims/claim';
import { dismissalOf } from '../../server/src/findings/dismissals/dismissals';
import { sortOf, type Sort } from '../../server/src/findings/doubts/doubt';
import { doubtsAbout } from '../../server/src/findings/doubts/registry';
import { caseOf, isUnread } from '../../server/src/findings/judge';

import { resemblancesIn } from '../../server/src/indexing/restatements';
import type { Project } from '../../server/src/project/project';
import { Pace } from '../../server/src/query/pace';
import { groupBy } from '../../server/src/query/lists';
import { placeOf, type Occurrence } from '../../server/src/workspace/occurrence';
import type { Snapshot } from '../../server/src/workspace/snapshot';
import type { Draws } from '../planting/draws';
import { labelAt, type Label } from './labels';
import { planted } from './planting';

export interface Raised {
  readonly snapshot: Snapshot;
  readonly code: Code;
  readonly suspicion: Suspicion;
}

/** A suspicion whose truth is known. */
export interface Known extends Raised {
  readonly isReal: boolean;
  /** The same for all that one planted slip has drawn. */
  readonly slip?: object;
}

export interface Example {
  readonly work: string;
  readonly origin: 'published' | 'planted' | 'paper' | 'passage';
  readonly sort: Sort;
  /** Its code is never more than a note. */
  readonly isNote: boolean;
  readonly doubts: readonly string[];
  readonly isReal: boolean;
  readonly slip?: object | undefined;
}

export async function raisedIn(snapshot: Snapshot): Promise<Raised[]> {
  await snapshot.readAll(new Pace());
  const resemblances = await resemblancesIn(snapshot, new Pace());
  const places = snapshot.documents
    .flatMap((document) => snapshot.occurrencesIn(document))
    .map((occurrence) => new PlacedFormula(snapshot, occurrence));
  return checks.flatMap((check) =>
    [
      ...places.flatMap((here) => snapshot.attempt(here.occurrence, () => check.atFormula?.(here)) ?? []),
      ...snapshot.documents.flatMap((document) => [...(check.inDocument?.(snapshot, document) ?? [])]),
      ...(check.amongDisplays?.(resemblances, snapshot) ?? []),
    ].flatMap((suspicion) =>
      suspicion && caseOf(snapshot, suspicion) ? { snapshot, code: check.code, suspicion } : [],
    ),
  );
}

function placesOf({ suspicion: { occurrence, related, disagreement } }: Raised): Occurrence[] {
  return [occurrence, ...(disagreement ? related.map((other) => other.occurrence) : [])];
}

/** A suspicion in a published work is taken for false unless a label says that it is real. One that echoes a real one is left out. */
export function asLabelled(raised: readonly Raised[], labels: readonly Label[], folder: string): Known[] {
  const isReal = ({ code, suspicion: { occurrence, span } }: Raised): boolean =>
    labelAt(labels, folder, placeOf(occurrence, span), code)?.isReal === true;
  const real = new Set(raised.filter(isReal));
  const faulty = new Set([...real].map(({ suspicion }) => suspicion.occurrence));
  return raised
    .filter((each) => real.has(each) || !placesOf(each).some((place) => faulty.has(place)))
    .map((each) => ({ ...each, isReal: real.has(each) }));
}

/** It stays the same while slips are planted in other formulas, or in its own. */
function keyOf({ code, suspicion: { occurrence, misfit } }: Raised): string {
  const { document, passage, region, formulas, formula } = occurrence;
  const name = misfit?.of === 'stray' ? misfit.stray.sighting.mention.name : '';
  return [code, document.path, passage.regions.indexOf(region), formulas.indexOf(formula), name].join();
}

/** The suspicions that slips have drawn, given the `standing` ones and the offsets of the slips in each file. */
export function drawnBy(
  offsets: ReadonlyMap<string, readonly number[]>,
  raised: readonly Raised[],
  standing: readonly Raised[],
): Known[] {
  const slipBehind = (each: Raised): string | undefined => {
    const { misfit, span } = each.suspicion;
    for (const { document, region, formula } of placesOf(each)) {
      const { start, end } = misfit?.of === 'stray' ? span! : formula;
      const offset = offsets
        .get(document.path)
        ?.find((at) => region.body.start + start - 1 <= at && at <= region.body.start + end);
      if (offset !== undefined) return `${document.path} ${offset}`;
    }
    return undefined;
  };
  const old = new Set(standing.map(keyOf));
  const bySlip = groupBy(
    raised.filter((each) => !old.has(keyOf(each)) && slipBehind(each)),
    slipBehind,
  );
  return [...bySlip.values()].flatMap((slip) => slip.map((each) => ({ ...each, isReal: true, slip })));
}

/** The new suspicions that one set of planted slips draws. `standing` are those of the work as it is. */
export async function plantedIn(project: Project, standing: readonly Raised[], draws: Draws): Promise<Known[]> {
  const sound = project.snapshot();
  // A notebook's cell is no file that could be given another text.
  const files = sound.documents
    .filter((document) => document.language !== 'notebook' && sound.occurrencesIn(document).length > 0)
    .map((document) => ({ document, ...planted(sound.occurrencesIn(document), draws) }));
  for (const { document, text } of files) project.open(document.path, text);
  const raised = await raisedIn(project.snapshot());
  for (const { document } of files) project.open(document.path, document.passages[0]!.text);

  return drawnBy(new Map(files.map(({ document, offsets }) => [document.path, offsets])), raised, standing);
}

/** Those that the judge has to weigh. */
export function examplesOf(known: readonly Known[], work: string, origin: Example['origin']): Example[] {
  return known.flatMap(({ snapshot, code, suspicion, isReal, slip }) => {
    const at = caseOf(snapshot, suspicion)!;
    if (isUnread(suspicion) || dismissalOf(at)) return [];
    const sort = sortOf(at);
    const doubts = doubtsAbout(sort).flatMap(([reason, applies]) => (applies(at) ? reason : []));
    return {
      work,
      origin,
      sort,
      isNote: checks.some((check) => check.code === code && check.severity !== 'warning'),
      doubts,
      isReal,
      slip,
    };
  });
}
