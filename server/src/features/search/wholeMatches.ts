import { judge } from '../../equivalence/judge';
import type { Judgement } from '../../equivalence/judgement';
import { workspaceLimits } from '../../settings/limits/workspace';
import { confirmByAttention, haveSameVariables, isMatch, likelyVerdict, sameTree } from '../../workspace/confirm';
import type { Form } from '../../workspace/form';
import type { Mention } from '../../workspace/mentions';
import type { Pace } from '../../workspace/pace';
import { mayBeSameClaim } from '../../workspace/sameClaim';
import type { Snapshot } from '../../workspace/snapshot';
import { entriesFor, hasFingerprintIn } from './catalogue';
import { cosineOf, overlapOf } from './likeness';
import type { Match } from './match';

/** A formula that is not confirmed is listed as similar from this closeness on. */
const leastCloseness = 0.5;
/** In a quick search, a formula that shares no key with the query is evaluated from this cosine on. */
const promisingCosine = 0.4;
const notTried: Judgement = { verdict: 'unknown', evidence: 'none' };

/** How far a search looks beyond what its keys find. */
export interface Reach {
  /** How many of the model's nearest neighbours are evaluated, and the least cosine of one. */
  readonly neighbours: number;
  readonly leastCosine: number;
  /** How many of the formulas that share most operators are evaluated besides. */
  readonly lookAlikes: number;
  /** How many candidates are tried with the definitions in force. */
  readonly substitutions: number;
  /** Someone waits, and is shown no verdict on a look-alike: only what the model finds likely is refuted. */
  readonly isQuick: boolean;
  /** Leaves out what only has the same value, as two limits that are both 2 have, and neighbours with more or fewer variables. */
  readonly sameClaimOnly?: boolean;
}

/** The mentions of one standardized tree, which is judged once for them all. */
interface Candidate {
  readonly form: Form;
  mentions: readonly Mention[];
  readonly cosine: number;
  readonly overlap: number;
  readonly sharesKey: boolean;
}

/** The mentions that are the query as a whole, or look like it. */
export async function wholeMatches(
  snapshot: Snapshot,
  query: Form,
  mentions: readonly (readonly Mention[])[],
  reach: Reach,
  pace: Pace,
): Promise<Match[]> {
  const matches: Match[] = [];
  const candidates = candidatesFor(query, mentions, reach);
  const judgements: Judgement[] = [];
  const options = { renaming: true, sideBySide: true, roles: snapshot.settings.symbols };
  const undecided: Form[] = [];
  for (const candidate of candidates) {
    const { form } = candidate;
    const matchOnly = reach.isQuick && !haveSameLetters(query, form);
    const isTried = !matchOnly || isPromising(query, candidate);
    const judgement =
      form.hash === query.hash
        ? sameTree
        : isTried
          ? judge(query.tree, form.tree, { ...options, matchOnly })
          : notTried;
    judgements.push(judgement);
    if (isTried && judgement.verdict === 'unknown') undecided.push(form);
    if (pace.due) await pace.rest();
  }
  const scores = (await snapshot.model?.scoresOf(query, undecided)) ?? [];
  for (const [i, candidate] of candidates.entries()) {
    const { form, mentions } = candidate;
    const closeness = closenessOf(candidate);
    const score = scores[undecided.indexOf(form)] ?? null;
    const judgement = (await likelyOrConfirmed(snapshot, query, form, score)) ?? judgements[i]!;
    const kind = judgement.evidence === 'model' ? 'likely' : isMatch(judgement) ? 'same' : 'similar';
    if (kind === 'similar' && closeness < leastCloseness) continue;
    for (const { occurrence, form } of mentions) {
      matches.push({ occurrence, span: form.span, tree: form.tree, kind, judgement, score, closeness });
    }
  }
  return matches;
}

/** Formulas seldom have three or more variables in common by chance, so such a pair is worth solving. */
function haveSameLetters(a: Form, b: Form): boolean {
  return a.variableCount >= 3 && haveSameVariables(a.tree, b.tree);
}

function isPromising(query: Form, { form, sharesKey, cosine }: Candidate): boolean {
  return sharesKey || (form.variableCount === query.variableCount && (!query.embedding || cosine >= promisingCosine));
}

async function likelyOrConfirmed(
  { model, settings }: Snapshot,
  query: Form,
  form: Form,
  score: number | null,
): Promise<Judgement | undefined> {
  if (!model || !(await model.isLikely(score))) return undefined;
  const judgement = await confirmByAttention(query, form, model, settings.symbols);
  return judgement.verdict === 'unknown' ? likelyVerdict(query.tree, form.tree) : judgement;
}

/** High if either measure is: the cosine rests mostly on values, and the overlap on form alone. */
function closenessOf({ cosine, overlap }: Candidate): number {
  return 1 - (1 - cosine) * (1 - overlap);
}

function candidatesFor(query: Form, mentions: readonly (readonly Mention[])[], reach: Reach): Candidate[] {
  let rest = [...nearTo(query, mentions, reach)];
  const take = (count: number, merit: (candidate: Candidate) => number, least: number): Candidate[] => {
    const best = new Set(
      rest
        .filter((candidate) => merit(candidate) >= least)
        .sort((a, b) => merit(b) - merit(a))
        .slice(0, count),
    );
    rest = rest.filter((candidate) => !best.has(candidate));
    return [...best];
  };
  const candidates = [
    ...take(workspaceLimits.searchCandidates, (each) => (each.sharesKey ? closenessOf(each) : -1), 0),
    ...take(reach.neighbours, ({ cosine }) => cosine, reach.leastCosine),
    ...take(reach.lookAlikes, ({ overlap }) => overlap, leastCloseness),
  ];
  return reach.sameClaimOnly ? candidates.filter(({ form }) => mayBeSameClaim(query, form)) : candidates;
}

function nearTo(query: Form, mentions: readonly (readonly Mention[])[], reach: Reach): Iterable<Candidate> {
  const byHash = new Map<string, Candidate>();
  const keys = new Set(query.fingerprints);
  for (const inDocument of mentions) {
    for (const { form, mentions } of entriesFor(query, inDocument)) {
      const isQuery = form.hash === query.hash;
      // Every letter is a renaming of every other, so a lone symbol is found only by its own name.
      if (!isQuery && query.size === 1 && form.size === 1) continue;
      const sharesKey = isQuery || query.renamingHash === form.renamingHash || hasFingerprintIn(keys, form);
      if (!sharesKey && reach.sameClaimOnly && form.variableCount !== query.variableCount) continue;
      const cosine = isQuery ? 1 : cosineOf(query, form);
      const overlap = reach.lookAlikes > 0 ? overlapOf(query, form) : 0;
      if (!sharesKey && cosine < reach.leastCosine && overlap < leastCloseness) continue;
      const known = byHash.get(form.hash);
      if (known) known.mentions = known.mentions.concat(mentions);
      else byHash.set(form.hash, { form, mentions, cosine, overlap, sharesKey });
    }
  }
  return byHash.values();
}
