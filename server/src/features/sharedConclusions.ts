import { isMatch } from '../equivalence/judgement';
import type { Formula } from '../formula/formula';
import { confirm } from '../indexing/confirm';
import { mainFormsAmong } from '../indexing/displays';
import { mayBeSameClaim } from '../indexing/sameClaim';
import { statementsOf, type Form } from '../workspace/form';

/** Findings let a chain stand for its first side equal to a later one. These are the conclusions in which two meet. */
export function sharedConclusions(a: Formula, b: Formula): readonly [Form, Form] | undefined {
  const [ofA, ofB] = [statementsOf(a), statementsOf(b)];
  if (ofA.length * ofB.length < 2 || ofA[0]!.renamingHash === ofB[0]!.renamingHash) return undefined;
  const pairsOf = (firsts: readonly Form[], seconds: readonly Form[]): (readonly [Form, Form])[] =>
    firsts.flatMap((first) => seconds.map((second) => [first, second] as const));
  const ends = pairsOf(mainFormsAmong(ofA, a), mainFormsAmong(ofB, b));
  const meeting = (renaming: boolean): readonly [Form, Form] | undefined =>
    ends.find(([first, second]) => mayBeSameClaim(first, second) && isMatch(confirm(first, second, renaming)));
  return pairsOf(ofA, ofB).find(([first, second]) => first.hash === second.hash) ?? meeting(false) ?? meeting(true);
}
