import { expect, test } from 'vitest';
import { check, type Report } from '../../server/src/features/check';
import { checkOnThreads, type Thread } from '../../server/src/features/checkOnThreads';
import { countStats } from '../../server/src/features/stats';
import { adopt, batchOf, workOn } from '../../server/src/features/threads/batch';
import { knownSyntax } from '../../server/src/paragraphs/syntax';
import type { Snapshot } from '../../server/src/workspace/snapshot';
import { open } from '../fixture';

const r = String.raw;
const files = {
  'eqlens.json': '{ "symbols": { "matrices": ["A", "B"] } }',
  'main.tex': r`\documentclass{book}
    \newcommand{\two}{2} \newcommand{\half}{\frac{1}{\two}} \newenvironment{round}{(}{)}
    \[ E = \half m v^2 + m g h + k x^2 \label{eq:energy} \]
    \[ 2E - 2mgh - 2 k x^2 = m v^2 \]
    \[ (x+1)^2 - x = x^2 + \two x + 1 - x = x^2 + 3x + 1 \]
    \[ \begin{round} x + 1 \end{round}^2 = x^2 + 2x + 1 = (1 + x)^2 \quad \text{for } x > 0 \]
    $B A + a(b + c)$ and $(y$`,
};

const outcomeOf = (report: Report) => ({ findings: report.findings, stats: countStats(report) });
const formulasOf = (snapshot: Snapshot) => snapshot.occurrencesIn(snapshot.documents[0]!).map(({ formula }) => formula);

test('what another thread reads is what the check would have read', async () => {
  const [alone, helped] = [(await open(files)).snapshot, (await open(files)).snapshot];
  const { regions } = helped.documents[0]!.passages[0]!;
  const batch = batchOf(regions, helped.settings);
  adopt(helped, regions, batch, structuredClone(workOn(structuredClone(batch))));

  // The environment is a macro that the batch did not foresee, so its region is left to the check.
  expect(regions.map((region) => knownSyntax(helped.pools.syntaxes, region) !== undefined)).toEqual([
    true,
    true,
    true,
    false,
    true,
    true,
  ]);
  expect(formulasOf(helped)).toEqual(formulasOf(alone));
  const outcome = outcomeOf(await check(helped));
  expect(outcome).toEqual(outcomeOf(await check(alone)));
  expect(outcome.findings.map(({ code }) => code)).toEqual(expect.arrayContaining(['equivalent', 'wrong-step']));
});

test('a thread that fails or never answers costs nothing, and is ended', async () => {
  let ended = 0;
  const end = () => void ended++;
  const threads: Thread[] = [
    { workOn: () => Promise.reject(new Error('out of memory')), end },
    { workOn: () => new Promise(() => {}), end },
  ];
  const report = await checkOnThreads((await open(files)).snapshot, { startFor: () => threads });
  expect(outcomeOf(report)).toEqual(outcomeOf(await check((await open(files)).snapshot)));
  expect(ended).toBe(2);
});

test('a formula that EqLens fails on is named, and the rest is checked', async () => {
  const { snapshot } = await open(files);
  snapshot.attempt(snapshot.occurrencesIn(snapshot.documents[0]!)[1]!, () => {
    throw new RangeError('too deep');
  });
  const { skipped, findings } = await check(snapshot);
  expect(skipped.map(({ reason }) => reason)).toEqual(['line 4: EqLens failed on this formula (too deep)']);
  expect(findings.map(({ code }) => code)).toContain('wrong-step');
});
