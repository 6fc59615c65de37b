import { expect, test } from 'vitest';
import { eqlens, folderWith } from './command';

const summaryOf = (files) => eqlens(['check', '--no-model'], folderWith(files)).stdout.trim().split('\n').at(-1);

test('the summary counts what was left out', () => {
  const files = {
    'a.tex': `\\def\\a{\\a} $x$ ${'$\\a$ '.repeat(25)}`,
    'b.ipynb': '{',
    'c.tex': 'a\0\0b',
    'd.tex': '$y$ and $z',
  };
  expect(summaryOf(files)).toBe(
    'No findings in 2 formulas of 4 files. 0 of 0 steps verified. Not read: 25 formulas, 2 files, part of 1 file.',
  );
});

test('it says nothing of that when all was read', () => {
  expect(summaryOf({ 'a.tex': '$x$' })).toBe('No findings in 1 formula of 1 file. 0 of 0 steps verified.');
});
