import { isWrittenAlike } from '../../claims/steps/sameTree';
import type { Definition } from '../../definitions/definition';
import type { InForce } from '../../definitions/inForce';
import { meaningOf } from '../../definitions/meaning';
import { keyOfMention, mentionIn } from '../../definitions/names';
import { contains, isOp, type Node } from '../../formula/tree';
import { isExplained, refersBack } from '../../paragraphs/leads';
import { countWhile } from '../../query/lists';
import { definitionLimits } from '../../settings/limits/definitions';
import { problemOf, scopesOf } from '../../symbols/scopes';
import { offsetOf, type Occurrence } from '../../workspace/occurrence';

/** Formulas after one that may still belong to its sentence: "f(1) = 3 when a = 2". */
const trailing = 3;

/**
 * Whether the formulas close by give a reader cause to take a name for something else than its definition says.
 * `settles` tells whether another meaning of it would end the dispute.
 */
export function isInDoubt(definition: Definition, inForce: InForce, settles: (other: Definition) => boolean): boolean {
  const { snapshot, occurrence: here } = inForce;
  const all = snapshot.occurrencesIn(here.document);
  const at = countWhile(all, (other) => offsetOf(other) < offsetOf(here));
  const since = definition.occurrence.document === here.document ? offsetOf(definition.occurrence) : -1;
  const scopes = scopesOf(here.document);
  const first = Math.max(0, at - definitionLimits.namesakes);
  return all.slice(first, at + definitionLimits.namesakes).some((other, i) => {
    const problem = problemOf(scopes.at(offsetOf(other)));
    if (first + i === at || offsetOf(other) === since || (problem && problem !== problemOf(inForce.scope)))
      return false;
    const isSince = offsetOf(other) > since && first + i <= at + trailing;
    const meaning = meaningOf(other.formula);
    if (meaning?.key !== definition.key) {
      return isSince && first + i < at && renewals.some((renews) => renews(definition, other));
    }
    if (isWrittenAlike(meaning.value, definition.meaning.value)) return false;
    const isReplaced = meaning.parameters.length === 0 && meaning.isNumber === definition.meaning.isNumber;
    return (isSince && isReplaced) || settles({ ...definition, occurrence: other, meaning });
  });
}

const renewals = [isExplainedAnew, isUnknownOf, isRelabelled];

/** `\text{new } h = 0.05` */
function isRelabelled({ key }: Definition, { formula: { tree } }: Occurrence): boolean {
  const [words, name] = tree.op === 'relation' && tree.left.op === 'mul' ? tree.left.args : [];
  return isOp(name, 'symbol', key) && (words!.op === 'text' || /^\\mathrm\{[a-z]{3,}\}$/.test(words!.name));
}

/** "Here $p$ is the coefficient of the new equation." */
function isExplainedAnew({ key, meaning }: Definition, other: Occurrence): boolean {
  const name = mentionIn(other.formula.tree);
  if (!name || keyOfMention(name) !== key || meaning.isMarked) return false;
  return isExplained(other.placed) && !refersBack(other.placed);
}

/** A differential equation makes its letter an unknown again, whatever the last one's solution was. */
function isUnknownOf({ meaning }: Definition, { formula: { tree } }: Occurrence): boolean {
  const isLetter = (node: Node): boolean => isOp(node, 'symbol', meaning.name.letter.name);
  const isDerived = (node: Node): boolean =>
    (node.op === 'prime' || node.op === 'derivative') && contains(node.operand, isLetter);
  const isBare = (node: Node): boolean =>
    isLetter(node) || (!isDerived(node) && node.op !== 'call' && node.args.some(isBare));
  return isOp(tree, 'relation', '=') && contains(tree, isDerived) && isBare(tree);
}
