import { describe, expect, test } from 'vitest';
import { standardAt, standardInWords, withDollars } from '../../server/src/features/standard';
import { parseFormula } from '../../server/src/formula/read';
import { shippedLibrary } from '../../server/src/library/library';
import { listOfProfiles, listOfStatements } from '../../server/src/recognition/patterns/listed';
import { patternsFrom, patternsOf, readStatements } from '../../server/src/recognition/patterns/pattern';
import profiles from '../../server/src/recognition/patterns/profiles.json';
import statements from '../../server/src/recognition/patterns/statements.json';
import { recognize, recognizeFormula } from '../../server/src/recognition/recognize';
import { open } from '../fixture';

const r = String.raw;

async function recognized(lead: string, formula: string) {
  const { snapshot, cursor } = await open(`${lead}\n\\[ ‸${formula} \\]\n`);
  return recognize(snapshot, snapshot.occurrenceAt(cursor)!.occurrence);
}

describe('a standard formula is recognized', () => {
  test.each([
    [
      'with a sum for a symbol',
      'normal density',
      '',
      r`p = \frac{1}{\sqrt{2\pi(a^2 + s^2)}} e^{-\frac{(y - w z)^2}{2(a^2 + s^2)}}`,
    ],
    ['in another algebraic form', 'logistic function', 'The sigmoid is', r`s = \frac{e^u}{e^u + 1}`],
    [
      'with its square multiplied out',
      'normal density',
      'It is Gaussian:',
      r`p = \frac{1}{\sqrt{2\pi} s} e^{(2 y m - y^2 - m^2)/(2 s^2)}`,
    ],
    ['with j for i and without a range', 'discrete Fourier transform', '', r`X[m] = \sum_k x[k] e^{-j 2\pi k m / N}`],
    [
      'with angle brackets for means',
      'variance in terms of moments',
      '',
      r`\operatorname{Var}(v) = \langle v^2 \rangle - \langle v \rangle^2`,
    ],
    [
      'with one more condition throughout',
      "Bayes' rule",
      '',
      r`p(w \mid D, H) = \frac{p(D \mid w, H) p(w \mid H)}{p(D \mid H)}`,
    ],
    ['with subscripts for derivatives', 'wave equation', 'The wave equation is', r`w_{tt} = a^2 w_{xx}`],
    ['with its terms moved', 'law of cosines', '', r`\cos\phi = \frac{r^2 + s^2 - d^2}{2 r s}`],
    ['with primes for transposes', 'Kalman gain', 'The Kalman gain is', r`L = S C' (C S C' + V)^{-1}`],
    ['with its constants set to 1', "Planck's law", "Planck's law is", r`B = \frac{2 h \nu^3}{e^{h \nu / T} - 1}`],
    [
      'as the first terms of a series',
      'exponential series',
      '',
      r`e^u = 1 + u + \frac{u^2}{2} + \frac{u^3}{6} + \dots`,
    ],
    ['with an operator in brackets', 'Helmholtz equation', 'By Helmholtz,', r`(\nabla^2 + q^2) \phi(r) = 0`],
    [
      'with a derivative in brackets',
      'wave equation',
      'The wave equation is',
      r`(\partial_t^2 - a^2 \partial_x^2) w = 0`,
    ],
    [
      'with a number on the other side',
      'von Neumann equation',
      '',
      r`i \hbar \frac{d \hat\rho}{d t} = [\hat H, \hat\rho]`,
    ],
    [
      'with vectors for numbers',
      'Fourier transform',
      'In Fourier space,',
      r`G = \int g(\mathbf{r}) e^{-i \mathbf{q} \cdot \mathbf{r}} d\mathbf{r}`,
    ],
    [
      'with steps as superscripts',
      'gradient descent step',
      'Gradient descent takes',
      r`w^{k+1} = w^k - \eta \nabla L(w^k)`,
    ],
    ['with e for a charge', 'cyclotron frequency', '', r`\omega_c = \frac{e B}{m}`],
    ['with a rate called delta', 'Solow equation', '', r`\dot k = s f(k) - \delta k`],
    [
      'with an index for each sum',
      'rational transfer function',
      '',
      r`H = \frac{\sum_{m=0}^M b_m z^{-m}}{\sum_{n=0}^N a_n z^{-n}}`,
    ],
    [
      'with a cross product turned',
      'Lorentz force',
      'The Lorentz force is',
      r`\mathbf{F} = q(\mathbf{E} - \mathbf{B} \times \mathbf{v})`,
    ],
    [
      'with an index on a dotted letter',
      'geodesic equation',
      '',
      r`\ddot x^\mu + \Gamma^\mu_{\alpha\beta} \dot x^\alpha \dot x^\beta = 0`,
    ],
    [
      'with pi for a distribution',
      'stationary distribution of a Markov chain',
      'A stationary distribution obeys',
      r`\pi(j) = \sum_i \pi(i) P(i, j)`,
    ],
    [
      'with its cases turned',
      'Heaviside step function',
      'The Heaviside function is',
      r`u = \begin{cases} 0 & t < 0 \\ 1 & \text{otherwise} \end{cases}`,
    ],
    [
      'with a price as a subscript',
      'Black-Scholes equation',
      '',
      r`V_t + \frac{1}{2} \sigma^2 S^2 V_{SS} + r S V_S - r V = 0`,
    ],
    ['by its left side', 'Lorentz factor', '', r`\gamma = (1 - v^2/c^2)^{-1/2}`],
    ['by having every letter of the entry', 'characteristic equation', '', r`\det(A - \lambda I) = 0`],
    [
      'with one term on each side',
      'shallow-water continuity equation',
      'In shallow water,',
      r`\partial_t h = -\nabla \cdot (h \mathbf{u})`,
    ],
  ])('%s', async (_, name, lead, formula) => {
    expect((await recognized(lead, formula))?.form.entry.name).toBe(name);
  });

  test('with what stands for each symbol', async () => {
    const found = await recognized('', r`p = \frac{1}{s\sqrt{2\pi}} \exp(-(y - W z)^2 / (2 s^2))`);
    expect(found!.bindings.map(({ symbol, latex }) => [symbol.latex, latex])).toEqual([
      ['x', 'y'],
      [r`\mu`, 'W z'],
      [r`\sigma`, 's'],
    ]);
  });
});

