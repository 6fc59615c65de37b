import { expect, test } from 'vitest';
import { expandedIn, mathIn, regionsOf } from './project';

const tex = String.raw;

test.each([
  ['a display may close at the end of its last line', '$$a\n=b$$\n\nthen $c$', ['a\n=b', 'c']],
  ['a line of a display may look like a list or heading', '$$\na\n- b\n+ c\n> d\n=\n$$', ['a\n- b\n+ c\n> d\n=']],
  [
    'inline math may wrap before a plus or a greater-than sign',
    'so $\\alpha\n+ b$ and $\\beta\n> 0$',
    ['\\alpha\n+ b', '\\beta\n> 0'],
  ],
  ['prices in two items do not pair up', '- from $a few\n- up to many more$', []],
  ['a display may hold blank lines', '$$\na=1\n\nb=2\n$$', ['a=1\n\nb=2']],
  ['an unclosed display takes no prose', '$$\na\n\nNow some words follow.\n\n$$\nb\n$$', ['b']],
  ['an escaped dollar stays inside math', tex`$a\$b$`, [tex`a\$b`]],
  ['evident TeX may have spaces inside its dollars', '$ x^2 $ but $ 5 or $ 6', ['x^2']],
  ['a price before math is no opener', 'It costs $5 when $n=2$.', ['n=2']],
  ['quote marks are not part of a display', '> [!note]\n> $$\n> a\n> =b\n> $$', ['a\n  =b']],
  ['a math fence may stand in a list', '1. So\n\n   ```math\n   a\n   ```\n2. $b$', ['a', 'b']],
  [
    'a directive of prose holds math and a code cell does not',
    '```{note}\n$a$\n```\n\n```{code-cell}\n$b$\n```',
    ['a'],
  ],
  ['a role of MyST is inline math', '{math}`a^2` and {ref}`$b$`', ['a^2']],
  ['a fenced div holds math', '::: {#thm-a}\n$$a$$\n:::\n$b$', ['a', 'b']],
  ['doubled backslashes are delimiters too', tex`\\(a\\) and \\[b^2\\]`, ['a', 'b^2']],
  ['escaped brackets around words are not math', tex`see \[1\] and \[the notes\]`, []],
  ['a bare matrix is a display', tex`\begin{pmatrix}1\end{pmatrix}`, [tex`\begin{pmatrix}1\end{pmatrix}`]],
  [
    'math shows inside HTML, but not in its code or attributes',
    '<div title="$a$">\n$b$ <code>$c$</code>\n</div>',
    ['b'],
  ],
  ['an address is not math', '[$a$](http://x.org/$b$) http://x.org/$c$', ['a']],
  ['Liquid hides comments and code', '{% comment %}\n\n$a$\n{% endcomment %}{% raw %}$b${% endraw %}', ['b']],
  ['Obsidian hides comments', '$a$ %% $b$ %%\n\n%%\n$c$\n\n$d$\n%%\n$e$', ['a', 'e']],
  ['two cell magics hide nothing between them', 'Use %%time.\n\n$a$\n\nOr %%timeit.', ['a']],
  ['an admonition of MkDocs is not code', '!!! note\n\n    $a$\n\n=== "Tab"\n\n    $b$', ['a', 'b']],
  ['indented code may follow a first line of spaces', ' \n    $a$\n\n$b$', ['b']],
  ['a footnote may go on indented', '[^1]: So $a$.\n\n    $$b$$', ['a', 'b']],
  ['a lettered item may go on indented', '(a) First\n\n    $$a$$\n\nb. Second\n\n    $$b$$', ['a', 'b']],
  ['a definition list may go on indented', 'Term\n\n:   So $a$.\n\n    $$b$$', ['a', 'b']],
  ['a byte order mark may stand before a quote', '\uFEFF> $$\n> a\n> $$', ['a']],
  ['one formula may follow another at once', '$a$$b$', ['a', 'b']],
  ['a formula may hold the value of R code', 'So $m = `r mean(d$x)`$ and $y$', ['m = `r mean(d$x)`', 'y']],
  ['a directive may have its formula beside it', '```{math} a=b\n```', ['a=b']],
  ['a region that only defines is no formula', tex`$\newcommand{\R}{\mathbb R}$ $a$`, ['a']],
])('%s', (_, text, math) => {
  expect(mathIn({ 'notes.md': text })).toEqual(math);
});

test.each([
  ['in math', '$$\\def\\k{2}$$\n\n$\\k$'],
  ['outside math', '\\newcommand{\\k}{2}\n\n$\\k$'],
  ['as an environment', '\\newenvironment{k}{2}{}\n\n$\\begin{k}\\end{k}$'],
  ['in a hidden div', '::: {.hidden}\n$$\n\\newcommand\\k{2}\n$$\n:::\n$\\k$'],
  ['in header-includes', '---\nheader-includes:\n  - \\newcommand{\\k}{2}\n---\n$\\k$'],
  ['in a table of MyST', "---\nmath:\n  '\\k': '2'\n---\n$\\k$"],
  ['in a table of MathJax', "---\nmathjax:\n  macros:\n    k: ['2', 0]\n---\n$\\k$"],
])('a macro can be defined %s', (_, text) => {
  expect(expandedIn({ 'notes.md': text })).toEqual(['2']);
});

test('a definition in code defines nothing', () => {
  expect(expandedIn({ 'notes.md': '`\\def\\k{2}` $\\k$' })).toEqual([tex`\k`]);
});

test.each([
  ['Quarto', '$$\na\n$$ {#eq-a}', 'eq-a'],
  ['MyST', '```{math}\n:label: law\na\n```', 'law'],
  ['MyST in YAML', '```{math}\n---\nlabel: law\n---\na\n```', 'law'],
  ['bookdown', '\\begin{equation}\na (\\#eq:a)\n\\end{equation}', 'eq:a'],
])('a label of %s is kept apart from the formula', (_, text, label) => {
  expect(regionsOf({ 'notes.md': text })).toMatchObject([{ source: 'a', label }]);
});
