import { setOf } from '../../formula/notation/table';
import { proseLimits } from '../../settings/limits/prose';
import { isKnownNoun } from './nouns';
import type { Word } from './tagger';

/** The words `from` up to `to` of a sentence. */
export interface NounPhrase {
  readonly from: number;
  readonly to: number;
  /** The noun that says what it is: "rate" in "the learning rate of the first layer". */
  readonly head: number;
  readonly hasArticle: boolean;
}

const articles = setOf('the a an some any each every its their our this these another all no');
const singularArticles = setOf('a an each every this another');
/** They stand where a noun could, and name nothing. */
const nonNouns =
  setOf(`let let's where here then thus hence if since for that which such given using denote denotes note
  suppose assume consider define recall respectively i e g eq eqs th we one ones it there both either`);
const tagsInNames = setOf('NOUN PROPN ADJ VERB ADV NUM');
const joints = setOf('of for in between at on over from to per with across along within under');

export function isArticle(word: Word | undefined): boolean {
  return word !== undefined && articles.has(word.text);
}

export function isNoun(word: Word | undefined): boolean {
  return (word?.tag === 'NOUN' || word?.tag === 'PROPN') && word.text.length > 1 && !nonNouns.has(word.text);
}

export function isPlural({ text }: Word): boolean {
  return /[^sui]s$|^(?:data|radii|media|spectra|momenta|maxima|minima)$/.test(text);
}

/** After an article the tagger's verbs and adjectives are parts of a name too: "the set", "a learning rate". */
function mayFollowArticle(word: Word | undefined): boolean {
  return word !== undefined && tagsInNames.has(word.tag) && !nonNouns.has(word.text);
}

function isModifier(word: Word | undefined): boolean {
  return isNoun(word) || (word?.tag === 'ADJ' && !nonNouns.has(word.text));
}

/** Whether a formula is a size, as in "an $n \times n$ matrix". */
export type IsSize = (formula: number) => boolean;

/** The phrase whose noun is the word before `to`. */
export function phraseEndingAt(words: readonly Word[], to: number, isSize: IsSize): NounPhrase | undefined {
  if (to < 1) return undefined;
  const head = to - 1;
  const last = words[head];
  if (!mayFollowArticle(last) || last!.tag === 'ADV' || last!.tag === 'NUM') return undefined;
  const isPart = ({ formula }: Word): boolean => formula !== undefined && isSize(formula);
  let from = head;
  while (from > 0 && (isModifier(words[from - 1]) || isPart(words[from - 1]!))) from--;
  let article = from - 1;
  // A participle or an adverb counts only between an article and the rest.
  while (mayFollowArticle(words[article]) && !/s$/.test(words[article]!.text) && !isNoun(words[article])) article--;
  while (article < from - 1 && words[article]?.tag === 'ADJ') article--;
  const hasArticle = isArticle(words[article]);
  const isName =
    isNoun(last) ||
    (hasArticle &&
      !words.slice(from, head).some(isNoun) &&
      words[article]!.text === 'the' &&
      !/(?:ed|ing|s|est)$|^(?:same|other|latter|former|above)$/.test(last!.text));
  // In "each customer visits" the tagger has taken a verb for a noun.
  if (
    hasArticle &&
    singularArticles.has(words[article]!.text) &&
    isPlural(last!) &&
    head > from &&
    !isKnownNoun(last!.text)
  )
    return undefined;
  if (!isName && !(hasArticle && isKnownNoun(last!.text) && !isPlural(last!))) return undefined;
  return { from: hasArticle ? article : from, to, head, hasArticle };
}

/** The phrase that starts at a word, up to its noun. */
export function phraseStartingAt(words: readonly Word[], from: number, isSize: IsSize): NounPhrase | undefined {
  const hasArticle = isArticle(words[from]);
  let head: number | undefined;
  for (let at = from + Number(hasArticle); at < words.length; at++) {
    const word = words[at]!;
    const isOpening = head === undefined;
    if (isNoun(word) || (hasArticle && isKnownNoun(word.text) && !isPlural(word) && word.tag !== 'ADJ')) {
      head = at;
      // In "a Bayes model" the name is no plural.
      if (isPlural(word) && !(singularArticles.has(words[from]!.text) && isNoun(words[at + 1]))) break;
    } else if (word.formula !== undefined) {
      if (!isOpening || !(isSize(word.formula) || (hasArticle && isModifier(words[at + 1])))) break;
    } else if (isOpening && /^[(),]$|^and$/.test(word.text)) {
      if (!hasArticle) break;
    } else if (
      !(isOpening && hasArticle ? mayFollowArticle(word) : isModifier(word) || (isOpening && word.tag === 'NUM'))
    ) {
      const isInCompound =
        /ing$/.test(word.text) && word.tag === 'VERB' && isNoun(words[at + 1]) && isKnownNoun(words[at + 1]!.text);
      if (!isInCompound) break;
    }
  }
  // "The adjoint of", "the mean of".
  const lone = hasArticle && mayFollowArticle(words[from + 1]) && words[from + 2]?.text === 'of' ? from + 1 : undefined;
  head ??= lone;
  return head === undefined ? undefined : { from, to: head + 1, head, hasArticle };
}

/** A phrase with what follows it after "of", "for", "between" and the like. */
export function withComplements(words: readonly Word[], phrase: NounPhrase, isSize: IsSize): NounPhrase {
  let { to } = phrase;
  for (;;) {
    const joint = words[to]?.tag === 'VERB' && /(?:ed|ing)$/.test(words[to]!.text) ? to + 1 : to;
    if (!joints.has(words[joint]?.text ?? '')) break;
    let end = words[joint + 1]?.tag === 'MATH' ? joint + 1 : phraseStartingAt(words, joint + 1, isSize)?.to;
    if (end === undefined) break;
    if (words[end]?.tag === 'MATH') end++;
    if (words[joint]!.text === 'between' && words[end]?.text === 'and' && words[end + 1]?.tag === 'MATH') end += 2;
    if (end - phrase.to > proseLimits.descriptionWords) break;
    to = end;
  }
  return { ...phrase, to, head: headOfCompound(words, phrase, isSize) ?? phrase.head };
}

/** In "a moment of inertia tensor" the words before the last make one modifier. A complement would have an article. */
function headOfCompound(words: readonly Word[], { to }: NounPhrase, isSize: IsSize): number | undefined {
  const rest = words[to]?.text === 'of' ? phraseStartingAt(words, to + 1, isSize) : undefined;
  if (!rest || rest.hasArticle || !isNoun(words[rest.head - 1]) || words[rest.to]?.tag === 'MATH') return undefined;
  return /^(?:matrix|vector|tensor|operator)$/.test(words[rest.head]!.text) ? rest.head : undefined;
}
