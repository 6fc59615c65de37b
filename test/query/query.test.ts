import { describe, expect, test, vi } from 'vitest';
import { contextQuery, input, longQuery, pairQuery, query } from '../../server/src/query/query';

type Sheet = Record<string, number>;
const cell = input((sheet: Sheet, name: string) => sheet[name]);
const key = {};

test('a result of its key alone is worked out once, even if it is undefined', () => {
  const compute = vi.fn(() => undefined);
  const ask = query(compute);
  expect([ask(key), ask(key), ask({})]).toEqual([undefined, undefined, undefined]);
  expect(compute).toHaveBeenCalledTimes(2);
});

test('two keys count in their order', () => {
  const compute = vi.fn((a: number[], b: number[]) => a[0] - b[0]);
  const [ask, a, b] = [pairQuery(compute), [5], [2]];
  expect([ask(a, b), ask(b, a), ask(a, b)]).toEqual([3, -3, 3]);
  expect(compute).toHaveBeenCalledTimes(2);
});

describe('a query that reads inputs', () => {
  test('runs again only when one that it read gives another answer', () => {
    const compute = vi.fn((sheet: Sheet) => (cell(sheet, 'a') > 0 ? cell(sheet, 'b') : 0));
    const ask = contextQuery(compute);
    const runsAfter = (sheet: Sheet) => [ask(sheet, key), compute.mock.calls.length];
    expect(runsAfter({ a: 1, b: 2, c: 3 })).toEqual([2, 1]);
    expect(runsAfter({ a: 1, b: 2, c: 4 })).toEqual([2, 1]);
    expect(runsAfter({ a: 1, b: 5 })).toEqual([5, 2]);
    expect(runsAfter({ a: 0, b: 5 })).toEqual([0, 3]);
    expect(runsAfter({ a: 0, b: 6 })).toEqual([0, 3]);
  });

  test('does not run again when the query that it read comes out unchanged', () => {
    const parity = contextQuery((sheet: Sheet) => [cell(sheet, 'a') % 2], { isUnchanged: (a, b) => a[0] === b[0] });
    const compute = vi.fn((sheet: Sheet) => (parity(sheet, key)[0] ? 'odd' : 'even'));
    const ask = contextQuery(compute);
    expect([1, 3, 4].map((a) => ask({ a }, key))).toEqual(['odd', 'odd', 'even']);
    expect(compute).toHaveBeenCalledTimes(2);
  });

  test('keeps a result for each of several contexts that live side by side', () => {
    const compute = vi.fn((sheet: Sheet) => 2 * cell(sheet, 'a'));
    const ask = contextQuery(compute, { versions: 2 });
    expect([1, 2, 1, 2].map((a) => ask({ a }, key))).toEqual([2, 4, 2, 4]);
    expect(compute).toHaveBeenCalledTimes(2);
  });

  test('is not credited with what another reads during its pause', () => {
    let runs = 0;
    const ask = longQuery(function* (sheet: Sheet) {
      runs++;
      const a = cell(sheet, 'a');
      yield;
      return a + cell(sheet, 'b');
    });
    const sheet = { a: 1, b: 2, c: 3 };
    const steps = ask.inSteps(sheet, key);
    steps.next();
    cell(sheet, 'c');
    expect(steps.next()).toEqual({ done: true, value: 3 });
    expect([ask({ ...sheet, c: 0 }, key), runs]).toEqual([3, 1]);
    expect([ask({ ...sheet, b: 0 }, key), runs]).toEqual([1, 2]);
  });

  test('remembers nothing of a run that throws', () => {
    const ask = contextQuery((sheet: Sheet) => cell(sheet, 'a').toFixed(1));
    expect(() => ask({}, key)).toThrow(TypeError);
    expect(ask({ a: 1 }, key)).toBe('1.0');
  });
});
