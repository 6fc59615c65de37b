import { expect, test } from 'vitest';
import { mathIn, problemsIn } from './project';

const tex = String.raw;

test.each([
  ['an unclosed dollar', 'a.tex', 'text\n$x\n\nmore', /^line 2: \$ is never closed$/],
  ['an unclosed display', 'a.md', 'text\n\n$$\nx\n', /^line 3: \$\$ is never closed$/],
  ['an unclosed listing', 'a.tex', tex`\begin{verbatim}`, /verbatim\} is never closed/],
  ['a binary file', 'a.tex', '\x89PNG\0\0$x$', /binary/],
  ['a file past the limit', 'a.tex', ' '.repeat(10_000_001), /limit of 10,000,000 characters/],
  ['a notebook that is cut short', 'a.ipynb', '{"cells": [{', /^not valid JSON/],
  ['JSON that is no notebook', 'a.ipynb', '[1]', /no list of "cells"/],
  ['a cell that holds no text', 'a.ipynb', '{"cells":[{"cell_type":"markdown","source":[1]}]}', /^cell 1: "source"/],
  ['a definition past the limit', 'a.tex', tex`\def\a{${'x'.repeat(20_000)}}`, /^line 1: .* limit of 20000 tokens/],
  ['front matter past the limit', 'a.md', `---\nmacros: ${'x'.repeat(100_000)}\n---`, /limit of 100,000 characters/],
  ['a quote nested past the limit', 'a.md', `${'> '.repeat(5000)}$x$`, /limit of 32/],
  ['a quote longer than the limit', 'a.md', '> $x$\n'.repeat(5001), /limit of 5,000 lines/],
])('%s is named, and costs no other file', (_, path, text, problem) => {
  const files = { [path]: text, 'sound.tex': '$y$' };
  expect(problemsIn(files)).toEqual([expect.stringMatching(problem)]);
  expect(mathIn(files)).toEqual(['y']);
});

test('a problem in a notebook names its cell', () => {
  const cells = [{ cell_type: 'code' }, { cell_type: 'markdown', source: ['a\n', '$$b'] }];
  expect(problemsIn({ 'a.ipynb': JSON.stringify({ cells }) })).toEqual(['cell 2, line 2: $$ is never closed']);
});

test('a cell of no known type is named, and costs no other cell', () => {
  const cells = ['Markdown', 'raw', 'markdown'].map((type, index) => ({ cell_type: type, source: `$${index}$` }));
  const files = { 'a.ipynb': JSON.stringify({ cells }) };
  expect(problemsIn(files)).toEqual(['cell 1: "cell_type" is not markdown, code or raw']);
  expect(mathIn(files)).toEqual(['2']);
});

test('a stray zero byte costs nothing else', () => {
  expect(mathIn({ 'a.tex': '$x$ \0 $y$' })).toEqual(['x', 'y']);
});

test('a blank line ends inline math even after a backslash', () => {
  expect(mathIn({ 'a.tex': '$x\\\n\nSo $y$' })).toEqual(['y']);
});

test('a price is no problem', () => {
  expect(problemsIn({ 'a.md': 'It is $5.' })).toEqual([]);
});

test('of 100,000 unclosed dollars the first are listed and the rest counted', () => {
  const problems = problemsIn({ 'a.tex': '$x\n\n'.repeat(100_000) });
  expect(problems).toHaveLength(21);
  expect(problems.at(-1)).toBe('and 99,980 more');
});

test.each([
  ['a.tex', tex`\def\a{`],
  ['a.md', '<!-- '],
])('in %s, looking ahead from every %s stops at a limit', (path, opener) => {
  expect(problemsIn({ [path]: opener.repeat(10_000) }).at(-1)).toMatch(/50 characters of looking ahead/);
});

test('a byte that was not UTF-8 costs nothing else', () => {
  expect(mathIn({ 'a.tex': 'caf\uFFFD $x$ % \uFFFD\n$y$' })).toEqual(['x', 'y']);
});

test('a macro that runs away in text costs nothing else', () => {
  expect(mathIn({ 'a.tex': tex`\def\a{\a\a} \a $x$` })).toEqual(['x']);
});

test('broken front matter costs nothing else', () => {
  expect(mathIn({ 'a.md': '---\nmacros: {a: [\n---\n$x$' })).toEqual(['x']);
});
