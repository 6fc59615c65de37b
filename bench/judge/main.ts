// npm run judge -- [--round NUMBER] [--works FOLDER]
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { reasonOf } from '../../server/src/query/failure';
import { benchRound } from './firstContact';
import { train } from './train';

async function main(): Promise<void> {
  const { values } = parseArgs({ options: { round: { type: 'string' }, works: { type: 'string' } } });
  const within = resolve(process.env.INIT_CWD ?? '.', values.works ?? join(__dirname, '../../.cache/works'));
  await (values.round === undefined ? train(within) : benchRound(Number(values.round), within));
}

main().catch((error: unknown) => {
  console.error(reasonOf(error));
  process.exitCode = 2;
});
