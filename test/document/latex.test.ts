import { expect, test } from 'vitest';
import { mathIn, paper, regionsOf } from './project';

const tex = String.raw;

test.each([
  ['a macro may end at another command', tex`\def\ba#1\ea{\begin{align}#1\end{align}} \ba x&=1 \ea $y$`, ['x&=1', 'y']],
  [
    'a macro may take its formula as an argument',
    '\\newcommand\\eq[1]{\\[#1\\]} \\eq{x=1} \\eq%\n{y=2}',
    ['x=1', 'y=2'],
  ],
  [
    'the label that such a macro takes is no formula',
    tex`\newcommand\eq[2]{\begin{equation}\label{#1}#2\end{equation}} \eq{e:a}{x=1}`,
    ['x=1'],
  ],
  [
    'an opener may take a label',
    tex`\def\be#1{\begin{equation}\label{#1}}\def\ee{\end{equation}} \be{e:a} x \ee`,
    ['x'],
  ],
  [
    'a closer may take a label',
    tex`\def\be{\begin{equation}}\def\ee#1{\label{#1}\end{equation}} \be x \ee{e:a} $y$`,
    ['x', 'y'],
  ],
  ['a line end is no delimiter of verbatim text', '\\verb\n$x$\n$y$', ['x', 'y']],
  ['a shortcut pairs with the standard closer', tex`\def\be{\begin{equation}} \be x \end{equation}`, ['x']],
  ['shortcuts may stand for dollars', tex`\def\be{$$}\def\ee{$$} \be x \ee and \be y \ee`, ['x', 'y']],
  [
    'a shortcut may be built on another',
    tex`\def\be{\begin{equation}}\def\ee{\end{equation}}\def\bb{\be}\let\eb\ee \bb x \eb`,
    ['x'],
  ],
  [
    'an environment may wrap two others',
    tex`\newenvironment{e}{\subequations\align}{\endalign\endsubequations} \begin{e}x\end{e}`,
    ['x'],
  ],
  [
    'an environment may be written around its body',
    tex`\NewEnviron{e}{\begin{align}\BODY\end{align}} \begin{e}x\end{e}`,
    ['x'],
  ],
  [
    'an environment may read its body as an argument',
    tex`\NewDocumentEnvironment{e}{b}{\[#1\]}{} \begin{e} x \end{e} $y$`,
    ['x', 'y'],
  ],
  [
    'brackets may be redefined as a display',
    tex`\def\[{\begin{equation}}\def\]{\end{equation}} \[ x \] \[ y \]`,
    ['x', 'y'],
  ],
  ['brackets may be redefined as brackets', tex`\def\[{\left[}\def\]{\right]} $a\[b\]$`, [tex`a\[b\]`]],
  [
    'an environment takes its columns first',
    tex`\begin{alignat*}{2} x \end{alignat*}\begin{IEEEeqnarray}{rCl} y \end{IEEEeqnarray}`,
    ['x', 'y'],
  ],
  ['cases may hold a blank line', '\\[\\begin{cases}a\n\n\\end{cases}\\]', ['\\begin{cases}a\n\n\\end{cases}']],
  ['cases that are being typed take no later paragraph', '$$\\begin{cases}a\n\ntext $$b$$', ['b']],
  ['a brace that is being typed costs no other formula', tex`$\frac{a$ and $b$`, [tex`\frac{a`, 'b']],
  ['a display that is never closed costs no other', '\\begin{align} a\n\n\\begin{align} b \\end{align}', ['b']],
  ['text that a macro drops is not read', '\\newcommand{\\ignore}[1]{} \\ignore{old $a$\n\n\\[b\\]} $c$', ['c']],
  ['text that only some editions drop is read', tex`\newif\ifs\ifs\def\sol#1{#1}\else\def\sol#1{}\fi \sol{$a$}`, ['a']],
  ['both branches of a switch are read', tex`\newif\ifs \ifs $a$ \else $b$ \fi`, ['a', 'b']],
  ['text under a test of zero is left out', tex`\if0 $a$ \fi $b$`, ['b']],
  [
    'a declared listing hides its dollars',
    tex`\lstnewenvironment{sh}{}{}\newminted{r}{} \begin{sh}$a$\end{sh}\begin{rcode}$b$\end{rcode} $c$`,
    ['c'],
  ],
  ['an excluded environment is left out', tex`\excludecomment{old} \begin{old}$a$\end{old} $b$`, ['b']],
  ['a chunk of Sweave is code', '<<fit>>=\nd$a + d$b\n@\n$c$ \\Sexpr{d$a + d$b}', ['c']],
  ['the code of LaTeX3 is passed over', tex`\ExplSyntaxOn \tl_set:Nn \l_a {$a$} \ExplSyntaxOff $b$`, ['b']],
  ['an index entry is not part of the text', tex`$p$-adic\index{p@$p$-adic}`, ['p']],
  ['a column in math mode opens nothing', tex`\begin{tabular}{>{$}l<{$}>{\(}l<{\)}} a \end{tabular} $b$`, ['b']],
  ['plain TeX ends at its last word', tex`$a$ \bye $b$`, ['a']],
  ['ensured math is inline math', tex`\ensuremath{a^2}`, ['a^2']],
])('%s', (_, text, math) => {
  expect(mathIn({ 'main.tex': text })).toEqual(math);
});

test('an environment of rows that a macro opens is known as one', () => {
  const preamble = tex`\def\be{\begin{equation}\begin{aligned}}\def\ee{\end{aligned}\end{equation}}`;
  expect(regionsOf({ 'main.tex': paper(preamble, tex`\be a&=b \ee`) })).toMatchObject([
    { source: 'a&=b', display: true, environment: 'align' },
  ]);
});
