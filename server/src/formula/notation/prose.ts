import { perText } from '../../query/perText';
import { isSign, type Atom } from '../atoms/atom';

function phrases(list: string): ReadonlySet<string> {
  return new Set(list.split(/,\s*/));
}

/** Words before a side condition, in English, German, French, Portuguese and Chinese. */
export const conditionWords = phrases(`if, for, for all, for any, for every, for each, for some, when, whenever, as, at,
  on, since, because, provided, provided that, unless, given, assuming, such that, s.t, subject to, by, using,
  falls, wenn, für, für alle, fur, fur alle, da, si, pour, pour tout, se, para, para todo, 如果, 若, 当`);

/** Words before the set in which a statement holds, as in "u = 0 on ∂Ω". */
export const placeWords = phrases('in, on, a.e. in, a.e. on, auf, dans, sur, em');

/** What a condition in words may say of a number. */
export const propertyWord = /\b(?:odd|even|prime|(?:non-?)?(?:positive|negative)|(?:un)?gerade)\b/;

export const otherwiseWords = phrases('otherwise, else, elsewhere, o.w, sonst, sinon, caso contrário, 其他, 否则');

/** What authors abbreviate in a formula without marking it as text. */
export const abbreviations = phrases('c.c, h.c, H.c, i.e, e.g, a.s, a.e, s.t, o.w, w.p, i.i.d, w.r.t, h.o.t');

/** Words that lead from one statement to the next, each with the connective that it stands for. */
export const connectiveWords: ReadonlyMap<string, string> = new Map(
  Object.entries({
    and: 'and, but, while, whereas, und, sowie, et, e, 且, 和',
    or: 'or, oder, bzw, ou, 或',
    where: 'where, with, mit, wobei, où, avec, onde, com, 其中',
    '\\implies': 'so, so that, then, thus, hence, therefore, implies, and so, and hence, giving, gives, also, donc',
    '\\iff': 'iff, if and only if, i.e, that is, or equivalently, equivalently, d.h',
  }).flatMap(([connective, list]) => [...phrases(list)].map((phrase) => [phrase, connective] as const)),
);

/** Words that are no name, so that "n odd" and "from a to b" keep their order. */
export const phraseWords = phrases(`odd, even, prime, real, integer, positive, negative, converges, diverges, exists,
  is, are, to, from, of, with, and, or, for, if, by, at, as, on, in, ist, von, gerade, ungerade, konvergiert, existiert`);

/** The words of an atom, to look up in the tables above; empty if it has none. */
export function phraseOf(atom: Atom | undefined): string {
  return atom?.kind === 'word' || atom?.kind === 'text' ? phraseIn(atom.text) : '';
}

/** An upright capital is a symbol, such as an expectation, though "e" is "and" in Portuguese. */
const phraseIn = perText((text) =>
  /^[A-Z]$/.test(text) ? '' : text.toLowerCase().replace(/^[\s,;(]+|[\s,;:.)]+$/g, ''),
);

function isPadding(atom: Atom): boolean {
  return atom.kind === 'break' || isSign(atom, ',') || isSign(atom, ';') || isSign(atom, '.');
}

/** Without the spaces and punctuation at both ends. */
export function withoutPunctuation(atoms: readonly Atom[]): Atom[] {
  let start = 0;
  let end = atoms.length;
  while (end > 0 && (isPadding(atoms[end - 1]!) || isSign(atoms[end - 1], ':') || isSign(atoms[end - 1], '?'))) end--;
  while (start < end && isPadding(atoms[start]!)) start++;
  return atoms.slice(start, end);
}
