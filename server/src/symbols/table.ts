import type { Document } from '../document/document';
import type { Formula } from '../formula/formula';
import type { Kind } from '../formula/letters/traits';
import type { Declaration } from '../paragraphs/declaration';
import { regionsIn, type Latest } from '../paragraphs/paragraph';
import type { Syntax } from '../paragraphs/syntax';
import type { Steps } from '../query/pace';
import { longQuery, query } from '../query/query';
import { courseOf, runAlike, type Course } from './course';
import { areSameEntries, entryOf, type Entry, type Sense } from './entry';
import { follow, regionsPerStep, type Row } from './follow';
import { fontKindsAmong, type FontKinds } from './fonts';
import { inheritedBy, type Heritage } from './heritage';
import { resolved, traitsOfUses } from './resolve';
import { Senses, stemOf } from './senses';
import { staleStems } from './stale';
import type { Stretch } from './stretch';
import { unify, type Equating } from './unify';
import { usesIn } from './uses';

/** The table of symbols for one stretch, and the formulas that it gives. */
export interface Table extends Course {
  /** In the order in which they start. */
  readonly senses: readonly Sense[];
  /** For each region. */
  readonly sensesAt: readonly Row[];
  readonly formulas: readonly (readonly Formula[])[];
  /** What holds at its end, for the files that are read later. */
  readonly entries: ReadonlyMap<string, Entry>;
  readonly commented: ReadonlyMap<string, Declaration>;
  /** What it was made with: the digest of what each name inherited, and the meanings of fonts. */
  readonly inherited: ReadonlyMap<string, string>;
  readonly fontKinds: FontKinds;
}

/** The last tables of one path, by their `base`: those of its latest document, and those of the one before. */
const tablesOf = query<Latest, { document?: Document; now: Map<number, Table>; before?: Map<number, Table> }>(() => ({
  now: new Map(),
}));

export const tableOf = longQuery(
  function* (heritage: Heritage, stretch: Stretch): Steps<Table> {
    const { document } = stretch;
    const course = courseOf(stretch, yield* regionsIn.inSteps(heritage.pools, document));
    const last = tablesOf(heritage.pools.latest.get(document.path) ?? { placed: [] });
    if (last.document !== document) Object.assign(last, { document, now: new Map(), before: last.now });
    const earlier = last.now.get(course.base) ?? last.before?.get(course.base);
    const table = yield* tableFrom(earlier && runAlike(earlier, course) ? earlier : undefined, course, heritage);
    last.before?.delete(course.base);
    last.now.set(course.base, table);
    return table;
  },
  // The open files are also read by themselves, for a first answer.
  { versions: 2, lasts: true },
);

/** It comes out the same with or without an `earlier` table, of which it takes over all that is not stale. */
function* tableFrom(earlier: Table | undefined, course: Course, heritage: Heritage): Steps<Table> {
  const stale = earlier ? staleStems(earlier, course) : new Set<string>();
  const inherited = new Map<string, string>();
  for (const [name, digest] of earlier?.inherited ?? []) {
    if (stale.has(stemOf(name))) continue;
    if (inheritedBy(heritage, name).digest === digest) inherited.set(name, digest);
    else stale.add(stemOf(name));
  }
  for (;;) {
    const reader = new Senses(course, (name) => {
      const own = inheritedBy(heritage, name);
      inherited.set(name, own.digest);
      return own;
    });
    const sensesAt = yield* follow(reader, course, earlier && { course: earlier, sensesAt: earlier.sensesAt, stale });
    const kept = earlier?.senses.filter(({ stem }) => !stale.has(stem)) ?? [];
    const senses = merged(kept, reader.all);
    const fontKinds = fontKindsAmong(senses);
    for (const sense of reader.all) sense.own = entryOf(sense, fontKinds);
    yield;
    const unified = unify(equatingIn(course, sensesAt));
    yield;
    // Through fonts and equations a symbol bears on those with other stems.
    const isAffected = (sense: Sense): boolean =>
      unified.get(sense) !== (sense.entry === sense.own ? undefined : sense.entry!.kind) ||
      (fontKinds.size > 0 && fontKinds.get(sense.name) !== earlier!.fontKinds.get(sense.name));
    const affected = kept.filter(isAffected);
    for (const { stem } of affected) stale.add(stem);
    if (affected.length > 0) continue;

    for (const sense of reader.all) sense.entry = withKind(sense.own!, unified.get(sense));
    const formulas = yield* formulasIn(course, sensesAt, earlier);
    const entries = new Map<string, Entry>();
    for (const { name, problem, entry } of senses) if (problem === 0) entries.set(name, entry!);
    const commented = reader.commentedInMainText;
    return { ...course, senses, sensesAt, formulas, entries, commented, inherited, fontKinds };
  }
}

function merged(kept: readonly Sense[], fresh: readonly Sense[]): readonly Sense[] {
  if (kept.length === 0 || fresh.length === 0) return kept.length === 0 ? fresh : kept;
  return kept.concat(fresh).sort((a, b) => a.step - b.step || a.turn - b.turn);
}

function equatingIn({ regions }: Course, sensesAt: readonly Row[]): Equating[] {
  const found: Equating[] = [];
  for (let at = 0; at < regions.length; at++) {
    const row = sensesAt[at]!;
    const uses = row.some(isOfUnknownKind) ? usesIn(regions[at]!.syntax) : undefined;
    if (uses?.alike.length) found.push([uses, row]);
  }
  return found;
}

function isOfUnknownKind(sense: Sense | undefined): boolean {
  return sense?.own!.kind === 'unknown';
}

/** One equation may be misread, so no warning rests on the kind that it gives. */
function withKind(own: Entry, kind: Kind | undefined): Entry {
  return kind ? { ...own, kind, source: 'inferred', isSure: false } : own;
}

function* formulasIn(
  { regions }: Course,
  sensesAt: readonly Row[],
  earlier: Table | undefined,
): Steps<Table['formulas']> {
  const formulas = new Array<readonly Formula[]>(regions.length);
  for (let at = 0; at < regions.length; at++) {
    const { syntax } = regions[at]!;
    const isKept = earlier?.regions[at]!.syntax === syntax && haveSameEntries(earlier.sensesAt[at]!, sensesAt[at]!);
    formulas[at] = isKept ? earlier.formulas[at]! : formulasOf(syntax, sensesAt[at]!);
    if (!isKept && (formulas[at] !== syntax.formulas || at % regionsPerStep === 0)) yield;
  }
  return formulas;
}

function haveSameEntries(a: Row, b: Row): boolean {
  return a === b || a.every((sense, at) => areSameEntries(sense?.entry, b[at]?.entry));
}

/** Where the table says nothing that bears on a region, its syntax is all there is to it. */
function formulasOf(syntax: Syntax, senses: Row): readonly Formula[] {
  const bearing = senses.length > 0 ? traitsOfUses(usesIn(syntax), (at) => senses[at]?.entry) : undefined;
  return bearing ? resolved(bearing, syntax) : syntax.formulas;
}
