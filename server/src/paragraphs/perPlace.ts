import type { Passage } from '../document/document';
import { areSameItems } from '../query/lists';
import { query } from '../query/query';
import { proseLimits } from '../settings/limits/prose';
import type { Paragraph, PlacedParagraph, PlacedRegion } from './paragraph';
import { plainTextOf } from './plainText';

/** What was read at the regions of a paragraph while it stood among some others. */
interface Readings {
  among: readonly (Paragraph | undefined)[];
  /** For each reader in turn, one place for each region. */
  values: unknown[];
}

/** Paragraphs on one side that may be too short, all together, to fill a sentence. */
const mostParagraphs = 8;

const readingsOf = query<Paragraph, Readings>(() => ({ among: [], values: [] }));

/** The paragraphs that a sentence's length of words may reach into, or false if they are too many. */
function addReached(among: (Paragraph | undefined)[], from: PlacedParagraph, side: 'previous' | 'next'): boolean {
  let at = from[side];
  for (let length = 0, count = 0; at && length < proseLimits.sentenceLength; at = at[side]) {
    if (++count > mostParagraphs) return false;
    among.push(at.paragraph);
    const { text, formulas } = plainTextOf(at.paragraph);
    length += text.length;
    // Formulas count for most readers, but the words before one are also read across them.
    if (side === 'previous') for (const { start, end } of formulas) length -= end - start;
  }
  among.push(undefined);
  return true;
}

function valuesFor(placed: PlacedParagraph): unknown[] {
  const among: (Paragraph | undefined)[] = [];
  if (!addReached(among, placed, 'previous') || !addReached(among, placed, 'next')) return [];
  const readings = readingsOf(placed.paragraph);
  if (!areSameItems(among, readings.among)) [readings.among, readings.values] = [among.slice(), []];
  return readings.values;
}

/** The paragraphs around one are compared once for each version of its text. */
const comparedIn = query<Passage, WeakMap<PlacedParagraph, unknown[]>>(() => new WeakMap());

let readers = 0;

/**
 * Remembers what `read` makes of the words around a region, through every edit that is out of their reach. It may read a
 * sentence's length on each side, and must hold on to no place.
 */
export function perPlace<Value extends NonNullable<unknown>>(
  read: (placed: PlacedRegion) => Value,
): (placed: PlacedRegion) => Value {
  const reader = readers++;
  return (placed) => {
    const { passage, within, index } = placed;
    const compared = comparedIn(passage);
    let values = compared.get(within);
    if (!values) compared.set(within, (values = valuesFor(within)));
    return (values[reader * within.paragraph.syntaxes.length + index] ??= read(placed)) as Value;
  };
}
