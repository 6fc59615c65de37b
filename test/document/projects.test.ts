import { expect, test } from 'vitest';
import { documentSet, expandedIn, mathIn, paper, problemsIn } from './project';

const tex = String.raw;
const two = tex`\newcommand\k{2}`;
const use = tex`$\k$`;

test.each([
  ['an input', { 'main.tex': paper(tex`\input{defs}`, use), 'defs.tex': two }],
  ['an input without braces', { 'main.tex': paper(tex`\input defs.tex`, use), 'defs.tex': two }],
  ['a name with a dot', { 'main.tex': paper(two, tex`\include{ch.1}`), 'ch.1.tex': use }],
  ['a package in a list', { 'main.tex': paper(tex`\usepackage[x]{bm, own}`, use), 'own.sty': two }],
  ['a package in another folder', { 'main.tex': paper(tex`\usepackage{own}`, use), 'texmf/own.sty': two }],
  ['a class', { 'main.tex': tex`\documentclass{own}` + use, 'own.cls': tex`\RequirePackage{b}`, 'b.sty': two }],
  ['a path in a macro', { 'main.tex': paper(tex`\def\d{lib}\input{\d/a}`, use), 'lib/a.tex': two }],
  ['a macro that includes', { 'main.tex': paper(tex`\def\l#1{\input{lib/#1}}\l{a}`, use), 'lib/a.tex': two }],
  [
    'an import, from whose folder inputs count',
    { 'main.tex': paper(tex`\import{lib/}{a}`, use), 'lib/a.tex': tex`\input{b}`, 'lib/b.tex': two, 'b.tex': '' },
  ],
  [
    'the root of a subfile',
    { 'main.tex': paper(two, ''), 'ch/a.tex': tex`\documentclass[../main]{subfiles}\begin{document}` + use },
  ],
  [
    'a root that is named in a comment',
    { 'a.tex': paper(tex`\def\k{1}`, ''), 'b.tex': paper(two, ''), 'c.tex': `% !TEX root = b.tex\n${use}` },
  ],
  [
    'the root that reads the neighbours of a chapter that is left out',
    {
      'main.tex': paper(two, tex`\input{ch/a}\input{ch/b}`),
      'ch/a.tex': '',
      'ch/b.tex': '',
      'ch/c.tex': use,
      'ch/figure.tex': paper('', ''),
    },
  ],
  ['a hook', { 'main.tex': paper(tex`\AtBeginDocument{${two}}`, use) }],
  ['a macro that defines', { 'main.tex': paper(tex`\def\mk#1#2{\newcommand#1{#2}}\mk\k2`, use) }],
  [
    'a loop over letters',
    {
      'main.tex': paper(
        tex`\def\l#1{\ifx\l#1\else\expandafter\def\csname #1\endcsname{2}\expandafter\l\fi}\l ijk\l`,
        use,
      ),
    },
  ],
  ['the branch that is taken', { 'main.tex': paper(tex`\newif\ifa\atrue\ifa\def\k{2}\else\def\k{1}\fi`, use) }],
  [
    'the branch that a toggle takes',
    { 'main.tex': paper(tex`\newtoggle{a}\toggletrue{a}\iftoggle{a}{\def\k{2}}{\def\k{1}}`, use) },
  ],
  ['a shortcode of Quarto', { 'ch/a.qmd': `{{< include /_m.qmd >}}\n\n${use}`, '_m.qmd': two }],
  ['a file in the header', { 'a.qmd': `---\ninclude-in-header: m.tex\n---\n${use}`, 'm.tex': two }],
  ['the index of a bookdown book', { '01.Rmd': use, 'index.Rmd': `---\nsite: bookdown::bookdown_site\n---\n${two}` }],
  [
    'an earlier cell',
    { 'a.ipynb': JSON.stringify({ cells: [two, use].map((source) => ({ cell_type: 'markdown', source })) }) },
  ],
])('macros come from %s', (_, files) => {
  expect(expandedIn(files)).toEqual(['2']);
});

test('two papers in one folder give one name two meanings', () => {
  const files = {
    'a.tex': paper(tex`\def\k{1}`, tex`\input{a1}`),
    'a1.tex': use,
    'b.tex': paper(two, tex`\input{b1}`),
    'b1.tex': use,
  };
  expect(expandedIn(files)).toEqual(['1', '2']);
});

