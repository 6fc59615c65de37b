import type { Document } from '../document/document';
import type { Node } from '../formula/tree';
import { mentionsIn, preparedMentions, prepareSearch, type Mention } from '../indexing/mentions';
import { asFormula, partsOf } from '../indexing/parts';
import { Pace } from '../query/pace';
import { restrictionsAt } from '../workspace/conditions';
import { statementsOf } from '../workspace/form';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { flawOf } from './flaws';
import { searchReachFor, type Reach } from './search/candidates';
import { cataloguesFor } from './search/catalogue';
import { definedMatches } from './search/definedMatches';
import { insideMatches } from './search/insideMatches';
import { noVerdict, type Match } from './search/match';
import { ranked } from './search/ranking';
import type { Asked } from './search/statedMatch';
import { wholeMatches } from './search/wholeMatches';

export { prepareSearch, type Match };

export const defaultLimit = 20;
const hoverReach: Reach = {
  neighbours: 6,
  leastCosine: 0.7,
  lookAlikes: 0,
  further: 0,
  substitutions: 6,
  isQuick: true,
  asFindings: true,
};

/** What to look for in one project. */
export interface Sought {
  /** Standardized. Without it, displays are found by `about` alone. */
  readonly formula?: Node;
  /** Its modulus and conditions, as `restrictionsAmong` gives them. */
  readonly restrictions?: readonly Node[];
  /** Where the query was taken from. */
  readonly except?: Occurrence;
  /** The formula whose definitions are in force; by default `except`. */
  readonly around?: Occurrence;
  /** The documents to search; by default all. */
  readonly within?: readonly Document[];
}

export interface Wishes {
  /** Words to look for around each formula. They order the matches, and never make a verdict. */
  readonly about?: string;
  readonly limit?: number;
  /** Look-alikes need no verdict and no score. */
  readonly isQuick?: boolean;
}

export type Query = Sought & Wishes;

/** The best matches first: equivalents, renamings, formulas that hold the query, likely ones, then look-alikes. */
export async function find(snapshot: Snapshot, query: Query, pace = new Pace()): Promise<Match[]> {
  return (await findAcross([{ ...query, snapshot }], query, pace)).matches;
}

/** The same for several projects, in one order. `total` also counts the matches past the limit. */
export async function findAcross(
  searches: readonly (Sought & { readonly snapshot: Snapshot })[],
  { about, limit = defaultLimit, isQuick = false }: Wishes,
  pace = new Pace(),
): Promise<{ matches: Match[]; total: number }> {
  const searchOf = new Map<Match, (typeof searches)[number]>();
  for (const search of searches) {
    for (const match of await matchesIn(search.snapshot, search, isQuick, pace)) searchOf.set(match, search);
  }
  const all = ranked([...searchOf.keys()], searches[0]?.except, about);
  const fitting = searches.some(({ formula }) => formula) ? all : all.filter(({ merit }) => merit > 0);
  const best = fitting.slice(0, limit).map(({ match }) => match);
  const scores = new Map<Match, number | null>();
  for (const search of isQuick ? [] : searches) {
    const { snapshot, formula } = search;
    const unscored = best.filter((match) => match.score === null && searchOf.get(match) === search);
    const found = formula && (await snapshot.model?.score(unscored.map(({ tree }) => [formula, tree])));
    found?.forEach((score, i) => scores.set(unscored[i]!, score));
  }
  return {
    matches: best.map((match) => ({ ...match, score: scores.get(match) ?? match.score })),
    total: fitting.length,
  };
}

