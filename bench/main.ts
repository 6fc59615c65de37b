// npm run bench -- [FOLDER...] [PAIRS.jsonl...] [--only NAME,NAME]
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { reasonOf } from '../server/src/query/failure';
import { benchAbout } from './about';
import { benchAbuse } from './abuse';
import { benchAttention } from './attention';
import { benchCold } from './cold';
import { benchCompare } from './compare';
import { benchConflicts } from './conflicts';
import { benchDerivations } from './derivations';
import { benchEmbedding } from './embedding';
import { benchFixes } from './fixes';
import { benchRanking } from './ranking';
import { benchRestatements } from './restatements';
import { benchRetrieval } from './retrieval';
import { benchMemory, benchScaling } from './scaling';
import { benchScores } from './scores';
import { benchSlips } from './slips';
import { benchRecognitions, benchStandard } from './standard';
import { benchSteps } from './steps';
import { benchTyping } from './typing';
import { benchVerdicts } from './verdicts';
import { benchVerified } from './verified';
import { benchWithoutModel } from './withoutModel';

interface Benchmark {
  readonly takes: 'folder' | 'pairs' | 'nothing';
  readonly run: (path: string) => Promise<void>;
}

const benchmarks: Readonly<Record<string, Benchmark>> = {
  compare: { takes: 'pairs', run: benchCompare },
  verdicts: { takes: 'pairs', run: benchVerdicts },
  retrieval: { takes: 'pairs', run: benchRetrieval },
  scores: { takes: 'pairs', run: benchScores },
  embedding: { takes: 'nothing', run: benchEmbedding },
  abuse: { takes: 'nothing', run: benchAbuse },
  cold: { takes: 'folder', run: benchCold },
  typing: { takes: 'folder', run: benchTyping },
  restatements: { takes: 'folder', run: benchRestatements },
  'no-model': { takes: 'folder', run: benchWithoutModel },
  about: { takes: 'folder', run: benchAbout },
  attention: { takes: 'folder', run: benchAttention },
  ranking: { takes: 'folder', run: benchRanking },
  slips: { takes: 'folder', run: benchSlips },
  standard: { takes: 'folder', run: benchStandard },
  recognitions: { takes: 'folder', run: benchRecognitions },
  steps: { takes: 'folder', run: benchSteps },
  verified: { takes: 'folder', run: benchVerified },
  conflicts: { takes: 'folder', run: benchConflicts },
  derivations: { takes: 'folder', run: benchDerivations },
  fixes: { takes: 'folder', run: benchFixes },
  scaling: { takes: 'folder', run: benchScaling },
  memory: { takes: 'folder', run: benchMemory },
};

/** It takes minutes, so it runs only when it is named. */
const onRequest = 'memory';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
  const names = values.only?.split(',') ?? Object.keys(benchmarks).filter((name) => name !== onRequest);
  const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
  if (unknown) throw new Error(`"${unknown}" is not a benchmark. Allowed: ${Object.keys(benchmarks).join(', ')}.`);

  const given = positionals.map((path) => resolve(process.env.INIT_CWD ?? '.', path));
  const paths = given.length > 0 ? given : [join(__dirname, 'pairs.jsonl'), join(__dirname, '../examples')];
  const inputs = {
    folder: paths.filter((path) => statSync(path).isDirectory()),
    pairs: paths.filter((path) => statSync(path).isFile()),
    nothing: [''],
  };
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
  for (const name of names) {
    const { takes, run } = benchmarks[name]!;
    for (const input of inputs[takes]) {
      console.log(`\n== ${name} ${input}`);
      await run(input);
    }
  }
}

main().catch((error: unknown) => {
  console.error(reasonOf(error));
  process.exitCode = 2;
});
