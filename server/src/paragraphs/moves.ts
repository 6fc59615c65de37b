import type { PlacedRegion } from './paragraph';
import { plainTextOf, wordsBefore } from './plainText';
import { leadUpTo, sentenceBefore } from './surroundings';
import { anyWordOf, oneOf, pattern } from './words/wordList';

// What a sentence says is done to reach its formula. The words are English, with a little of three other languages.

const optimizing =
  anyWordOf(`(?:maxim|minim|optim|extrem)[a-zäé]*, best, the (?!rest|test|interest)[a-z]+est, worst, least, peaks?, vanish[a-z]*,
  (?:to|is|equals?) zero, stationary, critical, first-order conditions?, FOC, turning points?, threshold, 最大, 最小, 最优`);

const resting =
  anyWordOf(`steady[-\\s]states?, stationary, equilibri(?:um|a), fixed[-\\s]points?, converg[a-z]+, long[-\\s](?:run|term|times?),
  terminal, balanced, quasi-steady, at rest, invariant, asymptotic(?:ally)?, gleichgewicht, équilibre, 稳态`);

const explaining = pattern(
  `^(?:[\\s,，(]*${oneOf('where, with, for, provided, when, if, at, as, using, since, because, in which, wobei, mit, où, avec, onde, 其中')}|[\\s.]*here\\b)`,
);
const goingOn = anyWordOf(
  'so, hence, thus, therefore, then, gives?, giving, yields?, get, obtain, while, whereas, but, roots?, solutions?, results?',
);

const smallness = anyWordOf(
  'small, weak, low, order in, linear in, lineari[sz][a-z]+ in, powers of, expand(?:ing|ed)? in, expansion in',
);
const largeness = anyWordOf('large, high');

/** Characters before a formula in which its move is named. */
const reach = 300;

/** Its own sentence, and what stands between that and the display before. */
function wordsLeadingTo(formula: PlacedRegion): string {
  const {
    within: { paragraph },
    index,
  } = formula;
  const plain = plainTextOf(paragraph);
  const display = paragraph.displays.lastIndexOf(true, index - 1);
  const since = index > 0 && display >= 0 ? plain.formulas[index]!.start - plain.formulas[display]!.end : reach;
  return `${leadUpTo(formula, Math.min(reach, since))} ${sentenceBefore(formula).slice(-reach)}`.replace(
    /\$[^$]*\$/g,
    ' ',
  );
}

export function speaksOfOptimum(formula: PlacedRegion): boolean {
  return optimizing.test(wordsLeadingTo(formula));
}

export function speaksOfRest(formula: PlacedRegion): boolean {
  return resting.test(wordsLeadingTo(formula)) || /\\to\s*\\infty/.test(sentenceBefore(formula));
}

/** The words between a formula and the one before it, across the end of a paragraph. */
export function wordsSinceLast({ within, index }: PlacedRegion): string {
  let words = wordsBefore(plainTextOf(within.paragraph), index);
  for (let at = index === 0 ? within.previous : undefined; at && words.length < reach; at = at.previous) {
    words = `${wordsBefore(plainTextOf(at.paragraph), at.paragraph.syntaxes.length)} ${words}`;
    if (at.paragraph.syntaxes.length > 0) break;
  }
  return words;
}

/** How many of the regions after a formula stand in a clause that explains it: "where $u = 2x$ and $v = 1$". */
export function explainingCount(following: readonly PlacedRegion[]): number {
  if (!following[0] || !explaining.test(wordsSinceLast(following[0]))) return 0;
  const gaps = following.map(wordsSinceLast);
  const end = gaps.findIndex(
    (gap, at) =>
      gap.length > reach / 2 || goingOn.test(gap) || /[.?!](?:\s|$)|。/.test(at > 0 ? gap : gap.replace(/^[\s.]+/, '')),
  );
  return end < 0 ? gaps.length : end;
}

/** "For small $h$", "to first order in the amplitude $a$". */
export function sizeSaidOf(formula: PlacedRegion): 'small' | 'large' | undefined {
  const words = wordsSinceLast(formula)
    .split(/[,.;:]/)
    .at(-1)!
    .split(' ')
    .slice(-6)
    .join(' ');
  return smallness.test(words) ? 'small' : largeness.test(words) ? 'large' : undefined;
}

const passing = pattern(
  `${oneOf('at, when, whenever, for, if, unless, from, to, near, about, around, case, point, line, limit, bei, für, wenn, pour, si, 当')}\\s*(?:\\$[^$]*\\$[\\s,]*(?:and|or)?\\s*)*$`,
);

/** It holds for its own sentence alone, as in "at $x = 0$". */
export function isPassing(formula: PlacedRegion): boolean {
  return !formula.region.display && passing.test(sentenceBefore(formula).slice(-reach / 3));
}

const varying = anyWordOf(`Euler[-–\\s]+Lagrange, Lagrange'?s? equations?, equations? of motion, varying, variation`);

export function speaksOfVarying(formula: PlacedRegion): boolean {
  return varying.test(sentenceBefore(formula));
}

const assuming =
  anyWordOf(`if, iff, unless, whether, suppose, supposing, assum(?:e|ing), postulate, try, guess, ansatz, wants?, seek, look for,
  subject to, of the form, consider, choose, pick, instead, wenn, falls, angenommen, supposons, 假设, 若`);
const inferring = anyWordOf(
  'then, so, hence, thus, therefore, gives?, giving, yields?, gets?, obtain, finds?, have, becomes?, is, are, dann, alors, 则',
);

/** A word such as "suppose" leads up to it, and no "then" since. */
export function isAssumed(formula: PlacedRegion): boolean {
  return assuming.test(sentenceBefore(formula).split(inferring).at(-1)!);
}

const replacing = pattern(`${oneOf('replac(?:e|es|ing)')}\\s*$`);

/** It is the first formula of "replacing $a$ by $b$". */
export function isReplaced(formula: PlacedRegion): boolean {
  return (
    replacing.test(wordsSinceLast(formula)) &&
    /^\s*(?:by|with)\s*$/.test(wordsBefore(plainTextOf(formula.within.paragraph), formula.index + 1))
  );
}
