import { expect, test } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { applyEdits, reportOn } from '../fixture';
import { underPreamble } from './listed';
import { readsAs, readsLike, table, tex } from './reading';

readsAs(
  'a number with an uncertainty is its value',
  tex`
  \num{1.23(4)} ⟹ 1.23
  \num{12.3(1.5)} + \num{1.2(3)(4)} + \num{1.2(3:4)} ⟹ (add 12.3 1.2 1.2)
  \num{1.23+-0.04} + \num{1.23 \pm 0.04} + \num{1,5 ± 0,1} ⟹ (add 1.23 1.23 1.5)
  \num{-6.674(2)e-11} ⟹ (neg (mul 6.674 (pow 10 (neg 11))))
  \SI{9.81(2)}{m} + \qty{9.81 +- 0.02}{m} ⟹ (add (mul 9.81 (unit:m)) (mul 9.81 (unit:m)))`,
);

readsLike(
  'every way to write a number is read',
  tex`
  \num{1.5d3} + \num{1.5D3} + \num{1.5E+3} ⟹ 1.5\times10^3 + 1.5\times10^3 + 1.5\times10^3
  \num{e3} + \num{.5} + \num{5.} + \num{12 345} + \tablenum{1\,000} ⟹ 10^3 + 0.5 + 5 + 12345 + 1000
  \num{+-5} ⟹ \pm5
  \num{2\pi} ⟹ 2\pi
  \num{2 x 3} + \numproduct{4x5x6} + \num{1/2} ⟹ 2\times3 + 4\times5\times6 + 1/2
  2\complexnum{1+2i} + 3\num{1-i2} ⟹ 2(1+2i) + 3(1-i2)
  \num[parse-numbers=false]{\sqrt{e}} ⟹ \sqrt{e}
  \numrange{1}{200} ⟹ [1, 200]
  \numlist{1;200;3} ⟹ (1, 200, 3)
  \ang{12,5} + \ang[angle-mode=arc]{3} + \SI{30}{\degree} ⟹ 12.5^\circ + 3^\circ + 30^\circ
  \ang{-1;2;3} ⟹ -(1 + \frac{2}{60} + \frac{3}{3600})^\circ`,
);

readsAs(
  'options, prefixes and powers are read in every command',
  tex`
  \qty[per-mode=symbol]{3}{\metre\per\second} ⟹ (mul 3 (unit:m/s))
  \SI[mode=text]{10}[\$]{\per\kilo\gram} ⟹ (mul 10 (unit:$/kg))
  \qty{1}{\kilo\gram\square\metre\per\second\squared} ⟹ (mul 1 (unit:kg·m^2/s^2))
  \qty{1}{kg.m^{2}/s^2} ⟹ (mul 1 (unit:kg·m^2/s^2))
  \qty{1}{\metre\second} + \qty{1}{\milli\second} ⟹ (add (mul 1 (unit:m·s)) (mul 1 (unit:ms)))
  \qty{2}{\per\second} ⟹ (mul 2 (unit:s^-1))
  \qty{2}{\raiseto{4}\henry\per\kelvin\tothe{5}} ⟹ (mul 2 (unit:H^4/K^5))
  \qty[sticky-per]{2}{\joule\per\mole\kelvin} ⟹ (mul 2 (unit:J/mol/K))
  \qty{2}{\femto\weber\of{a}\cancel\uA\highlight{red}\MeV} ⟹ (mul 2 (unit:fWb_a·μA·MeV))
  \SI{20}{^\circ C} + \SI{2}{\mathrm{km}} ⟹ (add (mul 20 (unit:°C)) (mul 2 (unit:km)))
  \qty{5}{\percent} ⟹ (percent 5)
  3\unit[sticky-per]{\metre} ⟹ (mul 3 (unit:m))
  \qtyrange{1}{2}{\metre} ⟹ (mul (list:[ ] 1 2) (unit:m))
  \qtyproduct{2 x 3}{\metre} ⟹ (mul 2 (mul 3 (unit:m·m)))`,
);

underPreamble('a quantity is the same in both versions', tex`\usepackage{siunitx}`, tex`\qty{3}\metre ⟹ \SI{3}{m}`);

underPreamble(
  'beside physics, \\qty is a quantity once it is copied',
  tex`\usepackage{siunitx,physics}\AtBeginDocument{\RenewCommandCopy\qty\SI}`,
  tex`\qty{3(1)}{\metre} ⟹ \SI{3}{m}`,
);

table(
  'what siunitx would refuse is not understood',
  tex`
  \num{2\cdot3}
  \num{1.2(}
  \SI{x}{m}`,
  (latex) => expect.soft(parseFormula(latex).problem, latex).toMatch(/is not given a number/),
);

test('a sound step with uncertainties draws nothing', async () => {
  expect((await reportOn(tex`\[ 2 \cdot \num{1.23(4)} = 2 \cdot 1.23 = \num{2.46(8)} \]`)).findings).toEqual([]);
});

test('a fix may mend a value, and leaves its uncertainty', async () => {
  const text = tex`\[ 2 \cdot 1.23 = 1.23 + 1.23 = \num{2.56(8)} \]`;
  const [{ fix }] = (await reportOn(text)).findings;
  expect(applyEdits(text, fix!.edits)).toBe(text.replace('2.56', '2.46'));
});

test.each([
  ['change what it counts in', tex`\[ 2 \cdot 1.26 = 1.26 + 1.26 = \num{25.2(8)} \]`],
  ['drop it', tex`\[ 12 \cdot 12 + 25 = 144 + 25 = 169 + \num{1.37(8)} \]`],
  [
    'replace it by another',
    tex`\usepackage{amsmath} \begin{equation}\label{a} y = \num{9.81(2)} \frac{t^2 + a t}{2 + b} \end{equation}
    \[ y = \num{9.81(5)} \frac{t^2 + a t}{2 + b} \]`,
  ],
])('no fix is offered that would %s', async (_, text) => {
  const { findings } = await reportOn(text);
  expect(findings).toHaveLength(1);
  expect(findings[0].fix).toBeUndefined();
  expect(findings[0].message).not.toMatch(/Change|Remove/);
});
