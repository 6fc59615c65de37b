// What a sentence does with its formula: denies it, asks about it, supposes it or poses it as an equation. The words
// are English, with a little of four other languages.

import { setOf } from '../formula/notation/table';
import { proseLimits } from '../settings/limits/prose';
import type { PlacedRegion } from './paragraph';
import { followingFrom, leadUpTo, sentenceAfter, sentenceBefore } from './surroundings';
import { hasWordAbout } from './words/modifiers';
import { anyWordOf, oneOf, pattern } from './words/wordList';

const faulty = anyWordOf(
  'false, wrong, incorrect, erroneous, absurd, untrue, invalid, extraneous, mistakes?, nonsense',
);
const statementNouns = setOf(`statement claim equation equality identity formula answer result conclusion step solution
  root calculation computation derivation proof argument reasoning way simplification expansion line following above
  latter former work attempt assertion`);
/** Mistakes that are counted are the subject of a formula, and no comment on it. */
const counted =
  /\b(?:number|count|share|fraction|proportion|rate|chance|probability|risk|odds|cost)s? of(?: [\w-]+){1,4}/gi;
const denying =
  anyWordOf(`incorrectly, mistakenly, erroneously, wrongly, contradict(?:ion|s), misprint(?:ed)?, was printed as,
  (?:which|that|this) is impossible, not (?:true|valid|correct|hold|a solution|the case), no solutions?, falsch,
  widerspruch, faux, errado, 错误, 矛盾`);
/** These speak only of what comes after them. */
const warning = anyWordOf(`tempt(?:ing|ed), cannot (?:write|say|conclude), do not have, students (?:often|sometimes),
  na[iï]vely, is it true`);

const quizzing = anyWordOf(`true or false, (?:is|went|goes) wrong, fallacy, wahr oder falsch, vrai ou faux,
  (?:find|spot|identify|correct|fix) (?:the|any|all) (?:error|mistake|flaw)s?, (?:work|reasoning|argument|solution) (?:correct|valid|right|sound)`);

/** A sentence that asks for a verdict, or bids the reader give one. */
const verdict = oneOf(`agree, correct, incorrect, true, false, right, wrong, valid, justified, legitimate, mistakes?,
  holds?, richtig, stimmt, vraie?s?, 正确`);
const asksForVerdict = pattern(
  `${verdict}(?:[\\s,]+\\p{L}+){0,2}\\s*[?？]|${oneOf('(?:do|would|can|should) you (?:\\w+ )?(?:agree|accept|say|tell|give|respond|reply|grade|mark)')}`,
);
const bidsToChoose = pattern(
  `${oneOf('which, one of (?:these|the following), select, choose, circle, mark, tick, pick, decide, determine whether, welche, lequel, laquelle')}[^.?!]{0,120}${verdict}`,
);

/** The formula is someone else's. */
const reporting = pattern(
  `${oneOf('students?, classmates?, friends?, colleagues?, pupils?, someone, somebody')}[^.;]{0,40}${oneOf(
    'writes?, wrote, claims?, claimed, says?, said, argues?, asserts?, thinks?, believes?, insists?, proposes?, hands? in',
  )}`,
);

const solving = anyWordOf(`solve, solving, solutions? (?:of|to), equating, (?:for|at) (?:which|what),
  (?<!we )(?:find|determine) (?:(?:all|every|the) (?:\\w+ )?(?:values?|numbers?|roots?)|(?:all )?\\$[^$=]+\\$),
  löse, lösen, résoudre, resolva, 解方程`);

/** Such words bring in a condition, unless the left side is there to be worked out. */
const posing = anyWordOf(`equations?, intersect(?:s|ion)?, meet, such that, so that, for which, satisf(?:y|ies|ying),
  conditions?, requires?, need, want, must, suppose, assume, only if, iff, when, whenever, setting, gleichung, angenommen,
  équation, equação, 方程`);

const supposing =
  anyWordOf(`if, iff, suppose, supposing, assume, assuming, such that, so that, for which, satisfy(?:ing)?,
  satisfies, wants?, needs?, requir(?:es?|ing|ement), must, should, would, whether, when, whenever, where, solv(?:es?|ing),
  solutions? (?:of|to), set, setting, conditions?, equations?, forces?, unless, try, guess, subject to, initial, boundary,
  equating, intersect(?:s|ion)?, meet, falls, wenn, angenommen, gleichung, si, supposons, se, 若, 如果, 假设`);

const concluding = anyWordOf(`then, so(?! that), hence, thus, therefore, gives?, giving, yields?, gets?, obtain, finds?,
  (?<!must )have, has, since, because, dann, also, folgt, alors, donc, então, 则, 得`);

export function isDenied(formula: PlacedRegion, remarks: string): boolean {
  const before = sentenceBefore(formula);
  const sentence = `${before} $x$ ${remarks} ; ${sentenceAfter(formula)}`.replace(counted, ';');
  return warning.test(before) || denying.test(sentence) || hasWordAbout(faulty, statementNouns, sentence);
}

export function isAsked(formula: PlacedRegion): boolean {
  const [after, lead] = [sentenceAfter(formula), leadUpTo(formula)];
  const isJudged = asksForVerdict.test(followingFrom(formula, proseLimits.questionLength));
  return /^.?\?/.test(after) || quizzing.test(lead) || reporting.test(sentenceBefore(formula)) || isJudged;
}

/** Whether the words that lead up to a list make its items answers to choose among. */
export function offersChoice(lead: string): boolean {
  return asksForVerdict.test(lead) || bidsToChoose.test(lead);
}

/** `isWorkedOut` says that the left side is a task, such as a limit or a derivative. */
export function isPosed(formula: PlacedRegion, isWorkedOut: boolean): boolean {
  const before = sentenceBefore(formula);
  return solving.test(before) || (!isWorkedOut && posing.test(before));
}

/** A word such as "if" leads up to it, and no "then" since. */
export function isSupposed(formula: PlacedRegion): boolean {
  return supposing.test(sentenceBefore(formula).split(concluding).at(-1)!);
}
