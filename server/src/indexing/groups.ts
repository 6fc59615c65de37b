import { isMatch, sameTree } from '../equivalence/judgement';
import { treeHash } from '../formula/hash';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Snapshot } from '../workspace/snapshot';
import { confirmUnder } from './confirm';
import { isResultOf } from './displays';
import type { Group, Member } from './members';

/**
 * Sorts the statements of one tree into groups, by their restrictions. Gives those that stand for a group: the first
 * in each that its display starts from or arrives at.
 */
export function regroup(snapshot: Snapshot, members: readonly Member[]): Set<Member> {
  if (members.length === 1) return new Set(alone(members[0]!));
  const groups: Group[] = [];
  const byRestrictions = new Map<string, Group>();
  const leaders = new Map<Group, Member>();
  for (const member of members) {
    const { owner, form } = member;
    const { occurrence, restrictions, mainForms } = owner.display;
    const key = restrictions.map(treeHash).join();
    const agrees = (other: Group): boolean =>
      isMatch(
        confirmUnder(
          sameTree,
          { tree: form.tree, restrictions: other.restrictions },
          { tree: form.tree, restrictions },
        ),
      );
    let group = byRestrictions.get(key) ?? snapshot.attempt(occurrence, () => groups.find(agrees));
    if (!group) {
      group = { form, owners: [], restrictions, firstResult: undefined };
      if (groups.length < workspaceLimits.candidates) groups.push(group);
    }
    if (group.restrictions.length === 0) group.restrictions = restrictions;
    byRestrictions.set(key, group);
    member.group = group.owners.at(-1) === owner ? undefined : group;
    if (!member.group) continue;
    group.owners.push(owner);
    if (isResultOf(owner.display, form)) group.firstResult ??= owner;
    if (!leaders.has(group) && mainForms.includes(form)) leaders.set(group, member);
  }
  return new Set(leaders.values());
}

/** Most trees stand once. Gives the member if it stands for its group. */
function alone(member: Member): Member[] {
  const { owner, form } = member;
  const { display } = owner;
  const firstResult = isResultOf(display, form) ? owner : undefined;
  member.group = { form, owners: [owner], restrictions: display.restrictions, firstResult };
  return display.mainForms.includes(form) ? [member] : [];
}
