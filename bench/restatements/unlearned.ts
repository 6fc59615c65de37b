// Embeddings with no learned part, which a search can take in the place of the network's.

import { mix } from '../../server/src/formula/hash';
import type { Node } from '../../server/src/formula/tree';
import { encode, valueColumns } from '../../server/src/model/encode';
import type { Scorer } from '../../server/src/model/scorer';
import { hashText } from '../../server/src/model/vocabulary';

const valueFrequencies = [40, 400];
const slopeFrequencies = Array.from({ length: 11 }, (_, step) => 13 * 1.55 ** step);
const positivePoints = ['point 0', 'point 1', 'point 2', 'point 3', 'point 4'];
const bagWidth = 512;

/** Each part is cut to the length that gives it its share of a cosine. */
function joined(...parts: (readonly [vector: readonly number[], share: number])[]): number[] {
  return parts.flatMap(([vector, share]) => {
    const length = Math.hypot(...vector) || 1;
    return vector.map((each) => (each / length) * Math.sqrt(share));
  });
}

/** Equal for equal numbers, and nearly orthogonal for others. */
function waves(numbers: readonly number[], frequencies: readonly number[]): number[] {
  return numbers.flatMap((each) => frequencies.flatMap((rate) => [Math.sin(each * rate), Math.cos(each * rate)]));
}

/** The formula's values and its variables' slopes, as the network is given them. Letters play no part in either. */
export function byValues(tree: Node): number[] {
  const { size, values } = encode(tree);
  const at = (row: number, column: string): number => values[row * valueColumns.length + valueColumns.indexOf(column)]!;
  const isDefinite = at(0, 'has values') - at(0, 'indefinite');
  const root = waves(
    positivePoints.map((point) => at(0, point)),
    valueFrequencies,
  ).map((each) => each * isDefinite);
  const slopes = waves([0, 0], slopeFrequencies).fill(0);
  for (let row = 0; row < size; row++) {
    const ofRow = waves([at(row, 'probe slope'), at(row, 'probe next slope')], slopeFrequencies);
    ofRow.forEach((each, i) => (slopes[i]! += each * at(row, 'probe share')));
  }
  return joined([root, 0.4], [slopes, 0.6]);
}

/** A bag of the tree's tokens, and of each with its operands. Letters count as one token. */
export function bySubtrees(tree: Node): number[] {
  const counts = new Map<number, number>();
  const visit = ({ op, name, args }: Node): number => {
    const token = hashText(op === 'symbol' ? op : op + name);
    const operands = args.map(visit);
    const whole = operands.length > 0 ? [operands.reduce((sum, each) => (sum + mix(1, each)) | 0, token)] : [];
    for (const key of [token, ...operands.map((each) => mix(token, each)), ...whole])
      counts.set(key, (counts.get(key) ?? 0) + 1);
    return token;
  };
  visit(tree);
  const bag = new Array<number>(bagWidth).fill(0);
  for (const [key, count] of counts) bag[(mix(2, key) >>> 1) % bagWidth]! += (key & 1 ? 1 : -1) * Math.sqrt(count);
  return bag;
}

export function byBoth(tree: Node): number[] {
  return joined([byValues(tree), 0.2], [bySubtrees(tree), 0.8]);
}

/** It proposes candidates, and has no word on a pair. */
export function unlearnedScorer(embed: (tree: Node) => number[]): Scorer {
  return {
    likelyThreshold: Infinity,
    embed: (trees) => Promise.resolve(trees.map((tree) => Float32Array.from(joined([embed(tree), 1])))),
    score: (pairs) => Promise.resolve(pairs.map(() => null)),
    align: () => Promise.resolve(null),
    close: () => Promise.resolve(),
  };
}
