import { relative } from 'node:path';
import { placeOf } from '../server/src/workspace/occurrence';
import { openBook, share } from './book';
import { Draws } from './planting/draws';
import { plantTypos, typoKinds } from './planting/typos';

const plants = 1000;

/** How many steps are still called verified after a typo. Each is listed, to be read. */
export async function benchVerified(folder: string): Promise<void> {
  const planted = await plantTypos(await openBook(folder), plants, new Draws(13));
  for (const { occurrence, typo, written, outcome, reason } of planted) {
    if (outcome === 'not verified') continue;
    const { file, line } = placeOf(occurrence, typo);
    const was = occurrence.region.source.slice(typo.start, typo.end);
    console.log(
      `  ${relative(folder, file)}:${line} ${outcome}${reason ? ` (${reason})` : ''},  "${was}" as "${typo.newText}": ${written.replace(/\s+/g, ' ')}`,
    );
  }
  const kinds = typoKinds.map((kind) => `${kind} ${planted.filter(({ typo }) => typo.kind === kind).length}`);
  const counted = (wanted: string): string =>
    share(planted.filter(({ outcome }) => outcome === wanted).length, planted.length);
  console.log(`Typos: ${kinds.join(', ')}`);
  console.log(`Still verified: ${counted('verified')}, and with the value unchanged ${counted('keeps its value')}`);
}
