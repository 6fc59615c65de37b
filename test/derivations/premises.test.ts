import { describe, expect, test } from 'vitest';
import { findingsIn, reportOn } from '../fixture';
import { alarmsIn, graphOf, lastClaim, slipped, sound } from './passages';

const r = String.raw;
const law = r`\frac{1}{u} + \frac{1}{v} = \frac{2}{R}`;
const result = r`v = \frac{R u}{«2|3» u - R}`;
/** More displays than are tried for being near, and a later formula that has the same letters. */
const between = [...'ABCDEF'].map((name) => `\n\nNext, $$ ${name} = h + k^2 $$`).join('');
const distance = `${between}\n\n`;

async function premisesOfLast(fixture: Parameters<typeof graphOf>[0]) {
  const graph = await graphOf(fixture);
  const { premises } = graph.findLast(({ claims }) => claims.length > 0)!.claims.at(-1)!;
  return premises.map((at) => `${graph[at].file.split('/').at(-1)}:${graph[at].line}`);
}

describe.each([
  ['main.tex', r`\begin{equation} ${law} \label{lens} \end{equation}`, r`\eqref{lens}`],
  ['main.tex', r`\begin{equation} ${law} \label{lens} \end{equation}`, r`Eq.~(\ref{lens})`],
  ['main.tex', r`\begin{equation} ${law} \label{lens} \end{equation}`, r`\cref{other,lens}`],
  [
    'main.tex',
    r`\newcommand{\eq}[1]{(\ref{eq:#1})} \begin{equation} ${law} \label{eq:lens} \end{equation}`,
    r`\eq{lens}`,
  ],
  ['main.tex', r`\begin{equation} ${law} \end{equation}`, '(1)'],
  ['main.md', r`$$ ${law} \tag{2.7} $$`, '(2.7)'],
  ['main.qmd', r`$$ ${law} $$ {#eq-lens}`, '@eq-lens'],
  ['main.md', r`$$ ${law} $$ (lens)`, '{eq}`lens`'],
  ['main.Rmd', r`$$ ${law} (\#eq:lens) $$`, r`\@ref(eq:lens)`],
])('a premise in %s, written %s and cited as %s', (file, display, citation) => {
  const text = `${display}${distance}By ${citation}, $$ ${result} $$`;

  test('is found, and shows the slip', async () => {
    expect(await premisesOfLast({ [file]: sound(text) })).toEqual([`${file}:1`]);
    expect((await alarmsIn({ [file]: slipped(text) })).map(({ code }) => code)).toEqual(['does-not-follow']);
  });
});

test('a definition with := in an earlier file is a premise', async () => {
  const files = r`//- main.tex
\documentclass{article} \begin{document} \input{a} \input{b} \end{document}
//- a.tex
Write \[ \kappa := \frac{m \omega^2}{2} + g \]
//- b.tex
The energy is \[ U = \kappa q^2 + c. \]
Hence \[ U = \frac{m \omega^2 q^2}{«2|4»} + g q^2 + c. \]`;
  expect(await premisesOfLast(sound(files))).toEqual(['a.tex:1', 'b.tex:1']);
  const [alarm] = await alarmsIn(slipped(files));
  expect(alarm.related.map(({ file }) => file)).toEqual(['/project/a.tex', '/project/b.tex']);
});

test('the message names the premises by label, and gives values at which they hold', async () => {
  const text = r`\begin{equation} ${law} \label{eq:lens} \end{equation} Solving \eqref{eq:lens} gives \[ ${result} \]`;
  const [{ message }] = await alarmsIn(slipped(text));
  expect(message).toMatch(
    /^This does not follow from eq:lens \(line 1\)\. At .* Change 3 ?u to 2 ?u to make it follow\.$/,
  );
  const at = Object.fromEntries(
    [...message.matchAll(/(\w) = (-?[\d.]+\d|\d)/g)].map(([, name, value]) => [name, +value]),
  );
  const [left, right] = /sides are (\S+) and (\S+)\. /.exec(message)!.slice(1).map(Number);
  const R = at.R ?? 2 / (1 / at.u + 1 / left);
  expect(1 / at.u + 1 / left).toBeCloseTo(2 / R, 3);
  expect(right).toBeCloseTo((R * at.u) / (3 * at.u - R), 3);
});