describe('a formula that departs from a standard one is told so', () => {
  test.each([
    ['The Cauchy density gives', r`S = \frac{A \gamma}{\pi((x - m)^2 + \gamma^2)}`, 'the Cauchy density, times $A$'],
    [
      'The Korteweg-de Vries equation becomes',
      r`\partial_t u + 6 u \partial_x u + \partial_x^3 u = F`,
      'plus the term $F$',
    ],
    ['The Korteweg-de Vries equation becomes', r`\partial_t u + \partial_x^3 u = 0`, 'without one of its terms'],
    ['The Larmor radius obeys', r`q B r = m v`, 'rearranged'],
    [
      'The Cahn-Hilliard equation is',
      r`\partial_t c = D \partial_x^2 (c^3 - c - \gamma \partial_x^2 c)`,
      'in one dimension',
    ],
  ])('%s %s', async (lead, formula, words) => {
    const { snapshot, cursor } = await open(`${lead}\n\\[ ‸${formula} \\]\n`);
    const standard = await standardAt(snapshot, snapshot.occurrenceAt(cursor)!.occurrence);
    expect(standardInWords(standard!, withDollars)).toContain(words);
  });

  test('unless the factor has the formula’s own symbols, and so could make anything of it', async () => {
    const found = await recognized('The Cauchy density gives', r`S = \frac{x \gamma}{\pi((x - m)^2 + \gamma^2)}`);
    expect(found).toBeUndefined();
  });
});

describe('nothing is recognized in', () => {
  test.each([
    ['a product', 'y = a b'],
    ['another identity', r`\tan\theta = \frac{\sin\theta}{\cos\theta}`],
    ['a line', 'y = a x + b'],
    ['the shape of another field’s law', r`R(a + b) = R(a) R(b)`],
    ['a tensor of another rank', r`R_{\sigma\mu\nu}^\alpha = g^{\alpha\gamma} R_{\gamma\sigma\mu\nu}`],
    ['a polynomial', 'p = a_0 + a_1 t + a_2 t^2'],
    ['a density with a cube', r`p = \frac{1}{\sqrt{2\pi} a} e^{-(y - m)^3 / (2 b^2)}`],
    ['matrices in another order', r`(A + U C V)^{-1} = A^{-1} - U A^{-1} (C^{-1} + V A^{-1} U)^{-1} V A^{-1}`],
  ])('%s', async (_, formula) => {
    expect((await recognized('Then', formula))?.form.entry.name).toBeUndefined();
  });

  test.each([
    ['We use Euler’s method. The times are evenly spaced. So', r`t_n = t_0 + n h`],
    ['Apply Euler’s formula to', r`y' = -2 t + y`],
  ])('a small formula that only stands near a name: %s', async (lead, formula) => {
    expect((await recognized(lead, formula))?.form.entry.name).toBeUndefined();
  });

  test('a huge or half-typed formula', async () => {
    const huge = Array.from({ length: 400 }, (_, at) => `x_{${at}} e^{-y_{${at}}}`).join(' + ');
    for (const latex of [`s = ${huge}`, r`p = \frac{1}{\sqrt{`, r`0^0 = \frac{0}{0}`])
      expect(await recognizeFormula(parseFormula(latex), shippedLibrary)).toBeUndefined();
  });
});

test('the listed profiles and statements are those of the entries; `npm run manifest` lists them anew', () => {
  expect(profiles).toEqual(listOfProfiles(shippedLibrary));
  expect(statements).toEqual(listOfStatements(shippedLibrary));
}, 60_000);

test('a listed statement unpacks to the pattern that parsing gives', () => {
  const summaryOf = ({ form, sides, slots, ...profile }) =>
    JSON.stringify([
      form.latex,
      profile,
      sides.map(({ key }) => key),
      slots.map(({ letter, isFamily, sequence, dependsOn, rank, symbol }) => [
        [letter, isFamily, sequence, dependsOn, rank],
        [symbol?.latex, symbol?.role, symbol?.constant, symbol?.traits],
      ]),
    ]);
  const forms = shippedLibrary.formsNamed(() => true);
  expect(forms.flatMap(patternsOf).map(summaryOf)).toEqual(
    forms.map(readStatements).flatMap(patternsFrom).map(summaryOf),
  );
}, 60_000);
