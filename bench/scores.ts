import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agreeAtAPoint } from '../server/src/equivalence/onePoint';
import { withOrderKept } from '../server/src/features/compare';
import { readInContext } from '../server/src/features/context';
import { treeHash } from '../server/src/formula/hash';
import { parseFormula } from '../server/src/formula/read';
import { shippedModelFolder } from '../server/src/host/model/loadScorer';
import { openOnnxRuntime } from '../server/src/host/model/onnxRuntime';
import { valueColumns } from '../server/src/model/encode';
import type { Manifest } from '../server/src/model/manifest';
import { NetworkScorer } from '../server/src/model/networkScorer';
import type { Runtime } from '../server/src/model/runtime';
import type { Question } from '../server/src/model/scorer';
import { defaultSettings } from '../server/src/project/settingsSchema';
import { share } from './book';

interface Labelled {
  readonly a: string;
  readonly b: string;
  readonly label: string;
  readonly context?: string;
}

/** The model's score against the labels of some pairs, with all that it is given, and with less. */
export async function benchScores(pairsFile: string): Promise<void> {
  const lines = readFileSync(pairsFile, 'utf8').split('\n');
  const all = lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Labelled);
  const pairs = all
    .map((pair) => ({ question: questionOf(pair), isAlike: pair.label !== 'different' }))
    .filter(({ question: [a, b] }) => treeHash(a) !== treeHash(b));
  const labels = pairs.map(({ isAlike }) => isAlike);
  const questions = pairs.map(({ question }) => question);
  const pointless = questions.map(([a, b]): Question => [a, b]);
  console.log(
    `${pairs.length} of ${all.length} pairs have unlike trees, and ${labels.filter(Boolean).length} are alike`,
  );

  process.env.ORT_DISABLE_TELEMETRY = '1';
  const manifest = JSON.parse(readFileSync(join(shippedModelFolder, 'model.json'), 'utf8')) as Manifest;
  const setup = { modelFolder: shippedModelFolder, wasmFolder: undefined, triesNative: true };
  const runtime = await openOnnxRuntime({ ...setup, digests: manifest.digests });
  const ways = [
    ['With values', runtime, questions],
    ["Without the evaluator's point", runtime, pointless],
    ['Values withheld', withholdingValues(runtime), pointless],
  ] as const;
  for (const [name, each, asked] of ways) {
    const scores = (await new NetworkScorer(each, manifest).score(asked)).map((score) => score ?? 0.5);
    const [alike, unlike] = [true, false].map((label) => scores.filter((_, i) => labels[i] === label)) as [
      number[],
      number[],
    ];
    const passing = (some: number[]): string => share(some.filter((score) => score >= 0.5).length, some.length);
    console.log(
      `${name}: ROC AUC ${rocAuc(alike, unlike).toFixed(3)}; from 0.5, recall ${passing(alike)}, false positives ${passing(unlike)}`,
    );
  }
  await runtime.close();
}

function questionOf({ a, b, context }: Labelled): Question {
  const read = context ? readInContext([a, b], context, { settings: defaultSettings, preambles: [] }) : undefined;
  const facts = read?.places.facts;
  const formulas = withOrderKept(read?.a ?? parseFormula(a), read?.b ?? parseFormula(b), facts);
  const [first, second] = [formulas[0]!.standardized, formulas[1]!.standardized];
  return [first, second, agreeAtAPoint(first, second, facts)];
}

/** The columns from the numeral's on describe what is written, and stay. */
function withholdingValues(runtime: Runtime): Runtime {
  const written = valueColumns.indexOf('numeral');
  const blind = (value: number, i: number): number => (i % valueColumns.length < written ? 0 : value);
  return { ...runtime, compare: (batch) => runtime.compare({ ...batch, values: batch.values.map(blind) }) };
}

/** How often an equivalent pair scores above another. A tie counts half. */
function rocAuc(alike: readonly number[], unlike: readonly number[]): number {
  const wins = alike.flatMap((score) => unlike.map((other) => (Math.sign(score - other) + 1) / 2));
  return wins.reduce((sum, win) => sum + win, 0) / wins.length;
}
