import { expect, test } from 'vitest';
import { reportOn } from '../fixture';
import { fixedBy, refer } from './applying';
import { energy, first, latexToRefer, paper } from './documents';

const tex = String.raw;

/** The document has one restatement, and no reference is offered for it. */
async function expectNoReference(name: string, text: string) {
  const restatements = (await fixedBy(refer, name, text)).filter(({ finding }) => /dup|equiv/.test(finding.code));
  expect(restatements.map(({ after }) => after)).toEqual([undefined]);
}

test.each(Object.entries(latexToRefer))('a reference is offered %s', async (_, [text, after]) => {
  expect(await fixedBy(refer, 'a.tex', text)).toMatchObject([{ after }]);
});

test.each([
  tex`Recall that we have \[ ${energy}. \]`,
  tex`The energy is \[ ${energy}. \] \ifx\a\b Long. \fi`,
  tex`\begin{proof} As before, \[ ${energy}. \] \end{proof}`,
])('a reference is offered in %s', async (text) => {
  const after = paper(`${first}\n${text.replace(/\\\[.*\\\]/, tex`\eqref{eq:energy}.`)}`);
  expect(await fixedBy(refer, 'a.tex', paper(`${first}\n${text}`))).toMatchObject([{ after }]);
});

test('mathtools brings amsmath', async () => {
  const [{ after }] = await fixedBy(refer, 'a.tex', paper(tex`${first} \[ ${energy} \]`, tex`\usepackage{mathtools}`));
  expect(after).toContain(tex`\eqref{eq:energy}`);
});

const macros = tex`\usepackage{amsmath} \newif\ifdraft
\newcommand{\note}[1]{} \newcommand{\mass}{m\index{mass}} \newcommand{\keep}{\gdef\last{1}}
\newcommand{\named}[2]{\[ #2 \label{#1} \]} \newcommand{\told}[2]{\[ #1 \] #2} \newcommand{\hint}{\ifdraft\tag{d}\fi}
\newenvironment{law}{\par\textbf{Law.}\[}{\]}`;

test.each([
  ['an intertext', tex`\begin{align*} E &= \frac{1}{2} m v^2 \intertext{and the height adds} &+ m g h \end{align*}`],
  ['a comment', `\\[ ${energy} % check the sign\n\\]`],
  ['an index entry', tex`\[ ${energy} \index{energy} \]`],
  ['an index entry from a macro', tex`\[ E = \frac{1}{2} \mass v^2 + m g h \]`],
  ['a footnote mark', tex`\[ ${energy} \footnotemark \]`],
  ['a definition', tex`\[ \gdef\last{1} ${energy} \]`],
  ['a definition from a macro', tex`\[ \keep ${energy} \]`],
  ['a caption', tex`\[ E = \underbrace{\frac{1}{2} m v^2}_{\text{kinetic}} + m g h \]`],
  ['a remark on its sign', tex`\[ E \overset{\text{by 1}}{=} \frac{1}{2} m v^2 + m g h \]`],
  ['a label from a macro', tex`\named{eq:again}{${energy}}`],
  ['words from a macro', tex`\told{${energy}}{in joules}`],
  ['words from an environment', tex`\begin{law} ${energy} \end{law}`],
  ['a note that a macro drops', tex`\[ ${energy} \note{ask Ann} \]`],
  ['text of another edition', tex`\[ ${energy} \ifdraft \text{(check)} \fi \]`],
  ['a tag of another edition', tex`\[ ${energy} \hint \]`],
  ['a tag', tex`\[ ${energy} \tag{B} \]`],
  ['a colour', tex`\[ E = \frac{1}{2} m v^2 + \textcolor{red}{m g h} \]`],
  ['a box', tex`\[ \boxed{${energy}} \]`],
  ['the end of a proof', tex`\[ ${energy} \qedhere \]`],
  ['an arrow before it', tex`\[ \implies ${energy} \]`],
  ['all of a subequations', tex`\begin{subequations}\begin{equation} ${energy} \end{equation}\end{subequations}`],
  [
    'a number that later ones count from',
    tex`\begin{equation} ${energy} \end{equation} and ${first.replace(energy, 'a').replace('energy', 'a')}`,
  ],
  ['another form', tex`\[ 2 E - 2 m g h = m v^2 \]`],
])('no reference takes the place of a display with %s', async (_, display) => {
  await expectNoReference('a.tex', paper(`${first}\nRecall ${display}`, macros));
});

