import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expressions } from './expressions';
import { verdictOn } from './verdicts';

const seeded = { seed: 4, numRuns: Number(process.env.RUNS ?? 200) };

test.each([true, false])('a sound rewrite is never different, and mostly confirmed (thorough: %s)', (thorough) => {
  let confirmed = 0;
  const property = fc.property(expressions, ({ latex, rewritten }) => {
    const { verdict, counterexample } = verdictOn(latex, rewritten, { thorough, renaming: false });
    expect(verdict, JSON.stringify(counterexample)).not.toBe('different');
    confirmed += Number(verdict === 'equivalent');
  });
  fc.assert(property, seeded);
  expect(confirmed / seeded.numRuns).toBeGreaterThan(0.85);
});

test('a rewrite with a small term added is never matched', () => {
  const property = fc.property(expressions, fc.constantFrom('1', '0.001', '10^{-20}'), ({ latex, rewritten }, term) => {
    expect(verdictOn(latex, `${rewritten}+${term}`, { renaming: false }).verdict).not.toBe('equivalent');
  });
  fc.assert(property, { ...seeded, numRuns: seeded.numRuns / 2 });
});

test('a verdict is the same in both directions and on every run', () => {
  const signs = fc.constantFrom('', '=1', '<y');
  const property = fc.property(expressions, expressions, fc.boolean(), signs, (first, second, isRewrite, rest) => {
    const [a, b] = [first.latex + rest, (isRewrite ? first : second).rewritten + rest];
    const [forwards, backwards] = [verdictOn(a, b), verdictOn(b, a)];
    expect(verdictOn(a, b)).toEqual(forwards);
    expect([backwards.verdict, backwards.evidence]).toEqual([forwards.verdict, forwards.evidence]);
    expect(backwards.counterexample?.a).toBe(forwards.counterexample?.b);
  });
  fc.assert(property, { ...seeded, numRuns: seeded.numRuns / 2 });
});

test('every counterexample holds when it is recomputed to 60 digits', () => {
  let checked = 0;
  const property = fc.property(expressions, expressions, (first, second) => {
    const { counterexample } = verdictOn(first.rewritten, second.latex, { renaming: false });
    if (!counterexample) return;
    const [a, b] = [first, second].map(({ value }) => value(counterexample.at));
    // A rewritten form may be defined where the plain one is not.
    if (!a.isFinite() && first.rewritten !== first.latex) return;
    expect(a.minus(b).abs().gt(a.abs().times(1e-50))).toBe(true);
    for (const [value, shown] of [[a, counterexample.a] as const, [b, counterexample.b] as const])
      expect(value.minus(shown).abs().lte(value.abs().times(1e-5).plus(1e-50)), `${value} as ${shown}`).toBe(true);
    checked++;
  });
  fc.assert(property, seeded);
  expect(checked / seeded.numRuns).toBeGreaterThan(0.7);
});
