import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { verdictAfter } from './inContext';

const lines = readFileSync(new URL('../../cases/research.jsonl', import.meta.url), 'utf8').trim();

test.each(lines.split('\n').map((line) => JSON.parse(line)))('$id: $why', async ({ a, b, context, macros, label }) => {
  expect((await verdictAfter(context ?? '', a, b, macros)).verdict).toBe(label);
});
