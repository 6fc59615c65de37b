import type { Document } from '../document/document';
import { placeIn, type Place } from '../document/place';

import type { Kind } from '../formula/letters/traits';
import { areCompatible } from '../paragraphs/declaration';
import { Pace } from '../query/pace';
import { symbolLimits } from '../settings/limits/symbols';
import type { EntrySource, Sense } from '../symbols/entry';
import type { Root } from '../workspace/readingOrder';
import type { Snapshot } from '../workspace/snapshot';
import { introductionOf, tableAt } from '../workspace/tables';

/** One symbol in one meaning, at the place where it is introduced, or else first used. */
export interface ListedSymbol extends Place {
  /** As it is written there, without arguments. */
  readonly latex: string;
  /** In the author's words. */
  readonly description?: string;
  readonly kind: Kind;
  readonly shape?: string;
  readonly dimension?: string;
  readonly source: EntrySource;
  readonly uses: number;
}

/** The senses of a symbol that a reader takes for one meaning. */
interface Grouped {
  readonly senses: [Sense, Document][];
  described: readonly [Sense, Document] | undefined;
  kind: Kind;
}

const precedence: readonly EntrySource[] = ['configured', 'declared', 'inferred', 'convention'];

/** The table of symbols, in reading order. */
export async function symbolsIn(snapshot: Snapshot, pace = new Pace()): Promise<ListedSymbol[]> {
  await snapshot.readAll(pace);
  return snapshot.order.roots.flatMap((root) => groupsIn(snapshot, root).map((group) => listed(snapshot, group)));
}

function groupsIn(snapshot: Snapshot, { stretches }: Root): Grouped[] {
  const all: Grouped[] = [];
  /** For each name, the one that was last used comes last. */
  const byName = new Map<string, Grouped[]>();
  const ofSense = new Map<Sense['before'], Grouped>();
  for (const stretch of stretches) {
    for (const sense of tableAt(snapshot, stretch)!.senses) {
      const known = byName.get(sense.name) ?? byName.set(sense.name, []).get(sense.name)!;
      let meaning = groupFor(sense, known, sense.before && ofSense.get(sense.before));
      if (meaning) known.splice(known.lastIndexOf(meaning), 1);
      else all.push((meaning = { senses: [], described: undefined, kind: 'unknown' }));
      known.push(meaning);
      known.splice(0, known.length - symbolLimits.meaningsOfName);
      meaning.senses.push([sense, stretch.document]);
      if (sense.isDescribed) meaning.described ??= [sense, stretch.document];
      if (meaning.kind === 'unknown') meaning.kind = sense.entry!.kind;
      ofSense.set(sense, meaning);
    }
  }
  return all;
}

/** The earlier meaning that a sense belongs to, if there is one. */
function groupFor(
  { declared, before, entry }: Sense,
  known: readonly Grouped[],
  ofBefore: Grouped | undefined,
): Grouped | undefined {
  const fitting = known.filter(({ kind }) => areCompatible(kind, entry!.kind));
  const undescribed = fitting.findLast(({ described }) => !described);
  if (declared?.description)
    return fitting.findLast(({ described }) => described?.[0].declared!.noun === declared.noun) ?? undescribed;
  const continued = ofBefore ?? (before && known.findLast(({ senses }) => !senses.at(-1)![0].problem));
  return continued && fitting.includes(continued) ? continued : undescribed;
}

function listed(snapshot: Snapshot, { senses, described }: Grouped): ListedSymbol {
  const [sense, document] = described ?? senses.find(([{ declared }]) => declared) ?? senses[0]!;
  const { placed, span } = introductionOf(snapshot, document, sense);
  const { passage, region } = placed;
  const entries = senses.map(([{ entry }]) => entry!);
  // Further down, a letter may have come to stand for something else without a word said.
  const own = sense.entry!.kind;
  const [surest] = entries
    .filter(({ kind }) => kind !== 'unknown' && (!described || own === 'unknown' || kind === own))
    .sort((a, b) => precedence.indexOf(a.source) - precedence.indexOf(b.source));
  return {
    ...placeIn(document, passage, { start: region.body.start + span.start, end: region.body.start + span.end }),
    latex: region.source.slice(span.start, span.end),
    description: sense.declared?.description,
    kind: surest?.kind ?? 'unknown',
    shape: entries.find(({ shape }) => shape)?.shape,
    dimension: entries.find(({ dimension }) => dimension)?.dimension,
    source: surest?.source ?? sense.entry!.source,
    uses: senses.reduce((sum, [{ uses }]) => sum + uses, 0),
  };
}
