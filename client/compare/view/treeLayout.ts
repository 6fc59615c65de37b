export interface Placement {
  /** The centre of each node. */
  readonly centres: readonly (readonly [x: number, y: number])[];
  readonly width: number;
  readonly height: number;
}

export const nodeHeight = 24;
const levelHeight = 40;
const gap = 8;

/** The left and right edge of a subtree on each of its levels, counted from the centre of its root. */
type Outline = readonly (readonly [number, number])[];

/** Places a tree whose root is node 0. Each subtree stands as close to its left neighbour as their outlines allow. */
export function placeTree(operands: readonly (readonly number[])[], widths: readonly number[]): Placement {
  const offsets = widths.map(() => 0);

  function outlineOf(node: number): Outline {
    const below: [number, number][] = [];
    for (const operand of operands[node]!) {
      const outline = outlineOf(operand);
      const clearances = outline.slice(0, below.length).map(([left], level) => below[level]![1] + gap - left);
      const shift = Math.max(0, ...clearances);
      offsets[operand] = shift;
      outline.forEach(([left, right], level) => (below[level] = [below[level]?.[0] ?? left + shift, right + shift]));
    }
    const middle = (offsets[operands[node]!.at(-1) ?? -1] ?? 0) / 2;
    for (const operand of operands[node]!) offsets[operand]! -= middle;
    return [
      [-widths[node]! / 2, widths[node]! / 2],
      ...below.map(([left, right]) => [left - middle, right - middle] as const),
    ];
  }

  const outline = outlineOf(0);
  const left = Math.min(...outline.map(([edge]) => edge)) - gap;
  const centres: [number, number][] = [[-left, nodeHeight / 2 + gap]];
  operands.forEach((list, node) => {
    const [x, y] = centres[node]!;
    for (const operand of list) centres[operand] = [x + offsets[operand]!, y + levelHeight];
  });
  const width = Math.max(...outline.map(([, edge]) => edge)) + gap - left;
  return { centres, width, height: (outline.length - 1) * levelHeight + nodeHeight + 2 * gap };
}
