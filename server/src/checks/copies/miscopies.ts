import { isNumeral, isProcess } from '../../claims/steps/sides';
import { keyOfPiece } from '../../evaluate/sketch/names';
import { breadthFirst, contains, sizeOf, ungrouped, type Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';
import { pairQuery, query } from '../../query/query';
import { findingLimits } from '../../settings/limits/findings';
import type { Occurrence } from '../../workspace/occurrence';
import { offsetOf } from '../../workspace/occurrence';
import { closedEditsAt, holdsValue, openKindsAt } from '../repairs/candidates/algebra';
import { markEditsAt, marksFor } from '../repairs/candidates/marks';
import { costOf } from '../repairs/costs';
import { applied, sitesIn, type Edit, type Repair, type Site } from '../repairs/edits';
import { keysOf, piecesOfFormula, smallestPiece, type Keys, type Piece } from './parts';

/** A piece at its place. */
export interface PlacedPiece {
  readonly occurrence: Occurrence;
  readonly piece: Piece;
}

/** A piece that stands once in its file, and is one edit from another. */
export interface Miscopy extends PlacedPiece {
  readonly repair: Repair;
  /** The places of the other. */
  readonly originals: readonly PlacedPiece[];
}

/** The sign, number, power or transpose by which a piece differs from another. */
const editBetween = pairQuery((piece: Piece, other: Piece): Repair | undefined => {
  const { node: side } = piece;
  if (sizeOf(side) > findingLimits.repairedSize) return undefined;
  const nodes = breadthFirst(other.node);
  const distinct = (some: readonly Node[]): Node[] => [
    ...new Map(some.map((node) => [keyOfPiece(node), node])).values(),
  ];
  const numbers = distinct(nodes.filter(({ op }) => op === 'number'));
  const exponents = distinct(
    nodes.flatMap((node) => (node.op === 'pow' && isNumeral(node.exponent) ? ungrouped(node.exponent) : [])),
  );
  const marks = marksFor(side, other.node);
  const editsAt = (site: Site): Edit[] => {
    const { node } = site;
    const open = openKindsAt(site).flatMap((kind) =>
      (kind === 'exponent' ? exponents : kind === 'term' ? [] : numbers).map((by) => ({ kind, node, by })),
    );
    const closed = closedEditsAt(site, []).filter(
      ({ kind }) => kind === 'sign' || (kind === 'removal' && isNumeral(node)),
    );
    return [...closed, ...markEditsAt(site, marks), ...open];
  };
  const known = new Map<Node, Keys>();
  const repairs = sitesIn(side)
    .filter(holdsValue)
    .flatMap((site) => editsAt(site).map((edit) => ({ side, edit, repaired: applied(edit, site) })))
    .filter(({ repaired }) => keysOf(repaired, known).exact === other.exact);
  return repairs.sort((a, b) => costOf(a.edit) - costOf(b.edit))[0];
});

/** A factor, a power or a sign of the whole piece makes another quantity of it, and the bounds of a sum another sum. */
function isInside({ side, edit }: Repair): boolean {
  const path: Site[] = [];
  for (let site = sitesIn(side).find(({ node }) => node === edit.node)!; site.above; site = site.above) path.push(site);
  const isUnder = (test: (parent: Node, position: number) => boolean): boolean =>
    path.some(({ above, position }) => test(above!.node, position));
  if (
    isUnder(
      (parent, position) =>
        ((isProcess(parent) || parent.op === 'bigOperator') && position > 0) ||
        /^(?:relation|list|operator)$/.test(parent.op),
    )
  )
    return false;
  const isInExponent = isUnder(({ op, exponent }, position) => op === 'pow' && position === 1 && !isNumeral(exponent));
  const isPowerOfFactor =
    path.length > 0 &&
    (edit.kind === 'exponent' ||
      edit.kind === 'mark' ||
      (path.length > 1 && isUnder(({ op }, position) => op === 'pow' && position === 1)));
  return (
    isInExponent ||
    isPowerOfFactor ||
    isUnder(({ op }, position) => /^(?:add|function|row|call)$/.test(op) || (op === 'root' && position === 0))
  );
}

/** Running text quotes the side of a display without its name. */
function isQuote({ occurrence: { formula, region }, piece }: PlacedPiece, originals: readonly PlacedPiece[]): boolean {
  const isSide = ({ occurrence, piece: { node } }: PlacedPiece): boolean =>
    occurrence.region.display && occurrence.formula.tree.args.some((side) => ungrouped(side) === node);
  return !region.display && ungrouped(formula.tree) === piece.node && originals.some(isSide);
}

/** Of a document's formulas. Each has one at most, the largest. */
export const miscopiesIn = query((occurrences: readonly Occurrence[]): Miscopy[] => {
  const all = occurrences.flatMap((occurrence) =>
    piecesOfFormula(occurrence.formula).map((piece) => ({ occurrence, piece })),
  );
  const places = groupBy(all, ({ piece }) => piece.exact);
  const outlines = groupBy([...places.values()], ([first]) => first!.piece.outline);
  const found = new Map<Occurrence, Miscopy>();
  for (const placed of all) {
    const { occurrence, piece } = placed;
    const versions = outlines.get(piece.outline)!;
    // Three ways to write it are a family.
    if (found.has(occurrence) || places.get(piece.exact)!.length > 1 || versions.length !== 2) continue;
    const originals = versions
      .find(([first]) => first !== placed)!
      .filter((other) => other.occurrence.region !== occurrence.region);
    const isLater = originals.length > 1 || (originals[0] && offsetOf(originals[0].occurrence) < offsetOf(occurrence));
    const repair =
      isLater && piece.size >= leastSize(originals.length, isQuote(placed, originals))
        ? editBetween(piece, originals[0]!.piece)
        : undefined;
    if (!repair || !(isInside(repair) || isQuote(placed, originals))) continue;
    // What the file has elsewhere with the same sign or number is no slip here.
    const core =
      piecesOfFormula(occurrence.formula).findLast(
        ({ node }) => node !== repair.edit.node && contains(node, (part) => part === repair.edit.node),
      ) ?? piece;
    if (places.get(core.exact)!.length === 1) found.set(occurrence, { occurrence, piece, repair, originals });
  }
  return [...found.values()];
});

/** The more often the other version stands, the smaller a piece can be and still be known for a copy of it. */
function leastSize(count: number, isQuoted: boolean): number {
  return count > 2 ? smallestPiece : count > 1 || isQuoted ? 7 : 9;
}
