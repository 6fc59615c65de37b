import { check } from '../server/src/features/check';
import type { Model } from '../server/src/workspace/model';
import { openBook, withModel } from './book';

/** Lists the findings that a check loses without the model, and those that it has only then. */
export async function benchWithoutModel(folder: string): Promise<void> {
  const all = await withModel((model) => findingsIn(folder, model));
  const without = await findingsIn(folder);
  const lost = [...all].filter((each) => !without.has(each));
  const gained = [...without].filter((each) => !all.has(each));
  console.log(`Of ${all.size} findings, ${lost.length} are lost without the model, and ${gained.length} others come`);
  for (const each of lost) console.log(`  - ${each}`);
  for (const each of gained) console.log(`  + ${each}`);
}

async function findingsIn(folder: string, model?: Model): Promise<Set<string>> {
  const { findings } = await check((await openBook(folder, model)).snapshot());
  return new Set(findings.map(({ file, line, column, code }) => `${file}:${line}:${column} ${code}`));
}
