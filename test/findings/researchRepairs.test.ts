import { describe, expect, test } from 'vitest';
import { fixFor } from '../../server/src/checks/repairs/fix';
import { repairsUnder } from '../../server/src/checks/repairs/repair';
import { spelled } from '../../server/src/checks/repairs/spelling/pieces';
import { findingsIn, open } from '../fixture';
import { bothVersions, marked, rows } from './marked';

const r = String.raw;

async function isUndone(text: string) {
  const { wrong, right } = bothVersions(text);
  expect((await marked('wrong-step', wrong)).map(({ fixed }) => fixed)).toEqual([right]);
  expect(await findingsIn(right)).toEqual([]);
}

describe('the quick fix undoes the slip, and nothing is left to report', () => {
  test.each(rows`
    \[ M = (AB)^T + D^T = B^T A«|^T» + D^T \]
    \[ M = (\mathbf{A}\mathbf{B})^\top \mathbf{C} = \mathbf{B}«|^\top» \mathbf{A}^\top \mathbf{C} \]
    \[ M = (A^T B)^T E = B^T A«^T|» E \]
    \[ M = (A_1^T B)^T E = B^T A«^T|»_1 E \]
    \[ M = A^T E + B^T E = (A + B)«|^T» E \]
    \[ M = W^T (A + B)^T = W^T A^T + W«|^T» B^T \]
    Let $M$ and $N$ be real matrices, not necessarily symmetric. \[ E = (MN)^T A = N^T M«|^T» A \]
  `)('a transpose: %s', isUndone);

  test.each(rows`
    \newcommand{\T}{^{\mathsf{T}}} \[ M = (AB)\T E = B«|\T» A\T E \]
    \newcommand{\tp}[1]{{#1}^\top} \[ M = \tp{(AB)} E = \tp{B} «A|\tp{A}» E \]
    \[ M = (AB)^\top E = B^\top A«|^\top »E \]
    Take $\mathbf{x}^\intercal$. \[ \mathbf{A} = ((\mathbf{B} + \mathbf{C})^\intercal)^2 = («\mathbf{B}|\mathbf{B}^\intercal» + \mathbf{C}^\intercal)^2 \]
  `)('a transpose is typed as the author types it: %s', isUndone);

  test.each(rows`
    \[ M = (\mathbf{A}\mathbf{B})^{-1} \mathbf{C} = \mathbf{B}^{-1} \mathbf{A}«|^{-1}» \mathbf{C} \]
    \[ M = (\mathbf{A}^{-1}\mathbf{B})^{-1} \mathbf{C} = \mathbf{B}^{-1} \mathbf{A}«^{-1}|» \mathbf{C} \]
    \[ M = ((\mathbf{A}\mathbf{B})^{-1})^\top = \mathbf{A}^{«-1|-\top»} (\mathbf{B}^{-1})^\top \]
    \[ M = ((\mathbf{A}\mathbf{B})^{-1})^T = \mathbf{A}^«T|{-T}» (\mathbf{B}^{-1})^T \]
    \[ M = (\mathbf{A}\mathbf{B})^{-1} \mathbf{C}^T = \mathbf{B}^{-1} «(\mathbf{A}^T)^{-1}|\mathbf{A}^{-1}» \mathbf{C}^T \]
  `)('an inverse: %s', isUndone);

  test.each(rows`
    \[ r = (z + 2)(z^* + 1) = z z^* + z + 2z«|^*» + 2 \]
    \[ r = (z + 2)(z^* + 1) = z z^* + z«^*|» + 2z^* + 2 \]
    \[ r = (z + 2)(\bar z + 1) = z \bar z + z + 2«|\bar »z + 2 \]
    \[ r = (z + w)(\overline{z} + \overline{w}) = z \overline{z} + z «w|\overline{w}» + w \overline{z} + w \overline{w} \]
    \[ r = (z_1 + 1)(\bar{z}_1 + 2) = z_1 \bar{z}_1 + 2«\bar{z}|z»_1 + \bar{z}_1 + 2 \]
    \[ r = (z_1 + 2)(\bar{z}_1 + 1) = z_1 \bar{z}_1 + z_1 + 2«z|\bar{z}»_1 + 2 \]
  `)('a conjugate: %s', isUndone);

  test.each(rows`
    \[ M = (AB)^T + E^T = «A^T B^T|B^T A^T» + E^T \]
    \[ M = A^T (B + E) = A^T B + «E A^T|A^T E» \]
    \[ M = A^T (B + 2E) = A^T B + 2 «E \cdot A^T|A^T \cdot E» \]
    Let $A$, $B$ and $C$ be matrices. \[ M = (A B^{-1} C)^{-1} = «A^{-1} B C^{-1}|C^{-1} B A^{-1}» \]
    \[ \mathbf{v} = \mathbf{a} \times (\mathbf{b} + 2\mathbf{c}) = \mathbf{a} \times \mathbf{b} + 2«\mathbf{c} \times \mathbf{a}|\mathbf{a} \times \mathbf{c}» \]
    \[ \mathbf{v} = \mathbf{a} \times (\mathbf{b} + \mathbf{c}) = «|-»(\mathbf{b} + \mathbf{c}) \times \mathbf{a} \]
    \[ M = (\mathbf{A} \otimes \mathbf{B})^T = «\mathbf{B}^T \otimes \mathbf{A}^T|\mathbf{A}^T \otimes \mathbf{B}^T» \]
  `)('two factors: %s', isUndone);

  test.each(rows`
    \[ s = (x_i + 2x_j)(y_i + 1) = x_i y_i + 2x_«i|j» y_i + x_i + 2x_j \]
    \[ s = a_{ij}(x_j + y_j) = a_{ij} x_j + a_{«ji|ij»} y_j \]
    \[ s = w_{i,j+1}(x + y) = w_{i,j+1} x + w_{«j+1,i|i,j+1»} y \]
    \[ s = a_{k\ell}(x + y) = a_{k\ell} x + a_{«\ell k|k \ell»} y \]
    \[ s = (a_{11} + a_{12})(a_{21} + a_{22}) = a_{11} a_{21} + a_{11} a_{22} + a_{12} a_{21} + a_{«21|12»} a_{22} \]
    \[ s = F_{\mu\nu}(a + b) + F_{\nu\mu} = F_{\mu\nu} a + F_{«\nu\mu|\mu\nu»} b + F_{\nu\mu} \]
  `)('an index: %s', isUndone);

  test.each(rows`
    \[ M = 2 \begin{pmatrix} a & b \\ c & d \end{pmatrix} = \begin{pmatrix} 2a & «2c|2b» \\ «2b|2c» & 2d \end{pmatrix} \]
    \[ \begin{pmatrix}1&2\\3&4\end{pmatrix}\begin{pmatrix}1\\1\end{pmatrix} = \begin{pmatrix}«7\\3|3\\7»\end{pmatrix} \]
    \[ v = (1, 2, 3) t + (x, y, z) = (t + x, «3t + z, 2t + y|2t + y, 3t + z») \]
  `)('two entries: %s', isUndone);

  test.each(rows`
    \[ a - (b - c + d) = a - b «- c + d|+ c - d» \]
    \[ -2(x - y + z) = -2x «- 2y + 2z|+ 2y - 2z» \]
    \[ s = (-2)(x - y + z) + 1 = -2x «- 2y + 2z|+ 2y - 2z» + 1 \]
    \[ D = (a+b)^2 - (a^2 - 2ab + b^2) = (a+b)^2 - a^2 «- 2ab + b^2|+ 2ab - b^2» = 4ab \]
    \[ s = \frac{a}{n} - \frac{b - c + d}{n} = \frac{a - b «- c + d|+ c - d»}{n} \]
    \[ s = a - b + c - d = a - (b «+ c - d|- c + d») \]
  `)('a minus before a bracket: %s', isUndone);
});

