// Which earlier group a display restates, out of those that it meets in the index.

import { isMatch, sameTree, type Judgement } from '../equivalence/judgement';
import { hasResearchNotation } from '../formula/letters/research';
import type { Settings } from '../settings/settings';
import { noAssumptions } from '../symbols/assumptions';
import type { Form } from '../workspace/form';
import { confirm, confirmUnder, haveStandIns } from './confirm';
import { isResultOf } from './displays';
import { areSameLetters } from './letters';
import type { Candidate, Group, Indexed, Match, Member } from './members';
import { mayBeSameClaim } from './sameClaim';

/** Not `unknown`, on which the model would be asked. */
const passedOver: Judgement = { verdict: 'different', evidence: 'none' };

/** The rows of one display often repeat each other on purpose, and many chains set out from one definition. */
function counts({ owners, firstResult }: Group, { owner, form }: Member): boolean {
  const isElsewhere = owners[0]!.display.occurrence.region !== owner.display.occurrence.region;
  return (
    isElsewhere && ((firstResult !== undefined && firstResult.rank < owner.rank) || isResultOf(owner.display, form))
  );
}

/** The first of its statements that an earlier display has word for word. */
export function repetitionIn({ members }: Indexed): Match | undefined {
  const member = members.find((each) => each.group && counts(each.group, each));
  return member && { later: member, earlier: member, renaming: false, by: 'key', judgement: sameTree };
}

/** Whether a match would be reported, for all that the places of the two tell. */
function isInQuestion({ earlier, later }: Candidate): boolean {
  const [group, { form, owner }] = [earlier.group!, later];
  if (!isResultOf(owner.display, form) || !counts(group, later)) return false;
  // Equations in one unknown from different files have the same solutions by chance.
  const isExercise = form.isRelation && form.variableCount === 1;
  return !isExercise || group.owners[0]!.display.occurrence.document.path === owner.display.occurrence.document.path;
}

/** What is assumed at both places holds. The cheapest reasons for passing a pair over are asked first. */
export function verdictOnTrees(candidate: Candidate, { reportLikely }: Settings): Judgement {
  const { earlier, later, by } = candidate;
  const [a, b] = [earlier.group!.form, later.form];
  if (!isInQuestion(candidate) || (by === 'subtrees' && !haveStandIns(a, b))) return passedOver;
  const renaming = candidate.renaming && isWorthRenaming(a, b);
  if (by === 'embedding' && !renaming && !reportLikely && !mayBeEqualAsNamed(earlier, later)) return passedOver;
  // Stand-ins compute nothing, so what they match is one claim.
  if (by !== 'subtrees' && !mayBeSameClaim(a, b) && !haveStandIns(a, b)) return passedOver;
  const { assumptions } = later.owner.display;
  const shared = earlier.owner.display.assumptions === assumptions ? assumptions : noAssumptions;
  return confirm(a, b, renaming, shared);
}

/** Those that share a value have met by it. */
function mayBeEqualAsNamed(a: Member, b: Member): boolean {
  const lacksValues = ({ form }: Member): boolean => form.fingerprints.length === 0;
  return areSameLetters(a.keys!.letters, b.keys!.letters) && (lacksValues(a) || lacksValues(b));
}

/** To rule out the renamings of matrices or fields one by one would take most of a check's time. */
function isWorthRenaming(a: Form, b: Form): boolean {
  return (
    a.renamingHash === b.renamingHash || ![a, b].some(({ tree }) => hasResearchNotation(tree)) || haveStandIns(a, b)
  );
}

export function matchOf(candidate: Candidate, settings: Settings): Match | undefined {
  return matchFrom(candidate, verdictOnTrees(candidate, settings));
}

/** The match that a verdict on the trees makes, if the conditions of the two displays let it stand. */
export function matchFrom(candidate: Candidate, ofTrees: Judgement | undefined): Match | undefined {
  if (!ofTrees || !isMatch(ofTrees)) return undefined;
  const { earlier, later, renaming } = candidate;
  const { form, restrictions } = earlier.group!;
  const stated = { tree: later.form.tree, restrictions: later.owner.display.restrictions };
  const judgement = confirmUnder(ofTrees, { tree: form.tree, restrictions }, stated);
  return isMatch(judgement) && (renaming || judgement.verdict !== 'renamed') ? { ...candidate, judgement } : undefined;
}
