import { expect, test } from 'vitest';
import { Neighbours } from '../../server/src/workspace/neighbours';

const nearness = { leastCosine: 0.7, count: 2, areOfOneKind: () => true };
const angles = { first: 0, close: 0.01, closer: 0.015, last: 0.02 };
const embeddings = new Map(
  Object.entries(angles).map(([name, angle]) => [name, Float32Array.of(Math.cos(angle), Math.sin(angle))]),
);

function neighboursOfLast(...earlier: string[]) {
  const neighbours = new Neighbours<string>(4, nearness);
  return [...earlier, 'last'].map((name) => neighbours.add(name, embeddings.get(name))).at(-1);
}

test("an embedding's neighbours are those of this check, whatever it met in the last", () => {
  expect(neighboursOfLast('first', 'close')).toEqual(['close', 'first']);
  expect(neighboursOfLast('first', 'close')).toEqual(['close', 'first']);
  expect(neighboursOfLast('close', 'first')).toEqual(['close', 'first']);
  expect(neighboursOfLast('closer', 'first', 'close')).toEqual(['closer', 'close']);
  expect(neighboursOfLast()).toEqual([]);
});
