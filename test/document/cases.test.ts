import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mathIn } from './project';

const lines = readFileSync(new URL('../cases/scan.jsonl', import.meta.url), 'utf8').trim();

test.each(lines.split('\n').map((line) => JSON.parse(line)))('$id: $why', ({ files, math }) => {
  expect(mathIn(files)).toEqual(math);
});
