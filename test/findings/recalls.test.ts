import { describe, expect, test } from 'vitest';
import { reportOn, type Fixture } from '../fixture';

const r = String.raw;
const energy = r`E = \frac{1}{2} m v^2 + m g h`;
const again = r`\[ ${energy} \]`;
const fenced = `\n$$\n${energy}\n$$\n`;
const first = r`\begin{equation} ${energy} \label{eq:energy} \end{equation}`;
const other = r`\begin{equation} p = m v \label{eq:momentum} \end{equation}`;
const paragraphs = (...texts: string[]) => texts.join('\n\n');
const aside = 'A ball is thrown.';

async function severitiesIn(fixture: Fixture) {
  return (await reportOn(fixture)).findings.map(({ code, severity }) => `${code} ${severity}`);
}

const [hint, note] = [['duplicate hint'], ['duplicate information']];

describe('a restatement that refers to the earlier display is a hint', () => {
  const after = (text: string) => severitiesIn(paragraphs(first, other, aside, text));

  test.each([
    r`Recall \eqref{eq:energy}: ${again}`,
    r`We need Eq.~\ref{eq:energy} once more. It reads ${again}`,
    r`The ball has ${again} as in \cref{eq:momentum,eq:energy}.`,
    r`The ball has \[ ${energy}. \] This is \eqref{eq:energy}.`,
    r`The ball has \[ ${energy} \tag{\ref{eq:energy}} \]`,
    r`The ball has \[ ${energy} \tag{1'} \]`,
    r`Equation (1) says that ${again}`,
    r`\newcommand{\eq}[1]{(\ref{#1})} By \eq{eq:energy}, ${again}`,
  ])('%s', async (text) => expect(await after(text)).toEqual(hint));

  test.each([
    r`The ball has ${again}`,
    r`Recall \eqref{eq:momentum}. The ball has ${again}`,
    r`Equation (2) is about momentum, while ${again}`,
    r`The ball has \[ ${energy} \tag{7} \]`,
    r`The ball has \begin{equation} ${energy} \label{eq:own} \end{equation} and \eqref{eq:own} is useful.`,
    r`We met \eqref{eq:energy}. Now for games. Balls are round. One has ${again}`,
    r`The ball has \[ ${energy}. \] It is round. We met \eqref{eq:energy}.`,
    paragraphs(r`The ball has ${again}`, r`From \eqref{eq:energy} we get \[ q = 3 \]`),
    r`From \eqref{eq:energy} we get \[ q = 3. \] The ball has ${again}`,
    r`We met \eqref{eq:energy} \section{Games} The ball has ${again}`,
    `The ball has % as in \\eqref{eq:energy}\n${again}`,
  ])('but not %s', async (text) => expect(await after(text)).toEqual(note));

  test('also in other letters', async () => {
    const root = (a: string, b: string) =>
      r`x = \frac{-${b} + \sqrt{${b}^2 - 4 ${a} c}}{2 ${a}} + \frac{${a}}{${b} + c}`;
    const text = (lead: string) =>
      paragraphs(
        r`\begin{equation} ${root('a', 'b')} \label{eq:root} \end{equation}`,
        aside,
        r`${lead} \[ ${root('p', 'q')} \]`,
      );
    expect(await severitiesIn(text(r`As in \eqref{eq:root},`))).toEqual(['equivalent hint']);
    expect(await severitiesIn(text('Here'))).toEqual(['equivalent information']);
  });

  test.each([
    ['a.qmd', `$$${energy}$$ {#eq-energy}`, '@eq-energy'],
    ['a.md', `\`\`\`{math}\n:label: energy\n${energy}\n\`\`\``, '{eq}`energy`'],
    ['a.md', r`$$${energy} \tag{4}$$`, '(4)'],
  ])('in %s, after %s', async (name, display, reference) => {
    const text = (lead: string) => ({ [name]: paragraphs(display, aside, lead, fenced) });
    expect(await severitiesIn(text(`Recall ${reference}:`))).toEqual(hint);
    expect(await severitiesIn(text('It has'))).toEqual(note);
  });

  test('a label reaches another file, and a typed number does not', async () => {
    expect(await severitiesIn({ 'a.tex': first, 'b.tex': r`Recall \eqref{eq:energy}: ${again}` })).toEqual(hint);
    expect(await severitiesIn({ 'a.tex': first, 'b.tex': r`Recall (1): ${again}` })).toEqual(note);
  });
});

