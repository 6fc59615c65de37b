import type { Node } from '../../../formula/tree';
import { evaluationLimits } from '../../../settings/limits/evaluation';
import { real } from '../../numbers/complex';
import { zero } from '../../term';
import type { Translation } from '../translation';
import { isMatrix, isWrittenZero, matrixOf, whole, type Matrix, type Value } from '../values';

function isGap({ op, name }: Node): boolean {
  return op === 'blank' || /^\\[vd]?dots$/.test(name);
}

/** `0_{3 \times 1}` has the size that is written below it. */
function cellValue(translation: Translation, cell: Node): Value {
  const sizes =
    cell.op === 'index' && /^(?:\\mathbf\{)?0/.test(cell.base.name)
      ? cell.subscript.args.map((size) => translation.wholeOf(size))
      : [];
  const [rows, columns] = sizes;
  if (rows && columns && rows * columns <= evaluationLimits.entries) return matrixOf(rows, columns, () => real(zero));
  return /^\\mathbf\{0\}/.test(cell.name) ? whole(0) : translation.valueOf(cell);
}

/** A matrix as it is written out. Its cells may be matrices, beside which a number is a zero or a multiple of the identity. */
export function matrix(translation: Translation, node: Node): Value | undefined {
  const width = node.args[0]?.args.length;
  if (!width || node.args.some((row) => row.args.length !== width || row.args.some(isGap))) return undefined;
  const cells = node.args.map((row) => row.args.map((cell) => cellValue(translation, cell)));
  if (!cells.flat().some(isMatrix)) return cells as Matrix;
  const heights = cells.map((row) => row.find(isMatrix)?.length ?? 1);
  const widths = cells[0]!.map((_, j) => cells.map((row) => row[j]!).find(isMatrix)?.[0]!.length ?? 1);
  const block = (cell: Value, rows: number, columns: number): Matrix | undefined => {
    if (isMatrix(cell)) return cell.length === rows && cell[0]!.length === columns ? cell : undefined;
    return rows === columns || isWrittenZero(cell)
      ? matrixOf(rows, columns, (i, j) => (i === j ? cell : real(zero)))
      : undefined;
  };
  const blocks = cells.map((row, i) => row.map((cell, j) => block(cell, heights[i]!, widths[j]!)));
  const sum = (sizes: readonly number[]): number => sizes.reduce((a, b) => a + b);
  if (blocks.flat().includes(undefined) || sum(heights) * sum(widths) > evaluationLimits.entries) {
    translation.distrust('its shapes do not fit: the blocks of a matrix do not line up');
    return undefined;
  }
  return blocks.flatMap((row, i) =>
    Array.from({ length: heights[i]! }, (_, line) => row.flatMap((each) => each![line]!)),
  );
}