test('Markdown files do not share their macros', () => {
  expect(expandedIn({ 'a.Rmd': use, 'index.Rmd': two, 'main.tex': paper(two, '') })).toEqual([tex`\k`]);
});

test('a definition holds from its place to the end of its group, and a global one beyond', () => {
  const body = tex`${use} \def\k{1}${use} \begin{proof}\def\k{2}${use}\end{proof} ${use} {\gdef\k{3}} ${use}`;
  expect(expandedIn({ 'main.tex': body })).toEqual([tex`\k`, '1', '2', '1', '3']);
});

test('an include that is commented out is not followed', () => {
  expect(expandedIn({ 'main.tex': paper(tex`% \input{defs}`, use), 'defs.tex': two })).toEqual([tex`\k`]);
});

test('regions come in reading order, each once', () => {
  const files = { 'main.tex': paper('', tex`$1$\input{z}$3$\input{a}\input{z}`), 'z.tex': '$2$', 'a.tex': '$4$' };
  const { runs } = documentSet(files).read();
  const sources = runs.flatMap(({ passage, from, to }) => passage.regions.slice(from, to).map(({ source }) => source));
  expect(sources).toEqual(['1', '2', '3', '4']);
});

test('an include cycle is named, and its files are read', () => {
  const files = { 'a.tex': tex`$a$\input{b}`, 'b.tex': tex`$b$\input{a}` };
  expect(problemsIn(files)).toEqual(['an include cycle is not followed: a.tex → b.tex → a.tex']);
  expect(mathIn(files)).toEqual(['a', 'b']);
});

test('includes past the limit of depth are named, and still read', () => {
  const files = Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`${n}.tex`, tex`$x$\input{${n + 1}}`]));
  expect(problemsIn(files)).toEqual(['51.tex is included deeper than the limit of 50 files']);
  expect(mathIn(files)).toHaveLength(60);
});

test('files that each include the next one twice do not take for ever', () => {
  const twice = (n: number) => tex`$x$\input{${n}}\input{${n}}`;
  expect(mathIn(Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`${n}.tex`, twice(n + 1)])))).toHaveLength(40);
});

test('an include that has no text is asked for', () => {
  expect(documentSet({ 'a/main.tex': tex`\input{../defs}` }).missingIncludes()).toContain('/project/defs.tex');
});

test('a file of macros serves Markdown and fragments, but no whole document', () => {
  const files = { 'a.md': use, 'b.tex': use, 'tex/macros.tex': two };
  expect(expandedIn(files)).toEqual(['2', '2']);
  expect(expandedIn({ ...files, 'b.tex': paper('', use) })).toEqual(['2', tex`\k`]);
  expect(expandedIn({ ...files, 'a.md': tex`$\def\k{3}$ ${use}` })).toEqual(['3', '2']);
});

test('files of macros lend nothing that they disagree on, and no new meaning for a standard command', () => {
  const files = { 'one.tex': tex`\def\k{1}\def\m{4}\def\sin{s}`, 'two.tex': two, 'a.md': tex`$\k\m\sin$` };
  expect(expandedIn(files)).toEqual([tex`\k4\sin`]);
});

test('a definition for bookmarks or for one environment does not hold in the text', () => {
  const preamble = tex`${two}\pdfstringdefDisableCommands{\def\k{k}}\AtBeginEnvironment{table}{\def\k{t}}`;
  expect(expandedIn({ 'main.tex': paper(preamble, use) })).toEqual(['2']);
});

test('the only file of macros of a name is found in any folder, but a chapter is not', () => {
  const main = paper(tex`\input{\shared/macros}`, tex`${use}\input{one}`);
  expect(expandedIn({ 'main.tex': main, 'common/macros.tex': two })).toEqual(['2']);
  expect(expandedIn({ 'main.tex': paper('', tex`\input{one}${use}`), 'other/one.tex': `${two} $a$` })).toEqual([
    tex`\k`,
    'a',
  ]);
});

test('a subfile whose root is not there takes the macros of the nearest root', () => {
  const part = tex`\documentclass[../gone]{subfiles}\begin{document}${use}\end{document}`;
  expect(expandedIn({ 'main.tex': paper(two, ''), 'parts/one.tex': part })).toEqual(['2']);
});
