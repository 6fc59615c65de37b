import { describe, expect, it } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { breadthFirst, withTraits } from '../../server/src/formula/tree';
import { encode, nodeColumns, valueColumns } from '../../server/src/model/encode';
import { vocabulary } from '../../server/src/model/vocabulary';

const tex = String.raw;
const treeOf = (latex: string) => parseFormula(latex).standardized;

function nodeColumn(latex: string, name: (typeof nodeColumns)[number], options = {}) {
  const { nodes } = encode(treeOf(latex), options);
  return [...nodes].filter((_, i) => nodeColumns[i % nodeColumns.length] === name);
}

function valueColumn(latex: string, name: string) {
  return [...encode(treeOf(latex)).values].filter((_, i) => valueColumns[i % valueColumns.length] === name);
}

function largestGapAtRoots(a: string, b: string) {
  const points = valueColumns.filter((name) => name.startsWith('point'));
  return Math.max(...points.map((point) => Math.abs(valueColumn(a, point)[0] - valueColumn(b, point)[0])));
}

describe.each(['x+2y+2xy', 'y 2 x + (y 2 + x)'])("the paper's Table 1, from %s", (latex) => {
  it('has the symbols in their order', () => {
    const symbols = breadthFirst(treeOf(latex)).map(({ op, name }) => name || op);
    expect(symbols).toEqual(['add', 'x', 'mul', 'mul', '2', 'y', '2', 'x', 'y']);
  });

  it('has the edges, levels and numbers', () => {
    expect(nodeColumn(latex, 'parent')).toEqual([-1, 0, 0, 0, 2, 2, 3, 3, 3]);
    expect(nodeColumn(latex, 'level')).toEqual([0, 1, 1, 1, 2, 2, 2, 2, 2]);
    expect(nodeColumn(latex, 'number')).toEqual([0, 0, 1, 2, 0, 1, 2, 3, 4]);
  });

  it('has one token for each symbol', () => {
    const tokens = nodeColumn(latex, 'token', { keepsLetters: true }).map((token) => vocabulary[token]);
    const [x, y, two] = ['symbol x', 'symbol y', 'number 2'];
    expect(tokens).toEqual(['add', x, 'mul', 'mul', two, y, two, x, y]);
  });
});

describe("a tree's structure", () => {
  it('depends on its letters only in its spelling', () => {
    const [one, other] = [tex`\frac{a}{b} + \sin c`, tex`\frac{\mu}{q} + \sin z`];
    const differing = nodeColumns.filter((name) => String(nodeColumn(one, name)) !== String(nodeColumn(other, name)));
    expect(differing).toEqual(['spelling']);
    expect(encode(treeOf(one)).values).toEqual(encode(treeOf(other)).values);
  });

  it.each(['matrix', 'function', 'random', 'set', 'index'] as const)(
    'has a token for a %s that the text declares',
    (kind) => {
      const traits = { kind, properties: [], dependsOn: [], isSure: true };
      const letter = withTraits(treeOf('x'), traits);
      expect(vocabulary[encode(letter).nodes[0]]).toBe(`variable ${kind} 1`);
    },
  );

  it('marks E before brackets, and not as a quantity', () => {
    expect(nodeColumn('E[x]', 'mark').filter(Boolean)).toHaveLength(1);
    expect(nodeColumn('E x', 'mark').filter(Boolean)).toHaveLength(0);
  });

  it('gives indices above one token, whatever their letters', () => {
    expect(nodeColumn(tex`g^{\mu\nu}`, 'token')).toEqual(nodeColumn(tex`h^{\nu\mu}`, 'token'));
  });

  it('has the prime factors of a numeral', () => {
    const factors = (latex: string) => [2, 3, 5].map((prime) => 2 * valueColumn(latex, `factors ${prime}`)[0]);
    expect(['12', '0.3', '0'].map(factors)).toEqual([
      [2, 1, 0],
      [-1, 1, -1],
      [0, 0, 0],
    ]);
  });

  it('tells a numerator from a denominator, but not one term from another', () => {
    expect(new Set(nodeColumn(tex`\frac{a}{b}`, 'role').slice(1)).size).toBe(2);
    expect(new Set(nodeColumn('a + b', 'role').slice(1)).size).toBe(1);
  });

  it('keeps the order of matrices', () => {
    expect(new Set(nodeColumn(tex`\mathbf{A} \mathbf{B}`, 'role').slice(1)).size).toBe(2);
  });

  it('tells a bound letter from the same letter outside', () => {
    expect(new Set(nodeColumn(tex`x + \int_0^1 x \, dx`, 'variable').filter(Boolean)).size).toBe(2);
  });

  it('gives an unknown operator a spare token', () => {
    expect(vocabulary[nodeColumn(tex`a \boxtimes b`, 'token')[0]]).toMatch(/^spare/);
  });
});