test.each([
  ['is simply new', r`Hence \[ v = R \sqrt{u^2 + 3 R^2} \]`],
  ['has a symbol of its own', r`Hence \[ v = \frac{R u}{n u - R + d} \]`],
  ['is supposed', r`Suppose that \[ ${slipped(result)} \]`],
  ['is shown as a mistake', r`It is wrong to conclude that \[ ${slipped(result)} \]`],
  ['is a congruence', r`Hence \[ ${slipped(result)} \pmod 7 \]`],
])('an equation that %s draws nothing', async (_, line) => {
  const text = r`We have \[ ${law}. \] ${line}`;
  expect(await alarmsIn(text)).toEqual([]);
  expect((await graphOf(text)).flatMap(({ claims }) => claims).filter(({ state }) => state === 'derived')).toEqual([]);
});

describe('bad premises prove nothing', () => {
  test('two that lead round in a circle', async () => {
    const text = r`\[ a = b + c \] \[ b = a - c \] Hence \[ a = 3 b c + c^2 \]`;
    expect((await lastClaim(text)).state).toBe('unchecked');
  });

  test('two that contradict one another', async () => {
    const text = r`\begin{align} a + b &= k \label{x} \\ a + b &= k + 1 \label{y} \end{align}
      From \eqref{x} and \eqref{y}, \[ a^2 = 5 b k \]`;
    expect((await lastClaim(text)).state).toBe('unchecked');
  });

  test('two that hold together only where a symbol vanishes', async () => {
    const text = r`\begin{align} p &= m v \label{x} \\ p &= 2 m v \label{y} \end{align}
      From \eqref{x} and \eqref{y}, \[ p v = 7 m v^2 + p \]`;
    expect((await lastClaim(text)).state).not.toBe('derived');
  });

  test('a later equation is no premise, so two forms do not vouch for each other', async () => {
    const text = r`By \eqref{b}, \begin{equation} ${law} \label{a} \end{equation}
      By \eqref{a}, \begin{equation} ${sound(result)} \label{b} \end{equation}`;
    expect((await graphOf(text)).map(({ claims }) => claims[0].premises)).toEqual([[], [0]]);
  });

  test('a function whose slope is given by itself ends the search, and nothing else', async () => {
    const { skipped } = await reportOn(
      r`\[ f'(x) = a f(x) f'(2x) \] Hence \[ \frac{d}{dx} f(ax + b) = a f'(ax + b) + f''(x) \]`,
    );
    expect(skipped).toEqual([]);
  });
});

describe('a result is no restatement', () => {
  const energy = r`\begin{equation} E = \frac{1}{2} m v^2 + m g h \label{e} \end{equation}`;

  test('of the equation that it was worked out from', async () => {
    expect(await findingsIn(r`${energy} Multiplying \eqref{e} by two gives \[ 2E - 2 m g h = m v^2 \]`)).toEqual([]);
    expect(await findingsIn(r`${energy} The balance reads \[ 2E - 2 m g h = m v^2 \]`)).toEqual([
      'main.tex:1 equivalent',
    ]);
  });

  test('of its own announcement', async () => {
    const text = r`We will show that ${energy} The parts are \[ K = \frac{1}{2} m v^2, \quad U = m g h \] and \[ E = K + U. \]
      Hence \[ E = \frac{1}{2} m v^2 + m g h \]`;
    expect((await findingsIn(text)).filter((finding) => finding.startsWith('main.tex:2'))).toEqual([]);
  });
});

test('rows of one display do not vouch for each other', async () => {
  const text = r`We have \begin{align} \gamma &= \frac{C_p}{C_v} \\ C_v &= \frac{R}{\gamma - 1} \\ C_p &= \frac{\gamma R}{\gamma - 1} \end{align}`;
  const graph = await graphOf(text);
  for (const [at, { claims }] of graph.entries()) expect(Math.max(-1, ...claims[0].premises)).toBeLessThan(at);
  expect(graph[2].claims[0].state).toBe('derived');
});

