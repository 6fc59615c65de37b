import { isNumeral } from '../../claims/steps/sides';
import { keyOfPiece, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { breadthFirst, ungrouped, type Node } from '../../formula/tree';
import { pairQuery } from '../../query/query';
import { findingLimits } from '../../settings/limits/findings';
import { closedEditsAt, droppedEditsAt, holdsValue, openKindsAt } from '../repairs/candidates/algebra';
import { markEditsAt, marksFor } from '../repairs/candidates/marks';
import { costOf } from '../repairs/costs';
import { applied, sitesIn, type Edit, type Repair, type Site } from '../repairs/edits';
import { keysOf, leavesKeyOf, type Keys, type Piece } from './parts';

/** The one edit that makes a piece the same as another. */
export const editBetween = pairQuery(({ node: side }: Piece, other: Piece): Repair | undefined => {
  if (side.size > findingLimits.repairedSize) return undefined;
  const [editsAt, known] = [editsTowards(side, other.node), new Map<Node, Keys>()];
  const lacking = (leavesKeyOf(other.node) - leavesKeyOf(side)) | 0;
  let best: Repair | undefined;
  for (const site of sitesIn(side).filter(holdsValue)) {
    for (const edit of editsAt(site)) {
      if ((leavesBroughtBy(edit) ?? lacking) !== lacking) continue;
      const repaired = applied(edit, site);
      if (keysOf(repaired, known).exact === other.exact && (!best || costOf(edit) < costOf(best.edit)))
        best = { side, edit, repaired };
    }
  }
  return best;
});

/** What an edit adds to `leavesKeyOf`, where that is plain. */
function leavesBroughtBy(edit: Edit): number | undefined {
  switch (edit.kind) {
    case 'sign':
    case 'swap':
    case 'function':
      return 0;
    case 'constant':
    case 'letter':
      return (leavesKeyOf(edit.by) - leavesKeyOf(edit.node)) | 0;
    case 'exponent':
    case 'factor':
    case 'divisor':
      return leavesKeyOf(edit.by);
    case 'removal':
      return -leavesKeyOf(edit.node) | 0;
    default:
      return undefined;
  }
}

function distinct(nodes: readonly Node[]): Node[] {
  return nodes.length < 2
    ? [...nodes]
    : [...new Map(nodes.map((node) => [node.op === 'number' ? node.name : keyOfPiece(node), node])).values()];
}

/** The edits of a side that bring in only what another has. */
function editsTowards(side: Node, other: Node): (site: Site) => Edit[] {
  const nodes = breadthFirst(other);
  const numbers = distinct(nodes.filter(({ op }) => op === 'number'));
  const exponents = distinct(
    nodes.filter((node) => node.op === 'pow' && isNumeral(node.exponent)).map(({ exponent }) => ungrouped(exponent)),
  );
  const [stems, otherStems] = [stemsIn(side), stemsIn(other)];
  const countOf = (all: readonly string[], stem: string): number => all.filter((each) => each === stem).length;
  const surplus = otherStems.filter((stem) => countOf(otherStems, stem) > countOf(stems, stem));
  const names = surplus.length > 0 ? distinct(nodes.filter((node) => surplus.includes(nameIn(node)?.stem ?? ''))) : [];
  const lost = otherStems.length > stems.length ? names : [];
  const marks = marksFor(side, other);
  return (site) => {
    const { node } = site;
    const edits = closedEditsAt(site, []).filter(
      ({ kind }) => kind !== 'swap' && (kind !== 'removal' || isNumeral(node)),
    );
    if (node.op === 'div') edits.push({ kind: 'swap', node });
    if (names.length > 0 && nameIn(node)) for (const by of names) edits.push({ kind: 'letter', node, by });
    if (lost.length > 0)
      edits.push(...droppedEditsAt(site, { terms: [], factors: lost }).filter(({ kind }) => kind !== 'constant'));
    edits.push(...markEditsAt(site, marks));
    for (const kind of openKindsAt(site))
      if (kind !== 'term') for (const by of kind === 'exponent' ? exponents : numbers) edits.push({ kind, node, by });
    return edits;
  };
}
