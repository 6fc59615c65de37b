import type { PlacedFormula } from '../../claims/claim';
import { writtenSize } from '../../claims/steps/sides';
import { replacing } from '../../definitions/definition';
import type { InForce } from '../../definitions/inForce';
import { mentionIn } from '../../definitions/names';
import type { Formula } from '../../formula/formula';
import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import { contains, isOp, signsOf, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { problemOf, scopesOf, type Scope } from '../../symbols/scopes';
import { inStretch } from '../../symbols/stretch';
import { conditionsOf } from '../../workspace/conditions';
import { lookBack } from '../../workspace/lookBack';
import { offsetOf, type Occurrence } from '../../workspace/occurrence';
import { reconcile } from './comparison';
import type { Conflict } from './dispute';
import { isAtHand, reaches } from './reach';

/** A display that gives a formula for its left side, on no condition. */
interface Result {
  readonly occurrence: Occurrence;
  /** The hash of its left side. */
  readonly subject: string;
  readonly value: Node;
  readonly problem: Scope | undefined;
  /** The last before it in its file for the same left side, in the same problem or outside all problems. */
  readonly previous: Result | undefined;
}

/** Nodes that two results have at least to be compared. Small formulas are one edit apart by accident. */
export const smallestResult = 10;

const subjectOf = query(({ tree, status }: Formula): string | undefined => {
  const [left, value] = [tree.left, tree.args.at(-1)!];
  const isEquation = signsOf(tree).every((sign, at) => sign === '=' || (at === 0 && sign === ':='));
  if (status !== 'understood' || !isEquation || left.op === 'blank' || left.op === 'number') return undefined;
  const letter = mentionIn(left)?.letter.name;
  return contains(value, ({ op, name }) => op === 'symbol' && name === letter)
    ? undefined
    : treeHash(standardize(left));
});

/** Of a document's formulas, in their order. */
const resultsAmong = query((occurrences: readonly Occurrence[]): ReadonlyMap<Occurrence, Result> => {
  const results = new Map<Occurrence, Result>();
  const latest = new Map<Scope | undefined, Map<string, Result>>();
  occurrences.forEach((occurrence, i) => {
    const { document, region, formula } = occurrence;
    const subject = region.display && formula.tree.op === 'relation' && subjectOf(formula);
    if (!subject || conditionsOf(occurrences, i).length > 0) return;
    const problem = problemOf(scopesOf(document).at(offsetOf(occurrence)));
    const bySubject = latest.get(problem) ?? latest.set(problem, new Map()).get(problem)!;
    const result = { occurrence, subject, value: formula.tree.args.at(-1)!, problem, previous: bySubject.get(subject) };
    bySubject.set(subject, result);
    results.set(occurrence, result);
  });
  return results;
});

const otherFiles = lookBack<Result>({
  itemsIn(snapshot, stretch) {
    const all = [...resultsAmong(snapshot.occurrencesIn(stretch.document)).values()];
    return inStretch(stretch, all, ({ occurrence }) => offsetOf(occurrence)).filter(({ problem }) => !problem);
  },
  keyOf: ({ subject }) => subject,
  digest: ({ value, occurrence }) => [value, occurrence.document.path],
});

function resultBefore({ previous, problem, subject }: Result, { snapshot, stretch }: InForce): Result | undefined {
  const isLast = problem || !stretch || (previous && offsetOf(previous.occurrence) >= stretch.start);
  return isLast ? previous : otherFiles.latestBefore(snapshot, stretch, subject);
}

/** Such a pair is one form, so it is a near-miss at most, and the index looks for those. */
function areAlikeButForNumbers(a: Node, b: Node): boolean {
  if (a.op !== b.op || a.args.length !== b.args.length) return false;
  return a.op === 'number' || (a.name === b.name && a.args.every((arg, at) => areAlikeButForNumbers(arg, b.args[at]!)));
}

/** A result and the last for the same left side, if they are in different forms and one small edit from agreeing. */
export function againstEarlierResult(here: PlacedFormula): Conflict[] {
  const { snapshot, occurrence } = here;
  const later = occurrence.region.display && resultsAmong(snapshot.occurrencesIn(occurrence.document)).get(occurrence);
  if (!later || writtenSize(later.value) < smallestResult) return [];
  const { inForce } = here;
  const earlier = resultBefore(later, inForce);
  if (!earlier || writtenSize(earlier.value) < smallestResult || inForce.ownDefinition?.isDeliberate) return [];
  if (areAlikeButForNumbers(earlier.value, later.value)) return [];
  const parameters = mentionIn(occurrence.formula.tree.left)?.args ?? [];
  const setting = replacing(inForce, (found) => {
    const isParameter = parameters.some((parameter) => isOp(parameter, 'symbol', found.key));
    return !isParameter && (isAtHand(found, inForce) || reaches(found, inForce)) ? found : undefined;
  });
  const found = reconcile(earlier.value, later.value, setting);
  if (!found || found.result.isClosed) return [];
  const rival = { words: 'the result for the same left side', occurrence: earlier.occurrence, span: earlier.value };
  const disagreement = {
    with: 'earlier result',
    earlier: earlier.occurrence,
    dispute: found.result,
    used: found.used,
  } as const;
  return [{ occurrence, span: later.value, rival, disagreement }];
}
