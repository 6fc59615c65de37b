import { expect, test } from 'vitest';
import { matchByStandIns } from '../../server/src/equivalence/standIns/match';
import { table } from '../formula/reading';
import { neverMatched, renamed, tex, treeOf, verdictOn } from './verdicts';

/** Each row has a formula, another author's way to write it, and that with a slip. */
function restated(name: string, lines: string) {
  table(name, lines, (formula, same, slip) => {
    expect.soft(verdictOn(formula, same, { thorough: false }).verdict, same).toBe('renamed');
    expect.soft(matchByStandIns(treeOf(formula), treeOf(same)), same).toBeDefined();
    expect.soft(matchByStandIns(treeOf(formula), treeOf(slip)), slip).toBeUndefined();
  });
}

restated(
  'a name is taken with all its marks',
  tex`
    \Delta p_t = s p_t q_t / \bar w ⟹ W d = \sigma x y ⟹ W d = \sigma x y^2
    z' = a \bar X'_{l,1} + b \bar X'_{l,0}^2 ⟹ w - p u = q v^2 ⟹ w + p u = q v^2
    n^{\mathrm{free}}(r) = A^{+} e^{-r / c} ⟹ \ln m(x) = \ln B - x / d ⟹ \ln m(x) = \ln B + x / d
    p_{t+1} = p_t + h f(p_t) ⟹ x_{n+1} - x_n = \tau g(x_n) ⟹ x_{n-1} - x_n = \tau g(x_n)
    a^* b + c = 2 d ⟹ 2 w - z = x y ⟹ 3 w - z = x y
  `,
);

restated(
  'sums, integrals, derivatives and means are linear',
  tex`
    F(k) = \frac{1}{N} \sum_{n=0}^{N-1} f_n(k) ⟹ M G(q) = \sum_{j=1}^{M} g_{j-1}(q) ⟹ M G(q) = \sum_{j=1}^{M} g_{j+1}(q)
    V = \int_0^T (f(t) + c g(t)) dt ⟹ W - \int_0^S u(s) ds = k \int_0^S v(s) ds ⟹ W - \int_0^S u(s) ds = k \int_1^S v(s) ds
    \partial_t \rho + \nabla\cdot(\rho u) = S ⟹ \frac{\partial n}{\partial s} = Q - \operatorname{div}(n v) ⟹ \frac{\partial n}{\partial s} = Q - n \operatorname{div} v
    c = \mathbb{E}[X Y] - \mathbb{E}[X] \mathbb{E}[Y] ⟹ \langle u v \rangle = k + \langle u \rangle \langle v \rangle ⟹ \langle u v \rangle = k + \langle u v^2 \rangle
    Z = \sum_{s \in S} w(s) / n ⟹ m Q = \sum_{a \in A} g(a) ⟹ m Q = \max_{a \in A} g(a)
  `,
);

restated(
  'matrices and operators keep their order',
  tex`
    \hat U \equiv e^{-\mathrm{i} \hat H t / \hbar} ⟹ \hat W = \exp(s \hat K / (\mathrm{i} \eta)) ⟹ \hat W = \exp(\mathrm{i} s \hat K / \eta)
    \mathbf{B} = \mathbf{C} + \mathbf{M} \mathbf{L} \mathbf{M}^T ⟹ \mathbf{S} - \mathbf{H} \mathbf{P} \mathbf{H}^\top = \mathbf{R} ⟹ \mathbf{S} - \mathbf{H}^\top \mathbf{P} \mathbf{H} = \mathbf{R}
    \mathbf{X} = (\mathbf{A} \mathbf{B})^{-1} + \mathbf{A} ⟹ \mathbf{Y} - \mathbf{P} = \mathbf{Q}^{-1} \mathbf{P}^{-1} ⟹ \mathbf{Y} - \mathbf{P} = \mathbf{P}^{-1} \mathbf{Q}^{-1}
    \mathbf{d} = (\mathbf{a} \cdot \mathbf{c}) \mathbf{b} + \mathbf{a} ⟹ \mathbf{z} - \mathbf{u} = \mathbf{v} (\mathbf{w} \cdot \mathbf{u}) ⟹ \mathbf{z} - \mathbf{u} = \mathbf{u} (\mathbf{w} \cdot \mathbf{v})
  `,
);

restated(
  'families, indices, derivatives and the sense of an inequality are kept',
  tex`
    x_{n+1} = x_n + h y_n ⟹ u_{k+1} - u_k = \tau v_k ⟹ u_{k+1} - v_k = \tau u_k
    C_{ij} = A_{ij} + 2 B_{ji} ⟹ R_{mn} - P_{mn} = 2 Q_{nm} ⟹ R_{mn} - P_{mn} = 2 Q_{mn}
    y'' + 2 y' + k y = f(t) ⟹ u'' = g(s) - 2 u' - c u ⟹ u' = g(s) - 2 u'' - c u
    f(a + b) \le c f(a) + f(b) ⟹ g(x + y) - g(y) \le k g(x) ⟹ g(x + y) - g(y) \ge k g(x)
  `,
);

renamed(
  'brackets that are a call in some letters and a product in others',
  tex`
    y = \mathcal{L}(u + v) + b_{0}' ⟹ z - c = a (p + q)
  `,
);

neverMatched(
  'a changed mark or font among the same letters is a slip, and a small formula keeps its fonts',
  tex`
    z_{n} = a_{n} + b_{n} c^2 ⟹ z_{n} = a_{n} + \bar b_{n}' c^2
    H_{ij} = u + \sum_k V_{ijk} X_{i+k} ⟹ G_{ij} = u + \sum_k V_{k} X_{i+k}
    \vec a + 2 \vec b ⟹ x + y + y
  `,
);

test('a term that is lost beside the others confirms nothing', () => {
  expect(matchByStandIns(treeOf(tex`9000^5 + a + b c`), treeOf(tex`9000^5 + p q r`))).toBeUndefined();
});

test('two equations are not one for having the solution n = 1', () => {
  expect(matchByStandIns(treeOf('(1 + x)^n = 1 + n x'), treeOf('(1 + y)^{m - 1} = 1'))).toBeUndefined();
});

test('the renaming names each quantity as it is written', () => {
  const { renaming } = verdictOn(tex`z' = \bar w_{1} + a^2`, tex`u - v = b^2`);
  expect(renaming).toEqual({ "z'": 'u', [tex`\bar{w}_{1}`]: 'v', a: 'b' });
});

test('a plain letter may be a vector, but an operator may not', () => {
  const matches = (latex: string) =>
    matchByStandIns(treeOf(tex`\mathbf{w} = \alpha^2 \mathbf{u} + \sin(\beta) \mathbf{v}`), treeOf(latex)) !==
    undefined;
  expect(matches(tex`z - p^2 x = y \sin q`)).toBe(true);
  expect(matches(tex`\hat Z - p^2 \hat X = \hat Y \sin q`)).toBe(false);
});
