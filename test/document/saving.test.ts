import { expect, test } from 'vitest';
import { spell } from '../../server/src/tex/tokenize';
import { expand } from '../../server/src/tex/expand';
import { documentSet, paper } from './project';

const tex = String.raw;

const project = (folder: string) => ({
  'main.tex': paper(tex`\usepackage{own}`, tex`\input{${folder}/one}`),
  'own.sty': '% shortcuts\n\\newcommand{\\k}%\n{2}\n\\def\\be{\\[}\\def\\ee{\\]}\n',
  'other.tex': paper(tex`\def\k{0}`, ''),
  'z.tex': '% !TEX root = other.tex\n$\\k$\n',
  [`${folder}/one.tex`]: '\\section{A}\n% eqlens-ignore\n\\be a % $\n+\\k \\ee\n$open\n\n$b$\n',
  [`${folder}/two.qmd`]: [
    '---\nmath:\n  k: "3"\n---\n# Title $t$\n',
    '<!-- eqlens-ignore -->\n$$\n\\k\n- 1\n$$ {#eq-a}\n',
    '```{r}\na$b$c\n```\n\n```{math}\n:label: b\nm\n```\n',
    '::: {#thm-a}\n> $$\n> q\n> $$\n:::\n\n- $\\alpha\n+ i$\n\n    $j$\n\nText\n\n    $code$\n',
  ].join('\n'),
  [`${folder}/un.ipynb`]: JSON.stringify({ cells: [{ cell_type: 'markdown', source: ['$n$'] }] }, undefined, 1),
});

/** All that is read, with places as lines and columns. */
function readingOf(files: Record<string, string>) {
  const { documents } = documentSet(files).read();
  return documents.map(({ passages, problems }) => ({
    problems,
    passages: passages.map(({ text, regions, blocks, directives }) => {
      const place = (offset: number) => {
        const lines = text.slice(0, offset).replace('\uFEFF', '').split(/\r?\n/);
        return `${lines.length}:${lines.at(-1).length}`;
      };
      return [
        regions.map(({ start, source, macros, label }) => [place(start), spell(expand(source, macros).tokens), label]),
        blocks.map(({ start, name }) => [place(start), name]),
        directives.map(({ start, text }) => [place(start), text]),
      ];
    }),
  }));
}

const clean = project('parts');
const changed = (files, change: (path: string, text: string) => string[]) =>
  Object.fromEntries(Object.entries<string>(files).map(([path, text]) => change(path, text)));

test('the clean project is read whole', () => {
  const formulas = readingOf(clean).flatMap(({ passages }) => passages.flatMap(([regions]) => regions));
  expect(formulas.map(([, text]) => text).join(';')).toBe('a +2;b;t;3- 1;m;q;\\alpha+ i;j;n;0');
});

test.each([
  ['a byte order mark', changed(clean, (path, text) => [path, `\uFEFF${text}`])],
  ['the line ends of Windows', changed(clean, (path, text) => [path, text.replaceAll('\n', '\r\n')])],
  ['the line ends of old Macs', changed(clean, (path, text) => [path, text.replaceAll('\n', '\r')])],
  ['endings in upper case', changed(clean, (path, text) => [path.replace(/\.\w+$/, (end) => end.toUpperCase()), text])],
  ['spaces and accents in paths', project('pièces à part')],
  ['accents as macOS stores them', changed(project('pièces'), (path, text) => [path.normalize('NFD'), text])],
])('with %s it reads the same', (_, files) => {
  expect(readingOf(files)).toEqual(readingOf(clean));
});
