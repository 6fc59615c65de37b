import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { open, root } from '../../test/fixture';
import { asLabelled, raisedIn, type Known } from './examples';
import type { Label } from './labels';

/** A few sentences that were written to show one kind of slip, or of sound writing. */
interface Passage {
  readonly files: Record<string, string>;
  readonly slips: readonly Omit<Label, 'isReal'>[];
}

/** They teach the judge of doubts that published works give too seldom. */
export async function knownInPassages(): Promise<Known[]> {
  const known: Known[] = [];
  for (const line of readFileSync(join(__dirname, 'passages.jsonl'), 'utf8').trim().split('\n')) {
    const { files, slips } = JSON.parse(line) as Passage;
    const labels = slips.map((slip) => ({ ...slip, isReal: true }));
    const own = asLabelled(await raisedIn((await open(files)).snapshot), labels, root);
    // Beside a slip, any other suspicion may be its echo.
    known.push(...own.filter(({ isReal }) => isReal || slips.length === 0));
  }
  return known;
}
