import { isMatch } from '../../equivalence/judgement';
import type { Node } from '../../formula/tree';
import type { Mention } from '../../indexing/mentions';
import type { Part } from '../../indexing/parts';
import type { Span } from '../../tex/token';
import { restrictionsAt } from '../../workspace/conditions';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { asStated, type Ruling } from '../compare';
import { flawIn, flawOf } from '../flaws';
import { isInChain, noVerdict, type Match, type Stated } from './match';

/** One of the things that a query states. */
export interface Asked extends Part {
  readonly restrictions: readonly Node[];
  readonly flaw?: string;
  /** The formula whose definitions are in force. Without one, the query is read at the place of each candidate. */
  readonly around?: Occurrence;
}

/** What a mention is to the query, given the verdict on their trees. Its conditions and its place in a chain count too. */
export function statedMatch(
  snapshot: Snapshot,
  query: Asked,
  mention: Mention,
  span: Span,
  ofTrees: Ruling,
  { score, closeness }: Pick<Match, 'score' | 'closeness'>,
): Match {
  const { occurrence, form, role } = mention;
  const { tree } = form;
  const match = { occurrence, span, tree, score, closeness };
  if (!isMatch(ofTrees)) return { occurrence, span, tree, score, closeness, kind: 'similar', judgement: ofTrees };

  const asked: Stated = { tree: query.form.tree, role: query.role, restrictions: query.restrictions, flaw: query.flaw };
  const found: Stated = {
    tree: form.tree,
    role,
    restrictions: role === 'side' ? [] : restrictionsAt(snapshot, occurrence),
    flaw: role === 'whole' ? flawOf(occurrence.formula) : flawIn(form.tree),
  };
  const { definitions, ...judgement } = asStated(ofTrees, asked, found);
  if (!isMatch(judgement)) return { ...match, kind: 'similar', judgement };
  if (!haveOneResult(query, mention)) {
    const sharesStep = judgement.verdict === 'equivalent' && judgement.evidence !== 'model';
    return { ...match, kind: 'similar', judgement: noVerdict, ...(sharesStep && { sharesStep, closeness: 1 }) };
  }
  const kind = judgement.evidence === 'model' ? 'likely' : 'same';
  return { ...match, kind, judgement, compared: [asked, found], ...(definitions?.length && { definitions }) };
}

/** Two chains may set out alike and end apart. They match if their results do, or if one writes out the other's. */
function haveOneResult(a: Part, b: Part): boolean {
  if (!isInChain(a) || !isInChain(b)) return true;
  const results = [a, b].filter(({ role }) => role === 'result').length;
  return results === 2 || (results === 1 && a.form.hash === b.form.hash);
}
