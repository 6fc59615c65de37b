import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findingsIn } from '../fixture';

const lines = readFileSync(new URL('../cases/check.jsonl', import.meta.url), 'utf8').trim();

test.each(lines.split('\n').map((line) => JSON.parse(line)))('$id: $why', async ({ files, expect: expected }) => {
  const places = expected.map(({ file, line, code }) => `${file}:${line} ${code}`);
  expect((await findingsIn(files)).sort()).toEqual(places.sort());
});
