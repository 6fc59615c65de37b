import { kindOf } from '../../formula/kinds';
import { breadthFirst, type Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';
import type { Occurrence } from '../../workspace/occurrence';
import { isReadWhole, lineOfFormula } from '../letters/line';

/** The one row of a matrix that has another number of entries than the rest. */
export interface RaggedRow {
  readonly row: Node;
  readonly usual: number;
}

/** Dots may stand for any number of entries, and a row may end early where the rest is blank. */
function raggedRowOf(matrix: Node, source: string): RaggedRow | undefined {
  const rows = matrix.args;
  const written = source.slice(matrix.start, matrix.end);
  const isMatrix = /\\begin\{[pbBvV]matrix|^\\left\s*[[(|]/.test(written);
  if (!isMatrix || /dots|\\multi|\\hline|\\cline|\\\w*space|\\begin[^]*\\begin/.test(written)) return undefined;
  const isLayout = ({ op, name }: Node): boolean =>
    op === 'blank' || op === 'relation' || op === 'text' || name.endsWith('dots');
  const [usual, odd, more] = [...groupBy(rows, ({ args }) => args.length).values()].sort(
    (a, b) => b.length - a.length || b[0]!.args.length - a[0]!.args.length,
  );
  if (!odd || more || odd.length > 1 || rows.some(({ args }) => args.some(isLayout))) return undefined;
  // One entry may be a whole row.
  const [only, other] = odd[0]!.args;
  if (
    (!other && (kindOf(only!) !== 'scalar' || (rows.length === 2 && only!.args.length === 0))) ||
    usual![0]!.args.length === 1
  )
    return undefined;
  return { row: odd[0]!, usual: usual![0]!.args.length };
}

export function raggedRowsIn({ formula, region }: Occurrence): RaggedRow[] {
  if (!lineOfFormula(formula).glyphs.includes('matrix') || !isReadWhole(formula)) return [];
  return breadthFirst(formula.tree).flatMap((node) =>
    node.op === 'matrix' ? (raggedRowOf(node, region.source) ?? []) : [],
  );
}
