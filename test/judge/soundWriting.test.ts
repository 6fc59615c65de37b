import { describe, expect, test } from 'vitest';
import { bothVersions, rows } from '../findings/marked';
import { findingsIn, reportOn } from '../fixture';
import { listRegions } from '../../server/src/features/list';

async function warningsIn(text, name = 'main.tex') {
  return (await findingsIn({ [name]: text })).filter((finding) => !/duplicate|equivalent/.test(finding));
}

async function readingsOf(text) {
  const { snapshot } = await reportOn(text);
  return listRegions(snapshot, snapshot.documents[0]).flatMap(({ formulas }) =>
    formulas.map(({ standardized }) => standardized),
  );
}

describe('notation is read as its author meant it', () => {
  test.each([
    [String.raw`\begin{multline} s = p - \\ - q \end{multline}`, String.raw`$s = p - q$`],
    [String.raw`\begin{align} s &= p \pm \\ &\pm q \end{align}`, String.raw`$s = p \pm q$`],
    [String.raw`\begin{align} s &= p + \\ &- q \end{align}`, String.raw`$s = p - q$`],
    [
      String.raw`\[ \pm u \qquad \pm \frac{2w}{4} = \pm\frac{w}{2} \]`,
      String.raw`$\pm u$ $\pm \frac{2w}{4} = \pm\frac{w}{2}$`,
    ],
    [String.raw`\[ \sum_i c_i n_i \otimes n_i \]`, String.raw`\[ \sum_i (c_i n_i \otimes n_i) \]`],
    [String.raw`\[ \sum_i c_i n_i \otimes m \]`, String.raw`\[ (\sum_i c_i n_i) \otimes m \]`],
    [String.raw`\[ \sum_i a_i \otimes \sum_j c_{ij} b_j \]`, String.raw`\[ \sum_i (a_i \otimes \sum_j c_{ij} b_j) \]`],
    [String.raw`\[ \sum_i a_i \otimes \sum_i b_i \]`, String.raw`\[ (\sum_i a_i) \otimes (\sum_i b_i) \]`],
    [String.raw`\[ u = h(z") \]`, String.raw`\[ u = h(z'') \]`],
    [String.raw`$R = 9 G M / 4 c^2$`, String.raw`$R = \frac{9GM}{4c^2}$`],
    [String.raw`$E = 1/2 m v^2$`, String.raw`$E = \frac{1}{2} m v^2$`],
    [String.raw`\[ u = "z" \]`, String.raw`\[ u = z \]`],
  ])('%s', async (written, meant) => {
    expect(await readingsOf(written)).toEqual(await readingsOf(meant));
  });
});

describe('each draws no warning as it was written, and one with the slip in it', () => {
  test.each(rows`
    \[ V = \int_0^2 \int_0^{r\cos\psi/2} r \, dz \, dr = \int_0^2 \frac{1}{2} r^2 \cos\psi \, dr = \frac{«5|4»}{3} \cos\psi \]
    The mass is $m = 3 \times 2.004(2) = 6.012(6)$ grams, and $3 \times 2.004 = «6.12|6.012»$.
    The total is \[ P = 0.67 \cdot 0.03 + 0.33 \cdot 0.10 = 0.02 + «0.08|0.03» \]
    Suppose first that $c = 0$. Then \[ d = |\sqrt{c_n + 4} - \sqrt{c} - 2| = |\sqrt{c_n + 4} «+|-» 2| \]
    The number of incorrect answers is $E = 10(1-s) + 10(1-2s) = 20 - «20s|30s»$.
    \[ 3u + 5 = 12w + v^2 \implies 3u = 12w + v^2 «+|-» 5 \]
    \[ \lim_{n\to\infty} \frac{n^2+5n+1}{3n^2-n} = \lim_{n\to\infty} \frac{1«-|+»5/n+1/n^2}{3-1/n} = \frac13 \]
    We find $y$ from \[ z = (y+2)^2 = y^2 + «3|4»y + 4. \]
    \[ S = \sum_{i=1}^{n_i} a_«j|i» \]
    \[ Z = \int «f(x) g(x)|\delta^2 f \, W[f]» \]
    The items $iv)$ and $\gamma = «(|»a + b$ follow.
    \[ R_{\mu\nu} = \partial_{(\mu} (h_{\nu)} - \partial_{\nu)} h) + «[|»g \]
  `)('%s', async (text) => {
    const { wrong, right } = bothVersions(text);
    expect(await warningsIn(right)).toEqual([]);
    expect(await warningsIn(wrong)).not.toEqual([]);
  });
});

describe('a formula that is not its author’s claim draws no warning', () => {
  const wrong = String.raw`$\sqrt{t^4 + 9t^6} = t^2\sqrt{1 + 9t^3}$`;
  test.each([
    String.raw`\begin{checkboxes} \choice ${wrong} \end{checkboxes}`,
    String.raw`Which of these is correct? \begin{enumerate} \item $t = t$ \item ${wrong} \end{enumerate}`,
    String.raw`Circle the one that is valid. (a) $t = t$ \quad (b) ${wrong}`,
    `A friend claims that ${wrong}.`,
    `On the board stands ${wrong}. Is that right?`,
    `The formula was printed as ${wrong} in the first edition.`,
    `Determine all $t$: ${wrong}.`,
  ])('%s', async (text) => {
    expect(await warningsIn(text)).toEqual([]);
  });

  test('nor does a choice in a Markdown list', async () => {
    expect(await warningsIn(`Select every true statement.\n\n- $t = t$\n- ${wrong}\n`, 'main.md')).toEqual([]);
  });

  test.each([
    String.raw`These are needed below. \begin{enumerate} \item $t = t$ \item ${wrong} \end{enumerate}`,
    `We have ${wrong}. Is the right side ever smaller than the left one?`,
    `Students of optics will know that ${wrong}.`,
  ])('but its own does: %s', async (text) => {
    expect(await warningsIn(text)).toEqual(['main.tex:1 wrong-step']);
  });
});

test.each(rows`
  The increments of $h$ give \[ \frac{\Delta h^{-1}}{\Delta s} = \frac{\Delta s}{\Delta h} = \frac{1}{\frac{\Delta h}{\Delta s}}. \]
  \[ \lim_{n\to\infty} \frac{n^2+3n+1}{(2n+1)(2n+5)} = \lim_{n\to\infty} \frac{n^2}{4n^2} = \frac14 \]
  \[ \xymatrix{ A \ar@{^{(}->}[r] & B } \]
  \[ 0 \le w \bot z \ge 0 \]
  \[ \lim_{m\to\infty} \frac{(-1)^m}{5m+1} = \lim_{m\to\infty} \frac{1}{5m+1} = 0 \]
  \[ w(t) / \hspace{-3mm} \equiv 0 \]
  \[ e(T, \mu_i) = \sum_i \mu_i n_i - P \]
  \[ \mathbf{f} = \mathbf{K} \cdot \mathbf{u} \]
  \[ d = \exp(a) \circ \frac{e - \exp \circ b}{b} \]
`)('sound: %s', async (text) => {
  expect(await warningsIn(text)).toEqual([]);
});

test.each(['\\newmathcommand', '\\renewmathcommand', '\\declaremathcommand'])('%s defines a macro', async (define) => {
  expect(await readingsOf(String.raw`${define}{\c}[1]{\mathcal{#1}} \[ \c{F} = 2 a \]`)).toEqual(
    await readingsOf(String.raw`\[ \mathcal{F} = 2 a \]`),
  );
});