/** The confirmed and likely restatements of a formula, among the files that are indexed so far. */
export async function equivalentsOf(snapshot: Snapshot, occurrence: Occurrence, pace = new Pace()): Promise<Match[]> {
  const mentions = snapshot.documents.map((document) =>
    document === occurrence.document ? mentionsIn(snapshot, document) : (preparedMentions(snapshot, document) ?? []),
  );
  const restrictions = restrictionsAt(snapshot, occurrence);
  const statements = statementsAsked(snapshot, occurrence.formula.standardized, { except: occurrence, restrictions });
  // Of a chain's steps, a hover has time only for the first.
  const firstStep = statementsOf(occurrence.formula).at(-1);
  const main = statements.filter(({ form, role }) => role !== 'step' || form === firstStep);
  const matches = await restatementsOf(snapshot, main, mentions, () => hoverReach, pace);
  const claimed = matches.filter(({ kind }) => kind !== 'similar');
  return ranked(claimed, occurrence).map(({ match }) => match);
}

async function matchesIn(snapshot: Snapshot, sought: Sought, isQuick: boolean, pace: Pace): Promise<Match[]> {
  const { formula, within = snapshot.documents } = sought;
  if (!formula) return displaysIn(snapshot, within, pace);
  const statements = statementsAsked(snapshot, formula, sought);
  await prepareSearch(snapshot, pace);
  await snapshot.model?.embed(
    statements.filter(({ role }) => role !== 'step').map(({ form }) => form),
    pace,
  );
  const mentions = within.map((document) => preparedMentions(snapshot, document) ?? []);
  const reachOf = ({ form }: Asked): Reach => ({ ...searchReachFor(form), isQuick });
  const matches = await restatementsOf(snapshot, statements, mentions, reachOf, pace);
  const [whole] = statements;
  if (!whole || whole.flaw) return matches.filter(({ kind }) => kind === 'same');
  return [...insideMatches(whole.form, mentions), ...matches];
}

/** All that a query states, the whole first. A formula with a flaw states nothing but itself. */
function statementsAsked(
  snapshot: Snapshot,
  tree: Node,
  { except, around = except, restrictions = [] }: Sought,
): Asked[] {
  const formula = tree === except?.formula.standardized ? except.formula : asFormula(tree);
  const flaw = except && flawOf(except.formula);
  const isInProject = around !== undefined && snapshot.document(around.document.path) !== undefined;
  return partsOf(formula)
    .filter(({ role }) => (flaw ? role === 'whole' : role !== 'side'))
    .map((part) => ({ ...part, restrictions, flaw, around: isInProject ? around : undefined }));
}

/** The whole and its result get the full reach. The steps of a chain are many, and meet only what shares a key. */
async function restatementsOf(
  snapshot: Snapshot,
  statements: readonly Asked[],
  mentions: readonly (readonly Mention[])[],
  reachOf: (statement: Asked) => Reach,
  pace: Pace,
): Promise<Match[]> {
  let matches: Match[] = [];
  for (const statement of statements) {
    const [reach, catalogues] = [reachOf(statement), cataloguesFor(statement.form, mentions)];
    if (statement.role === 'step') {
      const found = await wholeMatches(
        snapshot,
        statement,
        catalogues,
        { ...reach, neighbours: 0, lookAlikes: 0, further: 0 },
        pace,
      );
      matches = matches.concat(found.filter(({ kind, sharesStep }) => kind !== 'similar' || sharesStep));
      continue;
    }
    matches = matches.concat(await wholeMatches(snapshot, statement, catalogues, reach, pace));
    if (!statement.flaw)
      matches = matches.concat(await definedMatches(snapshot, statement, catalogues, matches, reach, pace));
  }
  return matches;
}

/** Every display, for words alone to rank. */
async function displaysIn(snapshot: Snapshot, within: readonly Document[], pace: Pace): Promise<Match[]> {
  await snapshot.readAll(pace);
  return within
    .flatMap((document) => snapshot.occurrencesIn(document).filter(({ region }) => region.display))
    .map((occurrence) => ({
      occurrence,
      span: occurrence.formula,
      tree: occurrence.formula.standardized,
      kind: 'similar',
      judgement: noVerdict,
      score: null,
      closeness: 0,
    }));
}
