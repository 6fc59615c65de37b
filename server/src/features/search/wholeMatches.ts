import { judge } from '../../equivalence/judge';
import { isMatch, sameTree, type Judgement } from '../../equivalence/judgement';
import { hasResearchNotation } from '../../formula/letters/research';
import { haveSameVariables, haveStandIns } from '../../indexing/confirm';
import { isClosed } from '../../indexing/sameClaim';
import type { Pace } from '../../query/pace';
import type { Settings } from '../../settings/settings';
import type { Form } from '../../workspace/form';
import type { Snapshot } from '../../workspace/snapshot';
import { onTrees } from '../compare';
import {
  candidatesFor,
  closenessOf,
  isAboutSame,
  isLone,
  leastCloseness,
  type Candidate,
  type Reach,
} from './candidates';
import type { Catalogue } from './catalogue';
import { isInChain, noVerdict, type Match } from './match';
import { statedMatch, type Asked } from './statedMatch';

/** In a quick search, a formula that shares no key with the query is evaluated from this cosine on. */
const promisingCosine = 0.4;

/** The mentions that are the query as a whole, or look like it. */
export async function wholeMatches(
  snapshot: Snapshot,
  query: Asked,
  catalogues: readonly Catalogue[],
  reach: Reach,
  pace: Pace,
): Promise<Match[]> {
  const screened = new Map<Candidate, Judgement | undefined>();
  for (const candidate of candidatesFor(query.form, catalogues, reach)) {
    if (!candidate.isFar || haveStandIns(query.form, candidate.form))
      screened.set(candidate, screen(snapshot, query, candidate, reach));
    if (pace.due) await pace.rest();
  }
  const undecided = [...screened].flatMap(([{ form }, judgement]) => (judgement?.verdict === 'unknown' ? form : []));
  const scores = (await snapshot.model?.scoresOf(query.form, undecided)) ?? [];

  const matches: Match[] = [];
  for (const [candidate, first = noVerdict] of screened) {
    const { form, mentions } = candidate;
    const score = scores[undecided.indexOf(form)] ?? null;
    const isInQuestion = isMatch(first) || (await snapshot.model?.isLikely(score));
    const judgement = isInQuestion ? await confirmed(snapshot, query, form, first, score, reach) : first;
    // What merely has the query's value is near it for the model, and to a reader only if it looks alike.
    const closeness = judgement ? closenessOf(candidate) : candidate.overlap;
    const isListed = closeness >= leastCloseness && !isLone(query.form.tree) && !isLone(form.tree);
    for (const mention of isListed || (judgement && isMatch(judgement)) ? mentions : []) {
      matches.push(statedMatch(snapshot, query, mention, judgement ?? noVerdict, { score, closeness }));
    }
    if (pace.due) await pace.rest();
  }
  return matches;
}

/** A first verdict, with little work; none for a candidate that is not worth even that. */
function screen({ settings }: Snapshot, asked: Asked, candidate: Candidate, reach: Reach): Judgement | undefined {
  const [query, { form }] = [asked.form, candidate];
  if (form.hash === query.hash) return sameTree;
  // Refuting every renaming of matrices or fields takes a hundred times as long as stand-ins take to find one.
  const isQuick = reach.isQuick || [query, form].some(({ tree }) => hasResearchNotation(tree));
  const matchOnly = isQuick && !haveSameLetters(query, form);
  if (asked.flaw) return undefined;
  // Where nobody waits, the model is still asked.
  if (matchOnly && !isPromising(query, candidate, reach) && !haveStandIns(query, form))
    return reach.isQuick ? undefined : noVerdict;
  // A step lists no look-alikes, and neither does a hover.
  if ((asked.role === 'step' || reach.asFindings) && !isAboutSame(query, form, reach)) return undefined;
  const renaming = !isTooSmallToRename(asked, form, settings);
  return judge(query.tree, form.tree, { renaming, matchOnly, unexplained: true });
}

/** Formulas seldom have three or more variables in common by chance, so such a pair is worth solving. */
function haveSameLetters(a: Form, b: Form): boolean {
  return a.variableCount >= 3 && haveSameVariables(a.tree, b.tree);
}

function isPromising(query: Form, { form, sharesKey, cosine }: Candidate, { isQuick }: Reach): boolean {
  const isNear = !isQuick || !query.embedding || cosine >= promisingCosine;
  return sharesKey || (form.variableCount === query.variableCount && isNear);
}

/** The verdict that a comparison gives; none if the two have the same value and are still not what was asked for. */
async function confirmed(
  { model, settings }: Snapshot,
  asked: Asked,
  form: Form,
  first: Judgement,
  score: number | null,
  reach: Reach,
): Promise<Judgement | undefined> {
  const query = asked.form;
  if (!isAboutSame(query, form, reach)) return undefined;
  const isSettled = first.evidence === 'standard-form' || (reach.asFindings && isMatch(first));
  let judgement = isSettled ? first : await onTrees(query.tree, form.tree, () => score, { model });
  if (judgement.verdict === 'equivalent' && judgement.evidence === 'numeric' && query.isRelation && isClosed(query)) {
    // To a comparison all true identities are alike. Only their sides tell them apart.
    judgement = judge(query.tree, form.tree, { renaming: true, thorough: true, sideBySide: true });
    if (!isMatch(judgement)) return undefined;
  }
  const isGuess = judgement.verdict === 'renamed' || judgement.evidence === 'model';
  return isGuess && isTooSmallToRename(asked, form, settings) ? undefined : judgement;
}

/** In other letters, a lone symbol or a short step such as `E = K` is everywhere. */
function isTooSmallToRename(asked: Asked, form: Form, { minSize }: Settings): boolean {
  return isLone(asked.form.tree) || isLone(form.tree) || (isInChain(asked) && asked.form.size < minSize);
}