test('one case does not give the general formula', async () => {
  const text = r`Take \[ i = 1. \] Then \[ \mathbb{E}(S_i) = \theta. \] Hence \[ \mathbb{E}(S_i) = \frac{\theta}{i}. \]`;
  expect((await lastClaim(text)).state).not.toBe('derived');
});

test('a stated derivative needs no word to promise it', async () => {
  const text = r`The function \[ f(x, y) = \sin(2x - 3y^2) \] has the slope \[ \frac{\partial f}{\partial y} = -6«y|» \cos(2x - 3y^2). \]`;
  expect(await alarmsIn(sound(text))).toEqual([]);
  expect(await alarmsIn(slipped(text))).toHaveLength(1);
});

test.each([
  [
    'a trial solution that has been replaced',
    r`We guess \[ y_p = A e^{3x}. \] That fails, and we modify the guess to $y_p = A x e^{3x}$. So
      \[ y_p'' - 9 y_p = 6 A e^{3x} + 9 A x e^{3x} - 9 A x e^{3x}. \]`,
  ],
  [
    'the next differential equation',
    r`One solution is \[ y(x) = C e^{-k x}. \] Next, take the equation \[ \frac{d^2 y}{dx^2} = -k^2 y. \]`,
  ],
  [
    'another limit than that of the display before',
    r`The wave is \begin{equation} j = \frac{c (e^{a u} - e^{-(1 - a) u})}{1 + (c / L)(e^{a u} + e^{-(1 - a) u})}. \label{w} \end{equation}
For $c \gg L$ we recover \[ j = L \tanh\frac{u}{2}. \]
Far on one side, \eqref{w} takes the form \[ \frac{1}{j} = \frac{1}{K} + \frac{1}{L}, \qquad K = c e^{a u}. \]`,
  ],
  [
    'upper indices of a basis',
    r`Hence \begin{align} I (\mathsf e^0 \mathsf e^3) &= \mathsf e^1 \mathsf e^2, \\ I (\mathsf e^1 \mathsf e^2) &= -\mathsf e^0 \mathsf e^3, \\
      I (\mathsf e^1 \mathsf e^3) &= \mathsf e^0 \mathsf e^2. \end{align}`,
  ],
])('%s draws nothing', async (_, text) => {
  expect(await alarmsIn(text)).toEqual([]);
});

test.each([
  ['holds whatever its premise gives', r`Let \[ |S| = M. \] Then \[ \left(1 + \frac{2}{M}\right)^M \approx e^2. \]`],
  ['has a factor of unknown sign', r`Suppose \[ a < b + h. \] Then \[ k a < k (b + h). \]`],
  [
    'dies away as its premise does, at another rate',
    r`We have \[ g(t) = A e^{-k t} \cos(k t). \] Hence \[ g(t) \approx A e^{-3 k t} \cos(2 k t). \]`,
  ],
  [
    'is about another numbered member',
    r`We have \[ C(z_1) = a z_1 + b z_1 z_2. \] Hence \[ C(z_2) = a z_2 + b z_2^2. \]`,
  ],
  [
    'would need an operator to be divided out',
    r`We have \[ \hat U \hat\rho \hat U^\dagger = \hat\rho. \] Hence \[ \hat U \hat\sigma \hat U^\dagger = \hat\sigma. \]`,
  ],
  [
    'has the right sign only where a factor is positive',
    r`We have \[ s = \operatorname{sgn}(a - b). \] Hence \[ s = \operatorname{sgn}(a c - b c). \]`,
  ],
  [
    'has a slope that only a cancellation makes zero',
    r`We have \[ p = \rho v. \] Hence \[ \nabla\left(\frac{p}{\rho}\right) \cdot w + a \rho = \rho a. \]`,
  ],
])('a claim that %s is not said to follow', async (_, text) => {
  expect((await lastClaim(text)).state).not.toBe('derived');
});

test('a side that comes to nothing is not mended by adding the other side', async () => {
  const text = r`The balance is \begin{equation} a (u + v)^2 = b (u - v) + h \label{a} \end{equation}
    By \eqref{a}, \[ \ln \frac{a (u + v)^2 - h}{b (u - v)} = -1 \]`;
  expect((await alarmsIn(text)).map(({ message }) => message).join()).not.toContain('Insert - 1');
});
