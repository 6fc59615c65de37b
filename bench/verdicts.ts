import { readFileSync } from 'node:fs';
import { compare } from '../server/src/features/compare';
import { readInContext } from '../server/src/features/context';
import { defaultSettings } from '../server/src/project/settingsSchema';
import { share } from './book';

interface Labelled {
  readonly id: string;
  readonly a: string;
  readonly b: string;
  readonly label: string;
  readonly context?: string;
  readonly macros?: string;
}

/** Verdicts on labelled pairs, each after its context, and the pairs that get a wrong one. */
export async function benchVerdicts(pairsFile: string): Promise<void> {
  const lines = readFileSync(pairsFile, 'utf8').split('\n');
  const pairs = lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Labelled);
  const counts = { right: 0, unknown: 0, wrong: 0 };
  for (const { id, a, b, label, context = '', macros = '' } of pairs) {
    const read = readInContext([a, b], context, { settings: defaultSettings, preambles: [macros] });
    const { verdict } = await compare(read.a, read.b, undefined, context ? read.places : undefined);
    const outcome = verdict === label ? 'right' : verdict === 'unknown' ? verdict : 'wrong';
    counts[outcome]++;
    if (outcome === 'wrong') console.log(`${id}: ${verdict}, but labelled ${label}`);
  }
  for (const [outcome, count] of Object.entries(counts)) console.log(`${outcome}: ${share(count, pairs.length)}`);
}