describe("a tree's values", () => {
  it.each([
    ['(x + y)^2', 'b^2 + 2 a b + a^2'],
    [tex`\frac{x}{y^2} + z`, tex`\frac{a b^2 + c}{b^2}`],
    [tex`\tan x`, tex`\sin t \sec t`],
    [tex`\frac{d}{dx} x^3`, '3 u^2'],
    [tex`\int_0^x t \, dt`, tex`\frac{y^2}{2}`],
    [tex`\sum_{i=1}^{n} i`, tex`\frac{m (m + 1)}{2}`],
    ['y = 2 x + 1', '4 u + 2 - 2 v = 0'],
    ['x < y^2', 'b^2 > a'],
    [tex`2 (f(x) + 1)`, '2 + 2 g(t)'],
    [tex`\binom{n}{2}`, tex`\frac{k (k - 1)}{2}`],
    [tex`\langle x^2 \rangle`, tex`\mathbb{E}[y y]`],
    [tex`E[x + y]`, tex`\mathbb{E}[a] + \mathbb{E}[b]`],
    [tex`\mathbf{A}' \mathbf{x}`, tex`\mathbf{B}^\top \mathbf{y}`],
  ])('are the same for %s and %s', (a, b) => {
    expect(largestGapAtRoots(a, b)).toBeLessThan(1e-4);
  });

  it.each([
    ['(x + y)^2', 'x^2 + y^2'],
    ['x y', 'x^2'],
    [tex`\sqrt{x^2}`, 'x'],
    ['x < y^2', 'x > y^2'],
    ['f(x + 1)', 'f(x) + 1'],
    ['(x + 1)^2 = x^2 + 2 x + 1', tex`\sin^2 x + \cos^2 x = 1`],
  ])('differ for %s and %s', (a, b) => {
    expect(largestGapAtRoots(a, b)).toBeGreaterThan(1e-2);
  });

  it('give an indefinite integral the slope of its antiderivative', () => {
    const slopes = (latex: string) => valueColumn(latex, 'probe slope').filter(Boolean);
    expect(slopes(tex`\int \cos x \, dx`)[0]).toBeCloseTo(slopes(tex`\sin t + 5`)[0], 5);
  });

  it.each([tex`\frac{1}{x - x}`, tex`\ln(-x^2)`, '10^{10^{10^{x}}}', tex`(-3)!`, tex`\infty - \infty`])(
    'are finite for %s',
    (latex) => {
      expect(encode(treeOf(latex)).values.every(Number.isFinite)).toBe(true);
    },
  );

  it('are left out when they would take too long', () => {
    const nested = [...'abcdfghk'].reduce((body, letter) => tex`\sum_{${letter}=1}^{n} ${body}`, 'x');
    expect(valueColumn(nested, 'has values')).not.toContain(1);
    expect(valueColumn(tex`\sum_{a=1}^{n} x`, 'has values')).not.toContain(0);
  });
});

describe('what the values leave out', () => {
  it('is a variable that cancels', () => {
    expect(largestGapAtRoots(tex`\frac{a^2 b + a b c}{b}`, 'x^2 + x y')).toBeLessThan(1e-5);
    expect(valueColumn('x + y - y', 'probe share').filter(Boolean)).toEqual([1]);
  });

  it('is the constant of an indefinite integral', () => {
    expect([tex`\int x \, dx`, tex`\int_0^a x \, dx`].map((latex) => valueColumn(latex, 'indefinite')[0])).toEqual([
      1, 0,
    ]);
  });
});
