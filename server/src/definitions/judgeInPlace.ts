import { judge } from '../equivalence/judge';
import { isMatch, type Judgement } from '../equivalence/judgement';
import { standardize } from '../formula/standardize';
import { makeNode, type Node } from '../formula/tree';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import type { Definition, LookUp } from './definition';
import { inForceAt } from './inForce';
import { mentionIn } from './names';
import { unfoldings } from './unfolding';
import { usingDefinitions } from './wording';

/** A standardized tree, and where it stands if that is in a document. */
export interface TreeInPlace {
  readonly tree: Node;
  readonly occurrence?: Occurrence | undefined;
}

export interface JudgementInPlace extends Judgement {
  /** Those that the verdict rests on. */
  readonly definitions: readonly Definition[];
}

/**
 * The plain verdict on two formulas, unless that is no match and they are equivalent once the definitions in force
 * are substituted. If they differ either way, the counterexample keeps to the definitions. A formula without a place
 * is read at the other's.
 */
export function judgeInPlace(
  snapshot: Snapshot,
  a: TreeInPlace,
  b: TreeInPlace,
  options: Parameters<typeof judge>[2],
): JudgementInPlace {
  const [placeOfA, placeOfB] = [a.occurrence ?? b.occurrence, b.occurrence ?? a.occurrence];
  if (!placeOfA || !placeOfB) return { ...judge(a.tree, b.tree, options), definitions: [] };
  const [atA, atB] = [inForceAt(snapshot, placeOfA), inForceAt(snapshot, placeOfB)];
  const assuming = { ...options, ...(atA.assumptions === atB.assumptions && { assumptions: atA.assumptions }) };
  const plain = judge(a.tree, b.tree, assuming);
  // The facts have the definitions among them.
  if (isMatch(plain) || options.facts) return { ...plain, definitions: [] };

  const subjects = new Set([subjectOf(a.tree), subjectOf(b.tree)]);
  const { stages } = unfoldings(
    { tree: a.tree, lookUp: keeping(subjects, atA.lookUp) },
    { tree: b.tree, lookUp: keeping(subjects, atB.lookUp) },
  );
  let outcome = plain;
  for (const stage of stages) {
    // Any two true statements are alike once everything in them is worked out, so sides are compared with sides.
    const judgement = judge(standardize(stage.a), standardize(stage.b), {
      ...assuming,
      renaming: false,
      sideBySide: true,
    });
    if (judgement.verdict === 'equivalent') return { ...judgement, definitions: stage.used };
    if (plain.verdict === 'different' && judgement.counterexample) {
      const note = `The values are found ${usingDefinitions(stage.used)}.`;
      outcome = { ...judgement, assumptions: [...(judgement.assumptions ?? []), note] };
    }
  }
  return { ...outcome, definitions: [] };
}

/** A tree with the definitions in force at a formula substituted, standardized; undefined if none applies. */
export function withDefinitions(
  snapshot: Snapshot,
  occurrence: Occurrence,
  tree: Node,
): { tree: Node; definitions: readonly Definition[] } | undefined {
  const lookUp = keeping(new Set([subjectOf(tree)]), inForceAt(snapshot, occurrence).lookUp);
  const formulasOnly: LookUp = (keys) => {
    const definition = lookUp(keys);
    return definition?.meaning.variables.length ? definition : undefined;
  };
  const stage = unfoldings({ tree, lookUp: formulasOnly }, { tree: makeNode('blank', ''), lookUp }).stages.at(-1);
  return stage && { tree: standardize(stage.a), definitions: stage.used };
}

/** The letter that an equation is about, if that stands alone on its left. */
function subjectOf(tree: Node): string | undefined {
  return tree.op === 'relation' ? mentionIn(tree.left)?.letter.name : undefined;
}

/** What an equation is about stays in it, or nothing of the equation would be left. */
function keeping(subjects: ReadonlySet<string | undefined>, lookUp: LookUp): LookUp {
  return (keys) => {
    const definition = lookUp(keys);
    return definition && subjects.has(definition.meaning.name.letter.name) ? undefined : definition;
  };
}
