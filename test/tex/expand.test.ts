import { expect, test } from 'vitest';
import { spell, tokenize } from '../../server/src/tex/tokenize';
import { expansionOf } from './expansion';

const tex = String.raw;

function written(preamble: string, source: string) {
  return expansionOf(preamble, source).tokens.map(({ text, start, end }) => [text, source.slice(start, end)]);
}

test('comments, and spaces after a command word, leave no token', () => {
  expect(tokenize('\\pi  r % area\n𝑥\\%').map(({ text }) => text)).toEqual(['\\pi', 'r', ' ', '𝑥', '\\%']);
});

test('a body has the span of its call, and an argument its own', () => {
  expect(written(tex`\newcommand\p[2][n]{#2^#1}`, tex`\p{x}+`)).toEqual([
    ['x', 'x'],
    ['^', tex`\p{x}`],
    ['n', tex`\p{x}`],
    ['+', '+'],
  ]);
});

test('what stands for a box spans the whole box', () => {
  expect(written('', tex`\mbox{a}+`).at(-2)).toEqual(['}', tex`\mbox{a}`]);
});

test('an expansion lists the names that it depends on, defined or not', () => {
  expect(expansionOf(tex`\def\a{\b}\def\c{1}`, tex`\a`).uses).toEqual([tex`\a`, tex`\b`]);
});

test.each([
  ['calls itself', tex`\def\a{\a}`, /^\\a nests macros deeper than the limit of 100$/],
  ['doubles its argument', tex`\def\a#1{\a{#1#1}}`, /^\\a expands past the limit of \d+ tokens$/],
  ['builds its own name', tex`\def\a{\csname\a\endcsname}`, /^\\a nests/],
])('a macro that %s is named, and the source is left as it is', (_, preamble, problem) => {
  const expansion = expansionOf(preamble, tex`1+\a{x}`);
  expect(expansion.problem).toMatch(problem);
  expect(spell(expansion.tokens)).toBe(tex`1+\a{x}`);
});

test.each([tex`\let\middle\delimsize \delimsize`, tex`\mathpalette\let\mathpalette{\textstyle}`])(
  'a primitive that writes its own alias is stopped: %s',
  (source) => {
    expect(expansionOf('', source).problem).toMatch(/expands past the limit/);
  },
);

test('no work is counted after a limit is reached', () => {
  expect(expansionOf(tex`\newenvironment{e}{}{\b\if\end{e}}`, tex`\end{e}`).work).toBeLessThan(11_000);
});

test('a long formula may use many costly macros', () => {
  const preamble = tex`\def\o{\mathchoice${tex`{\raisebox{0.5ex}{$\circ$}}`.repeat(4)}}`;
  expect(expansionOf(preamble, tex`p \o `.repeat(500)).problem).toBeUndefined();
});

test('an argument past the limit of length is named, not dropped', () => {
  const { problem } = expansionOf(tex`\def\a#1{(#1)}`, tex`\a{${'x'.repeat(20_000)}}`);
  expect(problem).toBe(tex`\a has an argument that does not end within the limit of 20000 tokens`);
});

test('a formula past the limit of length is not even tokenized', () => {
  expect(expansionOf('', 'x'.repeat(100_001))).toMatchObject({
    tokens: [],
    problem: expect.stringMatching(/100,000/),
  });
});
