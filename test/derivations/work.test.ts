import { expect, test } from 'vitest';
import { searchCounts } from '../../server/src/derivations/search';
import { check } from '../../server/src/features/check';
import { open, reportOn, root } from '../fixture';
import { alarmsIn, lastClaim } from './passages';

const r = String.raw;

async function setsFor(work: () => Promise<unknown>) {
  const before = searchCounts.sets;
  await work();
  return searchCounts.sets - before;
}

async function setsForLast(premises: string, claim: string) {
  return (await setsFor(() => reportOn(premises + claim))) - (await setsFor(() => reportOn(premises)));
}

test('premises whose notation nothing could cancel are not evaluated', async () => {
  const premises = r`
\[ a = \int_0^p \sum_{k=1}^{N} w_k(s) \, ds + m \]
\[ b = \begin{cases} \lim_{s \to 0} h(s) & u > 0 \\ v & u \le 0 \end{cases} \]`;
  expect(await setsForLast(premises, r` Hence \[ a^2 + b^2 = c \, d + q^2 + r^2 \]`)).toBe(1);
});

test('a claim about a new name takes no premise', async () => {
  expect(await setsForLast(r`\[ a = p + q \] \[ b = p - q \]`, r` Hence \[ K = a b + p^2 \]`)).toBe(1);
});

test('the last formula for a name is tried, however many definitions are yet to go in', async () => {
  const text = r`Let $a := p q + h$, $b := u v + w$ and $c := m s$. The energy is \[ U = a^2 + b c. \]
Hence \[ U = (p q + h)^2 + (u v + w) m s. \]`;
  expect(await lastClaim(text)).toMatchObject({ state: 'derived', move: 'substituting' });
});

test('a wrong letter that stands nowhere else is still found', async () => {
  const text = r`\begin{equation} \frac{1}{u} + \frac{1}{v} = \frac{2}{R} + \frac{k}{d} \label{lens} \end{equation}
Solving \eqref{lens} for $v$ gives \[ v = \frac{R u d}{2 u d + h R u - R d} \]`;
  expect((await alarmsIn(text)).map(({ line }) => line)).toContain(2);
});

const filler = 'Nothing much is said in this paragraph, which only keeps two others apart. '.repeat(8);
const section = (name: string, sign = '-') => r`
\section{On ${name}}
\[ \frac{1}{u_{${name}}} + \frac{1}{v_{${name}}} = \frac{2}{R_{${name}}} \]
Solving gives \[ v_{${name}} = \frac{R_{${name}} u_{${name}}}{2 u_{${name}} ${sign} R_{${name}}} \]

${filler}
`;

test('an edit searches again only for the claims around it', async () => {
  const setsAfterEdit = async (count: number) => {
    const others = Array.from({ length: count }, (_, at) => section(String(at + 1))).join('');
    const { project } = await open(section('0') + others);
    await check(project.snapshot());
    project.open(`${root}/main.tex`, section('0', '+') + others);
    return setsFor(() => check(project.snapshot()));
  };
  const few = await setsAfterEdit(4);
  expect(few).toBeGreaterThan(0);
  expect(await setsAfterEdit(20)).toBe(few);
});

test('a word in the paragraph before a claim counts as soon as it is typed', async () => {
  const text = (word: string) => `${word} that\n\n` + r`\[ w = a b + c d \]` + '\n\n' + r`\[ w - c d = a b \]`;
  const { project } = await open(text('We know'));
  const states = async () => [...(await check(project.snapshot())).claims.values()].flat().map(({ state }) => state);
  expect((await states())[0]).not.toBe('supposed');
  project.open(`${root}/main.tex`, text('It is not true'));
  expect((await states())[0]).toBe('supposed');
});
