// The network's embedding without its learned part, which a search can take in its place.

import type { Node } from '../../server/src/formula/tree';
import { encode, valueColumns } from '../../server/src/model/encode';
import type { Scorer } from '../../server/src/model/scorer';

const valueFrequencies = [40, 400];
const slopeFrequencies = Array.from({ length: 11 }, (_, step) => 13 * 1.55 ** step);
const positivePoints = ['point 0', 'point 1', 'point 2', 'point 3', 'point 4'];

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
function byValues(tree: Node): number[] {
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

/** It proposes candidates, and has no word on a pair. */
export const valuesAlone: Scorer = {
  likelyThreshold: Infinity,
  embed: (trees) => Promise.resolve(trees.map((tree) => Float32Array.from(byValues(tree)))),
  outline: (trees) => Promise.resolve(trees.map(() => null)),
  score: (pairs) => Promise.resolve(pairs.map(() => null)),
  align: () => Promise.resolve(null),
  close: () => Promise.resolve(),
};
