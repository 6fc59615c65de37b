import { inDocument } from '../document/place';
import type { Formula } from '../formula/formula';
import type { Declaration } from '../paragraphs/declaration';
import { regionsIn, type PlacedRegion, type Pools } from '../paragraphs/paragraph';
import { declarationsIn } from '../paragraphs/paragraphDeclarations';
import type { Syntax } from '../paragraphs/syntax';
import type { Steps } from '../query/pace';
import { input, longQuery } from '../query/query';
import { symbolLimits } from '../settings/limits/symbols';
import { assumptionCommentsIn, type AssumptionComment } from './comments';
import type { Configured } from './configured';
import { entryOf, type Entry, type Sense } from './entry';
import { fontKindsAmong } from './fonts';
import { resolved, traitsOfUses } from './resolve';
import { scopesOf } from './scopes';
import { Senses } from './senses';
import { inStretch, type Stretch } from './stretch';
import { unify } from './unify';
import { usesIn } from './uses';

/** What the text before a stretch, and the settings, say of its symbols. */
export interface Heritage {
  readonly pools: Pools;
  readonly entries: ReadonlyMap<string, Entry>;
  /** What comments in earlier files say. It comes before `configured`. */
  readonly commented: ReadonlyMap<string, Declaration>;
  readonly configured: Configured;
  /** In a book with chapters, what an earlier file said is no longer sure. */
  readonly isBook: boolean;
}

/** The table of symbols for one stretch, and the formulas that it gives. */
export interface Table {
  readonly senses: readonly Sense[];
  readonly regions: readonly PlacedRegion[];
  /** For each region: the senses of the symbols that `usesIn` lists, and its formulas. */
  readonly sensesAt: readonly (readonly (Sense | undefined)[])[];
  readonly formulas: readonly (readonly Formula[])[];
  /** What holds at its end, for the files that are read later. */
  readonly entries: ReadonlyMap<string, Entry>;
  readonly commented: ReadonlyMap<string, Declaration>;
}

const inheritedEntry = input(
  ({ entries, isBook }: Heritage, name: string): Entry | undefined => {
    const entry = entries.get(name);
    return isBook && entry?.isSure && entry.source !== 'configured' ? { ...entry, isSure: false } : entry;
  },
  (entry) =>
    entry && [
      entry.kind,
      entry.source,
      entry.isSure,
      entry.noun,
      entry.shape,
      entry.dimension,
      entry.properties.join(),
      entry.dependsOn.join(),
    ],
);

const configuration = input(
  ({ commented, configured }: Heritage, name: string) => commented.get(name) ?? configured.declarationOf(name),
  (declaration) => declaration && JSON.stringify(declaration),
);

export function offsetOfRegion({ passage, region }: PlacedRegion): number {
  return inDocument(passage, region.start);
}

export const tableOf = longQuery(
  function* (heritage: Heritage, stretch: Stretch): Steps<Table> {
    const { document } = stretch;
    const regions = inStretch(stretch, yield* regionsIn.inSteps(heritage.pools, document), offsetOfRegion);
    const configured = new Map<string, Declaration | undefined>();
    const senses = new Senses(scopesOf(document), stretch.start, {
      entryOf: (name) => inheritedEntry(heritage, name),
      configured: (name) =>
        (configured.has(name) ? configured : configured.set(name, configuration(heritage, name))).get(name),
    });
    const sensesAt = yield* follow(
      senses,
      regions,
      inStretch(stretch, assumptionCommentsIn(document), ({ from }) => from),
    );
    const fontKinds = fontKindsAmong(senses.all);
    for (const sense of senses.all) sense.entry = entryOf(sense, fontKinds);
    for (let pass = 0; pass < symbolLimits.unifyingPasses; pass++) {
      for (const [at, { syntax }] of regions.entries()) {
        const uses = usesIn(syntax);
        if (uses.alike.length > 0)
          unify(uses, (name) => sensesAt[at]![uses.symbols.findIndex((use) => use.name === name)]);
      }
      yield;
    }
    const formulas: (readonly Formula[])[] = [];
    for (const [at, { syntax }] of regions.entries()) {
      formulas.push(formulasOf(syntax, sensesAt[at]!));
      if (formulas[at] !== syntax.formulas) yield;
    }
    const entries = new Map(Array.from(senses.inMainText, ([name, { entry }]) => [name, entry!]));
    return { senses: senses.all, regions, sensesAt, formulas, entries, commented: senses.commentedInMainText };
  },
  // The open files are also read by themselves, for a first answer.
  { versions: 2 },
);

/** Gives, for each region, the senses of the symbols that it uses. */
function* follow(
  senses: Senses,
  regions: readonly PlacedRegion[],
  comments: readonly AssumptionComment[],
): Steps<(Sense | undefined)[][]> {
  const sensesAt: (Sense | undefined)[][] = [];
  let [nextComment, nextDeclaration] = [0, 0];
  const readCommentsUpTo = (offset: number): void => {
    for (let comment; (comment = comments[nextComment]) && comment.from < offset; nextComment++)
      for (const declaration of comment.declarations) senses.comment(declaration, senses.at(comment.from));
  };
  for (const [at, placed] of regions.entries()) {
    const { passage, region, within, index, syntax } = placed;
    readCommentsUpTo(inDocument(passage, region.end));
    const declarations = declarationsIn(within.paragraph);
    if (index === 0 || at === 0) nextDeclaration = 0;
    for (let next; (next = declarations[nextDeclaration]) && next.from <= index; nextDeclaration++) {
      // An include may cut a paragraph in two.
      const own = regions[at + next.index - index];
      if (own?.within === within) senses.declare(next, own, senses.at(offsetOfRegion(own)));
    }
    const where = senses.at(offsetOfRegion(placed));
    sensesAt.push(usesIn(syntax).symbols.map((use) => senses.use(use, placed, where)));
    if (index === 0) yield;
  }
  readCommentsUpTo(Infinity);
  return sensesAt;
}

/** Where the table says nothing that bears on a region, its syntax is all there is to it. */
function formulasOf(syntax: Syntax, senses: readonly (Sense | undefined)[]): readonly Formula[] {
  const bearing = traitsOfUses(usesIn(syntax), (at) => senses[at]?.entry);
  return bearing ? resolved(bearing, syntax) : syntax.formulas;
}
