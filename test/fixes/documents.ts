// Small documents with findings. `npm test` checks what the fixes do to their text, and `npm run test:typeset` what
// they do to the typeset result.
const tex = String.raw;

export const energy = tex`E = \frac{1}{2} m v^2 + m g h`;
/** Two wrong steps. */
const a = '(x+1)^2 = x^2 - 2x + 1';
const b = '(y+2)^2 = y^2 - 4y + 4';

export function paper(body: string, preamble = tex`\usepackage{amsmath}`, kind = 'article') {
  return `\\documentclass{${kind}}\n${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`;
}

/** Each has two findings or more. */
export const latexToIgnore: Record<string, string> = {
  'two rows of an align': paper(`So\n\\begin{align}\n  ${a} \\\\\n  ${b}\n\\end{align}\nholds.`),
  'two columns of a row': paper(`\\begin{align*} ${a.replace('=', '&=')} & ${b.replace('=', '&=')} \\end{align*}`),
  'one slip written twice': paper(
    tex`\begin{gather} 2 + 3 \cdot 4 = 2 + 12 = 15 \\ 2 + 3 \cdot 4 = 2 + 12 = 15 \end{gather}`,
  ),
  'two steps of a chain': paper(tex`\[ 2 + 3 \cdot 4 = 2 + 13 = 15 = 3 \cdot 5 = 16 \]`),
  'two formulas on a line': paper(`Both $${a}$ and~$${b}$, \\emph{say}.`),
  'one formula twice on a line': paper(`Both $${a}$ and $${a}$.`),
  'a line that starts inside math': paper(`Both $${a.replace('=', '\n=')}$ and $${b}$.`),
  'a line that starts inside verbatim': paper(`$${a}$\n\\begin{verbatim}\ncode\n\\end{verbatim} and $${b}$.`),
  'cells of a table': paper(`\\begin{tabular}{ll}\n$${a}$ & $${b}$\n\\end{tabular}`),
  'lines joined by a percent sign': paper(`(%\n$${a}$%\n)\\footnote{%\n  $${b}$}`),
  'open brackets': paper(tex`\begin{gather} u = \{ 1 + x \\ v = 2 \end{gather} and $w = (1 + x$. Or $z = (1 + x$.`),
  'magic comments and Windows line ends': `% !TEX program = pdflatex\n${paper(`$${a}$\n\n$${b}$`)}`.replaceAll(
    '\n',
    '\r\n',
  ),
};

/** These are written alike in Pandoc's Markdown, GitHub's and MDX. Each has two findings or more. */
export const markdownToIgnore: Record<string, string> = {
  'a wrapped paragraph': `Some words, and then\n$${a}$ starts a line, as\n$${b}$\ndoes.\n`,
  'two formulas on a line': `$${a}$ and $${b}$ and $${a}$.\n`,
  'emphasis, quotes and a line break': `So *$${a}$* and "$${b}$"  \nand $${a}$'s sign.\n`,
  'a table': `Before.\n\n| a | b |\n|---|---|\n| $${a}$ | 1 |\n| 2 | $${b}$ |\n\nAfter.\n`,
  'a table without outer bars': `a | b\n--|--\n$${a}$ | 1\n$${b}$ | 2\n`,
  headings: `Words.\n\n## On $${a}$\n\nWords.\n\nOn $${b}$\n---\n`,
  'a tight list': `- $${a}$\n- one\n  $${b}$\n- $$${a}$$\n`,
  'a loose list with displays': `1. First\n\n   $$\n   ${a}\n   $$\n\n2. $$\n   ${b}\n   $$\n\n3. Third\n`,
  'a quote': `> So\n> $$\n> ${a}\n> $$\n> and\n> $${b}$ too.\n`,
  'displays in and between paragraphs': `We see\n$$\n${a}\n$$\nholds.\n\n$$\n${b}\n$$\n`,
  'spaces inside dollars': `Both $${a} $and$${b}$ hold.\n`,
  'a link and an image': `See [$${a}$](a.html).\n\n![On $${b}$](b.png)\n`,
  'a title and Windows line ends': `# Notes\r\n\r\n$${a}$\r\n\r\n$$\r\n${b}\r\n$$\r\n`,
};

const cell = (text: string) => text.padEnd(26);
const rule = '-'.repeat(26);

