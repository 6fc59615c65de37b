import type { Document } from '../document/document';
import type { Node } from '../formula/tree';
import { catalogueOf } from '../indexing/catalogue/catalogue';
import { embedCards, prepareSearch, sectionsAtHand } from '../indexing/catalogue/prepare';
import type { Section } from '../indexing/catalogue/sections';
import { asFormula, partsOf } from '../indexing/parts';
import { Pace } from '../query/pace';
import { query } from '../query/query';
import { editorLimits } from '../settings/limits/editor';
import { restrictionsAt } from '../workspace/conditions';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { flawOf } from './flaws';
import { byKeysAlone, candidatesFor, hoverReachFor, searchReachFor, type Reach } from './search/candidates';
import { definedMatches } from './search/definedMatches';
import { Effort } from './search/effort';
import type { Inquiry } from './search/inquiry';
import { insideMatches } from './search/insideMatches';
import { noVerdict, type Match } from './search/match';
import { ranked } from './search/ranking';
import { renamedCopies } from './search/renamedCopies';
import type { Asked } from './search/statedMatch';
import { wholeMatches } from './search/wholeMatches';

export { prepareSearch, type Match };

export const defaultLimit = 20;
/** A hover has no time to read the prose around more places, and lists them in the order of the documents. */
const mostRankedInHover = 12;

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

export interface Search extends Sought {
  readonly snapshot: Snapshot;
}

export interface Wishes {
  /** Words to look for around each formula. They order the matches, and never make a verdict. */
  readonly about?: string;
  readonly limit?: number;
  /** Whether the model scores the matches that it was not asked about on the way. It does by default. */
  readonly scoresAll?: boolean;
  readonly watcher?: Watcher;
}

/** Follows a search, which then looks first at what it can answer at once. The final answer is the same without one. */
export interface Watcher {
  /** A better one for the same formula may follow, and `ranked` keeps the best. */
  found(match: Match): void;
  /** Those that it could find at once have been told. */
  hasQuickMatches(): void;
}

export type Query = Sought & Wishes;

/** The best matches first: equivalents, renamings, formulas that hold the query, likely ones, then look-alikes. */
export async function find(snapshot: Snapshot, asked: Query, pace = new Pace()): Promise<Match[]> {
  return (await findAcross([{ ...asked, snapshot }], asked, pace)).matches;
}

