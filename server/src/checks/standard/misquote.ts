import type { Formula } from '../../formula/formula';
import type { Library } from '../../library/library';
import { supported, type Supported } from '../../recognition/bestMatch';
import { mostSupportFor, type Clues } from '../../recognition/clues';
import { matchOf } from '../../recognition/matching/match';
import { unlikenessOf, unpackedBuild } from '../../recognition/patterns/build';
import { patternOf } from '../../recognition/patterns/listed';
import { promiseOf } from '../../recognition/patterns/profile';
import { Pieces } from '../../recognition/pieces';
import type { Ranked } from '../../recognition/ranking';
import { recognitionLimits } from '../../settings/limits/recognition';
import type { Repair } from '../repairs/edits';
import {
  clearLead,
  highestCostFor,
  isEnough,
  isLargeOrNamed,
  isNamed,
  leastFor,
  namingOf,
  plainCost,
} from './evidence';
import { isExplained } from './explained';
import { mended } from './mend';
import { nearestPatterns } from './nearest';

/** A formula that one edit makes a standard one. */
export interface Misquote {
  /** Of the formula after the edit. */
  readonly match: Supported;
  readonly repair: Repair;
  readonly isNamed: boolean;
}

/** One slip, with expressions for a few symbols, leaves a formula no more unlike its entry. */
const mostUnlikeness = 4.5;

/** Whether the profiles alone leave it open that a pairing ends in a misquote. */
function isHopeful({ listed, piece }: Ranked, clues: Clues): boolean {
  const letters = promiseOf(listed, piece, 'one') - listed.weight;
  return (
    isLargeOrNamed(listed.weight, namingOf(listed.entry, clues), letters) &&
    unlikenessOf(unpackedBuild(listed.packedBuild), piece.build) <= mostUnlikeness
  );
}

function matchWithSlip({ listed, piece }: Ranked, library: Library, clues: Clues): Supported | undefined {
  const pattern = patternOf(listed, library);
  const least = leastFor(namingOf(listed.entry, clues)) - mostSupportFor(pattern, clues) - 1;
  const demands = { least, allowsSlip: true, mostCost: highestCostFor(pattern) + 0.5 };
  return supported(matchOf(pattern, piece, demands, { left: recognitionLimits.formulaSteps }), clues);
}

/** An approximation may depart from an exact formula. */
function isNear(match: Supported | undefined): boolean {
  if (!match?.hasSlip) return false;
  const { length, form } = match.pattern;
  return match.piece.holds === 'exactly' || length > 0 || /approx/.test(form.entry.name + form.latex);
}

/** `shown` has a bit for each side of a chain that holds as it stands, and so is never reported. */
export function misquoteOf(formula: Formula, library: Library, clues: Clues, shown = 0): Misquote | undefined {
  const pieces = new Pieces(formula, 'warning');
  const nearest = nearestPatterns(pieces, library, clues);
  const known = new Map<Ranked, Supported | undefined>();
  const matchFor = (each: Ranked): Supported | undefined =>
    known.has(each) ? known.get(each) : known.set(each, matchWithSlip(each, library, clues)).get(each);
  const hopeful = nearest.filter((each) => isHopeful(each, clues));
  const isOpen = ({ piece }: Ranked): boolean =>
    shown === 0 || piece.nodes.some((side) => !(shown & (1 << formula.tree.args.indexOf(side))));
  // The others can only stand in the way of such a one, so they are matched only if there is one.
  if (!hopeful.some((each) => isOpen(each) && isNear(matchFor(each)))) return undefined;
  const near = hopeful.map(matchFor);
  const matches = nearest.flatMap((each) => matchFor(each) ?? []);
  const plain = Math.max(
    ...matches.filter(({ hasSlip, cost }) => !hasSlip && cost < plainCost).map(({ total }) => total),
  );
  const [best] = matches
    .filter((match) => isNear(match) && match.total > plain + clearLead)
    .sort((a, b) => b.total - a.total)
    .slice(0, recognitionLimits.misquotedForms)
    .flatMap((each) => (near.includes(each) && mended(each, clues)) || [])
    .filter(({ match, repair }) => isEnough(match, repair.edit, clues))
    .sort((a, b) => b.match.total - a.match.total);
  if (!best || isExplained(pieces, library, clues, best)) return undefined;
  const { match, repair } = best;
  return { match, repair, isNamed: isNamed(namingOf(match.pattern.form.entry, clues)) };
}
