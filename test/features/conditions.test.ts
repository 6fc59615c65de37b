import { describe, expect, test } from 'vitest';
import { compare } from '../../server/src/features/compare';
import { parseFormula } from '../../server/src/formula/read';
import { findingsIn } from '../fixture';

const r = String.raw;
const congruence = r`a^2 + 3 a b + b^2 \equiv c + 1`;
const law = r`f(x) = \frac{x^2 + a x}{n + 1}`;
const rewritten = r`(n + 1) f(x) = x (x + a)`;
const verdictOn = (a: string, b: string) => compare(parseFormula(a), parseFormula(b));
const both = (a: string, b: string) => `\\[ ${a} \\]\n\\[ ${b} \\]\n`;

const differing = [
  [r`${congruence} \pmod 5`, r`${congruence} \pmod 7`],
  [r`${congruence} \pmod 5`, congruence],
  [r`${congruence} \mod{5}`, r`${congruence} \quad (\mathrm{mod}\ 7)`],
  [r`${law}, \quad x > 0`, r`${law}, \quad x < 0`],
  [r`${law} \quad (x > 0)`, r`${law} \quad (x \ge 0)`],
  [r`${law} \text{ for } x > 0`, r`${rewritten} \text{ for } x < 0`],
  [r`${law}, \quad x > 0`, r`${law}, \quad 0 < x < 1`],
  [r`${law}, \quad x > 0`, r`${law}, \quad a > 0`],
  [r`${law} \quad \forall x \in [1, 2]`, r`${law} \quad \forall x \in [0, 1]`],
  [r`${law}, \quad n \in \mathbb{N}`, r`${law}, \quad n \in \mathbb{Z}`],
  [r`${law} \text{ as } x \to 0`, r`${law} \text{ as } x \to \infty`],
  [r`${law} \text{ at } x = 0`, r`${law} \text{ at } x = 1`],
  [r`${law}, \quad n = 0, 1, \dots`, r`${law}, \quad n = 2, 3, \dots`],
  [r`${law} \text{ if $n$ is odd}`, r`${law} \text{ for even } n`],
  [r`${congruence} \text{ (mod 5)}`, r`${congruence} \text{ (mod 7)}`],
  [r`${congruence} \text{ modulo } 5`, r`${congruence} \pod 7`],
  [r`${law}, \ n \text{ odd}`, r`${law}, \ n \text{ even}`],
  [r`${law} \qquad n \text{ odd}`, r`${law} \quad (n \text{ even})`],
  [r`${law} \quad \text{if n is odd}`, r`${law} \quad \text{for even n}`],
  [r`${law} \text{ in } \Omega`, r`${law} \text{ on } \partial \Omega`],
  [r`${law} \quad \text{on } [0, 1]`, r`${law} \quad \text{on} \quad [1, 2]`],
];
const agreeing = [
  [r`${congruence} \pmod 5 \quad \text{for } a > 0`, r`${congruence} \pmod 5 \text{ if } 0 < a`],
  [r`${congruence} \pmod 5, a > 0`, r`${congruence} \pmod 5 \quad \forall a > 0`],
  [r`${congruence} \pmod 8`, r`${congruence} \pmod{2^3}`],
  [r`${law}, \quad x > 0`, r`${law} \text{ for } 0 < x`],
  [r`${law}, \quad x > 0`, r`${law}, \quad x \in (0, \infty)`],
  [r`${law}, \quad |x| < 1`, r`${rewritten}, \quad -1 < x < 1`],
  [r`${law}, \quad x > 0`, law],
  [r`${law} \text{ for } x > 0 \text{ and } a > 0`, r`${law}, \quad x > 0`],
  [r`${law} \quad \text{(by parts)}`, r`${law} \quad \text{(by symmetry)}`],
  [r`${law} \quad \text{since } p = q`, r`${law} \quad \text{since } u = v`],
  [r`${law} \text{ if $n$ is odd}`, r`${law} \text{ for odd } n`],
  [r`${law} \quad \text{if n is odd}`, r`${law}, \quad n \text{ odd}`],
  [r`${law} \quad \text{(by Lemma B, for odd terms)}`, r`${law} \quad \text{(by Lemma B, for even terms)}`],
  [r`${congruence} \pmod{p^{kn}}`, r`${congruence} \mbox{ (mod $p^{kn}$)}`],
  [r`${law} \text{ in } \Omega`, r`${rewritten} \quad \text{on $\Omega$}`],
  [r`${law} \text{ in } \Omega`, law],
];

