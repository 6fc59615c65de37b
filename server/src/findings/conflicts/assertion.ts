import { isAlternative } from '../../workspace/definitions/sentences';
import type { Occurrence } from '../../workspace/occurrence';
import { anyWordOf, leadUpTo, sentenceAfter, sentenceBefore } from '../prose';
import { denies, quizzing } from '../steps/words';

const supposing =
  anyWordOf(`if, iff, suppose, supposing, assume, assuming, such that, so that, for which, satisfy(?:ing)?,
  satisfies, wants?, needs?, requir(?:es?|ing|ement), must, should, would, whether, when, whenever, where, solv(?:es?|ing),
  solutions? (?:of|to), set, setting, conditions?, equations?, forces?, unless, try, guess, subject to, initial, boundary,
  equating, intersect(?:s|ion)?, meet, falls, wenn, angenommen, gleichung, si, supposons, se, 若, 如果, 假设`);
const concluding = anyWordOf(`then, so(?! that), hence, thus, therefore, gives?, giving, yields?, gets?, obtain, finds?,
  (?<!must )have, has, since, because, dann, also, folgt, alors, donc, então, 则, 得`);
const asking = /^.?\?/;

/** Whether the words around a formula let it stand as the author's own statement, and not as a mistake or a question. */
export function isAffirmed(occurrence: Occurrence): boolean {
  const after = sentenceAfter(occurrence);
  const isDenied = denies(sentenceBefore(occurrence), after) || quizzing.test(leadUpTo(occurrence));
  return !isDenied && !asking.test(after);
}

/** So many formulas in one display are a table of results, whatever words lead up to it. */
const smallestTable = 6;

/** Whether a formula is a supposition or an equation to solve: such a word leads up to it, and no "then" since. */
export function isSupposed(occurrence: Occurrence): boolean {
  const { formula, formulas } = occurrence;
  const isPremise = /^\\(?:iff|implies|Left)/.test(formulas[formulas.indexOf(formula) + 1]?.connective ?? '');
  if (isPremise || isAlternative(occurrence)) return true;
  return formulas.length < smallestTable && supposing.test(sentenceBefore(occurrence).split(concluding).at(-1)!);
}
