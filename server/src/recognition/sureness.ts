// Whether a match is good enough to tell an author of.

import { leastTotal, type Supported } from './bestMatch';
import { lettersOf } from './matching/letters';
import { fullName, hint } from './naming';
import type { Pattern } from './patterns/pattern';
import { worthOfLetter } from './patterns/profile';

/** A whole side or equation with about one letter for each symbol needs so much less. */
const forPlain = 1.25;
/** And less again if each of them is the entry's own, as in det(A - \lambda I) = 0. */
const forVerbatim = 2;
/** Many formulas have the shape of another field's. It takes so much more if no letter agrees and the text only hints. */
const forForeign = 2.5;
/** No other field has a formula of this weight by chance. */
const unmistakable = 9;
/** No word in the text makes a standard formula of any product or sum. Its own sentence makes up for the most. */
const leastEvidence = { whenNamed: 2, otherwise: 3.25 };
/** The share of a pattern's weight that its reading may cost, beyond a plain one's. */
const mostCostShare = 0.4;
/** A verbatim formula has at least so much for it by its letters, which `y = a x + b` has not. */
const leastByLetters = 1.5;

/** No match with less is sure. */
export const leastSureTotal = leastTotal - forPlain - forVerbatim;

/** An identity of pure mathematics has only letters that any example has, or that stand for nothing in particular. */
function hasLettersOfItsOwn({ slots }: Pattern): boolean {
  const own = slots.filter(({ symbol, letter }) => symbol && worthOfLetter(letter) > worthOfLetter('x'));
  return own.length > 1 || own.some(({ symbol }) => symbol!.role);
}

export function isSure(match: Supported): boolean {
  const { total, evidence, cost, piece } = match;
  const { worth, count, areUsual } = lettersOf(match);
  const isPlain = cost <= 1 && !piece.isPart && !match.pattern.departure;
  const isVerbatim = isPlain && areUsual && count > 1 && worth + total - evidence >= leastByLetters;
  const isForeign =
    worth === 0 && total - evidence <= hint && match.pattern.weight < unmistakable && hasLettersOfItsOwn(match.pattern);
  const needed = leastTotal - (isPlain ? forPlain : 0) - (isVerbatim ? forVerbatim : 0) + (isForeign ? forForeign : 0);
  const ownNeeded = total - evidence >= fullName - 0.25 ? leastEvidence.whenNamed : leastEvidence.otherwise;
  return total >= needed && evidence >= ownNeeded && (cost <= 1 || cost <= mostCostShare * match.pattern.weight);
}
