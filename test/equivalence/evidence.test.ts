import { expect, test } from 'vitest';
import { table } from '../formula/reading';
import { tex, treeOf, verdictOn } from './verdicts';

table(
  'a counterexample can be checked by hand',
  tex`
    (a+b)^2 ⟹ a^2+b^2 ⟹ a = 2, b = 3 ⟹ 25 ⟹ 13
    \sqrt{x^2} ⟹ x ⟹ x = -2 ⟹ 2 ⟹ -2
    \lceil x\rceil ⟹ \lfloor x\rfloor+1 ⟹ x = 0 ⟹ 0 ⟹ 1
    x<2 ⟹ x\le2 ⟹ x = 2 ⟹ false ⟹ true
    x+10^{-20} ⟹ x ⟹ x = 2 ⟹ 2.00000000000000000001 ⟹ 2
    \int_0^1f(x)^2dx ⟹ \left(\int_0^1f(x)dx\right)^2 ⟹ f(x) = x^2 ⟹ 0.2 ⟹ 0.111111
    \sum_{i=1}^na_ib_i ⟹ \sum_{i=1}^na_i\sum_{i=1}^nb_i ⟹ a_{i} = i^2, b_{i} = (i + 1)^2, n = 2 ⟹ 40 ⟹ 65
    \vec F=m\vec a ⟹ \vec F=2m\vec a ⟹ \vec{F} = (0, 4, 2), \vec{a} = (0, 2, 1), m = 2 ⟹ true ⟹ false
  `,
  (first, second, point, a, b) => {
    const { at, ...values } = verdictOn(first, second).counterexample!;
    const shown = Object.entries(at).map((entry) => entry.join(' = '));
    expect.soft({ point: shown.join(', '), ...values }).toEqual({ point, a, b });
  },
);

table(
  'a verdict says what it rests on, and when a pair agrees after all',
  tex`
    \sqrt{x^2} ⟹ x ⟹ different ⟹ They agree for positive values.
    \frac1x<1 ⟹ x>1 ⟹ different ⟹ They agree for positive values.
    |x-1| ⟹ x-1 ⟹ different ⟹
    \sin(x+2k\pi) ⟹ \sin x ⟹ different ⟹ They agree for whole values of k.
    \int\ln x\,dx ⟹ x\ln x ⟹ different ⟹ The values are those of the derivatives.
    \log 1000 ⟹ 3 ⟹ equivalent ⟹ log is to base 10.
    \log e^2 ⟹ 2 ⟹ equivalent ⟹
    e^{i\pi} ⟹ -1 ⟹ equivalent ⟹ i is the imaginary unit.
    \sigma(-z) ⟹ 1-\sigma(z) ⟹ equivalent ⟹ σ is the logistic function.
  `,
  (a, b, verdict, note) => {
    const judgement = verdictOn(a, b);
    expect.soft([judgement.verdict, judgement.assumptions?.join(' ') ?? ''], a).toEqual([verdict, note]);
  },
);

table(
  'the evidence is named',
  tex`
    a+b ⟹ b+a ⟹ standard-form
    a+a ⟹ 2a ⟹ numeric
    x=1 ⟹ x-1 ⟹ syntax
    \sqrt{x-2} ⟹ \sqrt{1-x} ⟹ none
  `,
  (a, b, evidence) => expect.soft(verdictOn(a, b).evidence, a).toBe(evidence),
);

test('identities match each other, but side by side only if their sides do', () => {
  const [a, b] = [tex`\sin 2x=2\sin x\cos x`, '(x+1)^2=x^2+2x+1'];
  expect(verdictOn(a, b).verdict).toBe('equivalent');
  expect(verdictOn(a, b, { sideBySide: true }).verdict).toBe('different');
});

test('assumptions narrow the points that are tried', () => {
  const under = (assumption: string) => verdictOn('|x-3|', 'x-3', { assumptions: [treeOf(assumption)] }).verdict;
  expect([under('x>3'), under(tex`x\in[4,5]`), under('x>0')]).toEqual(['equivalent', 'equivalent', 'different']);
});

test('a refutation that is asked for without its counterexample is still a refutation', () => {
  const pair = ['y = x^2 + 1', 'y = 2x^2 + 1'] as const;
  expect(verdictOn(...pair)).toMatchObject({ verdict: 'different', counterexample: { at: expect.anything() } });
  expect(verdictOn(...pair, { unexplained: true })).toEqual({ verdict: 'different', evidence: 'numeric' });
});
