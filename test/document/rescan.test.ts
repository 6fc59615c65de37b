import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween } from '../../server/src/document/change';
import { documentSet, paper } from './project';

const tex = String.raw;
const preamble = tex`\def\be{\[}\def\ee{\]}\newcommand{\eq}[1]{\[#1\]}\newcommand{\hide}[1]{}\def\upto#1\stop{}`;
const pieces = [
  tex`So $a + b$ and $$c$$.`,
  tex`\[ x^{2} = y \]`,
  '\\begin{align}\n u &= v % why\n \\\\ &= w\n\\end{align}',
  tex`\begin{alignat}{2} p = q \end{alignat}`,
  tex`\be m \ee {\def\k{1}} $\k$`,
  tex`\eq{n + {1}} {text}`,
  tex`\section{On $t$}`,
  tex`\begin{itemize}\item $i$ \item $j$\end{itemize}`,
  tex`\iffalse $f$ \fi`,
  tex`\hide{$h$ `,
  tex`\upto $g$`,
  tex`\verb|$v$`,
  tex`\draw ($(a)$) $d$;`,
  tex`5\% of $e}$ {\def\k{2}} $\k$`,
  tex`\input{other}`,
  '% eqlens-ignore\n$s$',
  '$ unclosed\n',
  '\n',
];
const keys = ['x', ' ', '\n', '\n\n', '{', '}', '$', '%', '\\', '\\]', '\\ee', '\\fi', '\\stop', '|', ';', ''];

function readingOf(documents) {
  const { documents: all, runs } = documents.read();
  const passages = all.map(({ passages: [passage], problems }) => ({
    ...passage,
    regions: passage.regions.map((region) => ({ ...region, macros: region.macros.get('\\k')?.key })),
    problems,
  }));
  return { passages, runs: runs.map(({ document, from, to, start, end }) => [document.path, from, to, start, end]) };
}

test('after any edits in its formulas a file reads as it does afresh', () => {
  const edit = fc.tuple(fc.nat(), fc.nat(), fc.nat(2), fc.constantFrom(...keys));
  const body = fc.array(fc.constantFrom(...pieces), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(body, fc.array(edit, { minLength: 1, maxLength: 6 }), (chosen, edits) => {
      const files = { 'main.tex': paper(preamble, `${chosen.join('\n')} $z$`), 'other.tex': '$o$' };
      const documents = documentSet(files);
      for (const [which, where, deleted, key] of edits) {
        const { text, regions } = documents.read().documents[0].passages[0];
        const { start, end } = regions[which % regions.length] ?? { start: 0, end: 1 };
        const at = start + (where % (end - start));
        documents.set('/project/main.tex', (files['main.tex'] = text.slice(0, at) + key + text.slice(at + deleted)));
        expect(readingOf(documents)).toEqual(readingOf(documentSet(files)));
      }
    }),
    { numRuns: 1500 },
  );
});

test('a keystroke in a formula scans no other', () => {
  const textWith = (typed) => paper('', `$a$ \\[ b ${typed} \\] $c$`);
  const documents = documentSet({ 'main.tex': textWith('') });
  const regions = () => documents.read().documents[0].passages[0].regions;
  const [first] = regions();
  for (const typed of ['\\', '\\frac', '\\frac{', '\\frac{1}']) {
    documents.set('/project/main.tex', textWith(typed));
    expect(regions()[0]).toBe(first);
    expect(regions().map(({ source }) => source)).toEqual(['a', `b ${typed}`, 'c']);
  }
});

test('a command that was typed into a formula can come to close it', () => {
  const files = { 'main.tex': paper('', tex`\input{a}`), 'a.tex': tex`\[ x y \]` };
  const documents = documentSet(files);
  documents.read();
  documents.set('/project/a.tex', tex`\[ x \ee y \]`);
  documents.read();
  documents.set('/project/main.tex', paper(tex`\def\ee{\]}`, tex`\input{a}`));
  expect(documents.read().documents[0].passages[0].regions).toMatchObject([{ source: 'x' }]);
});

test('the change between two long texts is the least stretch outside which they agree', () => {
  const [head, tail] = ['ab'.repeat(9000), 'cd'.repeat(9000)];
  expect(changeBetween(`${head}x${tail}`, `${head}yz${tail}`)).toEqual({ start: 18000, oldEnd: 18001, newEnd: 18002 });
  expect(changeBetween('aa', 'aaa')).toEqual({ start: 2, oldEnd: 2, newEnd: 3 });
});
