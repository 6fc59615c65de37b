import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import { contains, isOp, signsOf, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import { replacing, type Definition } from '../../workspace/definitions/definition';
import { inForceAt } from '../../workspace/definitions/inForce';
import { meaningOf } from '../../workspace/definitions/meaning';
import { mentionIn } from '../../workspace/definitions/names';
import { perDocument } from '../../workspace/definitions/perDocument';
import { inDocument, startOf } from '../../workspace/definitions/position';
import { inRun } from '../../workspace/definitions/readingOrder';
import { Remembered } from '../../workspace/definitions/remembered';
import { problemOf, scopesOf, type Scope } from '../../workspace/definitions/scopes';
import { conditionsOf } from '../../workspace/definitions/sentences';
import type { Occurrence } from '../../workspace/occurrence';
import { countWhile } from '../../workspace/place';
import type { Snapshot } from '../../workspace/snapshot';
import { isOtherRoot } from '../nearMisses/deliberate';
import { anyWordOf, sentenceBefore } from '../prose';
import { isChain } from '../steps/chain';
import type { Repair } from '../steps/edits';
import { isSameTree } from '../steps/sameTree';
import { writtenSize } from '../steps/sides';
import { isAffirmed } from './assertion';
import { reconcile } from './comparison';
import type { Conflict, Dispute } from './dispute';
import { isAtHand, isInDoubt, reaches } from './doubts';
import { sizeKept } from './evidence';

/** A display that gives a formula for its left side, on no condition. */
interface Result {
  readonly occurrence: Occurrence;
  /** The hash of its left side. */
  readonly subject: string;
  readonly value: Node;
  readonly problem: Scope | undefined;
}

/** Nodes that two results have at least to be compared. Small formulas are one edit apart by accident. */
const smallestResult = 10;

const resultsIn = perDocument((occurrences, document): Result[] =>
  occurrences.flatMap((occurrence, i) => {
    const { tree, status } = occurrence.formula;
    if (!occurrence.region.display || tree.op !== 'relation' || status !== 'understood') return [];
    const [left, value] = [tree.args[0]!, tree.args.at(-1)!];
    const isEquation = signsOf(tree).every((sign, at) => sign === '=' || (at === 0 && sign === ':='));
    if (!isEquation || left.op === 'blank' || left.op === 'number') return [];
    const letter = mentionIn(left)?.letter.name;
    if (contains(value, ({ op, name }) => op === 'symbol' && name === letter)) return [];
    if (conditionsOf(occurrences, i).length > 0) return [];
    const problem = problemOf(scopesOf(document).at(startOf(occurrence)));
    return [{ occurrence, subject: treeHash(standardize(left)), value, problem }];
  }),
);

/** Each result with the last before it for the same left side, in the same problem or outside all problems. */
export function* pairsOfResults(snapshot: Snapshot): Generator<[earlier: Result, later: Result]> {
  const latest = new Map<Scope | string, Map<string, Result>>();
  for (const run of snapshot.runs) {
    for (const result of inRun(run, resultsIn(snapshot, run.document), ({ occurrence }) => startOf(occurrence))) {
      const home = result.problem ?? run.root;
      const bySubject = latest.get(home) ?? latest.set(home, new Map()).get(home)!;
      const earlier = bySubject.get(result.subject);
      if (earlier && [earlier, result].every(({ value }) => writtenSize(value) >= smallestResult))
        yield [earlier, result];
      bySubject.set(result.subject, result);
    }
  }
}

const disputes = new Remembered<Dispute>();

/** Two results for one left side that are written in different forms and are one small edit from agreeing. */
export function twoResults(snapshot: Snapshot, earlier: Result, later: Result): Conflict | undefined {
  const { occurrence } = later;
  const inForce = inForceAt(snapshot, occurrence);
  if (inForce.ownDefinition?.isDeliberate) return undefined;
  const parameters = mentionIn(occurrence.formula.tree.args[0]!)?.args ?? [];
  const setting = replacing(inForce, (found) => {
    const isParameter = parameters.some((parameter) => isOp(parameter, 'symbol', found.key));
    return !isParameter && (isAtHand(found, inForce) || reaches(found, inForce)) ? found : undefined;
  });
  const found = disputes.get(later.value, earlier.value, setting, (noted) =>
    reconcile(earlier.value, later.value, noted),
  );
  if (!found || found.result.isClosed || isMeantToDiffer(earlier, later, found.result.repair)) return undefined;
  if (!isUnconditional(snapshot, earlier) || !isUnconditional(snapshot, later)) return undefined;
  const before = inForceAt(snapshot, earlier.occurrence);
  const isShaky = (definition: Definition): boolean =>
    (before.lookUp(definition.key) ?? definition) !== definition ||
    (definition.meaning.isNumber && isInDoubt(definition, inForce, () => false));
  if (found.used.some(isShaky)) return undefined;
  const rival = { words: 'the result for the same left side', occurrence: earlier.occurrence, span: earlier.value };
  return { ...found.result, occurrence, span: later.value, rival, used: found.used };
}

/** They are one formula as written but for the edit, which is a near-miss at most; or two roots, or two orientations. */
function isMeantToDiffer(earlier: Result, later: Result, repair: Repair): boolean {
  const { side, edit, repaired } = repair;
  const written = [earlier, later].flatMap(({ occurrence }) => occurrence.formula.tree.args);
  if (sizeKept(repair) < smallestResult - 2 || written.some((each) => isSameTree(each, repaired))) return true;
  return isOtherRoot(repair) || (edit.kind === 'sign' && edit.node === side && isChain(later.occurrence.formula));
}

const specializing =
  anyWordOf(`case, limit, regime, approximat(?:e|ely|ion), instead, similar(?:ly)?, likewise, whereas,
  analogous(?:ly)?, otherwise, neglect(?:ed|ing)?, ignor(?:e|ed|ing), order, units, convention, dimensions?, suppose,
  assume, assuming, consider, solve, try, guess, modified, corrected, replac(?:e|ed|ing), fall, grenzfall, cas, caso`);

/** It is stated as true, and neither for a special case nor for one value of a letter: "For Q = 1/2 this becomes". */
function isUnconditional(snapshot: Snapshot, { occurrence }: Result): boolean {
  const lead = sentenceBefore(occurrence);
  const all = snapshot.occurrencesIn(occurrence.document);
  const before = (place: number): number => countWhile(all, (other) => startOf(other) < place);
  const start = inDocument(occurrence.passage, occurrence.region.start);
  const setsValue = ({ formula, region }: Occurrence): boolean =>
    !region.display && lead.includes(region.source) && Boolean(meaningOf(formula)?.isNumber);
  const inSentence = all.slice(before(start - findingLimits.proseLength), before(start));
  return isAffirmed(occurrence) && !specializing.test(lead) && !inSentence.some(setsValue);
}
