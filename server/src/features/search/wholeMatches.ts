import { judge } from '../../equivalence/judge';
import { isMatch, type Judgement } from '../../equivalence/judgement';
import type { Node } from '../../formula/tree';
import { haveStandIns, likelyVerdict } from '../../indexing/confirm';
import type { Role } from '../../indexing/parts';
import { isClosed } from '../../indexing/sameClaim';
import { pairQuery } from '../../query/query';
import { restrictionsAt } from '../../workspace/conditions';
import type { Form } from '../../workspace/form';
import { onTrees } from '../compare';
import { closenessOf, isAboutSame, isLone, leastCloseness, type Candidate, type Reach } from './candidates';
import type { Inquiry } from './inquiry';
import { noVerdict, type Match } from './match';
import { glance, isTooSmallToRename, screen } from './screens';
import { statedMatch, type Asked } from './statedMatch';

/** The verdicts on a pair, which a search may meet in its first answer and again in its full one. */
const verdictsOn = pairQuery<Asked, Form, { first?: [Judgement | undefined]; ofMatch?: [Judgement | undefined] }>(
  () => ({}),
);

/** The mentions of some candidates that are the query as a whole, or look like it, in the candidates' order. */
export async function wholeMatches(
  inquiry: Inquiry,
  query: Asked,
  candidates: readonly Candidate[],
  reach: Reach,
): Promise<Match[]> {
  const { snapshot, model, pace } = inquiry;
  const found = candidates.map((): Match[] => []);
  const list = async (at: number, judgement: Judgement | undefined, score: number | null): Promise<void> => {
    const candidate = candidates[at]!;
    // What merely has the query's value is near it for the model, and to a reader only if it looks alike.
    const closeness = judgement ? closenessOf(candidate) : candidate.overlap;
    const isListed =
      !reach.isQuick && closeness >= leastCloseness && !isLone(query.form.tree) && !isLone(candidate.form.tree);
    // Most places of one tree differ in nothing that bears on the verdict.
    const plain = new Map<Role, Match>();
    for (const { occurrence, role, span } of isListed || (judgement && isMatch(judgement)) ? candidate.leads : []) {
      const isPlain =
        role === 'side' || (!occurrence.formula.problem && restrictionsAt(snapshot, occurrence).length === 0);
      const like = isPlain ? plain.get(role) : undefined;
      const match = like
        ? { ...like, occurrence, span }
        : statedMatch(snapshot, query, { occurrence, form: candidate.form, role }, span, judgement ?? noVerdict, {
            score,
            closeness,
          });
      if (isPlain) plain.set(role, match);
      found[at]!.push(match);
      inquiry.onMatch?.(match);
      if (!like && pace.due) await pace.rest();
    }
    if (pace.due) await pace.rest();
  };

  const undecided: { readonly at: number; readonly first: Judgement }[] = [];
  for (const [at, candidate] of candidates.entries()) {
    if (pace.due) await pace.rest();
    const { form, isFar } = candidate;
    if (isFar && !haveStandIns(query.form, form)) continue;
    const known = verdictsOn(query, form);
    const [first] = (known.first ??= [
      reach.isQuick ? glance(inquiry, query, candidate) : screen(snapshot.settings, query, candidate, reach),
    ]);
    // A glance refutes nothing. The model is asked only where there are no values to go by.
    const isForModel = !reach.isQuick || (!candidate.card.hasValues && !inquiry.effort?.isSpent);
    if (first?.verdict === 'unknown' && isForModel) undecided.push({ at, first });
    else if (!first || !isMatch(first)) await list(at, first ?? noVerdict, null);
    else await list(at, (known.ofMatch ??= [await confirmed(inquiry, query, form, first, null, reach)])[0], null);
  }
  const scores = await model?.scoresOf(
    query.form,
    undecided.map(({ at }) => candidates[at]!.form),
  );
  for (const [i, { at, first }] of undecided.entries()) {
    const score = scores?.[i] ?? null;
    const isLikely = await model?.isLikely(score);
    await list(
      at,
      isLikely ? await confirmed(inquiry, query, candidates[at]!.form, first, score, reach) : first,
      score,
    );
  }
  return found.flat();
}

/** The verdict that a comparison gives; none if the two have the same value and are still not what was asked for. */
async function confirmed(
  { model, effort, snapshot: { settings } }: Inquiry,
  asked: Asked,
  form: Form,
  first: Judgement,
  score: number | null,
  reach: Reach,
): Promise<Judgement | undefined> {
  const query = asked.form;
  if (!isAboutSame(query, form, reach)) return undefined;
  let judgement = first;
  if (reach.isQuick && !isMatch(first))
    judgement = effort?.allows(query, form) ? quicklyOnLikely(query.tree, form.tree) : first;
  else if (!reach.isQuick && first.evidence !== 'standard-form')
    judgement = await onTrees(query.tree, form.tree, () => score, { model });
  if (judgement.verdict === 'equivalent' && judgement.evidence === 'numeric' && query.isRelation && isClosed(query)) {
    // To a comparison all true identities are alike. Only their sides tell them apart.
    judgement = judge(query.tree, form.tree, {
      renaming: true,
      thorough: !reach.isQuick,
      sideBySide: true,
      unexplained: true,
    });
    if (!isMatch(judgement)) return undefined;
  }
  const isGuess = judgement.verdict === 'renamed' || judgement.evidence === 'model';
  return isGuess && isTooSmallToRename(asked, form, settings) ? undefined : judgement;
}

/** The model's word stands unless the evaluation that a finding would get refutes it. */
function quicklyOnLikely(a: Node, b: Node): Judgement {
  const evaluated = judge(a, b, { renaming: true, unexplained: true });
  return (evaluated.verdict === 'unknown' ? likelyVerdict(a, b, evaluated) : undefined) ?? evaluated;
}
