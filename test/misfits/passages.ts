import { expect } from 'vitest';
import { alarmsIn, repaired } from '../derivations/passages';

const choice = /«([^→»]*)→([^»]*)»/g;

/** A passage with the first of each «right→wrong», or with the second. */
export const sound = (text: string) => text.replace(choice, '$1');
export const slipped = (text: string) => text.replace(choice, '$2');

export async function expectSilence(text: string) {
  expect((await alarmsIn(text)).map(({ message }) => message)).toEqual([]);
}

/** The sound passage draws nothing, and the slipped one draws just one finding, which is given back. */
export async function caught(code: string, text: string) {
  await expectSilence(sound(text));
  const found = await alarmsIn(slipped(text));
  expect(found.map(({ code }) => code)).toEqual([code]);
  return found[0];
}

/** The same, and the quick fix gives the sound passage back. */
export async function mended(code: string, text: string) {
  const found = await caught(code, text);
  expect(found.fix && repaired(slipped(text), found)).toBe(sound(text));
  return found;
}
