import { expect, test } from 'vitest';
import { check, type Report } from '../../server/src/features/check';
import { checkOnThreads, type Threads } from '../../server/src/features/checkOnThreads';
import { countStats } from '../../server/src/features/stats';
import { help } from '../../server/src/features/threads/help';
import { open } from '../fixture';

const r = String.raw;
const passage = r`
  \[ E = \half m v^2 + m g h + k x^2 \label{eq:energy} \]
  \[ 2E - 2mgh - 2 k x^2 = m v^2 \]
  \[ (x+1)^2 - x = x^2 + \two x + 1 - x = x^2 + 3x + 1 \]
  \[ \begin{round} x + 1 \end{round}^2 = x^2 + 2x + 1 = (1 + x)^2 \quad \text{for } x > 0 \]
  \[ = x^2 + 2x + 2 \]
  $B A + a(b + c)$ and $(y$, and $y = a + + b$.

  We have \[ p = \alpha q^2 + \beta q \] and \[ q = \gamma s - \delta. \]
  Substituting gives \[ p = \alpha (\gamma s - \delta)^2 + \beta (\gamma s + \delta). \]`;
const filler = Array.from({ length: 40 }, (_, i) => `$z_{${i}} + z_{${i + 1}} + z_{${i + 2}} + z_{${i + 3}}$`).join(
  ' ',
);
const chapters = Array.from({ length: 12 }, (_, i) => [`c${i}.tex`, `${filler}\n\n${passage}\n\n${filler}`]);
const files = {
  'eqlens.json': '{ "symbols": { "matrices": ["A", "B"] }, "macros": { "two": "2" } }',
  'main.tex': r`\documentclass{book} \newcommand{\half}{\frac{1}{\two}} \newenvironment{round}{(}{)}
    ${chapters.map(([name]) => `\\input{${name}}`).join(' ')}`,
  ...Object.fromEntries(chapters),
};

const outcomeOf = (report: Report) => ({
  findings: report.findings,
  stats: countStats(report),
  claims: [...report.claims.values()].flat().map(({ state, reason, left, right }) => [state, reason, left, right]),
});

/** Threads that each finish so many shares at once, and then take one more that they never finish. */
function threadsThatFinish(...counts: number[]) {
  const tally = { started: 0, finished: 0, ended: 0 };
  const threads: Threads = {
    available: counts.length,
    start({ contents, begun }, finished) {
      let left = counts[tally.started++];
      for (const result of help({ contents: structuredClone(contents), begun })) {
        if (left-- === 0) break;
        finished(structuredClone(result));
        tally.finished++;
      }
      return () => void tally.ended++;
    },
  };
  return { threads, tally };
}

test.each([[[]], [[Infinity]], [[0]], [[5, 7]]])(
  'the report is the same when threads finish %j shares',
  async (counts) => {
    const { threads, tally } = threadsThatFinish(...counts);
    const outcome = outcomeOf(await checkOnThreads((await open(files)).project, threads));
    expect(outcome).toEqual(outcomeOf(await check((await open(files)).snapshot)));
    expect(outcome.findings.map(({ code }) => code)).toEqual(
      expect.arrayContaining(['equivalent', 'wrong-step', 'does-not-follow', 'malformed']),
    );
    expect(tally).toMatchObject({ started: counts.length, ended: counts.length });
    expect(tally.finished > 0).toBe(counts.some(Boolean));
  },
);

test('a small project starts no thread', async () => {
  const { threads, tally } = threadsThatFinish(1);
  await checkOnThreads((await open(passage)).project, threads);
  expect(tally.started).toBe(0);
});

test('a formula that EqLens fails on is named, and the rest is checked', async () => {
  const { snapshot } = await open(passage);
  snapshot.attempt(snapshot.occurrencesIn(snapshot.documents[0]!)[1]!, () => {
    throw new RangeError('too deep');
  });
  const { skipped, findings } = await check(snapshot);
  expect(skipped.map(({ reason }) => reason)).toEqual(['line 3: EqLens failed on this formula (too deep)']);
  expect(findings.map(({ code }) => code)).toContain('malformed');
});
