// Judges a JSON list of pairs from standard input as the command does, and prints each answer with its time.
import { json } from 'node:stream/consumers';
import { readPreamble } from '../../server/src/document/preamble';
import type { Verdict } from '../../server/src/equivalence/judgement';
import { compare, verdictOn } from '../../server/src/features/compare';
import { parseFormula } from '../../server/src/formula/read';
import type { Model } from '../../server/src/workspace/model';
import { withModel } from '../book';

export interface Pair {
  readonly a: string;
  readonly b: string;
  readonly macros?: string;
  readonly label: Verdict;
}

export interface Answer {
  readonly verdict: Verdict;
  /** Until the answer, and on all threads together. */
  readonly milliseconds: number;
  readonly cpuMilliseconds: number;
}

/** As many as the peer gets, in peerVerdicts.mjs. */
const warmUpPairs = 200;

/** The command also prints the model's score, which no verdict that evaluation gives waits for. */
const judged = process.argv.includes('--no-score') ? verdictOn : compare;

async function printAnswers(model?: Model): Promise<void> {
  const pairs = (await json(process.stdin)) as Pair[];
  const answers: Answer[] = [];
  for (const { a, b, macros: preamble } of [...pairs.slice(0, warmUpPairs), ...pairs]) {
    const [cpuStart, start] = [process.cpuUsage(), performance.now()];
    const macros = preamble ? readPreamble(preamble) : undefined;
    const { verdict } = await judged(parseFormula(a, macros), parseFormula(b, macros), model);
    const milliseconds = performance.now() - start;
    const { user, system } = process.cpuUsage(cpuStart);
    answers.push({ verdict, milliseconds, cpuMilliseconds: (user + system) / 1000 });
  }
  process.stdout.write(JSON.stringify(answers.slice(-pairs.length)));
}

void (process.argv.includes('--no-model') ? printAnswers() : withModel(printAnswers));