test.each(rows`
  (AB)^\dagger E = B^\dagger A«|^\dagger» E
  (A^\dagger B)^\dagger E = B^\dagger A«^\dagger|» E
  (\mathbf{A}\mathbf{B})^{\mathrm{H}} = \mathbf{B}«|^{\mathrm{H}}» \mathbf{A}^{\mathrm{H}}
  \hat A \hat B + \hat B = \hat B + «\hat B \hat A|\hat A \hat B»
  [\mathbf A, \mathbf B + \mathbf E] = [\mathbf A, \mathbf B] + [«\mathbf E, \mathbf A|\mathbf A, \mathbf E»]
  F^{\mu\nu}(a + b) = F^{\mu\nu} a + F^{«\nu\mu|\mu\nu»} b
  F^{\mu\nu}(a + b) + x^{\mu\rho} = F^{\mu\nu} a + F^{\mu«\rho|\nu»} b + x^{\mu\rho}
`)('the search mends adjoints, operators and upper indices: %s', async (formula) => {
  const { wrong, right } = bothVersions(formula);
  const { snapshot } = await open(`$${wrong}$`);
  const [occurrence] = snapshot.occurrencesIn(snapshot.documents[0]);
  const { tree } = occurrence.formula;
  const [repair] = repairsUnder(tree.right, tree.left, {}, {});
  expect(spelled(wrong, fixFor(occurrence, repair)!.edits, { start: 0, end: wrong.length })).toBe(right);
});

