import { expect, test } from 'vitest';
import { alarmsIn } from '../derivations/passages';
import { rows } from '../findings/marked';
import { caught, expectSilence, mended, slipped } from './passages';

const r = String.raw;

const learning = r`\newcommand{\vx}{\mathbf{x}}
The input $\vx$ has the density $q(\vx)$, and $p(\vx)$ is the prior, with $p(\vx) > 0$ and $q(\vx) > 0$.
The mean is $\mu_X = \frac{1}{N} \sum_{i=1}^N y_i$, the spread is $s = \sum_{i=1}^N (y_i - \mu_X)^2$, and $\mu_X < s$.
The losses are $\mathbb{E}_{D}[f(\vx)]$, $\mathbb{E}_{D}[g(\vx)]$, $\mathbb{E}_{D}[f(\vx) g(\vx)]$ and $\mathbb{E}_{D}[f(\vx)^2]$.
The steps are $d_1 = 1$, $d_1 + d_2$, $d_1 d_2$ and $d_1 > d_2$, with $\varepsilon > 0$, $1 - \varepsilon$ and $s (1 - \varepsilon)$.
`;

test.each(rows`
  Data are drawn from $q(«\vx→x»)$.
  Here $«\vx→x»$ is centred.
  \[ r = «\mathbb→\mathbf»{E}_{D}[f(\vx) + 1] \]
  \[ t = s + (y_1 - \mu_«X→x»)^3 \]
  \[ t = \sum_{i=1}^«N→n» y_i^2 \]
  \[ t = \frac{d«_→»1}{2} \]
  \[ t = 2 s (1 - «\varepsilon→\epsilon») \]
`)('the usual symbol is offered in %s', async (text) => {
  await mended('stray-symbol', learning + text);
});

test.each(rows`
  $\hat a_k^\dagger \hat a_k$, $[\hat a_k, \hat a_k^\dagger] = 1$, $\hat a_k v = 0$, $\hat a_k^\dagger v = w$. \[ M = \sum_k c_k \hat a_k^\dagger «\hat a→a»_k \]
  $y' + q(x) y = 0$, $q(x) > 0$, $q(x) y_1$, $w + q(x) y_1 v$, $p(x) + q(x)$, $p(x) y_2$. \[ u + p(x) w + q(«x→z») y_1 v = 0 \]
  $f^{(n)}(a)$, $f^{(n)}(x)$ and $f^{(n)}(c)$ give \[ c_n = \frac{f^«{(n)}→n»(0)}{n!}. \]
  \[ \Delta x = a_x - x, \qquad \Delta y = a_«y→x» - y \]
  \[ s = a_x (b_x + c_x) + a_y (b_y + c_«y→x») + a_z (b_z + c_z) \]
  The noise is $\varepsilon_i$. \[ Y_i = a + b x_i + \varepsilon«_i→» \]
`)('it is mended in %s', async (text) => {
  await mended('stray-symbol', text);
});

test.each(rows`
  Let $x \in \mathbb{R}$ be a number.
  Its entry $x_i$ is small.
  \[ \hat{s} = s + 1 \]
  \[ t = \sum_{j=1}^M w_j \]
  The value $q(\mathbf{z})$ is another.
  \[ r = \unknown q(x) \]
`)('a symbol of its own is left alone in %s', (text) => expectSilence(learning + text));

test.each(rows`
  $\mathbf{r}$, $\mathbf{r} + \mathbf{a}$, $\mathbf{r} - \mathbf{a}$, $2\mathbf{r}$ and $3\mathbf{r}$ give \[ V = \frac{k}{r^2}. \]
  \[ u_{rr} = u_{xx} x_r + u_{xy} y_r, \qquad u_{ss} = u_{yx} x_s + u_{yy} y_s \]
  \[ f_x = g_x(x, y) + x, \qquad f_y = g_y(x, y) + y \]
`)('nothing is stray in %s', expectSilence);

test('the finding counts the usual symbol, and links to its places', async () => {
  const found = await caught('stray-symbol', learning + r`Data are drawn from $q(«\vx→x»)$.`);
  expect(found.message).toMatch(/^x stands nowhere else in this file\. The formulas around it have \\vx 10 times/);
  expect(found.related.map(({ line }) => line)).toEqual([2, 2, expect.any(Number)]);
});

const paper = r`\documentclass{article} \begin{document}
Let $A \in \mathbb{R}^{n \times n}$, $C \in \mathbb{R}^{p \times n}$ and $L \in \mathbb{R}^{n \times p}$,
with the state $x \in \mathbb{R}^n$, the output $y \in \mathbb{R}^p$, the rate $\gamma$ and the noise $w \in \mathbb{R}^n$.
\[ y = C x, \qquad z = A x + \gamma w, \qquad e = x - z \]
\[ G = A - L C, \qquad S = C A C^\top, \qquad K = G A G^\top + L S L^\top \]
\[ u = G e + L y + \gamma w, \qquad s = e^\top K e + \gamma y^\top S y + u^\top A u \]
\[ J = s + x^\top K x + \gamma w^\top G w + z^\top A z + y^\top C K C^\top y + u^\top G e \]
\[ M = K + \gamma G A + A G^\top + L C K + K C^\top L^\top + \gamma A K A^\top \]
\[ t = J + s + x^\top M x + e^\top M e + u^\top M u + z^\top M z + w^\top M w \]
\[ N = M + \gamma K G + G^\top K A + L S C M + A M A^\top + \gamma L C A K \]
\[ q = t + x^\top N e + u^\top N z + \gamma w^\top N x + y^\top C N C^\top y \]
BODY \end{document}`;

test('in a paper that explains every symbol, one that it does not explain is held against those of its size', async () => {
  const found = await mended('stray-symbol', paper.replace('BODY', r`\[ v = L (y - «C→H» z) \]`));
  expect(found.message).toContain('Only C has the size or the dimension that is needed here');
});

test('there another case of a letter is enough', async () => {
  await mended('stray-symbol', paper.replace('BODY', r`\[ v = \frac{J}{1 + «\gamma→\Gamma»} \]`));
});

test('it is not where several symbols go unexplained', async () => {
  await expectSilence(slipped(paper.replace('BODY', r`\[ v = L (y - «C→H» z) + \alpha \beta \zeta w \]`)));
});

test('a wrong letter that also breaks the sizes is one finding', async () => {
  const found = await alarmsIn(
    r`With $\vec c$, $\vec c \cdot \vec a$, $2 \vec c$, $3 \vec c$ and $\vec c + \vec a$, \[ \vec b = \vec a + 2 c \]`,
  );
  expect(found).toHaveLength(1);
});
