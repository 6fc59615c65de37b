import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPreamble } from '../../server/src/document/preamble';
import { judge } from '../../server/src/equivalence/judge';
import { parseFormula } from '../../server/src/formula/read';

const lines = readFileSync(new URL('../cases/compare.jsonl', import.meta.url), 'utf8').trim();

test.each(lines.split('\n').map((line) => JSON.parse(line)))('$id: $why', ({ a, b, macros = '', label }) => {
  const [first, second] = [a, b].map((latex) => parseFormula(latex, readPreamble(macros)).standardized);
  expect(judge(first, second, { renaming: true, thorough: true }).verdict).toBe(label);
});
