// Numbers as authors write them.

import { breadthFirst, contains, makeNode, ungrouped, type Node } from '../../formula/tree';

/** `below` is positive. `digits` are those of the numerator where they were chosen, as in 0.50. */
export interface Ratio {
  readonly above: number;
  readonly below: number;
  readonly digits?: string;
}

export const one: Ratio = { above: 1, below: 1 };

const largestDenominator = 144;
/** Of a decimal that takes the place of a whole number or a fraction. */
const mostPlaces = 4;

export function numberNode(digits: string | number): Node {
  return makeNode('number', String(digits));
}

/** The value of a number or a fraction of two, with any sign before it. */
export function ratioOf({ op, name, args }: Node): Ratio | undefined {
  if (op === 'number') return { above: Number(name), below: 1, digits: name };
  if (op === 'div' && args.every((part) => part.op === 'number'))
    return { above: Number(args[0]!.name), below: Number(args[1]!.name) };
  const size = op === 'neg' ? ratioOf(args[0]!) : undefined;
  return size && { ...size, above: -size.above };
}

/** Whether it is more than arithmetic that is yet to be worked out: a root or a sine is left standing like a letter. */
export function hasLetters(node: Node): boolean {
  return contains(node, ({ op }) => /^(?:symbol|constant|root|function)$/.test(op));
}

/** Decimals do not multiply or add exactly as doubles. */
function withoutNoise(value: number): number {
  return Number(value.toPrecision(15));
}

export function times(a: Ratio, b: Ratio): Ratio {
  return { above: withoutNoise(a.above * b.above), below: withoutNoise(a.below * b.below) };
}

export function sumOf(a: Ratio, b: Ratio): Ratio {
  return { above: withoutNoise(a.above * b.below + b.above * a.below), below: a.below * b.below };
}

/** A ratio with a decimal in it is left as it is. */
export function inLowestTerms(ratio: Ratio): Ratio {
  const { above, below } = ratio;
  const divisorOf = (a: number, b: number): number => (b === 0 ? a : divisorOf(b, a % b));
  const divisor = [above, below].every(Number.isSafeInteger) ? divisorOf(Math.abs(above), below) : 1;
  return divisor > 1 ? { above: above / divisor, below: below / divisor } : ratio;
}

export function isInLowestTerms(ratio: Ratio): boolean {
  return inLowestTerms(ratio) === ratio;
}

/** The most decimal places that a number in some trees has. */
export function placesIn(trees: readonly Node[]): number {
  const placesOf = ({ op, name }: Node): number => (op === 'number' ? (name.split('.')[1]?.length ?? 0) : 0);
  return trees.flatMap(breadthFirst).reduce((most, node) => Math.max(most, placesOf(node)), 0);
}

/** A ratio without a sign: as a whole number, as a decimal if those are in use and it ends, or in lowest terms. */
export function numeralOfRatio(size: Ratio, usesDecimals: boolean): Node {
  if (size.below === 1) return numberNode(size.digits ?? size.above);
  const value = size.above / size.below;
  const { above, below } = inLowestTerms(size);
  const numeral = (usesDecimals ? exactDecimalOf(value, 0, mostPlaces) : undefined) ?? fractionOf(value);
  return numeral ?? makeNode('div', '', [numberNode(above), numberNode(below)]);
}

/**
 * A value as an author would write it in the place of a node: with its digits, or as a whole number or a fraction.
 * `places` is the most that a decimal beside it has.
 */
export function numeralOf(value: number, replaced: Node | undefined, places: number): Node | undefined {
  const size = Math.abs(value);
  const written = replaced && ungrouped(replaced);
  const own = written?.op === 'number' ? placesIn([written]) : undefined;
  // A product has the places of both its factors.
  const exact = own === undefined ? undefined : exactDecimalOf(size, own, Math.min(2 * places, mostPlaces));
  const unsigned = exact ?? (own ? roundedLike(size, written!.name, own) : fractionOf(size));
  return unsigned && value < -1e-9 ? makeNode('neg', '', [unsigned]) : unsigned;
}

function exactDecimalOf(size: number, least: number, most: number): Node | undefined {
  for (let places = least; places <= most && size < 1e6; places++) {
    const digits = size.toFixed(places);
    if (Math.abs(Number(digits) - size) <= 1e-9 * size) return numberNode(digits);
  }
  return undefined;
}

function roundedLike(size: number, written: string, places: number): Node | undefined {
  const significant = Math.max(1, written.replace('.', '').replace(/^0+/, '').length);
  const needed = significant - 1 - Math.floor(Math.log10(size));
  return needed <= Math.min(places + 4, 20) && size < 1e15
    ? numberNode(size.toFixed(Math.max(places, needed)))
    : undefined;
}

function fractionOf(size: number): Node | undefined {
  for (let below = 1; below <= largestDenominator && size < 1e12; below++) {
    const above = Math.round(size * below);
    if (Math.abs(size * below - above) > 1e-6) continue;
    return below === 1 ? numberNode(above) : makeNode('div', '', [numberNode(above), numberNode(below)]);
  }
  return undefined;
}
