import { expect } from 'vitest';
import { judge } from '../../server/src/equivalence/judge';
import type { JudgeOptions } from '../../server/src/equivalence/options';
import { parseFormula } from '../../server/src/formula/read';
import { table } from '../formula/reading';

export const tex = String.raw;

export function treeOf(latex: string) {
  return parseFormula(latex).standardized;
}

/** The verdict as `eqlens compare` asks for it. */
export function verdictOn(a: string, b: string, options: Partial<JudgeOptions> = {}) {
  return judge(treeOf(a), treeOf(b), { renaming: true, thorough: true, ...options });
}

/** One test for a table of pairs, each of which must get one of these verdicts. */
function pairsThatAre(...verdicts: string[]) {
  return (name: string, lines: string) =>
    table(name, lines, (a, b) => expect.soft(verdicts, `${a} and ${b}`).toContain(verdictOn(a, b).verdict));
}

export const equivalent = pairsThatAre('equivalent');
export const renamed = pairsThatAre('renamed');
export const different = pairsThatAre('different');
export const unknown = pairsThatAre('unknown');
/** False claims that evaluation may be unable to refute. */
export const neverMatched = pairsThatAre('different', 'unknown');
/** Claims, true in some usual reading, that evaluation may be unable to confirm. */
export const neverRefuted = pairsThatAre('equivalent', 'unknown');
