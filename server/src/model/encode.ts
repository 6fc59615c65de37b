import type { Node } from '../formula/tree';
import { layoutOf, type Layout, type Row } from './layout';
import { pointCount, sample, type Samples } from './values/sample';
import { anonymousToken, hashText, tokenOf } from './vocabulary';

/**
 * The whole numbers of a row. `parent` is -1 at the root, `variable` counts from 1 and is 0 for anything else, and
 * `shape` is equal for subtrees that differ at most in their letters.
 */
export const nodeColumns = ['token', 'level', 'number', 'parent', 'role', 'variable', 'shape'] as const;

/**
 * The real numbers of a row: its subtree's value at each point; for a free variable its probe, and its share of that
 * variable's occurrences; 1 if the tree has values at all; 1 if they hold only up to a constant of integration; and for
 * a numeral, its size.
 */
export const valueColumns = [
  ...Array.from({ length: pointCount }, (_, point) => `point ${point}`),
  ...['probe value', 'probe slope', 'probe next slope', 'probe share', 'has values', 'indefinite', 'numeral'],
];

/** A tree as the network's input, one row for each node in breadth-first order. */
export interface Encoding {
  readonly size: number;
  readonly nodes: Int32Array;
  readonly values: Float32Array;
}

const probeColumn = valueColumns.indexOf('probe value');
const hasValuesColumn = valueColumns.indexOf('has values');
const indefiniteColumn = valueColumns.indexOf('indefinite');
const numeralColumn = valueColumns.indexOf('numeral');

/** Logarithmic from a hundredth upwards, near 1 for ordinary numbers, and never beyond 8. */
function squash(value: number): number {
  const size = 100 * Math.abs(value);
  // This is asinh, at a third of the library's cost.
  return Math.sign(value) * Math.min(8, Math.log(size + Math.sqrt(size * size + 1)) / 5) || 0;
}

function scramble(bits: number): number {
  const mixed = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  return mixed ^ (mixed >>> 13);
}

function shapesOf(rows: readonly Row[]): number[] {
  const shapes = rows.map(() => 0);
  for (let i = rows.length - 1; i >= 0; i--) {
    const { node, children, variable } = rows[i]!;
    let shape = variable ? 1 : hashText(node.op) ^ scramble(hashText(node.name));
    for (const child of children) shape += scramble(shapes[child.index]! + child.role);
    shapes[i] = scramble(shape);
  }
  return shapes;
}

function nodesOf({ rows, variables }: Layout, samples: Samples | undefined, keepsLetters: boolean): Int32Array {
  const order = [...new Set([...(samples?.ranked ?? []), ...variables])];
  const shapes = shapesOf(rows);
  const nodes = new Int32Array(rows.length * nodeColumns.length);
  let at = 0;
  for (const { node, index, level, number, parent, role, variable } of rows) {
    nodes[at++] = variable && !keepsLetters ? anonymousToken(node, variable.rows.length) : tokenOf(node);
    nodes[at++] = level;
    nodes[at++] = number;
    nodes[at++] = parent?.index ?? -1;
    nodes[at++] = role;
    nodes[at++] = variable ? order.indexOf(variable) + 1 : 0;
    nodes[at++] = shapes[index]!;
  }
  return nodes;
}

function valuesOf({ rows }: Layout, samples: Samples | undefined): Float32Array {
  const values = new Float32Array(rows.length * valueColumns.length);
  for (const { node, index, variable } of rows) {
    const start = index * valueColumns.length;
    if (node.op === 'number') values[start + numeralColumn] = squash(Number(node.name));
    if (!samples) continue;
    values[start + hasValuesColumn] = 1;
    values[start + indefiniteColumn] = Number(samples.isIndefinite);
    for (let point = 0; point < pointCount; point++) values[start + point] = squash(samples.points[point]![index]!);
    const probe = variable && samples.probes.get(variable);
    if (!probe) continue;
    for (let i = 0; i < probe.length; i++) values[start + probeColumn + i] = squash(probe[i]!);
    values[start + probeColumn + probe.length] = 1 / variable.rows.length;
  }
  return values;
}

/** With `keepsLetters`, each variable has the token of its letter, as in the paper. */
export function encode(tree: Node, { keepsLetters = false } = {}): Encoding {
  const layout = layoutOf(tree);
  const samples = sample(layout);
  return { size: layout.rows.length, nodes: nodesOf(layout, samples, keepsLetters), values: valuesOf(layout, samples) };
}
