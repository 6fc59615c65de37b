// An author works a number into the sign, the coefficient and the denominator that a term already has.

import { isNumeral } from '../../../claims/steps/sides';
import { printLatex } from '../../../formula/print';
import type { Node } from '../../../formula/tree';
import { siteBelow, type Edit, type Site } from '../edits';
import {
  hasLetters,
  inLowestTerms,
  isInLowestTerms,
  numeralOfRatio,
  one,
  ratioOf,
  sumOf,
  times,
  type Ratio,
} from '../numerals';
import { factorSpellings, numeratorSpellings, removalSpellings } from './operands';
import { combined, instead, isBase, replace, type Spelling } from './pieces';
import { signSpellings, termAround } from './signs';

/** The place of a coefficient, and its new value. Where no number stands there, it has been 1. */
type Revaluation = readonly [Site, Ratio];

const asItIs: Spelling[] = [[]];

/** The ways to type an edit that only changes a number; undefined for any other edit. */
export function coefficientSpellings(
  edit: Edit,
  site: Site,
  source: string,
  usesDecimals: boolean,
): Spelling[] | undefined {
  const revaluation = revaluationBy(edit, site);
  if (!revaluation) return undefined;
  const [place, value] = revaluation;
  const fraction = fractionLedBy(place);
  const term = termAround(fraction ? coefficientIn(siteBelow(fraction, 0)) : place);
  const isExponent = term.above?.node.op === 'pow' && term.position === 1;
  const isAlone = term.node === place.node || (term.node.op === 'neg' && term.node.operand === place.node);
  if (isExponent && isAlone && ratioOf(place.node) && value.above === (term.node.op === 'neg' ? -1 : 1) * value.below)
    return removalSpellings(term, source);
  const size = { ...value, above: Math.abs(value.above) };
  return combined(
    value.above < 0 ? signSpellings(term, source) : asItIs,
    fraction ? fractionSpellings(fraction, place, size, source) : numberSpellings(place, size, source, usesDecimals),
  );
}

function revaluationBy(edit: Edit, site: Site): Revaluation | undefined {
  const { kind, node } = edit;
  const parent = site.above?.node.op;
  if (kind === 'sign' && parent === 'pow' && node.op === 'neg' && node.operand.name === '1')
    return [siteBelow(site, 0), { above: -1, below: 1 }];
  if (kind === 'removal') return parent === 'div' ? [site, one] : undefined;
  // A number that was copied from another formula is typed as it stands there.
  const value = 'by' in edit && edit.by.end === edit.by.start ? ratioOf(edit.by) : undefined;
  if (!value) return undefined;
  if (kind === 'constant') return ratioOf(node) && [site, value];
  if (kind === 'factor') {
    const place = coefficientIn(site);
    return [place, times(ratioOf(place.node) ?? one, value)];
  }
  const at = kind === 'term' && node.op === 'add' ? node.args.findLastIndex((term) => ratioOf(term)) : -1;
  if (at < 0) return undefined;
  const term = siteBelow(site, at);
  const sum = sumOf(ratioOf(term.node)!, value);
  if (sum.above === 0) return undefined;
  return term.node.op === 'neg' ? [siteBelow(term, 0), { ...sum, above: -sum.above }] : [term, sum];
}

/** The number among the factors of a term or of its numerator, or else the factor before which one would go. */
function coefficientIn(site: Site): Site {
  const { op, args } = site.node;
  if (op === 'neg' || (op === 'div' && !isUnsignedNumeral(site.node))) return coefficientIn(siteBelow(site, 0));
  if (op !== 'mul') return site;
  const places = args.map((_, i) => coefficientIn(siteBelow(site, i)));
  return places.find(({ node }) => ratioOf(node)) ?? places[0]!;
}

function isUnsignedNumeral(node: Node): boolean {
  return node.op === 'number' || (node.op === 'div' && node.args.every(({ op }) => op === 'number'));
}

/** The fraction whose numerator or denominator has its coefficient at a place. */
function fractionLedBy(place: Site): Site | undefined {
  let part = place;
  while (part.above?.node.op === 'mul' || part.above?.node.op === 'neg') part = part.above;
  return part.above?.node.op === 'div' && coefficientIn(part).node === place.node ? part.above : undefined;
}

function fractionSpellings(fraction: Site, place: Site, size: Ratio, source: string): Spelling[] {
  const [upper, lower] = [0, 1].map((i) => coefficientIn(siteBelow(fraction, i))) as [Site, Site];
  const quotientOf = (valueAt: (part: Site) => Ratio): Ratio => {
    const { above, below } = valueAt(lower);
    return times(valueAt(upper), { above: below, below: above });
  };
  const writtenAt = ({ node }: Site): Ratio => ratioOf(node) ?? one;
  const fresh = quotientOf((part) => (part.node === place.node ? size : writtenAt(part)));
  // A product of numbers, or a numerator over a common denominator, is left for the next step to cancel.
  const isWorking =
    (!hasLetters(fraction.node) && !isNumeral(fraction.node)) ||
    (place.node === upper.node && !isInLowestTerms(quotientOf(writtenAt)));
  const { above, below } = isWorking && size.below === 1 && ratioOf(place.node) ? fresh : inLowestTerms(fresh);
  const whole = (part: Site, value: number): Spelling[] => {
    const isBrought = part.node === place.node && size.below === 1 && size.above === value;
    return numberSpellings(part, isBrought ? size : { above: value, below: 1 }, source, false);
  };
  if (below !== 1 || lower.node !== fraction.node.denominator || !ratioOf(lower.node))
    return combined(whole(upper, above), whole(lower, below));
  return isUnsignedNumeral(fraction.node)
    ? numberSpellings(fraction, { above, below }, source, false)
    : combined(numeratorSpellings(fraction.node), whole(upper, above));
}

function numberSpellings(place: Site, size: Ratio, source: string, usesDecimals: boolean): Spelling[] {
  const { node } = place;
  const written = ratioOf(node);
  if (size.above === (written ?? one).above && size.below === (written ?? one).below) return asItIs;
  const by = numeralOfRatio(size, usesDecimals && !(written && node.op === 'div'));
  const text = printLatex(by);
  if (!written) return text === '1' ? asItIs : factorSpellings(place, by, text, source);
  if (size.above === size.below && standsBeforeLetters(place)) return removalSpellings(place, source);
  if (by.op !== 'div') return instead(place, text);
  if (isBase(place)) return [[replace(node, `\\left(${text}\\right)`)]];
  if (/[_^]/.test(source[node.start - 1] ?? '')) return [[replace(node, `{${text}}`)]];
  // The author's `\tfrac` or slash stays.
  const partSpellings = (i: number): Spelling[] => instead(siteBelow(place, i), by.args[i]!.name);
  return [...(node.op === 'div' ? combined(partSpellings(0), partSpellings(1)) : []), ...instead(place, text)];
}

/** A 1 is written before a unit, and in arithmetic. */
function standsBeforeLetters({ above }: Site): boolean {
  return above?.node.op === 'mul' && hasLetters(above.node);
}
