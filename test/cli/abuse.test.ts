import { expect, test } from 'vitest';
import { abusiveFiles, smallHeap } from '../../bench/abuse';
import { codes } from '../../server/src/checks/registry';
import { eqlens, folderWith } from './command';

test('among files made to wedge it, and under a small heap, each check still finds its slip', () => {
  const { json } = eqlens(['check', '--format', 'json'], folderWith(abusiveFiles), [smallHeap]);
  expect(json.findings.filter(({ file }) => file === 'sound.tex')).toMatchObject([{ code: 'wrong-step' }]);
  const isFoundInItsFile = (own) => json.findings.some(({ file, code }) => code === own && file === `${own}.tex`);
  expect(codes.filter(isFoundInItsFile)).toEqual(codes);
  expect(json.skipped.filter(({ reason }) => reason.includes('EqLens failed'))).toEqual([]);
  const named = new Set(json.skipped.map(({ file }) => file));
  for (const file of ['loop.tex', 'doubling.tex', 'cycle.tex', 'fractions.tex', 'dollars.tex'])
    expect(named).toContain(file);
});
