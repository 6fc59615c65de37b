import { expect, test } from 'vitest';
import { findingsIn } from '../fixture';
import { mathIn, regionsOf } from './project';

const tex = String.raw;
const block = (body: string) => `\`\`\`{math}\n${body}\n\`\`\`\n`;
const notebook = (source: string) => ({ 'a.ipynb': JSON.stringify({ cells: [{ cell_type: 'markdown', source }] }) });

test.each([
  ['a blank line separates equations', block('a = 1\n\nb &= 2 \\\\\n&= c'), ['a = 1', 'b &= 2 \\\\\n&= c']],
  ['so do several, with spaces and Windows line ends', block('a\r\n \r\n\r\nb'), ['a', 'b']],
  ['so does one between colons', ':::{math}\n:label: x\n\na\n\nb\n:::', ['a', 'b']],
  ['so does one in a quote', '> ```{math}\n> a\n>\n> b\n> ```', ['a', 'b']],
  ['none does in an environment', block('\\begin{cases}a\n\nb\\end{cases}'), ['\\begin{cases}a\n\nb\\end{cases}']],
  ['none does before an equals sign', block('a\n\n= b'), ['a\n\n= b']],
  ['none does with nowrap', block(':nowrap:\na\n\nb'), ['a\n\nb']],
  ['none does in the fence of GitHub', '```math\na\n\nb\n```', ['a\n\nb']],
  ['a brace in a comment opens nothing', block('a % {\n\n% next\nb'), ['a % {', '% next\nb']],
  ['a comment alone is no equation', block('a\n\n% was b\n\nc'), ['a\n\n% was b', 'c']],
])('in a math block %s', (_, text, math) => {
  expect(mathIn({ 'a.md': text })).toEqual(math);
});

test('the label of a math block goes to its first equation', () => {
  expect(regionsOf({ 'a.md': block(':label: law\na\n\nb') }).map(({ label }) => label)).toEqual(['law', undefined]);
});

test('two sound equations of a math block make no chain', async () => {
  expect(await findingsIn({ 'a.md': block('2 + 3 = 5\n\n4 + 4 = 8') })).toEqual([]);
});

test.each([
  ['a line is a comment in MyST', '{math}`a`\n% was $b$\nand $c$', ['a', 'c']],
  ['also in a list or a quote', '(top)=\n- $a$\n  % $b$\n\n> % $c$\n> $d$', ['a', 'd']],
  ['it may hide a display or a fence', '{eq}`x`\n% $$\n% a\n% $$\n% ```{math}\n$b$', ['b']],
  ['a line is a comment in any .md that may be MyST', '$a$\n% $b$\n% $c$\n$d$', ['a', 'd']],
  ['a wrapped line is no comment outside MyST', 'Some 50\n% of $a$', ['a']],
  ['a title of Pandoc is no comment', '% On $a$\n% By $b$\n\n$c$', ['a', 'b', 'c']],
  ['one inside a line is text', '{eq}`x` 5% of $a$, or\n\\% $b$', ['a', 'b']],
  ['one inside a display is left to TeX', '{eq}`x`\n$$\na\n% b\n$$', ['a\n% b']],
  ['a pair hides nothing beside a chunk of R', '```{r}\n1\n```\n\n7 %% 2 is $a$ and 8 %% 2 is $b$', ['a', 'b']],
])('percent signs: %s', (_, text, math) => {
  expect(mathIn({ 'a.md': text })).toEqual(math);
});

test('cell magics in a notebook hide nothing', () => {
  expect(mathIn(notebook('Use %%time for $a$, or %%timeit.\n\n% $b$'))).toEqual(['a', 'b']);
});

test.each([
  [tex`from \\$5 to 10\\$, and $a$`, ['a']],
  [tex`\\$HOME/\\$USER and $a$`, ['a']],
  [tex`\\$x\\$`, []],
  [tex`$5, or in US\\$ less`, []],
  ['<span>$</span>5 or <span>$</span>x, and $a$', ['a']],
  ['<span class="tex2jax_ignore">$x$</span> $a$', ['a']],
  [tex`so\\$$a$$ and $b=1\\$`, ['a', tex`b=1\\`]],
])('escaped dollars are no math in %s', (text, math) => {
  expect(mathIn(notebook(text))).toEqual(math);
  expect(mathIn({ 'a.md': text })).toEqual(math);
});

test('two backslashes always escape a dollar in a notebook, and elsewhere may stand before a formula', () => {
  expect(mathIn(notebook(tex`\\$x or y$`))).toEqual([]);
  expect(mathIn({ 'a.md': tex`\\$x$` })).toEqual(['x']);
});

test('a comment of MDX hides math', () => {
  expect(mathIn({ 'a.mdx': '$a$ {/* $b$ */}\n\n{ /*\n\n$$c$$\n\n*/ }\n\n`{/*` $d$ `*/}`' })).toEqual(['a', 'd']);
});

test.each(['a.Rmd', 'a.qmd', 'a.mdx'])('percent signs hide nothing in %s', (name) => {
  expect(mathIn({ [name]: '7 %% 2 is $a$ and 8 %% 2 is $b$\n\n% $c$' })).toEqual(['a', 'b', 'c']);
});

test('an ignore comment in the marks of Obsidian still counts in R Markdown', async () => {
  const slip = '$(x+1)^2 = x^2 - 2x + 1$\n';
  expect(await findingsIn({ 'a.Rmd': `%% eqlens-ignore %%\n${slip}\n${slip}` })).toEqual(['a.Rmd:4 wrong-step']);
});

test('a .myst file needs no other sign for its comments', () => {
  expect(mathIn({ 'a.myst': '% $a$\n\nSome 50\n% $b$\n$c$' })).toEqual(['c']);
});
