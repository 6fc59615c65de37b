import { expect, test } from 'vitest';
import { readingsIn } from '../formula/listed';
import { documentSet, expandedIn, mathIn, paper } from './project';

const tex = String.raw;

test.each([
  tex`\ifnum0=1 $a$ \else $b$ \fi`,
  tex`\ifnum 2 > 1 $b$ \else $a$ \fi`,
  tex`\ifodd2 $a$ \fi $b$`,
  tex`\ifdim1pt>1cm $a$ \fi $b$`,
  tex`\ifx01 $a$ \fi $b$`,
  tex`\if ab $a$ \fi $b$`,
  tex`\unless\iftrue $a$ \else $b$ \fi`,
  tex`\ifthenelse{0=1}{$a$}{$b$}`,
  tex`\ifthenelse{\equal{x}{x}}{$b$}{$a$}`,
  tex`\ifnumless{2}{1}{$a$}{$b$}`,
])('a constant test sets text aside: %s', (text) => {
  expect(mathIn({ 'a.tex': text })).toEqual(['b']);
});

test.each([
  tex`\def\draft{0} \ifnum\draft=1 $a$ \else $b$ \fi`,
  tex`\ifnum\value{page}>1 $a$ \else $b$ \fi`,
  tex`\ifnum0=0\ifxetex1\fi $a$ \else $b$ \fi`,
  tex`\ifdefined\solutions $a$ \else $b$ \fi`,
  tex`\def\mode{x} \ifthenelse{\equal{\mode}{y}}{$a$}{$b$}`,
])("both branches of an author's switch are read: %s", (text) => {
  expect(mathIn({ 'a.tex': text })).toEqual(['a', 'b']);
});

test('a number that is a switch picks the definition', () => {
  const text = tex`\def\draft{1} \ifnum\draft=1 \def\k{1} \else \def\k{2} \fi $\k$`;
  expect(expandedIn({ 'a.tex': text })).toEqual(['1']);
});

test.each(['defs.def', 'defs.cfg', 'defs.inc', 'defs'])('\\input{%s} is followed', async (name) => {
  expect(await readingsIn({ 'main.tex': paper(tex`\input{${name}}`, tex`$\k$`), [name]: tex`\def\k{7}` })).toEqual([
    '7',
  ]);
});

test('only what TeX would input is asked for', () => {
  const documents = documentSet({
    'main.tex': tex`\usepackage{a}\include{b.pdf}\input{c.def}\input{|"ls"}\input{\unknown}`,
    'a.qmd': '{{< include run.py >}}',
  });
  const names = documents.missingIncludes().map((path) => path.replace('/project/', ''));
  expect(names.sort()).toEqual(['a.sty', 'b.pdf.tex', 'c.def', 'c.def.tex']);
});

const part = (head) => tex`${head} \def\k{2} % \begin{document}
  \input{more} \begin{document} \def\j{2} $\k\j$ \end{document}`;
const book = (packages, include, head) => ({
  'main.tex': paper(tex`${packages} \def\k{1}\def\j{1}`, tex`${include} $\k\j$`),
  'more.tex': tex`\gdef\k{3}`,
  'part.tex': part(head),
});

test.each([
  ['subfiles', tex`\subfile{part}`, tex`\documentclass[main]{subfiles}`, ['11', '12']],
  ['standalone', tex`\input{part}`, tex`\documentclass{standalone}`, ['11', '12']],
  ['docmute', tex`\input{part}`, tex`\documentclass{article}`, ['12', '12']],
])('with %s, the preamble of an included document is not read', (name, include, head, expected) => {
  expect(expandedIn(book(tex`\usepackage{${name}}`, include, head))).toEqual(expected);
});

test('it is not read when the document begins in another file either', () => {
  const files = {
    'head.tex': tex`\documentclass{book}\usepackage{subfiles}\def\k{1}\begin{document}`,
    'main.tex': tex`\input{head}\subfile{part} $\k$ \end{document}`,
    'part.tex': tex`\documentclass[main]{subfiles}\def\k{2}\begin{document}\end{document}`,
  };
  expect(expandedIn(files)).toEqual(['1']);
});

test('a chapter that is a document only when set alone keeps its definitions', () => {
  const alone = (code) => tex`\ifdefined\whole\else ${code}\fi`;
  const chapter = tex`${alone(tex`\documentclass{book}`)} \def\k{2} ${alone(tex`\begin{document}`)} \def\j{3}`;
  const files = { 'main.tex': paper(tex`\def\whole{}`, tex`\input{part} $\k\j$`), 'part.tex': chapter };
  expect(expandedIn(files)).toEqual(['23']);
});

test('it is read if standalone is asked to, or if the document stands by itself', () => {
  const asked = book(
    tex`\usepackage[subpreambles=true]{standalone}`,
    tex`\input{part}`,
    tex`\documentclass{standalone}`,
  );
  expect(expandedIn(asked)).toEqual(['31', '32']);
  expect(expandedIn(book('', '', tex`\documentclass[main]{subfiles}`))).toEqual(['11', '32']);
});

test.each([
  [tex`\MakeShortVerb{\|}`, tex`\DeleteShortVerb{\|}`],
  [tex`{\MakeShortVerb*\|}`, tex`\DeleteShortVerb\|`],
  [tex`\DefineShortVerb[frame=single]{\|}`, tex`\UndefineShortVerb{\|}`],
  [tex`\lstMakeShortInline[language=sh]|`, tex`\lstDeleteShortInline|`],
  [tex`{\DefineShortVerb{\|}`, '}'],
  [tex`\newcommand{\on}{\MakeShortVerb{\|}}\on`, tex`\DeleteShortVerb{\|}`],
])('%s quotes code until %s', (on, off) => {
  expect(mathIn({ 'a.tex': tex`${on} |$a| and |%$b| $|c|$ ${off} |$d$|` })).toEqual(['|c|', 'd']);
});

test('a short verb reaches included files, and some classes make one', () => {
  const files = {
    'a.tex': tex`\documentclass{ltxdoc}\begin{document}\input{b}\end{document}`,
    'b.tex': '|$a| |$b| $c$',
  };
  expect(mathIn(files)).toEqual(['c']);
});

test('a short verb that its line does not close hides nothing', () => {
  expect(mathIn({ 'a.tex': '\\MakeShortVerb{\\|} a | $b$\n$c$ |' })).toEqual(['b', 'c']);
});

test.each([
  tex`\NewDocumentCommand\code{v}{\texttt{#1}}`,
  tex`\newcommand\code{\lstinline[language=sh]}`,
  tex`\let\code\verb`,
])('%s quotes code', (definition) => {
  expect(mathIn({ 'a.tex': tex`${definition} \code|$a| \code+$b+ $c$` })).toEqual(['c']);
});
