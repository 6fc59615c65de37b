import type { Node } from '../formula/tree';
import { perText } from '../query/perText';
import { layoutOf, type Layout, type Row } from './layout';
import { markOf } from './letters';
import { pointCount, sample, type Samples } from './values/sample';
import { anonymousToken, hashText, tokenOf } from './vocabulary';

/**
 * The whole numbers of a row. `parent` is -1 at the root, and `variable` counts from 1 and is 0 for anything else.
 * `shape` is equal for subtrees that differ at most in their letters, and `spelling` for those that do not differ.
 * Only the comparison of two trees reads `spelling`, so an embedding does not depend on letters.
 */
export const nodeColumns = [
  'token',
  'level',
  'number',
  'parent',
  'role',
  'variable',
  'shape',
  'mark',
  'spelling',
] as const;

/** How often each divides a numeral. With that the network can learn to multiply, which it could not from sizes. */
const primes = [2, 3, 5, 7];
/** Up to here a numeral is also given as it is, so that the network can learn to add. */
const largestSmall = 40;

/**
 * The real numbers of a row: its subtree's value at each point; for a free variable its probe, and its share of that
 * variable's occurrences; 1 if the tree has values at all; 1 if they hold only up to a constant of integration; and for
 * a numeral, its size and its factors.
 */
export const valueColumns = [
  ...Array.from({ length: pointCount }, (_, point) => `point ${point}`),
  ...['probe value', 'probe slope', 'probe next slope', 'probe share', 'has values', 'indefinite', 'numeral'],
  ...['small numeral', ...primes.map((prime) => `factors ${prime}`)],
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

function timesDivided(whole: number, prime: number): number {
  return whole > 0 && whole % prime === 0 ? 1 + timesDivided(whole / prime, prime) : 0;
}

/** A decimal is a fraction over a power of ten, so some of its factors count as negative. */
const numeralOf = perText((digits): readonly number[] => {
  const value = Number(digits);
  const whole = Number(digits.replace('.', ''));
  const tens = 10 ** (digits.split('.')[1]?.length ?? 0);
  const isExact = Number.isSafeInteger(whole) && Number.isSafeInteger(tens);
  const factors = primes.map((prime) => (isExact ? (timesDivided(whole, prime) - timesDivided(tens, prime)) / 2 : 0));
  return [squash(value), Math.min(value || 0, largestSmall) / 8, ...factors];
});

const hashOfOp = perText(hashText);

function hashesOf(rows: readonly Row[], readsLetters: boolean): number[] {
  const shapes = rows.map(() => 0);
  for (let i = rows.length - 1; i >= 0; i--) {
    const { node, children, variable } = rows[i]!;
    let shape = variable && !readsLetters ? 1 : hashOfOp(node.op) ^ scramble(hashText(node.name));
    for (const child of children) shape += scramble(shapes[child.index]! + child.role);
    shapes[i] = scramble(shape);
  }
  return shapes;
}

function nodesOf({ rows, variables }: Layout, samples: Samples | undefined, keepsLetters: boolean): Int32Array {
  const order = [...new Set([...(samples?.ranked ?? []), ...variables])];
  const [shapes, spellings] = [hashesOf(rows, false), hashesOf(rows, true)];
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
    nodes[at++] = variable ? markOf(node, parent?.node) : 0;
    nodes[at++] = spellings[index]!;
  }
  return nodes;
}

function valuesOf({ rows }: Layout, samples: Samples | undefined): Float32Array {
  const values = new Float32Array(rows.length * valueColumns.length);
  for (const { node, index, variable } of rows) {
    const start = index * valueColumns.length;
    if (node.op === 'number') values.set(numeralOf(node.name), start + numeralColumn);
    if (!samples) continue;
    values[start + hasValuesColumn] = 1;
    values[start + indefiniteColumn] = Number(samples.isIndefinite);
    // What has no variables has one value at all points.
    for (let point = 0, last = NaN, squashed = 0; point < pointCount; point++) {
      const value = samples.points[point]![index]!;
      if (value !== last) squashed = squash((last = value));
      values[start + point] = squashed;
    }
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
