import { isIdentityUnder } from '../../claims/steps/agreement';
import { complexOptions, likeliestReading } from '../../claims/steps/rereadings';
import { agreeWhenRounded } from '../../claims/steps/rounding';
import { isProcess } from '../../claims/steps/sides';
import { areLevel, isDefined, unknownNumber, VariantSampler } from '../../claims/steps/variantSampler';
import { decideValues } from '../../evaluate/compare';
import type { EvaluationOptions } from '../../evaluate/options';
import type { Point } from '../../evaluate/points';
import { hasTraits, withoutTraits } from '../../formula/letters/marks';
import { contains, sizeOf, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import {
  closedEditsAt,
  droppedEditsAt,
  droppedFrom,
  holdsValue,
  lettersIn,
  numbersLostFrom,
  openKindsAt,
  type OpenKind,
} from './candidates/algebra';
import { bracketEditsAt, hasNegatedSum } from './candidates/brackets';
import { entryEditsAt, orderEditsAt } from './candidates/exchanges';
import { indexEditsAt, indicesInUse } from './candidates/indices';
import { markEditsAt, marksFor } from './candidates/marks';
import { costOf, leastCostOf } from './costs';
import { applied, sitesIn, type Edit, type Repair, type Site } from './edits';
import { placesIn } from './numerals';
import { editBringing, solved } from './solve';

/** Makes of an edited side what is to be compared, as by substituting definitions. */
type InContext = (tree: Node) => Node | undefined;

const visibleGap = 1e-6;

interface Limits {
  readonly inContext?: InContext;
  /** Whether a site is tried; by default all are. */
  readonly mayEdit?: (site: Site) => boolean;
}

/** The small edits to `side` after which it equals `other`, the smallest first. */
export function repairsUnder(side: Node, other: Node, given: EvaluationOptions, limits: Limits): Repair[] {
  const { inContext = (tree: Node): Node => tree, mayEdit = (): boolean => true } = limits;
  const original = inContext(side);
  if (!original || sizeOf(side) > findingLimits.repairedSize) return [];
  const sites = cheapestFirst(sitesIn(side).filter((site) => holdsValue(site) && mayEdit(site)));
  const search = (target: Node, read: InContext): Repair[] => {
    const sides = likeliestReading(read(side)!, target, given);
    for (const options of sites.length > 0 ? [...complexOptions(sides), sides.options] : []) {
      const repairs = new Search(side, target, read, options).among(sites);
      if (repairs.length > 0) return repairs;
    }
    return [];
  };
  const repairs = search(other, inContext);
  if (repairs.length > 0 || !(hasTraits(original) || hasTraits(other))) return repairs;
  // A vector beside symbols of unknown kind has no value, but a slip among them shows in numbers too.
  const known = new Map<Node, Node>();
  const asNumbers: InContext = (tree) => {
    const compared = inContext(tree);
    return compared && withoutTraits(compared, known);
  };
  const plain = withoutTraits(other);
  return isIdentityUnder(asNumbers(side)!, plain, given) ? [] : search(plain, asNumbers);
}

/** An edit under an integral or in an argument has it worked out anew, so those come last, should the budget end. */
function cheapestFirst(sites: readonly Site[]): Site[] {
  const isCostly = ({ above }: Site): boolean =>
    above !== undefined && (isProcess(above.node) || ['call', 'index'].includes(above.node.op) || isCostly(above));
  return [...sites.filter((site) => !isCostly(site)), ...sites.filter(isCostly)];
}

class Search {
  readonly #sampler: VariantSampler;
  readonly #points: Point[] = [];

  constructor(
    private readonly side: Node,
    private readonly other: Node,
    private readonly inContext: InContext,
    private readonly options: EvaluationOptions,
  ) {
    this.#sampler = new VariantSampler(other, inContext(side)!, options);
    const spare: Point[] = [];
    for (const [point, values] of this.#sampler.points()) {
      // Where one term drowns the slip, any edit to the other would pass.
      const showsSlip = isDefined(values) && !areLevel(values, visibleGap);
      if (values.fixed.every(Number.isFinite)) (showsSlip ? this.#points : spare).push(point);
      if (this.#points.length === 2) break;
    }
    // The slip itself may leave a side without a value.
    this.#points.push(...spare.slice(0, 2 - this.#points.length));
  }

  among(sites: readonly Site[]): Repair[] {
    const found: [Edit, Site][] = [];
    for (const [round, cheapestLeft] of this.#points.length > 0 ? this.#rounds() : []) {
      for (const site of sites) {
        if (this.#sampler.isSpent) break;
        for (const edit of round(site)) found.push([edit, site]);
      }
      if (found.some(([edit]) => costOf(edit) <= cheapestLeft)) break;
    }
    const repairs: Repair[] = [];
    found.sort(([a], [b]) => costOf(a) - costOf(b));
    for (const [edit, site] of found.slice(0, findingLimits.confirmations)) {
      const repaired = applied(edit, site);
      if (this.#confirms(edit, repaired) && repairs.push({ side: this.side, edit, repaired }) === findingLimits.repairs)
        break;
    }
    return repairs;
  }

  /** The commonest slips come first. Each round comes with the least that a repair from a later one can cost. */
  #rounds(): [(site: Site) => Edit[], number][] {
    const letters = lettersIn(this.side, this.other);
    const dropped = droppedFrom(this.side, this.other);
    const lost = numbersLostFrom(this.side, this.other);
    const marks = marksFor(this.side, this.other);
    const indices = indicesInUse(this.side, this.other);
    const opensBracket = hasNegatedSum(this.other);
    const closed = (site: Site): Edit[] => [
      ...closedEditsAt(site, letters),
      ...markEditsAt(site, marks),
      ...orderEditsAt(site, this.other),
    ];
    const passing = (site: Site, edits: readonly Edit[]): Edit[] =>
      edits.filter((edit) => this.#passes(applied(edit, site)));
    const solving = (site: Site, isWanted: (kind: OpenKind) => boolean): Edit[] =>
      openKindsAt(site).flatMap((kind) => (isWanted(kind) ? this.#solve(kind, site, lost) : []));
    return [
      [(site) => passing(site, closed(site)), leastCostOf('constant')],
      [(site) => solving(site, (kind) => kind === 'constant' || kind === 'exponent'), leastCostOf('index')],
      [(site) => passing(site, indexEditsAt(site, indices)), leastCostOf('signs')],
      [(site) => passing(site, [...bracketEditsAt(site, opensBracket), ...entryEditsAt(site)]), leastCostOf('factor')],
      [(site) => solving(site, (kind) => kind === 'factor' || kind === 'term'), Infinity],
      [(site) => passing(site, droppedEditsAt(site, dropped)), Infinity],
    ];
  }

  #passes(edited: Node): boolean {
    const compared = this.inContext(edited);
    const measure = compared && this.#sampler.measure(compared);
    return measure !== undefined && this.#points.every((point) => areLevel(measure(point)));
  }

  #solve(kind: OpenKind, site: Site, lost: readonly number[]): Edit[] {
    const { node } = site;
    const open = this.inContext(applied({ kind, node, by: unknownNumber }, site));
    if (!open) return [];
    const measure = this.#sampler.measure(open);
    const [first, ...others] = this.#points as [Point, ...Point[]];
    const value = solved(kind, site, lost, (tried) => measure(first, tried));
    if (value === undefined || !others.every((point) => areLevel(measure(point, value)))) return [];
    return editBringing(kind, site, value, placesIn([this.side, this.other]));
  }

  #confirms(edit: Edit, repaired: Node): boolean {
    const compared = this.inContext(repaired);
    if (!compared) return false;
    const { kind } = decideValues(compared, this.other, this.options);
    // Sides with several integrals may be too costly to compare again. They have agreed at two random points.
    if (kind === 'equal' || (kind === 'unknown' && this.#points.length > 1 && contains(compared, isProcess)))
      return true;
    const isRounded = 'by' in edit && contains(edit.by, ({ op, name }) => op === 'number' && name.includes('.'));
    return isRounded && agreeWhenRounded(compared, this.other, this.options);
  }
}
