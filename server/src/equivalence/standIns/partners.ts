// Values do not show that `x_n` and `x_{n+1}` are one family, or that `A_{ij}` is not `A_{ji}`. These rules do.

import { plainLetter } from '../../formula/parts';
import { isMark, mayBeDerivative } from './names';
import type { Quantity } from './quantities';

export type Pair = readonly [Quantity, Quantity];

export function mayBePartners(a: Quantity, b: Quantity): boolean {
  const isOneKind = !a.kind || !b.kind || a.kind === b.kind || mayBe(a, b) || mayBe(b, a);
  const keepsPrimes = a.name.primes === b.name.primes || !(mayBeDerivative(a.name) || mayBeDerivative(b.name));
  const keepsFixed = !(a.isFixed || b.isFixed) || a.spelling === b.spelling;
  return a.arity === b.arity && isOneKind && keepsPrimes && keepsFixed && !losesIndex(a, b) && !losesIndex(b, a);
}

/** A letter that stays and loses an index has become a special case. */
function losesIndex(a: Quantity, b: Quantity): boolean {
  return areOfOneLetter(a, b) && a.name.indices.length > b.name.indices.length + b.name.labels.length;
}

/** A matrix is an operator, and a bold capital of which the text says nothing may well be a vector. */
function mayBe({ kind, name }: Quantity, other: Quantity): boolean {
  return kind === 'matrix' && (other.kind === 'operator' || (other.kind === 'vector' && !name.letter.traits));
}

export function isOrdered(pair: Pair): boolean {
  return pair.some(({ kind, showsComponents }) => (kind ? kind !== 'scalar' : showsComponents));
}

/** Among this many quantities, it is no chance that one author's plain letter stands where another has a bold one. */
const leastToChangeFont = 4;

export function keepsFonts(pairs: readonly Pair[]): boolean {
  const isBold = ({ name }: Quantity): boolean => /\\(?:mathbf|boldsymbol|vec)\{/.test(name.letter.name);
  return pairs.length >= leastToChangeFont || pairs.every(([a, b]) => isBold(a) === isBold(b) || (a.kind && b.kind));
}

/** Between the same letters, a changed mark or font or an exchange is a slip. Full evaluation has tried what else it may be. */
export function isRelettering(pairs: readonly Pair[]): boolean {
  const [from, to] = [0, 1].map((side) => new Set(pairs.map((pair) => plainLetter(pair[side]!.name.letter.name))));
  return from!.size !== to!.size || [...from!].some((letter) => !to!.has(letter));
}

/** Whether one more pair is at odds with an earlier one. */
export function clashes(pair: Pair, earlier: Pair): boolean {
  return (
    mixesIndices(pair, earlier) ||
    splitsFamily(pair, earlier) ||
    partsDerivatives(pair, earlier) ||
    tradesIndices(pair, earlier)
  );
}

/** The marks of two partners, place by place, if both have as many and the parser took one's for indices. */
function indexPairs([a, b]: Pair): (readonly [string, string])[] {
  const areIndices = a.marks.length === b.marks.length && a.name.indices.length + b.name.indices.length > 0;
  return areIndices ? a.marks.map((mark, i) => [mark, b.marks[i]!] as const) : [];
}

function mixesIndices(pair: Pair, earlier: Pair): boolean {
  const indices = [...indexPairs(pair), ...indexPairs(earlier)];
  const letters = [pair, earlier].map(([a, b]) => [a.spelling, b.spelling] as const);
  return indices.some(([a, b]) => [...indices, ...letters].some(([c, d]) => (a === c) !== (b === d)));
}

/** An author may drop indices or add them, but does not take them from one letter and give them to another. */
function tradesIndices(pair: Pair, earlier: Pair): boolean {
  const gainOf = ([a, b]: Pair): number => {
    const [from, to] = [a, b].map(({ name }) => (name.indices.length > 0 ? 1 : name.labels.length > 0 ? NaN : 0));
    return to! - from!;
  };
  return gainOf(pair) * gainOf(earlier) < 0;
}

function areOfOneLetter(a: Quantity, b: Quantity): boolean {
  return a.name.letter.name === b.name.letter.name && a.name.above === b.name.above;
}

/** Members of one family have partners of one letter, or else partners with no subscripts at all. */
function splitsFamily([a, b]: Pair, [c, d]: Pair): boolean {
  const subscriptsOf = ({ name }: Quantity): number => name.labels.length + name.indices.length;
  const isComputed = ({ name }: Quantity): boolean => name.indices.some((index) => !isMark(index));
  const splits = (x: Quantity, y: Quantity, ...partners: [Quantity, Quantity]): boolean => {
    const isFamily = areOfOneLetter(x, y) && subscriptsOf(x) === subscriptsOf(y);
    if (!isFamily || x.name.indices.length + y.name.indices.length === 0 || areOfOneLetter(...partners)) return false;
    return isComputed(x) || isComputed(y) || partners.some((each) => subscriptsOf(each) > 0);
  };
  return splits(a, c, b, d) || splits(b, d, a, c);
}

/** `y'` stays the derivative of `y`, and primes that stay on one letter keep their order. */
function partsDerivatives([a, b]: Pair, [c, d]: Pair): boolean {
  const gapOf = (x: Quantity, y: Quantity): number =>
    areOfOneLetter(x, y) && x.marks.join() === y.marks.join() ? x.name.primes - y.name.primes : 0;
  const [own, theirs] = [gapOf(a, c), gapOf(b, d)];
  const isDerived = (own === 0 ? [b, d] : [a, c]).some(({ name }) => mayBeDerivative(name));
  return own !== theirs && (own * theirs !== 0 || isDerived);
}