test.each([
  [r`\[ M = (AB)^T E = B^T A E \]`, 'Change B^T A E to B^T A^T E'],
  [r`\[ s = a - (b - c + d) = a - b - c + d \]`, 'Change a - b - c + d to a - b + c - d'],
  [r`\[ v = (1, 2, 3) t + (x, y, z) = (t + x, 3t + z, 2t + y) \]`, 'Exchange 3t + z and 2t + y'],
])('the message of %s names the edit', async (text, title) => {
  expect((await marked('wrong-step', text))[0].message).toContain(`${title} to make them equal.`);
});

describe('sound text draws nothing', () => {
  test.each(rows`
    ⟦Both factors are symmetric.⟧ We go on. \[ M = (AB)^T E = B^T A E \]
    \[ M = (AB)^T E = B^T A E \] ⟦The first is a covariance.⟧
    ⟦Note that $A^T = A$. ⟧We go on. \[ M = (AB)^T E = B^T A E \]
    ⟦Every factor is a reflection.⟧ \[ M = (\mathbf{A}\mathbf{B})^{-1} \mathbf{C} = \mathbf{B}^{-1} \mathbf{A} \mathbf{C} \]
    ⟦The second number is real.⟧ \[ r = (z + w)(\bar z + \bar w) = z \bar z + z w + w \bar z + w \bar w \]
    ⟦All of them commute.⟧ \[ M = A^T (B + E) = A^T B + E A^T \]
    ⟦They act on different qubits.⟧ \[ M = A^T (B + E) = A^T B + E A^T \]
    ⟦The graph is undirected.⟧ \[ s = a_{ij}(x_j + y_j) = a_{ij} x_j + a_{ji} y_j \]
  `)('what stands between ⟦ and ⟧ is all that makes it so: %s', async (text) => {
    expect(await marked('wrong-step', text.replace(/[⟦⟧]/g, ''))).toEqual([]);
    expect(await marked('wrong-step', text.replace(/⟦.*?⟧/g, ''))).toHaveLength(1);
  });

  test.each(rows`
    \[ M = (\Sigma A)^T E = A^T \Sigma E \]
    \[ M = (P B)^T + E^T = B^T P^T + E^T = E^T + B^T P \]
    \[ G = ((H P H^T + R)^{-1} H)^T = H^T (H P H^T + R)^{-1} \]
    Let $A$ be an orthogonal matrix. \[ M = (AB)^{-1} E^T = B^{-1} A^T E^T \]
    \[ r = (a z + 1)^* + z = a z^* + 1 + z \]
    \[ s = \sigma_{ij}(u_j + v_j) = \sigma_{ij} u_j + \sigma_{ji} v_j \]
    \[ s = a_{ij} x_i x_j + a_{ji} x_i x_j = 2 a_{ij} x_i x_j \]
    \[ s = \sum_i \sum_j (a_{ij} + a_{ji}) x_i x_j = \sum_i \sum_j (a_{ij} + a_{ij}) x_i x_j \]
    \[ d = (a + k b, 2b + b) = (3b, k b + a) \]
    \[ J = \frac{d}{dx} x^T Q x = x^T (Q + Q^T) = 2 x^T Q \]
    \[ J = U^T \Lambda^{-1} (D U + E) = U^T D \Lambda^{-1} U + U^T \Lambda^{-1} E \]
    Take $Q^T A$. \[ J = A^T (Q + Q^T) + B = 2 A^T Q + B \]
    Take $\Lambda^T A$. \[ M = (\Lambda A)^T E = A^T \Lambda E \]
    \[ s = \mathbf{a}^T \cdot (\mathbf{u} - \mathbf{v}) \cdot (\mathbf{u}^T - \mathbf{v}^T) \cdot \mathbf{a} = \mathbf{a}^T \cdot (\mathbf{u} - \mathbf{v}) \cdot (\mathbf{u} - \mathbf{v})^T \cdot \mathbf{a} \]
    \[ s = (f_{xy} + f_{yx}) h + f_{xy} k = f_{xy} h + f_{xy} (h + k) \]
    \[ M = A^T B + E = A B + E \]
    \[ s = a + b - c + d = a + b + c - d \]
  `)('a property that goes without saying, or that the formula states: %s', async (text) => {
    expect(await marked('wrong-step', text)).toEqual([]);
  });
});
