import { describe, expect, test } from 'vitest';
import { findingsIn, reportOn } from '../fixture';

const r = String.raw;
const energy = r`E = \frac{1}{2} m v^2 + m g h`;
const display = (latex: string) => `\\[ ${latex} \\]\n`;
const both = (a: string, b: string) => display(a) + display(b);

describe('duplicate', () => {
  test('a display in another order restates the first, which is named by its label', async () => {
    const { findings } = await reportOn(both(r`${energy} \label{eq:energy}`, r`E = h g m + \frac12 v^2 m`));
    expect(findings).toMatchObject([{ code: 'duplicate', line: 2, evidence: 'standard-form', related: [{ line: 1 }] }]);
    expect(findings[0].message).toBe('This restates eq:energy (line 1).');
  });

  test('two diagrams are not restatements for having the same settings or parts', async () => {
    const diagram = (wire: string) => r`\xymatrix@C=0.8em@R=1em{ ${wire} \ar[r] & b \\ u = x^2 + a x + c & v }`;
    const piece = r`\def\box#1{*+<1em>{#1}="i"+<.4em,0em>;"i"-<.4em,0em> = k}`;
    expect(await findingsIn(piece + both(diagram(r`\box{a}`), diagram(r`\box{p + q}`)))).toEqual([]);
  });

  test('includes, not file names, say which is earlier', async () => {
    const main = r`\documentclass{book}\begin{document}\input{z}\input{a}\end{document}`;
    expect(await findingsIn({ 'main.tex': main, 'z.tex': display(energy), 'a.tex': display(energy) })).toEqual([
      'a.tex:1 duplicate',
    ]);
  });

  test('a notebook restates LaTeX, and the place has its cell', async () => {
    const cells = [
      { cell_type: 'code', source: ['x = 1'] },
      { cell_type: 'markdown', source: ['Energy:\n', `$$${energy}$$`] },
    ];
    const { findings } = await reportOn({ 'a.tex': display(energy), 'b.ipynb': JSON.stringify({ cells }) });
    expect(findings).toMatchObject([{ code: 'duplicate', cell: 2, line: 2 }]);
  });

  test('the conclusion of a chain can be restated', async () => {
    expect(await findingsIn(both(r`E = K + U = \frac{1}{2} m v^2 + m g h`, energy))).toEqual(['main.tex:2 duplicate']);
  });

  test('a chain that sets out from an earlier formula says so, and two that set out alike are left alone', async () => {
    const { findings } = await reportOn(both(energy, `${energy} = K + U`));
    expect(findings.map(({ message }) => message)).toEqual(['A step of this chain restates the formula at line 1.']);
    expect(await findingsIn(both(`${energy} = K + U`, `${energy} = W`))).toEqual([]);
  });

  test('small displays, inline math and the rows of one display are left alone', async () => {
    expect(await findingsIn(both('x = 1', 'x = 1'))).toEqual([]);
    expect(await findingsIn(`$${energy}$ and $${energy}$`)).toEqual([]);
    expect(await findingsIn(r`\begin{gather} ${energy} \\ ${energy} \end{gather}`)).toEqual([]);
  });

  test('a finding links to the first occurrence and at most nine others', async () => {
    const { findings } = await reportOn(display(energy).repeat(15));
    expect(findings.at(-1)!.related.map(({ line }) => line)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });
});

describe('equivalent', () => {
  const cosineRule = r`c^2 = a^2 + b^2 - 2 a b \cos\gamma + \frac{a}{b + 1}`;

  test('a rearranged equation is confirmed by evaluation', async () => {
    const { findings } = await reportOn(both(energy, '2E - 2 m g h = m v^2'));
    expect(findings).toMatchObject([{ code: 'equivalent', line: 2, evidence: 'numeric' }]);
  });

  test('a large formula in other letters comes with its mapping', async () => {
    const { findings } = await reportOn(both(cosineRule, r`c^2 = p^2 + q^2 - 2 p q \cos\gamma + \frac{p}{q + 1}`));
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining('with p for a and q for b')]);
  });

  test('a small formula in other letters is no finding', async () => {
    expect(await findingsIn(both('y = a x^2 + b x', 'z = p t^2 + q t'))).toEqual([]);
  });

  test('results that only share their value are not each other', async () => {
    const [first, second] = [r`\lim_{x \to 1} \frac{x^2 - 1}{x - 1}`, r`\lim_{t \to 0} \frac{\sin 2t}{t}`];
    expect(await findingsIn(both(`${first} = 2`, `${second} = 2`))).toEqual([]);
    expect(await findingsIn(both(`L = ${first}`, `L = ${second}`))).toEqual([]);
    expect(await findingsIn(both(r`\lim_{x \to c} f(x) = 8 - c^2 + c`, 'f(c) = 8 - c^2 + c'))).toEqual([]);
    expect(
      await findingsIn({ 'a.tex': display('3x^2 - 12 + x = x'), 'b.tex': display('x^2 + 1 + 2x = 5 + 2x') }),
    ).toEqual([]);
    expect(await findingsIn(both(r`\cos(\frac{\pi}{2} - t) = \sin t`, r`\sin(t + 2\pi) = \sin t`))).toEqual([]);
  });

  test('an identity about the same thing may come in another form', async () => {
    const slope = r`\frac{d}{dx} \tan(2x)`;
    const text = both(r`${slope} = 2 \sec^2(2x)`, r`${slope} = \frac{2}{\cos^2(2x)}`);
    expect(await findingsIn(text)).toEqual(['main.tex:2 equivalent']);
  });

  test('two true identities are not each other', async () => {
    expect(await findingsIn(both('(a+b)^2 = a^2 + 2ab + b^2', '(a+b)(a-b) = a^2 - b^2'))).toEqual([]);
    expect(await findingsIn(both(r`2 \cdot 3 + 4 \cdot 5 = 26`, r`7 \cdot 8 - 6 \cdot 5 + 1 = 27`))).toEqual([]);
  });
});

