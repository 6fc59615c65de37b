import { expect, test } from 'vitest';
import { abusiveFiles, smallHeap } from '../../bench/abuse';
import { eqlens, folderWith } from './command';

test('among files made to wedge it, and under a small heap, the sound one is still checked', () => {
  const { json } = eqlens(['check', '--format', 'json'], folderWith(abusiveFiles), [smallHeap]);
  expect(json.findings.filter(({ file }) => file === 'sound.tex')).toMatchObject([{ code: 'wrong-step' }]);
  const named = new Set(json.skipped.map(({ file }) => file));
  for (const file of ['loop.tex', 'doubling.tex', 'cycle.tex', 'fractions.tex', 'dollars.tex'])
    expect(named).toContain(file);
});
