import { expect, test, vi } from 'vitest';
import { PieceCache } from '../../server/src/document/markdown/pieceCache';
import { documentSet, mathIn, paper } from './project';
import { readPreamble } from '../../server/src/document/preamble';

const tex = String.raw;
const main = (preamble: string, text = '') => paper(preamble, text + tex`\input{a}\input{b}`);
const book = { 'main.tex': main(tex`\def\k{1}`), 'a.tex': tex`$\k$`, 'b.tex': tex`\be y \ee`, 'c.md': '$z$' };

/** The documents before and after a change, by name. */
function around(change) {
  const documents = documentSet(book);
  const named = () => Object.fromEntries(documents.read().documents.map((each) => [each.path.slice(9), each]));
  const before = named();
  change(documents);
  const after = named();
  return { before, after, changed: Object.keys(after).filter((name) => after[name] !== before[name]) };
}

test('a keystroke in a chapter changes no other document', () => {
  expect(around((documents) => documents.set('/project/a.tex', tex`$\k+$`)).changed).toEqual(['a.tex']);
});

test('a keystroke in the text of the root changes no other document', () => {
  const { changed } = around((documents) => documents.set('/project/main.tex', main(tex`\def\k{1}`, 'x')));
  expect(changed).toEqual(['main.tex']);
});

test('a changed macro reaches a chapter without its being scanned again', () => {
  const { before, after } = around((documents) => documents.set('/project/main.tex', main(tex`\def\k{2}`)));
  const [old, fresh] = [before, after].map((each) => each['a.tex'].passages[0].regions[0]);
  expect(fresh.macros.get(tex`\k`).body).toMatchObject([{ text: '2' }]);
  expect(fresh.body).toBe(old.body);
  expect(after['c.md']).toBe(before['c.md']);
});

test('a macro that comes to open math has its users scanned again', () => {
  const { before, after } = around((documents) => documents.setMacros(readPreamble(tex`\def\be{\[}\def\ee{\]}`)));
  expect(before['b.tex'].passages[0].regions).toEqual([]);
  expect(after['b.tex'].passages[0].regions).toMatchObject([{ source: 'y' }]);
});

test('a keystroke in Markdown parses only its own block', () => {
  const marksOf = vi.spyOn(PieceCache.prototype, 'marksOf');
  const documents = documentSet({ 'a.md': '' });
  documents.set('/project/a.md', '$a$\n\n$b$\n\n$c$');
  documents.read();
  documents.set('/project/a.md', '$a$\n\n$b+$\n\n$c$');
  documents.read();
  const marks = marksOf.mock.results.map(({ value }) => value);
  marksOf.mockRestore();
  expect([0, 1, 2].map((piece) => marks[piece] === marks[piece + 3])).toEqual([true, false, true]);
});

test('scanning in steps gives the same, even with an edit between two of them', () => {
  const chapter = `${'words '.repeat(100_000)}\\be x \\ee`;
  const files = { 'main.tex': main(tex`\def\be{\[}\def\ee{\]}`), 'a.tex': chapter, 'b.tex': chapter };
  const documents = documentSet(files);
  const steps = documents.scan();
  expect(steps.next().done).toBe(false);
  documents.set('/project/b.tex', tex`\be y \ee`);
  Array.from(steps);
  const sources = documents.read().documents.flatMap(({ passages }) => passages[0].regions.map(({ source }) => source));
  expect(sources).toEqual(mathIn({ ...files, 'b.tex': tex`\be y \ee` }));
  expect(sources).toEqual(['x', 'y']);
});
