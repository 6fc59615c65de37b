import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { share } from './book';
import { withBundled } from './bundled';
import type { Answer, Pair } from './processes/ownVerdicts';

type Time = 'milliseconds' | 'cpuMilliseconds';

const flagsOfRuns = {
  'without the model': ['--no-model'],
  'with the model': ['--no-score'],
  'with the model and its score': [],
};

/** Verdicts on labelled pairs, from LaTeX to answer, beside those of Compute Engine. Each side has its own process. */
export async function benchCompare(pairsFile: string): Promise<void> {
  const lines = readFileSync(pairsFile, 'utf8').split('\n');
  const pairs = lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Pair);
  const peer = answersOf(pairs, join(__dirname, 'processes/peerVerdicts.mjs'));
  console.log(`Compute Engine: ${summary(pairs, peer)}`);
  withBundled('ownVerdicts', (script) => {
    for (const [name, flags] of Object.entries(flagsOfRuns)) {
      const answers = answersOf(pairs, script, ...flags);
      const ratio = (time: Time): string => (median(peer, time) / median(answers, time)).toFixed(1);
      console.log(`EqLens ${name}: ${summary(pairs, answers)}`);
      console.log(`  ${ratio('milliseconds')} times as fast, and ${ratio('cpuMilliseconds')} times in CPU time`);
    }
  });
}

function answersOf(pairs: readonly Pair[], ...command: string[]): Answer[] {
  const options = { input: JSON.stringify(pairs), encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' } as const;
  return JSON.parse(execFileSync(process.execPath, command, options)) as Answer[];
}

function median(answers: readonly Answer[], time: Time = 'milliseconds'): number {
  return answers.map((answer) => answer[time]).sort((a, b) => a - b)[answers.length >> 1]!;
}

function summary(pairs: readonly Pair[], answers: readonly Answer[]): string {
  const right = answers.filter(({ verdict }, i) => verdict === pairs[i]!.label).length;
  const claims = answers.filter(
    ({ verdict }, i) => (verdict === 'equivalent' || verdict === 'renamed') && pairs[i]!.label === 'different',
  ).length;
  return `${share(right, pairs.length)} right, ${claims} wrongly alike, median ${median(answers).toFixed(2)} ms`;
}