describe('files that share most of their displays', () => {
  const displays = (count: number) =>
    Array.from({ length: count }, (_, i) => display(`y_{${i}} = x^{${i + 2}} + ${i + 3} x + z`)).join('');

  test('are noted once, and their findings are hints', async () => {
    const { findings, twins } = await reportOn({ 'notes.tex': displays(10), 'slides.tex': displays(10) });
    expect(twins).toMatchObject([{ shared: 10 }]);
    expect(findings.map(({ severity }) => severity)).toEqual(Array(10).fill('hint'));
  });

  test('count what they share in both directions', async () => {
    const labelled = displays(10).replace(/(y_\{[0-2]\}.*?) \\\]/g, '$1 \\label{eq} \\]');
    const { findings, twins } = await reportOn({ 'notes.tex': displays(10), 'slides.tex': labelled });
    expect(findings.map(({ severity }) => severity)).toEqual(Array(10).fill('hint'));
    expect(twins).toMatchObject([{ shared: 10, later: { path: '/project/slides.tex' } }]);
  });

  test('need ten in common', async () => {
    const { findings, twins } = await reportOn({ 'notes.tex': displays(9), 'slides.tex': displays(9) });
    expect(twins).toEqual([]);
    expect(findings.map(({ severity }) => severity)).toEqual(Array(9).fill('information'));
  });
});

test('findings past the limit for a file are counted, not listed', async () => {
  const { findings, skipped } = await reportOn(display(energy).repeat(1011));
  expect(findings).toHaveLength(1000);
  expect(skipped).toMatchObject([{ reason: '10 findings past the limit of 1000 for a file' }]);
});

test('a research formula in another form and other letters is found without the model, and one with a slip is not', async () => {
  const first = r`\partial_t (\rho u) = -\nabla\cdot(\rho u^2) - \nabla p + \int_0^t K(t - s) \bar f(s) \, ds`;
  const second = (sign: string) =>
    r`\frac{\partial (n v)}{\partial \tau} + \nabla P ${sign} \operatorname{div}(n v^2) = \int_0^\tau g(x) G(\tau - x) \, dx`;
  expect(await findingsIn(both(first, second('+')))).toContain('main.tex:2 equivalent');
  expect(await findingsIn(both(first, second('-')))).not.toContain('main.tex:2 equivalent');
});
