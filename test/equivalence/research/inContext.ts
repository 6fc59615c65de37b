import { expect, test } from 'vitest';
import { compare } from '../../../server/src/features/compare';
import { readInContext } from '../../../server/src/features/context';
import { defaultSettings } from '../../../server/src/project/settingsSchema';

/** What `eqlens compare --context` says, without the model. */
export function verdictAfter(context: string, a: string, b: string, macros?: string) {
  const read = readInContext([a, b], context, { settings: defaultSettings, preambles: macros ? [macros] : [] });
  return compare(read.a, read.b, undefined, read.places);
}

/** Each line has a formula, one that equals it, one that does not, and perhaps the sentence that stands before them. */
export function decides(name: string, lines: string) {
  const rows = lines
    .trim()
    .split('\n')
    .map((row) => row.split('⟹').map((cell) => cell.trim()));
  test(name, async () => {
    for (const [a, right, wrong, context = ''] of rows) {
      expect.soft((await verdictAfter(context, a, right)).verdict, `${a} and ${right}`).toBe('equivalent');
      expect.soft((await verdictAfter(context, a, wrong)).verdict, `${a} and ${wrong}`).toBe('different');
    }
  });
}