test.each([
  tex`Solving for the energy gives \[ ${energy}. \]`,
  tex`We now substitute the speed. \[ ${energy} \]`,
  tex`Then we have \[ ${energy}. \]`,
  tex`Solving again gives \[ ${energy}. \]`,
  tex`Hence \[ ${energy}. \]`,
  tex`Damit ergibt sich \[ ${energy}. \]`,
  tex`From this, \[ ${energy} \] follows.`,
  tex`We start. \[ E - m g h = T \] \[ ${energy} \]`,
  tex`\begin{theorem} For any body, \[ ${energy}. \] \end{theorem}`,
])('no reference takes the place of a result: %s', async (text) => {
  await expectNoReference('a.tex', paper(`${first}\n${text}`));
});

test.each([
  ['has no number', tex`\[ ${energy} \label{a} \]`],
  ['is starred', tex`\begin{equation*} ${energy} \label{a} \end{equation*}`],
  ['has its number switched off', tex`\begin{align} ${energy} \label{a} \notag \\ p &= m v \end{align}`],
  ['has only a tag', tex`\[ ${energy} \tag{a} \]`],
  ['shares its number', tex`\begin{equation} ${energy} \label{a}, \qquad p = m v \end{equation}`],
  ['only one edition has', tex`\newif\iflong \iflong ${first} \fi`],
  ['stands in a solution', tex`\begin{solution} ${first} \end{solution}`],
  ['shares its label', tex`\section{A}\label{a} \begin{equation} ${energy} \label{a} \end{equation}`],
])('no reference leads to an equation that %s', async (_, earlier) => {
  await expectNoReference('a.tex', paper(tex`${earlier} Recall \[ ${energy} \]`));
});

test('no reference leads into another document', async () => {
  const { findings } = await reportOn({ 'a.tex': paper(first), 'b.tex': paper(tex`Recall \[ ${energy} \]`) });
  expect(findings.map(({ code, fix }) => [code, fix])).toEqual([['duplicate', undefined]]);
});

const myst = `\`\`\`{math}\n:label: eq-a\n${energy}\n\`\`\``;
const quarto = `$$${energy}$$ {#eq-a}`;
const labelled = tex`\begin{equation} ${energy} \label{a} \end{equation}`;

test.each([
  ['Quarto', quarto, '@eq-a'],
  ['pandoc-crossref', `$$${energy}$$ {#eq:a}`, '@eq:a'],
  ['MyST', myst, '{eq}`eq-a`'],
  ['MyST after dollars', `$$${energy}$$ (eq-a)`, '{eq}`eq-a`'],
  ['bookdown', tex`\begin{equation} ${energy} (\#eq:a) \end{equation}`, tex`\@ref(eq:a)`],
  ['MathJax, where the author refers so', tex`${labelled} See $\eqref{a}$.`, tex`$\eqref{a}$`],
])('the reference is that of %s', async (_, earlier, reference) => {
  const around = (text: string) => `${earlier}\n\nRecall ${text} More.\n`;
  expect(await fixedBy(refer, 'a.md', around(`$$${energy}.$$`))).toMatchObject([{ after: around(`${reference}.`) }]);
});

test.each([
  ['a label that the renderer may not know', labelled, `$$${energy}$$`],
  ['an attribute that is no label', `$$${energy}$$ {#equal}`, `$$${energy}$$`],
  ['options', myst, `\`\`\`{math}\n:class: wide\n${energy}\n\`\`\``],
  ['a second equation in its block', myst, `\`\`\`{math}\n${energy}\n\np = m v\n\`\`\``],
  ['a target', myst, `(again)=\n$$${energy}$$`],
  ['a number', myst, `$$${energy}$$ (2)`],
  ['attributes', quarto, `$$${energy}$$ {.wide}`],
  ['the name of a block', quarto, `$$${energy}$$\n^again`],
  ['a rule right below', myst, `\`\`\`{math}\n${energy}\n\`\`\`\n---`],
])('in Markdown no reference is offered with %s', async (_, earlier, later) => {
  await expectNoReference('a.md', `${earlier}\n\nRecall\n\n${later}\n`);
});
