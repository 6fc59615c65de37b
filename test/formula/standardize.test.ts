import { describe, expect, test } from 'vitest';
import { renamingHash, skeletonHash, treeHash } from '../../server/src/formula/hash';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import { breadthFirst } from '../../server/src/formula/tree';
import { freeVariables, rename, substitute } from '../../server/src/formula/variables';
import { configured, printed, readsLike, readsUnlike, table, tex } from './reading';

const treeOf = (latex: string) => parseFormula(latex).standardized;

test.each(['x+2y+2xy', '(y x 2 + x) + y \\cdot 2'])("%s has the nodes and edges of the paper's Table 1", (latex) => {
  const nodes = breadthFirst(treeOf(latex));
  expect(nodes.map(({ op, name }) => name || op)).toEqual(['add', 'x', 'mul', 'mul', '2', 'y', '2', 'x', 'y']);
  const children = nodes.map(({ args }) => args.map((arg) => nodes.indexOf(arg)));
  expect(children).toEqual([[1, 2, 3], [], [4, 5], [6, 7, 8], [], [], [], [], []]);
});

describe('standardizing', () => {
  readsLike(
    'it forgets order, grouping and padding where they do not matter',
    tex`
    (a + b) - c ⟹ -c + (b + a)
    \mathbf{A} 2 \mathbf{B} x ⟹ 2x (\mathbf{A} \mathbf{B})
    A \cup (B \cup C) ⟹ C \cup B \cup A
    0.50 ⟹ .5`,
  );
  readsUnlike(
    'it never reorders what may not commute',
    tex`
    \mathbf{A} \mathbf{B} ⟹ \mathbf{B} \mathbf{A}
    \hat{H} x ⟹ x \hat{H}
    A^T B ⟹ B A^T
    \operatorname{tr}(ABC) ⟹ \operatorname{tr}(ACB)
    (I + AB)^{-1} ⟹ (I + BA)^{-1}
    \underline x^T \underline y ⟹ \underline y \underline x^T
    n \text{ odd} ⟹ \text{odd } n
    P D P^{-1} ⟹ D P P^{-1}
    AB - BA ⟹ AB - AB
    \hat x \hat p - \hat p \hat x ⟹ \hat p \hat x - \hat x \hat p
    \vec a \times \vec b ⟹ \vec b \times \vec a
    a \wedge b ⟹ b \wedge a
    a \otimes b ⟹ b \otimes a
    f \circ g ⟹ g \circ f
    |a\rangle \langle b| ⟹ \langle b| |a\rangle
    1 + 2 + \dots + n ⟹ 1 + n + \dots + 2
    a \undefined b ⟹ b \undefined a`,
  );
  readsUnlike(
    'it does no algebra',
    tex`
    a - (b + c) ⟹ a - b - c
    x + x ⟹ 2x
    a = b ⟹ b = a`,
  );
  test('declared matrices keep their order', () => {
    const symbols = configured({ matrices: ['A', 'B'] });
    expect(printLatex(parseFormula('B A 2', undefined, symbols).standardized)).toBe('2B A');
  });
  table(
    'the standardized form is clean LaTeX',
    tex`
    v^2 m \tfrac12 ⟹ \frac{1}{2} m v^{2}
    \Bigl(x+1\Bigr)^2 \times 3 ⟹ 3(1 + x)^{2}
    \int\limits_0^1 \sin x\;dx ⟹ \int_{0}^{1} \sin(x)\,\mathrm{d}x
    \bra a \ket b + f^{(5)}(x) ⟹ f^{(5)}(x) + \langle a|b\rangle
    (\sum_k k) + 2\sum_k k^2 ⟹ 2\sum_{k} k^{2} + \sum_{k} k
    J_n(x) + y(0) ⟹ y\!(0) + J_{n}(x)`,
    (latex, expected) => expect.soft(printed(latex)).toBe(expected),
  );
});

table(
  'each hash is equal for the pairs that it is meant for, and for no others',
  tex`
  \sum_{i=1}^n i x ⟹ \sum_{k=1}^n x k ⟹ tree skeleton renaming
  a^2 + 2b ⟹ 2x + y^2 ⟹ renaming
  a^2 + 2b ⟹ a^3 - 5b ⟹ skeleton
  \det(AB) + A ⟹ \det(BA) + A ⟹ none
  a b + a ⟹ a b + c ⟹ none
  a + b ⟹ a + \vec b ⟹ none
  x + \pi ⟹ x + y ⟹ none`,
  (a, b, expected) => {
    const hashes = Object.entries({ tree: treeHash, skeleton: skeletonHash, renaming: renamingHash });
    const equal = hashes.filter(([, hash]) => hash(treeOf(a)) === hash(treeOf(b))).map(([name]) => name);
    expect.soft(equal.join(' ') || 'none', a).toBe(expected);
  },
);

describe('variables', () => {
  test('a definite integral binds its variable, and an indefinite one does not', () => {
    expect(freeVariables(treeOf(tex`\int_0^b a x\,dx`))).toEqual(['a', 'b']);
    expect(freeVariables(treeOf(tex`\int a x\,dx`))).toEqual(['a', 'x']);
  });
  test('renaming swaps letters all at once', () => {
    const swap = new Map(Object.entries({ x: 'y', y: 'x' }));
    expect(printLatex(rename(treeOf('x^y'), swap))).toBe('y^{x}');
  });
  test('a binder does not capture what is substituted under it', () => {
    const result = substitute(treeOf(tex`\sum_{k=1}^n a k`), new Map([['a', treeOf('k')]]));
    expect(freeVariables(result)).toEqual(['k', 'n']);
  });
});
