// Parts of speech, as wink-nlp gives them for the same words. Its own reader takes ten times as long to load and to run.

import { english, type Branch, type Lexeme, type Rule } from './english';

/** For a word that the lexicon lacks. The first that fits counts, and any other such word is a noun. */
const guesses: readonly (readonly [RegExp, string])[] = [
  [/^[A-Z]/, 'PROPN'],
  [/(?:able|tish|like|less|ous|ful|ary|ier|est|fy|ky)$/, 'ADJ'],
  [/(?:llah|stan|gton|abad|land|tnam|pur)$/, 'PROPN'],
  [/(?:ing|ed)$/, 'VERB'],
  [/ly$/, 'ADV'],
  [/(?:es|er|or|ity|ion)$/, 'NOUN'],
  [/^(?:anti|post|non)/, 'ADJ'],
];

/** The line of a word is found by halving the text. */
function positionOf(word: string, lexicon: string): number | undefined {
  const wanted = `${word} `;
  for (let low = 1, high = lexicon.length; low < high;) {
    const start = lexicon.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    const end = lexicon.indexOf('\n', start);
    const line = lexicon.slice(start, end);
    if (line.startsWith(wanted)) return Number(line.slice(wanted.length));
    if (line < wanted) low = end + 1;
    else high = start;
  }
  return undefined;
}

/** What a word may be: one of up to 24 small letters, "John", "2", or one of `,.;:()`. */
export function readingOf(word: string): readonly Lexeme[] {
  const { lexicon, readings, tags } = english();
  const guess = (): string => guesses.find(([pattern]) => pattern.test(word))?.[1] ?? 'NOUN';
  return readings[positionOf(word, lexicon) ?? -1] ?? [{ tag: tags.indexOf(guess()), possible: 0 }];
}

/** From left to right, the longest run of words that has a rule changes the tag of one of them. */
function apply(root: Branch, lexemes: readonly Lexeme[], tags: number[]): void {
  for (let first = 0; first < tags.length; first++) {
    let rule: Rule | null | undefined;
    let last = first;
    let branch: Branch | undefined = root;
    for (let at = first; at < tags.length && (branch = branch.next?.[lexemes[at]!.hint ?? tags[at]!]); at++) {
      if (branch.rule === undefined) continue;
      rule = branch.rule;
      last = at;
    }
    if (rule && (rule.isForced || lexemes[first + rule.word]!.possible & (1 << rule.tag)))
      tags[first + rule.word] = rule.tag;
    first = last;
  }
}

/** The tag of each word of a sentence, as Universal Dependencies names it. */
export function partsOfSpeech(words: readonly (readonly Lexeme[])[]): string[] {
  const { rules, tags: names } = english();
  const lexemes: Lexeme[] = [];
  for (const parts of words) for (const part of parts) lexemes.push(part);
  const tags = lexemes.map(({ tag }) => tag);
  for (const root of rules) apply(root, lexemes, tags);
  let next = 0;
  return words.map((parts) => {
    const tag = parts[0]!.isFixed ? parts[0]!.tag : tags[next]!;
    next += parts.length;
    return names[tag]!;
  });
}
