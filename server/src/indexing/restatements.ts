import type { Judgement } from '../equivalence/judgement';
import type { Pools } from '../paragraphs/paragraph';
import { countWhile } from '../query/lists';
import type { Pace } from '../query/pace';
import { pairQuery } from '../query/query';
import { findingLimits } from '../settings/limits/findings';
import type { Settings } from '../settings/settings';
import type { Form } from '../workspace/form';
import type { Model } from '../workspace/model';
import type { Snapshot } from '../workspace/snapshot';
import { likelyVerdict } from './confirm';
import { DisplayIndex } from './displayIndex';
import { displaysOf, isResultOf, type Display, type Runs } from './displays';
import { matchFrom, verdictOnTrees } from './matching';
import type { Group, Match, Member } from './members';
import { planesFor } from './neighbours';
import { sourcesFirst } from './quotes';

/** A display that says what an earlier one said. */
export interface Restatement {
  readonly display: Display;
  /** Every display with the earlier tree, in reading order. For the same tree, `display` is among them. */
  readonly originals: readonly Display[];
  /** How many of them come before it. */
  readonly originalsBefore: number;
  readonly sameTree: boolean;
  /** Only a step of the later display's chain restates the earlier. That is reported for the same tree alone. */
  readonly isStep: boolean;
  /** A renaming goes from the earlier names to the later. */
  readonly judgement: Judgement;
}

/** One equation, with the displays that state it and their ranks in reading order. */
export interface Version {
  readonly form: Form;
  readonly displays: Display[];
  readonly ranks: number[];
}

/** What the index says of one snapshot. It depends on the snapshot alone, not on the edits that led to it. */
export interface Resemblances {
  readonly runs: Runs;
  /** At most one for each display, in reading order. */
  readonly restatements: readonly Restatement[];
  /** Groups of a few different equations with one left side and one outline. */
  readonly lookAlikes: readonly (readonly Version[])[];
}

/** The snapshots of a workspace share one index, for as long as its settings stay. */
const indexFor = pairQuery<Pools, Settings, { index?: DisplayIndex }>(() => ({}));

export async function resemblancesIn(snapshot: Snapshot, pace: Pace): Promise<Resemblances> {
  const { model, pools, settings } = snapshot;
  const runs = await pace.finish(displaysOf(snapshot));
  const large = runs.map((run) => largeIn(run, settings));
  // A lone one has nothing to be near. It is not worth loading the model for, and needs no buckets.
  const hasPairs = large.reduce((count, { regions }) => count + regions, 0) > 1;
  if (model && hasPairs) await embed(model, large, pace);
  const ordered = await pace.finish(sourcesFirst(snapshot, runs));
  const planeCount = hasPairs ? planesFor(runs.reduce((count, run) => count + run.length, 0)) : 0;
  const fresh = (): DisplayIndex => new DisplayIndex(settings, planeCount);
  const kept = snapshot.isPart ? {} : indexFor(pools, settings);
  if (!kept.index || kept.index.planeCount !== planeCount) kept.index = fresh();
  // What the index says is taken in the step in which the update ends, before another can start.
  const { restatements, undecided, lookAlikes } = await pace.finish(
    (function* () {
      let index = kept.index!;
      while (!(yield* index.update(snapshot, ordered))) index = fresh();
      return readOff(index, settings);
    })(),
  );
  for (const { rank, form, other, restatement } of undecided) {
    if (!restatements.has(rank) && (await model?.isLikely((await model.scoresOf(form, [other]))[0]!)))
      restatements.set(rank, restatement);
    if (pace.due) await pace.rest();
  }
  return { runs, restatements: [...restatements].sort(([a], [b]) => a - b).map(([, each]) => each), lookAlikes };
}

/** The large forms of a run, and how many regions they stand in. */
interface Large {
  readonly forms: readonly Form[];
  readonly regions: number;
  isEmbedded: boolean;
}

/** The model serves to find a display in other letters, and only a large one is reported so. */
const largeIn = pairQuery((run: readonly Display[], { minRenamedSize }: Settings): Large => {
  const large = run.filter(({ mainForms }) => mainForms.some(({ size }) => size >= minRenamedSize));
  return {
    forms: large.flatMap(({ mainForms }) => mainForms.filter(({ size }) => size >= minRenamedSize)),
    regions: new Set(large.map(({ occurrence }) => occurrence.region)).size,
    isEmbedded: false,
  };
});

async function embed(model: Model, all: readonly Large[], pace: Pace): Promise<void> {
  const wanted = all.filter(({ isEmbedded }) => !isEmbedded);
  await model.embed(
    wanted.flatMap(({ forms }) => forms),
    pace,
  );
  for (const each of wanted) each.isEmbedded = true;
}

/** What a display restates if the model finds it likely, where evaluation could not decide. */
interface Undecided {
  readonly rank: number;
  readonly form: Form;
  readonly other: Form;
  readonly restatement: Restatement;
}

function readOff(
  index: DisplayIndex,
  settings: Settings,
): { restatements: Map<number, Restatement>; undecided: Undecided[]; lookAlikes: Version[][] } {
  const displaysOfGroup = new Map<Group, Display[]>();
  const restatementOf = ({ earlier, later: { owner, form }, judgement }: Match): Restatement => {
    const group = earlier.group!;
    if (!displaysOfGroup.has(group))
      displaysOfGroup.set(
        group,
        group.owners.map(({ display }) => display),
      );
    return {
      display: owner.display,
      originals: displaysOfGroup.get(group)!,
      originalsBefore: countWhile(group.owners, ({ rank }) => rank < owner.rank),
      sameTree: judgement.verdict === 'equivalent' && judgement.evidence === 'standard-form',
      isStep: !isResultOf(owner.display, form),
      judgement,
    };
  };
  const undecided = (settings.reportLikely ? index.all : []).flatMap((indexed) =>
    (indexed.match ? [] : index.candidatesOf(indexed)).flatMap((candidate): Undecided[] => {
      const [other, { form }] = [candidate.earlier.group!.form, candidate.later];
      const evaluated = verdictOnTrees(candidate, settings);
      const guess =
        evaluated.verdict === 'unknown' && matchFrom(candidate, likelyVerdict(other.tree, form.tree, evaluated));
      return guess ? [{ rank: indexed.rank, form, other, restatement: restatementOf(guess) }] : [];
    }),
  );
  const lookAlikes = index.lookAlikes.flatMap(versionsAmong).sort(([a], [b]) => a!.ranks[0]! - b!.ranks[0]!);
  const restatements = new Map(index.restating.map(({ rank, match }) => [rank, restatementOf(match!)]));
  return { restatements, undecided, lookAlikes };
}

/** Nothing if they are all one equation, or so many that they are a family. */
function versionsAmong(members: readonly Member[]): [] | [Version[]] {
  const versions = new Map<string, Version>();
  for (const { form, owner } of members) {
    const version = versions.get(form.hash) ?? { form, displays: [], ranks: [] };
    if (versions.set(form.hash, version).size > findingLimits.lookAlikes) return [];
    version.displays.push(owner.display);
    version.ranks.push(owner.rank);
  }
  return versions.size > 1 ? [[...versions.values()]] : [];
}
