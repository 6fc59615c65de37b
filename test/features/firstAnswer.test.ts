import { expect, test } from 'vitest';
import { check } from '../../server/src/features/check';
import { firstAnswerAt } from '../../server/src/features/firstAnswer';
import { Pace } from '../../server/src/query/pace';
import { open, root } from '../fixture';

const r = String.raw;
const filler = (count: number) => Array.from({ length: count }, (_, i) => `Take $k_{${i}}$.\n\n`).join('');
const slip = 'y = (x + 3)^2 - 4x = x^2 - 6x + 9 - 4x = x^2 + 2x + 9';
const book = (first: string, second: string) => ({
  'main.tex': r`\documentclass{article}\begin{document}\input{a}\input{b}\end{document}`,
  'a.tex': first,
  'b.tex': second,
});

/** The first answer to an edit on the last line of a file, and what the report has on that line. */
async function answered(files: Record<string, string>, name: string, column = 6) {
  const snapshot = (await open(files)).project.snapshot();
  const [file, line] = [`${root}/${name}`, files[name].split('\n').length];
  const answer = await firstAnswerAt(snapshot, { file, line, column, endLine: line, endColumn: column }, new Pace());
  const { findings } = await check(snapshot);
  return { answer, reported: findings.filter((finding) => finding.file === file && finding.line === line) };
}

test.each([
  ['LaTeX', { 'a.tex': `${filler(400)}\\[ ${slip} \\]` }, 'a.tex'],
  ['Markdown', { 'a.md': `# Title\n\n${filler(400)}$$ ${slip} $$` }, 'a.md'],
  ['an included file', book(filler(400), `${filler(3)}\\[ ${slip} \\]`), 'b.tex'],
])('a first answer in %s reads part of the text, and finds what the report does', async (_, files, name) => {
  const { answer, reported } = await answered(files, name);
  expect(answer.extract.documents.flatMap(({ passages }) => passages[0].regions)).toHaveLength(201);
  expect(reported).toHaveLength(1);
  expect(answer.findings).toEqual(reported);
});

test('what a comment assumes far above, in another file, holds for it', async () => {
  const product = `${filler(400)}\\[ (A + B)^2 = (A + B)(A + B) = A^2 + 2AB + B^2 \\]`;
  const { answer, reported } = await answered(book('% eqlens-assume A: matrix, B: matrix\n', product), 'b.tex');
  expect(reported).toHaveLength(1);
  expect(answer.findings).toEqual(reported);
});

test('of the formulas in one display it reviews the edited one', async () => {
  const { answer } = await answered(
    { 'a.tex': `\\begin{gather}\n144 + 25 = 168 \\\\\n121 + 25 = 146\\end{gather}` },
    'a.tex',
  );
  expect([answer.reviewed.map(({ line }) => line), answer.findings]).toEqual([[3], []]);
});

test('an edit in the prose has none', async () => {
  expect((await answered({ 'a.tex': `$${slip}$\nSome words.` }, 'a.tex')).answer).toBeUndefined();
});
