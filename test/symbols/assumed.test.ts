import { expect, test } from 'vitest';
import { printLatex } from '../../server/src/formula/print';
import { readAssumed } from '../../server/src/symbols/assumed';
import { noMacros } from '../../server/src/tex/macros';

const r = String.raw;
const read = (text: string) => readAssumed(text, noMacros, 'eqlens-assume');

test.each([
  [
    'A, B symmetric matrices; u depends on x, t',
    [
      { name: 'A', kind: 'matrix', properties: ['symmetric'] },
      { name: 'B', kind: 'matrix', properties: ['symmetric'] },
      { name: 'u', dependsOn: ['x', 't'] },
    ],
  ],
  ['$W$ is an m by n matrix', [{ name: 'W', kind: 'matrix', shape: r`m \times n` }]],
  ['R 3x3 orthogonal', [{ name: 'R', kind: 'matrix', shape: r`3 \times 3`, properties: ['orthogonal'] }]],
  [r`x \in \mathbb{R}^n`, [{ name: 'x', kind: 'vector', shape: 'n' }]],
  ['v vector of length 3', [{ name: 'v', kind: 'vector', shape: '3' }]],
  ['u vector field', [{ name: 'u', kind: 'vector', properties: ['varying'] }]],
  ['p and q are scalar fields', [{ kind: 'function' }, { kind: 'function' }]],
  ['T is a symmetric tensor field', [{ kind: 'tensor', properties: ['symmetric', 'varying'] }]],
  ['B constant vector field', [{ kind: 'vector', properties: ['constant'] }]],
  ['A matrix-valued function', [{ kind: 'matrix', properties: ['varying'] }]],
  ['v velocity vector', [{ kind: 'vector' }]],
  ['v in m/s', [{ name: 'v', dimension: 'L T^-1' }]],
  ['u(x, t)', [{ name: 'u', kind: 'function', dependsOn: ['x', 't'] }]],
  ['X and Y are random variables', [{ kind: 'random' }, { kind: 'random' }]],
  [r`\mathbf{x}_i vectors`, [{ name: r`\mathbf{x}_`, kind: 'vector' }]],
])('%s', (text, declarations) => {
  expect(read(text)).toMatchObject({ declarations, faults: [] });
});

test('conditions stand among declarations', () => {
  expect(read('a, b > 0; A matrix; n integer').conditions.map(printLatex).sort()).toEqual([
    'a > 0',
    'b > 0',
    r`n \in \mathbb{Z}`,
  ]);
});

test.each([
  ['A wobbly matrix; B matrix', 'A wobbly matrix'],
  ['A vector matrix; B matrix', 'A vector matrix'],
  ['u scalar vector field; B matrix', 'u scalar vector field'],
  ['B matrix; x, y', 'x'],
  ['v in parsnips; B matrix', 'v in parsnips'],
  ['B matrix; u depends on', 'u depends on'],
])('what cannot be read in "%s" is named, and the rest holds', (text, part) => {
  const { declarations, faults } = read(text);
  expect(declarations).toMatchObject([{ name: 'B', kind: 'matrix' }]);
  expect(faults[0]).toContain(`"${part}" cannot be read. Allowed:`);
});
