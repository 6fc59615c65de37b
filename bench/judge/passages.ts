// Texts that a language model wrote for the judge. They teach it what published works give too seldom.

import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { open, root } from '../../test/fixture';
import { asLabelled, drawnBy, raisedIn, type Known, type Raised } from './examples';
import type { Label } from './labels';

/** A few sentences that show one kind of slip, or of sound writing. */
interface Passage {
  readonly files: Record<string, string>;
  readonly slips: readonly Omit<Label, 'isReal'>[];
}

/** A short and sound paper, with slips such as its author might have made. */
interface Paper {
  readonly file: string;
  readonly text: string;
  readonly slips: readonly (readonly [right: string, wrong: string])[];
}

function recordsIn<Item>(name: string): Item[] {
  const lines = readFileSync(join(__dirname, name), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Item);
}

async function raisedBy(files: Record<string, string>): Promise<Raised[]> {
  return raisedIn((await open(files)).snapshot);
}

export async function knownInPassages(): Promise<Known[]> {
  const known: Known[] = [];
  for (const { files, slips } of recordsIn<Passage>('passages.jsonl')) {
    const labels = slips.map((slip) => ({ ...slip, isReal: true }));
    // Beside a slip, any other suspicion may be its echo.
    known.push(...asLabelled(await raisedBy(files), labels, root).filter(({ isReal }) => isReal || slips.length === 0));
  }
  return known;
}

export async function knownInPapers(): Promise<Known[]> {
  const known: Known[] = [];
  for (const { file, text, slips } of recordsIn<Paper>('papers.jsonl')) {
    const standing = await raisedBy({ [file]: text });
    known.push(...asLabelled(standing, [], root));
    for (const [right, wrong] of slips) {
      const faulty = text.replace(right, () => wrong);
      const offset = faulty.split('').findIndex((unit, at) => unit !== text[at]);
      known.push(
        ...drawnBy(new Map([[posix.join(root, file), [offset]]]), await raisedBy({ [file]: faulty }), standing),
      );
    }
  }
  return known;
}