describe('a restatement of a theorem', () => {
  const theorem = r`\begin{theorem}\label{thm:energy} A ball has ${again} \end{theorem}`;
  const lemma = r`\begin{lemma}\label{lem:round} A ball is round. \end{lemma}`;
  const proof = (title = '', inner = '') =>
    paragraphs(r`\begin{proof}${title} It is thrown.`, inner, r`It falls. The ball has ${again} \end{proof}`);

  test.each([
    ['in its proof', [theorem, proof()]],
    ['after a claim inside its proof', [theorem, proof('', r`${lemma} \begin{proof} Look. \end{proof}`)]],
    ['in a later proof that names it', [theorem, lemma, proof(r`[Proof of Theorem~\ref{thm:energy}]`)]],
    [
      'in a section that proves it',
      [theorem, lemma, r`\section{Proof of \cref{thm:energy}}`, aside, `It has ${again}`],
    ],
    ['that cites the theorem', [theorem, aside, r`By Theorem~\ref{thm:energy}, ${again}`]],
    [
      'with titles typed by hand',
      [r`\textbf{Lemma.} It has ${again}`, r`\noindent{\it Proof.} Look.`, `It has ${again}`],
    ],
  ])('is a hint %s', async (_, texts) => expect(await severitiesIn(paragraphs(...texts))).toEqual(hint));

  test.each([
    ['in the proof of another', [theorem, lemma, proof()]],
    ['in a proof that names another', [lemma, theorem, proof(r`[Proof of Lemma~\ref{lem:round}]`)]],
    ['after its proof', [theorem, r`\begin{proof} Look. \end{proof}`, `It has ${again}`]],
    ['where the first stands outside the theorem', [again, lemma, proof()]],
  ])('is a note %s', async (_, texts) => expect(await severitiesIn(paragraphs(...texts))).toEqual(note));

  test.each([
    ['a.qmd', '::: {#thm-energy}', '::: {.proof}', ':::', '@thm-energy'],
    ['a.md', '```{prf:theorem}\n:label: energy', '```{prf:proof}', '```', '{prf:ref}`energy`'],
    ['a.Rmd', '::: {.theorem #energy}', '::: {.proof}', ':::', r`\@ref(thm:energy)`],
    ['a.md', '**Theorem 2.**', '*Proof.*', '∎', 'Theorem 2'],
    ['a.md', '### Theorem 2', '### Proof', '### Next', 'Theorem 2'],
  ])('in %s, after %s', async (name, statement, opening, closing, reference) => {
    const text = (...rest: string[]) => ({
      [name]: paragraphs(statement, 'A ball has', fenced, closing, opening, aside, ...rest),
    });
    expect(await severitiesIn(text('It has', fenced, closing))).toEqual(hint);
    expect(await severitiesIn(text(closing, `By ${reference},`, fenced))).toEqual(hint);
    expect(await severitiesIn(text(closing, 'It has', fenced))).toEqual(note);
  });

  test('in a notebook the proof may have cells of its own', async () => {
    const sources = [`**Theorem.** A ball has ${fenced}`, '**Proof.** Look.', `It has ${fenced}`];
    const cells = sources.map((source) => ({ cell_type: 'markdown', source }));
    expect(await severitiesIn({ 'a.ipynb': JSON.stringify({ cells }) })).toEqual(hint);
  });
});

test.each([
  ['error', ['duplicate error']],
  ['warning', ['duplicate warning']],
  ['off', []],
])('the severity %s holds for a recalled formula too', async (duplicate, expected) => {
  const files = {
    'main.tex': paragraphs(first, aside, r`Recall \eqref{eq:energy}: ${again}`),
    'eqlens.json': JSON.stringify({ severity: { duplicate } }),
  };
  expect(await severitiesIn(files)).toEqual(expected);
});

test('a misquoted formula is news, whatever it refers to', async () => {
  const text = paragraphs(first, aside, r`Recall \eqref{eq:energy}: \[ ${energy.replace('+', '-')} \]`);
  const { findings } = await reportOn(text);
  expect(findings).toHaveLength(1);
  expect(findings[0].severity).not.toBe('hint');
});
