import { plainLetter } from '../../formula/parts';
import type { Census, Sighting } from '../letters/census';
import { fontOf, kinshipOf, type Kinship } from '../letters/kinship';
import { splitLabel, type Mention } from '../letters/line';

/** How a rare symbol differs from a common one. */
export type Difference = Kinship | 'subscript' | 'letter';

/** Glyphs on each side that are compared. */
const reach = 8;

function suffixOf({ name, letter }: Mention): string {
  return name.slice(name.indexOf(letter) + letter.length);
}

function prefixOf({ name, letter }: Mention): string {
  return name.slice(0, name.indexOf(letter));
}

/** The one edit that makes the other of a symbol, if there is one. */
export function differenceOf(a: Mention, b: Mention): Difference | undefined {
  if (prefixOf(a) !== prefixOf(b)) return undefined;
  if (a.letter !== b.letter) {
    // An operator such as an expectation takes many labels, in one font.
    const isRefonted =
      suffixOf(a) &&
      suffixOf(b) &&
      kinshipOf(a.letter, b.letter) === 'font' &&
      ![a, b].some(({ letter }) => fontOf(letter) === 'plain');
    if (suffixOf(a) !== suffixOf(b) && !isRefonted) return undefined;
    // `a_i` is an entry of another thing than `A_{ij}`.
    if (
      kinshipOf(a.letter, b.letter) === 'case' &&
      a.whole.args.length > 0 &&
      b.whole.args.length > 0 &&
      a.whole.args.length !== b.whole.args.length
    )
      return undefined;
    const isDressedAlike = a.letter.replace(plainLetter(a.letter), '') === b.letter.replace(plainLetter(b.letter), '');
    return kinshipOf(a.letter, b.letter) ?? (isDressedAlike && b.node.op === 'symbol' ? 'letter' : undefined);
  }

  const [ownLabel, otherLabel] = [splitLabel(a.name)[1], splitLabel(b.name)[1]];
  return (ownLabel && otherLabel && kinshipOf(ownLabel, otherLabel)) || 'subscript';
}

/** How much two places have in common around their symbols, in bits. */
export function likenessOf(census: Census, own: Sighting, other: Sighting): number {
  const [a, b] = [own.line.glyphs, other.line.glyphs];
  const after = ({ mention }: Sighting): number =>
    own.mention.letter === other.mention.letter ? mention.end : mention.at + 1;
  const seen = new Set<string>();
  let bits = 0;
  const walk = (from: number, to: number, step: number): void => {
    for (let i = 0; i < reach; i++) {
      const glyph = a[from + i * step];
      if (glyph === undefined || glyph !== b[to + i * step]) return;
      if (glyph !== '}' && glyph !== ')' && !seen.has(glyph)) bits += census.surpriseOf(glyph);
      seen.add(glyph);
    }
  };
  walk(own.mention.at - 1, other.mention.at - 1, -1);
  walk(after(own), after(other), 1);
  return bits;
}
