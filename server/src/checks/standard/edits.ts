// The edits that could turn a formula into a standard one, the commonest slips first.

import { numeral, named } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { plainLetter } from '../../formula/parts';
import { breadthFirst, contains, isOp, makeNode, sizeOf, ungrouped, type Node } from '../../formula/tree';
import { treeOf } from '../../recognition/bindings';
import type { Match } from '../../recognition/matching/match';
import { closedEditsAt, holdsValue, lettersIn, openKindsAt } from '../repairs/candidates/algebra';
import { entryEditsAt, orderEditsAt } from '../repairs/candidates/exchanges';
import { indexEditsAt, indicesInUse } from '../repairs/candidates/indices';
import { markEditsAt } from '../repairs/candidates/marks';
import { sitesIn, type Edit, type Site } from '../repairs/edits';
import { largeWeight } from './evidence';

const largestDropped = 5;
const [one, two] = [numeral(1), numeral(2)];

function distinctNames(nodes: readonly Node[]): Node[] {
  return [...new Map(nodes.map((node) => [node.name, node])).values()];
}

/** Those of the entry, their neighbours, and the factorials that a series has when it is written out. */
function numbersFor({ pattern }: Match): Node[] {
  const own = breadthFirst(pattern.form.written).filter(({ op }) => op === 'number');
  const ofSeries = pattern.length > 0 ? [3, 4, 5, 6, 7, 8, 24, 120, 720] : [];
  return distinctNames([...own, ...[1, 2, 4, ...ofSeries].map(numeral)]);
}

/** A root or a factorial, lost or stray. */
function wrappingsAt({ node, above }: Site, parts: readonly Node[]): Edit[] {
  const instead = (by: Node): Edit => ({ kind: 'letter', node, by });
  const isWrapped = node.op === 'root' || isOp(node, 'function', 'factorial');
  if (/^(?:neg|number|group)$/.test(node.op) && !(node.op === 'number' && above?.node.op === 'div')) return [];
  return [
    ...(isWrapped ? [node.operand] : []),
    ...(parts.some(({ op }) => op === 'root') ? [makeNode('root', '', [node, two])] : []),
    ...(parts.some(({ name }) => name === 'factorial') ? [named('factorial', node)] : []),
  ].map(instead);
}

function isWithin({ above, position }: Site, op: Node['op']): boolean {
  return above !== undefined && ((above.node.op === op && position > 0) || isWithin(above, op));
}

function isInSmallArgument({ node, above, position }: Site): boolean {
  if (!above) return false;
  // What the parser took for an argument may be a factor, as in `p(1 - p)`.
  if (above.node.op === 'call' && position > 0)
    return sizeOf(node) <= largestDropped && !(above.node.guessed && node.op === 'add');
  return isInSmallArgument(above);
}

function differInFont(a: Node, b: Node): boolean {
  return a.op === 'symbol' && !(a.name + b.name).includes('_') && plainLetter(a.name) === plainLetter(b.name);
}

/** Authors count steps and choose arguments in many ways, and a symbol more makes a variant on purpose. */
function isSlip(edit: Edit, site: Site, sides: readonly Node[]): boolean {
  if (edit.kind === 'sign' && edit.node.op === 'add') return false;
  if (isInSmallArgument(site) && edit.kind !== 'sign') return false;
  // A phase is a choice, and one function often has two names.
  if (isUsually(edit.node.name, 'imaginary unit') && edit.kind !== 'sign') return false;
  if (edit.kind === 'letter' && site.above?.node.op === 'derivative') return false;
  if (edit.kind === 'letter' && differInFont(edit.by, edit.node)) return false;
  if (edit.kind === 'constant' && edit.by.name === '0') return site.above?.node.op === 'row';
  if (edit.kind !== 'removal') return true;
  if (sizeOf(edit.node) > largestDropped) return false;
  const timesIn = (node: Node, name: string): number =>
    node.op === 'symbol' ? Number(node.name === name) : node.args.reduce((total, arg) => total + timesIn(arg, name), 0);
  const isLast = ({ op, name }: Node): boolean =>
    op === 'symbol' && sides.reduce((total, side) => total + timesIn(side, name), 0) <= timesIn(edit.node, name);
  return !contains(edit.node, isLast);
}

/** Each round has the edits of one kind at every site of the sides. */
export function* editsToward(match: Match): Generator<(readonly [Edit, Site, side: number])[]> {
  const { pattern, piece, values } = match;
  const { written } = pattern.form;
  const sites = piece.nodes
    .flatMap((side, at) => sitesIn(side).map((site) => [site, at] as const))
    .filter(([site]) => !isWithin(site, 'index'));
  const open = sites.filter(([site]) => holdsValue(site));
  const round = (editsAt: (site: Site) => Edit[], isAnywhere = false): (readonly [Edit, Site, number])[] => {
    const edits: (readonly [Edit, Site, number])[] = [];
    for (const [site, at] of isAnywhere ? sites : open)
      for (const edit of editsAt(site)) if (isSlip(edit, site, piece.nodes)) edits.push([edit, site, at]);
    return edits;
  };
  const bringing = (site: Site, kind: 'constant' | 'exponent' | 'factor' | 'term', nodes: readonly Node[]): Edit[] =>
    openKindsAt(site).includes(kind)
      ? nodes.filter((by) => by.name !== site.node.name || !by.name).map((by) => ({ kind, node: site.node, by }))
      : [];
  const [first, last] = [piece.nodes[0]!, piece.nodes.at(-1)!];
  const numbers = numbersFor(match);
  const constants = distinctNames(breadthFirst(written).filter((node) => isOp(node, 'constant', '\\pi')));
  const dropped = values.flatMap((value, at) => {
    const tree = value && pattern.slots[at]!.symbol && value.op !== 'number' && treeOf(value, piece.reader);
    return tree && sizeOf(tree) <= largestDropped ? tree : [];
  });
  const marks = pattern.subject === 'matrices' ? (['transpose', 'inverse'] as const) : [];

  yield round((site) => [
    ...closedEditsAt(site, []),
    ...bringing(site, 'constant', site.node.op === 'number' ? numbers : []),
    ...bringing(site, 'exponent', [two]),
    ...markEditsAt(site, marks),
  ]);
  yield round((site) => [
    ...bringing(site, 'term', [one, numeral(-1)]),
    ...bringing(site, 'factor', [two, ...constants]),
    ...(/^(?:neg|div)$/.test(ungrouped(site.node).op) ||
    site.above?.node.op === 'div' ||
    !openKindsAt(site).includes('factor')
      ? []
      : [{ kind: 'divisor', node: site.node, by: two } as const]),

    ...(marks.length > 0 ? orderEditsAt(site, written) : []),
  ]);
  const parts = breadthFirst(written);
  yield round((site) => wrappingsAt(site, parts));
  // Where a small entry has no subscripts, the author's tell a background from its disturbance: n_0 and n_1.
  const indices =
    pattern.weight >= largeWeight || pattern.form.latex.includes('_') ? indicesInUse(first, last) : undefined;
  yield round((site) => [...(indices ? indexEditsAt(site, indices) : []), ...entryEditsAt(site)], true);
  if (pattern.weight < largeWeight) return;
  const letters = lettersIn(first, last);
  yield round((site) => closedEditsAt(site, letters).filter(({ kind }) => kind === 'letter'));
  yield round((site) => [
    ...bringing(site, 'factor', dropped),
    ...bringing(site, 'exponent', [numeral(3), numeral(4), ...dropped]),
  ]);
}