/** The same for several projects, in one order. `total` also counts the matches past the limit. */
export async function findAcross(
  searches: readonly Search[],
  { about, limit = defaultLimit, scoresAll = true, watcher }: Wishes,
  pace = new Pace(),
): Promise<{ matches: Match[]; total: number }> {
  const searchOf = new Map<Match, Search>();
  if (watcher) await tellQuickMatches(searches, watcher, pace);
  for (const search of searches) {
    const { snapshot, formula, within = snapshot.documents } = search;
    const matches = formula ? matchesIn(search, watcher, pace) : displaysIn(snapshot, within, pace);
    for (const match of await matches) searchOf.set(match, search);
  }
  const all = ranked([...searchOf.keys()], searches[0]?.except, about);
  const fitting = searches.some(({ formula }) => formula) ? all : all.filter(({ merit }) => merit > 0);
  const best = fitting.slice(0, limit).map(({ match }) => match);
  const scores = new Map<Match, number | null>();
  for (const search of scoresAll ? searches : []) {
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
  const sections = await sectionsAtHand(snapshot, occurrence, pace);
  const restrictions = restrictionsAt(snapshot, occurrence);
  const statements = statementsAsked({
    snapshot,
    formula: occurrence.formula.standardized,
    except: occurrence,
    restrictions,
  });
  // Of a chain's steps, a hover has time only for the first.
  const firstStep = statements.findLast(({ isMinor }) => !isMinor);
  const main = statements.filter((each) => each.role !== 'step' || each === firstStep);
  const model = snapshot.model?.isIdle ? snapshot.model : undefined;
  const matches = await restatementsOf({ snapshot, sections, model, effort: new Effort(), pace }, main, hoverReachFor);
  const claimed = matches.filter(({ kind }) => kind !== 'similar');
  return ranked(claimed, occurrence, claimed.length > mostRankedInHover ? '' : undefined).map(({ match }) => match);
}

/** The whole's and the result's matches by key among the cards at hand. They wait neither for the rest nor for the model. */
export async function tellQuickMatches(searches: readonly Search[], watcher: Watcher, pace: Pace): Promise<void> {
  for (const search of searches) {
    const { snapshot, within, around, except } = search;
    const isWithin = ({ occurrences }: Section): boolean => !within || within.includes(occurrences[0]!.document);
    const sections = (await sectionsAtHand(snapshot, around ?? except, pace)).filter(isWithin);
    const inquiry = { snapshot, sections, model: undefined, pace, onMatch: (match: Match) => watcher.found(match) };
    for (const statement of statementsAsked(search).filter(({ role }) => role !== 'step')) {
      const reach = byKeysAlone(searchReachFor(snapshot, statement));
      await wholeMatches(inquiry, statement, await pace.finish(candidatesFor(inquiry, statement, reach)), reach);
    }
  }
  watcher.hasQuickMatches();
  await pace.rest();
}

async function matchesIn(search: Search, watcher: Watcher | undefined, pace: Pace): Promise<Match[]> {
  const { snapshot, within = snapshot.documents } = search;
  const [{ model }, statements] = [snapshot, statementsAsked(search)];
  await prepareSearch(snapshot, pace);
  const main = statements.filter(({ role }) => role !== 'step');
  if (model) await embedCards(model, new Map(main.map(({ form }) => [catalogueOf(snapshot).cardOf(form), form])), pace);
  const sections = within.flatMap((document) => catalogueOf(snapshot).sectionsIn(snapshot, document));
  const inquiry = { snapshot, sections, model, pace, onMatch: (match: Match) => watcher?.found(match) };
  const [whole] = statements;
  const inside = whole && !whole.flaw ? await pace.finish(insideMatches(inquiry, whole.form)) : undefined;
  const matches = await restatementsOf(inquiry, statements, (statement) => searchReachFor(snapshot, statement));
  return inside ? [...inside, ...matches] : matches.filter(({ kind }) => kind === 'same');
}

/** All that a query states, the whole first. A formula with a flaw states nothing but itself. */
const statementsAsked = query(
  ({ snapshot, formula: tree, except, around = except, restrictions = [] }: Search): Asked[] => {
    if (!tree) return [];
    const formula = tree === except?.formula.standardized ? except.formula : asFormula(tree);
    const flaw = except && flawOf(except.formula);
    const isInProject = around !== undefined && snapshot.document(around.document.path) !== undefined;
    return partsOf(formula)
      .filter(({ role }) => (flaw ? role === 'whole' : role !== 'side'))
      .map((part) => ({ ...part, restrictions, flaw, around: isInProject ? around : undefined }));
  },
);

/** The whole and its result get the full reach. The steps of a chain are many, and meet only what shares a key. */
async function restatementsOf(
  inquiry: Inquiry,
  statements: readonly Asked[],
  reachOf: (statement: Asked) => Reach,
): Promise<Match[]> {
  let matches: Match[] = [];
  for (const statement of statements) {
    const isStep = statement.role === 'step';
    const reach = isStep ? byKeysAlone(reachOf(statement)) : reachOf(statement);
    const candidates = await inquiry.pace.finish(candidatesFor(inquiry, statement, reach));
    const found = await wholeMatches(inquiry, statement, candidates, reach);
    matches = matches.concat(isStep ? found.filter(({ kind, sharesStep }) => kind !== 'similar' || sharesStep) : found);
    const renamings = found.filter(({ kind, judgement }) => kind === 'same' && judgement.renaming).length;
    if (reach.isQuick && statement.role === 'whole' && renamings > editorLimits.hoverPlaces)
      matches = matches.concat(renamedCopies(inquiry, statement, candidates));
    if (!isStep && !statement.flaw && reach.substitutions > 0)
      matches = matches.concat(await definedMatches(inquiry, statement, matches, reach));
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
