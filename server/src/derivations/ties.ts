import type { InForce } from '../definitions/inForce';
import { habitsOf } from '../evaluate/sketch/habits';
import { nameIn, stemsIn } from '../evaluate/sketch/names';
import { explainingCount, isPassing } from '../paragraphs/moves';
import type { PlacedRegion } from '../paragraphs/paragraph';
import { perPlace } from '../paragraphs/perPlace';
import { sentenceBefore } from '../paragraphs/surroundings';
import { derivationLimits } from '../settings/limits/derivations';
import { scopesOf } from '../symbols/scopes';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { citedAt } from './cited';
import { areAlike, equationsOf, stemOfHead } from './equation';
import type { Tie } from './sources';

interface Tied {
  readonly occurrence: Occurrence;
  readonly tie: Tie;
  /** In displays. */
  readonly distance: number;
}

/** The formulas that a claim cites or stands close to. */
export class Ties {
  readonly formulas: Tied[] = [];
  /** Those, and the ones that the claim explains. */
  readonly taken = new Set<Occurrence>();

  add(occurrence: Occurrence, tie: Tie, distance = 0): void {
    if (this.taken.has(occurrence)) return;
    this.taken.add(occurrence);
    this.formulas.push({ occurrence, tie, distance });
  }
}

/** `position` is that of the claim among `all` the formulas of its document. */
export function tiesAt(inForce: InForce, all: readonly Occurrence[], position: number): Ties {
  const ties = new Ties();
  for (const cited of citedAt(inForce)) ties.add(cited, 'cited');
  tieEarlier(ties, inForce, all, position);
  tieLater(ties, inForce.occurrence, all, position);
  return ties;
}

/** What an example, a proof or an exercise says stays there. */
export function isInView(other: Occurrence, inForce: InForce): boolean {
  return scopesOf(other.document).at(offsetOf(other)) === undefined || inForce.isNear(other);
}

function tieEarlier(ties: Ties, inForce: InForce, all: readonly Occurrence[], position: number): void {
  const { nearDisplays, nearFormulas, following } = derivationLimits;
  const own = inForce.occurrence;
  let sentence: string | undefined;
  let [displays, regions] = [0, 0];
  for (let at = position - 1; at >= 0 && at >= position - nearFormulas; at--) {
    const other = all[at]!;
    const { region } = other;
    const isAnother = region !== all[at + 1]!.region;
    if (isAnother) regions++;
    if (regions === 0) ties.add(other, position - at <= nearDisplays ? 'beside' : 'near', (position - at - 1) / 2);
    // What explains a display cannot rest on it as well.
    else if (position - at <= following && regions <= explainingAfter(all, at)) ties.taken.add(other);
    else if (region.display && isAnother && ++displays > nearDisplays) break;
    // Further back, only equations matter.
    else if (displays > 1 && other.formula.tree.op !== 'relation') continue;
    else if (
      !region.display &&
      displays === 0 &&
      (sentence ??= sentenceBefore(own.placed)).includes(`$${region.source}$`)
    )
      ties.add(other, 'beside');
    else if (inForce.isNear(other)) ties.add(other, 'near', Math.max(0, displays - 1) + (region.display ? 0 : 0.5));
    else if (region.display && isInView(other, inForce)) ties.add(other, 'near', displays + 2);
  }
}

function tieLater(ties: Ties, { formula }: Occurrence, all: readonly Occurrence[], position: number): void {
  const explaining = explainingAfter(all, position);
  const end = Math.min(all.length, position + 1 + derivationLimits.following);
  let own: string[] | undefined;
  for (let at = position + 1, regions = 0; at < end; at++) {
    const other = all[at]!;
    if (other.region !== all[at - 1]!.region && ++regions > explaining) break;
    const equations = equationsOf(other.formula);
    if (equations.some((later) => equationsOf(formula).some((each) => areAlike(each, later)))) continue;
    const stems = (own ??= stemsIn(formula.tree));
    if (regions > 0) {
      if (!equations.some((each) => stemOfHead(each) === stems[0]) || isPassing(other.placed))
        ties.add(other, 'beside');
      continue;
    }
    const { connective } = other.formula;
    const abbreviates =
      !connective?.startsWith('\\') &&
      equations.some((each) => stems.includes(nameIn(each.left)?.stem ?? '') && !habitsOf(each).stems.has(stems[0]!));
    ties.add(other, connective === 'where' || abbreviates ? 'beside' : 'fellow');
  }
}

const opensClause = perPlace((placed) => explainingCount([placed]) > 0);

/** How many regions stand in the "where" or "with" clause that follows a formula. */
function explainingAfter(all: readonly Occurrence[], position: number): number {
  const regions: PlacedRegion[] = [];
  for (let at = position + 1; at < all.length && at < position + derivationLimits.following; at++) {
    const { placed } = all[at]!;
    if (placed === all[at - 1]!.placed) continue;
    if (regions.length === 0 && !opensClause(placed)) return 0;
    regions.push(placed);
  }
  return explainingCount(regions);
}
