import { expect, test } from 'vitest';
import { check } from '../../server/src/features/check';
import { queryCounts } from '../../server/src/query/query';
import { open, root } from '../fixture';

const r = String.raw;

/** Displays of a few shapes with differing numbers, among prose that declares and defines. */
function paragraph(n: number) {
  return [
    r`The rate $r$ gives \[ y = ${n} x^2 + \frac{r}{${n + 1} + x} \]`,
    r`Let $A$ be a matrix. Then \[ M = A (A + ${n} I) = A^2 + ${n} A \]`,
    r`Let $f(t) = t^2 + ${n} t$. Then \[ f'(t) = 2t + ${n} \]`,
    r`We find \[ (x + ${n})^2 - x^2 = ${2 * n} x + ${n * n} = ${n} (2x + ${n}) \]`,
  ][n % 4];
}

const typedIn = (text: string) => r`Its energy is \[ E = \frac{1}{2} m v^2 ${text} \]`;

/** How many queries run while a term is typed into a display in the middle of a project. */
async function runsWhileTyping(displays: number, files: number) {
  const perFile = displays / files;
  const chapters = Array.from({ length: files }, (_, file) =>
    Array.from({ length: perFile }, (_, i) => paragraph(2 + file * perFile + i)),
  );
  const middle = Math.floor(files / 2);
  const textOf = (file: number, typed = '') =>
    (file === middle ? chapters[file].with(perFile / 2, typedIn(typed)) : chapters[file]).join('\n\n');
  const { project } = await open({
    'main.tex': r`\documentclass{book}` + chapters.map((_, file) => `\n\\input{c${file}}`).join(''),
    ...Object.fromEntries(chapters.map((_, file) => [`c${file}.tex`, textOf(file)])),
  });
  const { steps } = await check(project.snapshot());
  expect(steps.size).toBeGreaterThan(displays / 3);

  const [before, term] = [queryCounts.runs, '+ g^2'];
  for (let length = 1; length <= term.length; length++) {
    project.open(`${root}/c${middle}.tex`, textOf(middle, term.slice(0, length)));
    await check(project.snapshot());
  }
  return queryCounts.runs - before;
}

test.each([
  ['ten times the files', 5, 50],
  ['one file ten times as long', 1, 1],
])(
  'typing in a display reruns about as many queries among 5,000 displays as among 500: %s',
  async (_, fewer, more) => {
    const [small, large] = [await runsWhileTyping(500, fewer), await runsWhileTyping(5000, more)];

    expect(small).toBeGreaterThan(0);
    expect(large).toBeLessThan(1.2 * small);
  },
  360_000,
);
