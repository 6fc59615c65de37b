import { signsOf, type Node } from '../../formula/tree';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import { lineOf, type Mention } from '../letters/line';
import { spanOfLetter } from '../letters/retyping';

/** An index or a variable that does not fit the rest of its formula. */
export interface IndexSlip {
  readonly sort: 'binder' | 'idle' | 'escape' | 'free' | 'tensor' | 'variable' | 'argument' | 'list';
  /** The letter at fault, or else the part. */
  readonly at: Mention | Node;
  /** It names letters in clean LaTeX. */
  readonly message: string;
  /** It is only up where it should be down, or the other way round. */
  readonly isOfHeight?: boolean;
  /** The letter that belongs there, where only one can. */
  readonly meant?: string | undefined;
  /** The letters that the slip is about: one that nothing accounts for, and the one that is missed. */
  readonly stranger?: Mention;
  readonly missed?: string;
}

export function spanOfSlip({ at }: IndexSlip, occurrence: Occurrence): Span {
  return 'letter' in at ? (spanOfLetter(occurrence, at) ?? at.node) : at;
}

export function isEquation(tree: Node): boolean {
  return tree.op === 'relation' && signsOf(tree).every((sign) => /^(?::?=|=:|\\(?:equiv|approx|gets))$/.test(sign));
}

export function distinct(mentions: readonly Mention[]): string[] {
  return [...new Set(mentions.map(({ letter }) => letter))];
}

/** Whether some trees have a letter anywhere, even in a label that reads like a word, or in another font. */
export function hasLetter(letter: string, ...trees: readonly Node[]): boolean {
  const isInWord = (glyph: string): boolean =>
    /^\\mathrm\{([A-Za-z]{2,4})\}$/.exec(glyph)?.[1]!.includes(letter) === true;
  const { glyphs } = lineOf(...trees);
  return glyphs.some((glyph, at) => glyph === letter || (glyphs[at - 1] === '_' && isInWord(glyph)));
}

/** A subscript that runs, and is no label. */
export function isIndex({ letter, role, inLabel }: Mention): boolean {
  return role === 'below' && inLabel === undefined && /^(?:[a-z]|\\[a-z]+)$/.test(letter);
}