describe('a comparison', () => {
  test.each(differing)('tells %s from %s', async (a, b) => {
    expect([(await verdictOn(a, b)).verdict, (await verdictOn(b, a)).verdict]).toEqual(['different', 'different']);
  });

  test.each(agreeing)('takes %s for %s', async (a, b) => {
    expect([(await verdictOn(a, b)).verdict, (await verdictOn(b, a)).verdict]).toEqual(['equivalent', 'equivalent']);
  });

  test('says which of them differs, and that a condition was left out', async () => {
    const noteOn = async ([a, b]) => (await verdictOn(a, b)).assumptions;
    expect(await noteOn(differing[0])).toEqual(['Their moduli differ.']);
    expect(await noteOn(differing[3])).toEqual(['Their side conditions differ.']);
    expect(await noteOn([r`${law}, \quad x > 0`, law])).toEqual([
      'One has a side condition that the other leaves out.',
    ]);
  });

  test('renames the letters of the conditions too', async () => {
    expect(await verdictOn(r`y = x^2, \quad x > 0`, r`u = t^2, \quad t > 0`)).toMatchObject({ verdict: 'renamed' });
    expect(await verdictOn(r`y = x^2, \quad x > 0`, r`u = t^2, \quad t < 0`)).toMatchObject({ verdict: 'different' });
    expect((await verdictOn(r`a \equiv b \pmod n`, r`a \equiv b \pmod m`)).renaming).toEqual({ n: 'm' });
  });

  test('takes every modulus of a system, and that of a chain once', async () => {
    const system = (m: number) => r`x \equiv 2 \pmod 3 \\ x \equiv 1 \pmod ${m}`;
    expect((await verdictOn(system(5), system(7))).verdict).toBe('different');
    const chain = r`a \equiv b \pmod 5 \\ \equiv c \pmod 5`;
    expect((await verdictOn(chain, r`a \equiv b \equiv c \pmod 5`)).verdict).toBe('equivalent');
  });

  test('leaves open conditions that it cannot compare', async () => {
    expect((await verdictOn(r`${law}, \quad n \ge 1`, r`${law}, \quad n \in \mathbb{N}`)).verdict).toBe('unknown');
  });
});

describe('a restatement', () => {
  test.each(differing)('is not %s with %s', async (a, b) => {
    expect(await findingsIn(both(a, b))).toEqual([]);
  });

  test.each(agreeing)('is %s with %s', async (a, b) => {
    expect(await findingsIn(both(a, b))).toEqual([expect.stringMatching(/^main.tex:2 (duplicate|equivalent)$/)]);
  });

  test('is found among many that differ in their modulus', async () => {
    const moduli = [2, 3, 5, 7, 11, 13, 17, 13];
    expect(await findingsIn(moduli.map((m) => `\\[ ${congruence} \\pmod{${m}} \\]\n`).join(''))).toEqual([
      'main.tex:8 duplicate',
    ]);
  });

  test('keeps its modulus where the display goes on', async () => {
    const text = (m: number) =>
      both(r`${congruence} \pmod 5 \implies a = 0`, r`${congruence} \pmod ${m} \text{ and } b = 0`);
    expect([await findingsIn(text(7)), await findingsIn(text(5))]).toEqual([[], ['main.tex:2 duplicate']]);
  });

  test('heeds a condition that the sentence gives', async () => {
    const text = (second: string) => `\\[ ${law} \\] for $x > 0$. Also\n\\[ ${law} \\] for $${second}$.`;
    expect(await findingsIn(text('x < 0'))).toEqual([]);
    expect(await findingsIn(text('0 < x'))).toEqual(['main.tex:2 duplicate']);
  });
});

test('a formula with another modulus is no near-miss', async () => {
  const text = (modulus: number) =>
    r`\[ S = a^2 + 3 a b + k b^2 \pmod 5 \]
Recall that \[ S = a^2 + 4 a b + k b^2 \pmod ${modulus} \]`;
  expect(await findingsIn(text(7))).toEqual([]);
  expect(await findingsIn(text(5))).toEqual(['main.tex:2 near-miss']);
});
