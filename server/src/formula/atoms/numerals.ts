import { entries } from '../notation/table';
import { changed, isFence, makeAtom, type Atom } from './atom';

const baseNames = entries('zero one two three four five six seven eight nine ten eleven twelve');
const highestBase = 16;
/** Longer numerals take too long to convert. */
const mostDigits = 200;

/** Brackets round fewer digits are more often a rising factorial, as in `(10)_2`. */
function digitsIn(atom: Atom): string | undefined {
  const [only, extra] = isFence(atom, '( )') ? atom.content : [atom];
  if (only?.kind !== 'number' || extra || (only !== atom && (only.sub || only.sup || only.text.length < 3)))
    return undefined;
  return only.text;
}

/** The value of a numeral that has its base as a subscript, as `47_9` and `(101.1)_2` have. */
export function numeralValue(atom: Atom): Atom | undefined {
  const [mark, extra] = atom.sub ?? [];
  const digits = mark && !extra && !mark.sub && !mark.sup && atom.primes === 0 ? digitsIn(atom) : undefined;
  // `0_3` and `1_3` are a zero and an identity of that size.
  if (digits === undefined || digits === '0' || digits === '1' || digits.length > mostDigits) return undefined;
  const base = mark!.kind === 'number' ? Number(mark!.text) : baseNames.indexOf(mark!.text);
  if (!Number.isInteger(base) || base < 2 || base > highestBase || [...digits].some((digit) => Number(digit) >= base))
    return undefined;

  const [whole, part = ''] = digits.split('.') as [string, string?];
  const value = String([...(whole + part)].reduce((sum, digit) => sum * BigInt(base) + BigInt(digit), 0n));
  const fields = { sub: undefined, nucleusEnd: atom.subEnd };
  if (part === '') return changed(atom, { ...fields, kind: 'number', text: value, args: [] });
  const place = { start: atom.subEnd, end: atom.subEnd };
  const args = [value, String(BigInt(base) ** BigInt(part.length))].map((each) => [makeAtom('number', each, place)]);
  return changed(atom, { ...fields, kind: 'construct', text: '\\frac', args });
}
