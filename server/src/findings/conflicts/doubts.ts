import { contains, isOp, type Node } from '../../formula/tree';
import { definitionLimits } from '../../settings/limits/definitions';
import type { Definition } from '../../workspace/definitions/definition';
import type { InForce } from '../../workspace/definitions/inForce';
import { meaningOf } from '../../workspace/definitions/meaning';
import { keyOfMention, mentionIn } from '../../workspace/definitions/names';
import { startOf } from '../../workspace/definitions/position';
import * as prose from '../../workspace/definitions/prose';
import { problemOf, scopesOf } from '../../workspace/definitions/scopes';
import { regionIndexOf } from '../../workspace/definitions/sentences';
import type { Occurrence } from '../../workspace/occurrence';
import { countWhile } from '../../workspace/place';
import { isWrittenAlike } from '../steps/sameTree';

/** Whether a definition is close enough to be held against any formula here. A letter soon loses its number. */
export function isAtHand({ occurrence, meaning, scope }: Definition, inForce: InForce): boolean {
  if (!inForce.isNear(occurrence)) return false;
  if (scope || !meaning.isNumber) return true;
  const { passage, region } = inForce.occurrence;
  return occurrence.passage === passage && region.start - occurrence.region.end <= definitionLimits.numberReach;
}

/** The same for a function that the main text sets out to define, and whose name it uses for nothing else. */
export function isFixed(definition: Definition, inForce: InForce): boolean {
  const { meaning, isDeliberate, occurrence } = definition;
  const isFunction = meaning.name.args.length > 0 && meaning.variables.length > 0;
  return isFunction && (isDeliberate || occurrence.region.display) && !inForce.scope && inForce.isSole(definition);
}

/**
 * Whether a definition from afar can be held against a large formula. A number given to a letter cannot, and neither
 * can a display of the main text inside an exercise, which has letters of its own.
 */
export function reaches({ meaning, scope, isDeliberate }: Definition, inForce: InForce): boolean {
  return meaning.variables.length > 0 && !scope && (!inForce.scope || isDeliberate);
}

/** Formulas after one that may still belong to its sentence: "f(1) = 3 when a = 2". */
const trailing = 3;

/**
 * Whether the formulas close by give a reader cause to take a name for something else than its definition says.
 * `settles` tells whether another meaning of it would end the dispute.
 */
export function isInDoubt(definition: Definition, inForce: InForce, settles: (other: Definition) => boolean): boolean {
  const { snapshot, occurrence: here } = inForce;
  const all = snapshot.occurrencesIn(here.document);
  const at = countWhile(all, (other) => startOf(other) < startOf(here));
  const since = definition.occurrence.document === here.document ? startOf(definition.occurrence) : -1;
  const scopes = scopesOf(here.document);
  const first = Math.max(0, at - definitionLimits.namesakes);
  return all.slice(first, at + definitionLimits.namesakes).some((other, i) => {
    const problem = problemOf(scopes.at(startOf(other)));
    if (first + i === at || startOf(other) === since || (problem && problem !== problemOf(inForce.scope))) return false;
    const isSince = startOf(other) > since && first + i <= at + trailing;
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
  const [words, name] = tree.op === 'relation' && tree.args[0]!.op === 'mul' ? tree.args[0]!.args : [];
  return isOp(name, 'symbol', key) && (words!.op === 'text' || /^\\mathrm\{[a-z]{3,}\}$/.test(words!.name));
}

/** "Here $p$ is the coefficient of the new equation." */
function isExplainedAnew({ key, meaning }: Definition, other: Occurrence): boolean {
  const name = mentionIn(other.formula.tree);
  if (!name || keyOfMention(name) !== key || meaning.isMarked) return false;
  const at = regionIndexOf(other);
  return prose.explains(prose.wordsBefore(other.passage, at)) && !prose.refersBack(prose.wordsAfter(other.passage, at));
}

/** A differential equation makes its letter an unknown again, whatever the last one's solution was. */
function isUnknownOf({ meaning }: Definition, { formula: { tree } }: Occurrence): boolean {
  const isLetter = (node: Node): boolean => isOp(node, 'symbol', meaning.name.letter.name);
  const isDerived = (node: Node): boolean =>
    (node.op === 'prime' || node.op === 'derivative') && contains(node.args[0]!, isLetter);
  const isBare = (node: Node): boolean =>
    isLetter(node) || (!isDerived(node) && node.op !== 'call' && node.args.some(isBare));
  return isOp(tree, 'relation', '=') && contains(tree, isDerived) && isBare(tree);
}
