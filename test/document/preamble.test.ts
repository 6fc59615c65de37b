import { expect, test } from 'vitest';
import { readingsIn } from '../formula/listed';
import { paper } from './project';

const tex = String.raw;

function readWith(definitions: string, main = tex`$\k$`) {
  return readingsIn({ 'eqlens.json': '{ "macroFiles": ["defs.inc"] }', 'defs.inc': definitions, 'main.tex': main });
}

test.each([
  tex`\ifnum 1>0 \def\k{7}\else\def\k{2}\fi`,
  tex`\def\k{7}\iffalse\def\k{2}\fi`,
  tex`\newif\ifdraft \def\k{7} \ifdraft\def\k{2}\fi`,
  tex`\def\k{7}\ifx\k\undefined\def\k{2}\fi`,
  tex`\def\k{7}\begin{comment}\def\k{2}\end{comment}`,
  tex`\def\k{7}\endinput \def\k{2}`,
  tex`\def\make#1#2{\def#1{#2}}\make\k{7}`,
  tex`$$\newcommand{\k}{7}$$`,
  '% old line ends\r\\def\\k{7}',
])('a macro file is read as TeX reads it: %s', async (definitions) => {
  expect(await readWith(definitions)).toEqual(['7']);
});

test('a macro file that begins a document hides no preamble', async () => {
  const opening = tex`\documentclass{article}\def\k{7}\begin{document}`;
  expect(await readWith(opening, paper(tex`\def\j{8}`, tex`$\k$ $\j$`))).toEqual(['7', '8']);
});
