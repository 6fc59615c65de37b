import type { Document } from '../document/document';
import type { Node } from '../formula/tree';
import { Form, statementsOf } from '../workspace/form';
import { mentionsIn, preparedMentions, prepareSearch } from '../workspace/mentions';
import { headingOf, type Occurrence } from '../workspace/occurrence';
import { Pace } from '../workspace/pace';
import type { Snapshot } from '../workspace/snapshot';
import { definedMatches } from './search/definedMatches';
import { insideMatches } from './search/insideMatches';
import { tierOf, type Match } from './search/match';
import { relevanceTo } from './search/relevance';
import { wholeMatches, type Reach } from './search/wholeMatches';

export { prepareSearch, type Match };

export const defaultLimit = 20;
const searchReach: Reach = { neighbours: 35, leastCosine: 0.3, lookAlikes: 25, substitutions: 24, isQuick: false };
const reachWithoutModel: Reach = { ...searchReach, neighbours: 0, lookAlikes: 60 };
const hoverReach: Reach = {
  neighbours: 6,
  leastCosine: 0.7,
  lookAlikes: 0,
  substitutions: 6,
  isQuick: true,
  sameClaimOnly: true,
};
/** How far fitting words can lift a formula, on the scale of closeness. The query's own heading only breaks ties. */
const weightOfWords = 1;
const weightOfHeading = 0.02;

export interface Query {
  /** Standardized. Without it, displays are found by `about` alone. */
  readonly formula?: Node;
  /** Words to look for around each formula. They order the matches, and never make a verdict. */
  readonly about?: string;
  readonly limit?: number;
  /** Look-alikes need no verdict and no score. */
  readonly isQuick?: boolean;
  /** Where the query was taken from. */
  readonly except?: Occurrence;
  /** The documents to search; by default all. */
  readonly within?: readonly Document[];
}

/** The best matches first: equivalents, renamings, formulas that hold the query, likely ones, then look-alikes. */
export async function find(snapshot: Snapshot, query: Query, pace = new Pace()): Promise<Match[]> {
  const { formula, about, except, limit = defaultLimit, isQuick = false, within = snapshot.documents } = query;
  if (!formula) return (await findByWords(snapshot, within, about ?? '', pace)).slice(0, limit);

  const forms = formula === except?.formula.standardized ? statementsOf(except.formula) : [new Form(formula, formula)];
  await prepareSearch(snapshot, pace);
  await snapshot.model?.embed(forms, pace);
  const mentions = within.map((document) => preparedMentions(snapshot, document) ?? []);
  const matches = forms.slice(0, 1).flatMap((whole) => insideMatches(whole, mentions));
  for (const form of mainForms(forms)) {
    const reach = { ...(form.embedding ? searchReach : reachWithoutModel), isQuick };
    matches.push(...(await wholeMatches(snapshot, form, mentions, reach, pace)));
    matches.push(...(await definedMatches(snapshot, { form, occurrence: except }, mentions, reach, pace)));
  }
  const best = ranked(matches, except, about).slice(0, limit);
  if (isQuick) return best;
  const scores = await snapshot.model?.score(best.map(({ tree }) => [formula, tree]));
  return best.map((match, i) => ({ ...match, score: match.score ?? scores?.[i] ?? null }));
}

/** The confirmed and likely restatements of a formula, among the files that are indexed so far. */
export async function equivalentsOf(snapshot: Snapshot, occurrence: Occurrence, pace = new Pace()): Promise<Match[]> {
  const mentions = snapshot.documents.map((document) =>
    document === occurrence.document ? mentionsIn(snapshot, document) : (preparedMentions(snapshot, document) ?? []),
  );
  const matches: Match[] = [];
  for (const form of mainForms(statementsOf(occurrence.formula))) {
    matches.push(...(await wholeMatches(snapshot, form, mentions, hoverReach, pace)));
    matches.push(...(await definedMatches(snapshot, { form, occurrence }, mentions, hoverReach, pace)));
  }
  return ranked(
    matches.filter(({ kind }) => kind !== 'similar'),
    occurrence,
  );
}

/** Of a chain, the whole and its last conclusion. */
function mainForms(statements: readonly Form[]): readonly Form[] {
  return statements.slice(0, 2);
}

/** One match for each formula. Ties stay in path order. */
function ranked(matches: readonly Match[], except: Occurrence | undefined, about?: string): Match[] {
  const others = matches.filter(
    ({ occurrence }) => occurrence.region !== except?.region || occurrence.formula !== except.formula,
  );
  const words = about ?? (except && headingOf(except)) ?? '';
  const relevance = relevanceTo(
    words,
    others.map(({ occurrence }) => occurrence),
  );
  const weight = about ? weightOfWords : weightOfHeading;
  const seen = new Set<Occurrence>();
  return others
    .map((match, i) => ({ match, tier: tierOf(match), merit: match.closeness + weight * relevance[i]! }))
    .sort((a, b) => a.tier - b.tier || b.merit - a.merit)
    .map(({ match }) => match)
    .filter(({ occurrence }) => !seen.has(occurrence) && seen.add(occurrence));
}

async function findByWords(
  snapshot: Snapshot,
  within: readonly Document[],
  words: string,
  pace: Pace,
): Promise<Match[]> {
  await snapshot.readAll(pace);
  const occurrences = within.flatMap((document) =>
    snapshot.occurrencesIn(document).filter(({ region }) => region.display),
  );
  const relevance = relevanceTo(words, occurrences);
  return occurrences
    .map((occurrence, i): Match => ({
      occurrence,
      span: occurrence.formula,
      tree: occurrence.formula.standardized,
      kind: 'similar',
      judgement: { verdict: 'unknown', evidence: 'none' },
      score: null,
      closeness: relevance[i]!,
    }))
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness);
}
