import { timeCheck, withFolder } from './command';

const r = String.raw;

/** Files made to wedge a checker, and one sound file with a wrong step. */
export const abusiveFiles: Readonly<Record<string, string>> = {
  'loop.tex': r`\def\a{\a\a} \def\b{x\b} ${r`$\a$ \[ \b \] \a `.repeat(200)}`,
  'doubling.tex': r`\def\d#1{\d{#1#1}} ${Array.from({ length: 200 }, (_, i) => r`$\d{${i}}$`).join(' ')}`,
  'cycle.tex': r`\documentclass{book} \input{cycle} \input{cycle} $x$`,
  'fractions.tex': r`\[ ${r`\frac{1}{`.repeat(20_000)}x${'}'.repeat(20_000)} \]`,
  'fractions.md': `$$${r`\frac{1}{`.repeat(20_000)}x${'}'.repeat(20_000)}$$`,
  'dollars.tex': '$x\n\n'.repeat(100_000),
  'dollars.md': '$x '.repeat(100_000),
  'paragraphs.md': '$x\n\n'.repeat(100_000),
  'towers.tex': Array.from(
    { length: 200 },
    (_, i) => r`\[ 9^{9^{9^{${i}}}} = 2^{2^{2^{2^{2^{${i}}}}}} = (${i}!)!! \]`,
  ).join('\n'),
  'tall.tex': r`\[ ${'x^{'.repeat(5_000)}x${'}'.repeat(5_000)} = 1 \]`,
  'circles.tex': Array.from(
    { length: 60 },
    (_, i) =>
      r`Hence, by \eqref{c${(i + 59) % 60}}, \begin{equation} a_{${i % 6}} = b \, a_{${(i + 1) % 6}}^2 + c \, a_{${(i + 2) % 6}} + ${i} \label{c${i}} \end{equation}`,
  ).join('\n'),
  'slopes.tex': Array.from({ length: 30 }, (_, i) => r`Hence \[ f'(x) = a f(x) f'(${i + 2} x) + b f''(f(x)) \]`).join(
    '\n',
  ),
  'letters.tex': Array.from({ length: 1500 }, (_, i) => r`$q(x_{a${i}}) + \mathbf{x}_{a${i}} + X_{b${i}}$`).join(' '),
  'indices.tex': r`$A^\mu A_\mu$ \[ ${r`T^{\mu\nu} A_\mu B_\rho + \sum_i \int \int x_j `.repeat(30)} = 0 \]`.repeat(20),
  'sizes.tex': r`Let $A \in \mathbb{R}^{m \times n}$. ${Array.from({ length: 200 }, (_, i) => r`\[ ${'A '.repeat(40)} \in S_${i % 9} \]`).join(' ')}`,
  'masses.tex': Array.from(
    { length: 300 },
    (_, i) => r`The mass $m_{a${i}}$ and the time $t_{a${i}}$ have $m_{a${i}} t_{a${i + 1}} < t_{a${i}}^${i % 7}$.`,
  ).join('\n\n'),
  'sound.tex': r`\[ (x+1)^2 - x = x^2 + 2x + 1 - x = x^2 + 3x + 1 \]`,
};

export const smallHeap = '--max-old-space-size=512';

export async function benchAbuse(): Promise<void> {
  const { seconds, megabytes, report } = withFolder(Object.entries(abusiveFiles), (folder) =>
    timeCheck(folder, [], [smallHeap]),
  );
  const isChecked = report.findings.some(({ file }) => file === 'sound.tex');
  console.log(
    `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB under a 512 MB heap; the sound file was ${isChecked ? '' : 'NOT '}checked`,
  );
}
