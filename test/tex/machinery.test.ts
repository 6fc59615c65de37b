import { expect, test } from 'vitest';
import { expanded } from './expansion';

const tex = String.raw;

test.each([
  ['a macro looks for a star', tex`\def\a{\@ifstar{1}{2}}`, tex`\a*+\a`, '1+2'],
  ['a macro looks for a bracket', tex`\def\a{\@ifnextchar[\@a{0}}\def\@a[#1]{#1}`, tex`\a[5]+\a`, '5+0'],
  ['an empty argument is told by ifx', tex`\def\a#1{\ifx\\#1\\0\else#1\fi}`, tex`\a{}+\a{x}`, '0+x'],
  [
    'an empty argument is told by detokenize',
    tex`\def\a#1{\if\relax\detokenize{#1}\relax0\else#1\fi}`,
    tex`\a{}+\a{x}`,
    '0+x',
  ],
  ['an empty argument is told by ifthen', tex`\def\a#1{\ifthenelse{\equal{#1}{}}{0}{#1}}`, tex`\a{}+\a{x}`, '0+x'],
  ['numbers are compared', tex`\def\d#1{d\ifnum#1>1 ^#1\fi}`, tex`\d1+\d2`, 'd+d^2'],
  ['a case is chosen', tex`\def\a#1{\ifcase#1 z\or o\else m\fi}`, tex`\a0\a1\a5`, 'zom'],
  ['a boolean keeps its value', tex`\newboolean{b}\setboolean{b}{true}`, tex`\ifthenelse{\boolean{b}}{1}{2}`, '1'],
  ['a toggle starts out false', tex`\newtoggle{t}`, tex`\iftoggle{t}{1}{2}`, '2'],
  ['a formula is in math mode', tex`\def\a{\ifmmode x\else$x$\fi\xspace}`, tex`\a`, 'x'],
  ['a choice of styles is one formula', tex`\def\a{\mathchoice{x}{x}{x}{x}}`, tex`\a`, 'x'],
  ['a box of math is math', tex`\def\a{\raisebox{1pt}{$\chi$}}`, tex`\a`, tex`{\chi}`],
  ['a box of words is text', tex`\def\a{\mbox{if}}`, tex`\a`, tex`\text{if}`],
  ['a small gap vanishes and a wide one stays', tex`\def\a{\mkern-2mu}`, tex`x\a y\hskip2em z`, tex`xy\quadz`],
  ['a strut vanishes', tex`\def\a{\rule[-2pt]{0pt}{9pt}}`, tex`x\a`, 'x'],
  ['a visible rule is a symbol', tex`\def\blank{\rule{1cm}{0.4pt}}`, tex`2+\blank`, tex`2+\blank`],
  ['a drawn symbol keeps its name', tex`\def\a{\ooalign{$\cup$\cr$\cdot$}}\def\b{x\a y}`, tex`\b`, tex`x\ay`],
  ['a frame leaves its content', tex`\def\a#1{\tcboxmath[colback=red]{#1}}`, tex`\a{x}`, '{x}'],
  ['a bare macro is one argument of a fraction', tex`\def\dy{dy}\def\dx{dx}`, tex`\frac\dy\dx`, tex`\frac{dy}{dx}`],
  [
    'restyled spaces and vectors keep their meaning',
    tex`\def\quad{\hskip\fontdimen3\font}\def\vec#1{\mathbf{#1}}`,
    tex`\vec{v}\quad`,
    tex`\vec{v}\quad`,
  ],
  ['a vector command that does more is expanded', tex`\def\vec#1{(#1)}`, tex`\vec{v}`, '(v)'],
  ['of alternatives on slides the last one stands', '%', tex`\only<1>{a}\only<2->{b}+\alt<1>{c}{d}\pause`, 'b+d'],
  ['what is uncovered is there', '%', tex`a\uncover<2>{+b}\alert{-c}`, 'a{+b}{-c}'],
])('%s', (_, preamble, source, result) => {
  expect(expanded(preamble, source)).toBe(result);
});
