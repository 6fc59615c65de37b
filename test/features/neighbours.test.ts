import { expect, test } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { likelyVerdict } from '../../server/src/indexing/confirm';
import { bucketsOf, closestTo } from '../../server/src/indexing/neighbours';
import { Form } from '../../server/src/workspace/form';

const at = (angle: number, latex = 'x + y') => {
  const formula = parseFormula(latex);
  const form = new Form(formula.standardized, formula);
  form.embedding = Float32Array.of(Math.cos(angle), Math.sin(angle));
  return { angle, form };
};

test('the closest embeddings come first, and far ones and those with other variables are left out', () => {
  const others = [at(0), at(0.015), at(2), at(0.02, 'x + 1'), at(0.01)];
  expect(closestTo(at(0.02).form, others).map(({ angle }) => angle)).toEqual([0.015, 0.01, 0]);
});

test('close embeddings share a bucket, and opposite ones share none', () => {
  const [own, close, opposite] = [0.3, 0.301, 0.3 + Math.PI].map((angle) => bucketsOf(at(angle).form.embedding!, 8));
  expect(own.filter((bucket) => close.includes(bucket)).length).toBeGreaterThan(0);
  expect(own.filter((bucket) => opposite.includes(bucket))).toEqual([]);
});

test('in research notation the model has a word only between other letters, where stand-ins have none', () => {
  const unknown = { verdict: 'unknown', evidence: 'none' } as const;
  const verdictOn = (latex: string) => {
    const [a, b] = [String.raw`\operatorname{tr} A = f(x) + y`, latex].map((each) => parseFormula(each).standardized);
    return likelyVerdict(a, b, unknown)?.verdict;
  };
  expect(verdictOn(String.raw`\operatorname{tr} B = g(u, t) + v`)).toBe('renamed');
  expect(verdictOn(String.raw`\operatorname{tr} B = g(u) - v`)).toBeUndefined();
  expect(verdictOn(String.raw`\operatorname{tr} A = f(x, t) + y`)).toBeUndefined();
});