/** Each has two findings or more. */
export const pandocToIgnore: Record<string, string> = {
  'front matter': `---\ntitle: Notes\n---\n$$${a}$$\n\n$${b}$\n`,
  'a title block': `% Notes on\n  two lines\n% An Author\n\n$$${a}$$\n\n$${b}$\n`,
  'a simple table': `Table: Slips\n\n${cell('a')} b\n${rule} ---\n${cell(`$${a}$`)} 1\n${cell(`$${b}$`)} 2\n`,
  'a caption that touches its colon': `Words.\n\n:Slips\n\n| a |\n|---|\n| $${a}$ |\n| $${b}$ |\n`,
  'a multiline table': `${rule}----\n${cell('a')} b\n${rule} ---\n${cell(`$${a}$`)} 1\n\n${cell(`$${b}$`)} 2\n\n${cell('c')} 3\n${rule}----\n`,
  'a grid table': `+${rule}+---+\n|${cell(` $${a}$`)}| 1 |\n+${rule}+---+\n|${cell(` $${b}$`)}| 2 |\n+${rule}+---+\n`,
  'a list of definitions': `One\n\n:   $$${a}$$\n\nTwo\n\n:   $$${b}$$\n`,
  'lettered items and a footnote': `(a) One[^1]\n\n(b) $$${a}$$\n\n[^1]: $$${b}$$\n`,
  'a fenced div and a label': `::: {#thm-a}\n$$${a}$$ {#eq-a}\n\n$$${b}$$\n:::\n`,
  'raw LaTeX': `\\begin{center}\nSo $${a}$,\n\nand $${b}$.\n\\end{center}\n\nAnd \\textbf{$${a}$}.\n\n\`\`\`{=latex}\n$${b}$\n\`\`\`\n`,
};

export const first = tex`\begin{equation} ${energy} \label{eq:energy} \end{equation}`;
const shorthands = tex`\usepackage{amsmath}\def\be{\[}\def\ee{\]}\newcommand{\half}{\frac{1}{2}}`;

/** A document with a restated display, and the same with a reference in its place. */
function restated(display: string, reference: string, preamble?: string, kind?: string, earlier = first) {
  return [display, reference].map((text) => paper(`${earlier}\nRecall${text}`, preamble, kind));
}

export const latexToRefer: Record<string, string[]> = {
  'with amsmath': restated(tex` \[ ${energy}\,. \] More.`, tex` \eqref{eq:energy}. More.`),
  'without amsmath': restated(tex` \[ ${energy} \]`, tex` (\ref{eq:energy})`, ''),
  'with amsmath from a class': restated(tex` \[ ${energy} \]`, tex` \eqref{eq:energy}`, '', 'amsart'),
  'between words that touch it': restated(`%\n\\[ ${energy}, \\]%\nwhere`, '%\n~\\eqref{eq:energy}, %\nwhere'),
  'through macros': restated(tex` \be E = \half m v^2 + m g h. \ee`, tex` \eqref{eq:energy}.`, shorthands),
  'over two rows': restated(
    tex` \begin{align*} E &= \frac{1}{2} m v^2 \\ &\quad + m g h \text{.} \end{align*}`,
    tex` \eqref{eq:energy}.`,
  ),
  'with the last number': restated(tex` \begin{equation} ${energy} \end{equation}`, tex` \eqref{eq:energy}`),
  'to a row of an align': restated(
    tex` \[ ${energy} \]`,
    tex` \eqref{eq:energy}`,
    undefined,
    undefined,
    tex`\begin{align} p &= m v \nonumber \\ ${energy} \label{eq:energy} \end{align}`,
  ),
  'to a tag': restated(
    tex` \[ ${energy} \]`,
    tex` \eqref{eq:energy}`,
    undefined,
    undefined,
    tex`\[ ${energy} \tag{A} \label{eq:energy} \]`,
  ),
};

/** A formula with a slip, and the same after its repair. */
export const latexToRepair: Record<string, string[]> = {
  'a sign': [tex`\[ ${a} \]`, tex`\[ (x+1)^2 = x^2 + 2x + 1 \]`],
  'a term on a line of its own': ['\\[ (x+1)^2 = x^2\n - x^3\n + 2x + 1 \\]', '\\[ (x+1)^2 = x^2\n + 2x + 1 \\]'],
  'a term before a label': [
    tex`\begin{equation} (x+1)^2 = x^2 + 2x + 1 + x^3 \label{a}\index{b} \end{equation}`,
    tex`\begin{equation} (x+1)^2 = x^2 + 2x + 1 \label{a}\index{b} \end{equation}`,
  ],
  'a near-miss': [tex`${first} Recall \[ E = \frac{1}{2} m v^2 - m g h \]`, tex`${first} Recall \[ ${energy} \]`],
  'an exponent on a power': [
    tex`\[ S = \frac{a (x^n)^2 + b y + c}{g h} \] Recall \[ S = \frac{a x^n + b y + c}{g h} \]`,
    tex`\[ S = \frac{a (x^n)^2 + b y + c}{g h} \] Recall \[ S = \frac{a (x^n)^2 + b y + c}{g h} \]`,
  ],
  'a conflict': [
    tex`Let $f(x) = x^3 + 2x$. Then $f'(x) = 3x^2 - 2$.`,
    tex`Let $f(x) = x^3 + 2x$. Then $f'(x) = 3x^2 + 2$.`,
  ],
};
