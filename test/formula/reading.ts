import { expect, test } from 'vitest';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import type { Node } from '../../server/src/formula/tree';
import { defaultSettings } from '../../server/src/project/settingsSchema';
import { configuredBy, symbolsOf } from '../../server/src/symbols/configured';
import { noMacros } from '../../server/src/tex/macros';

export const tex = String.raw;

/** A tree in prefix form. A blank is _, and a guess has a question mark. */
export function shape(node: Node, marksGuesses = true): string {
  const { op, name, args } = node;
  if (op === 'blank') return '_';
  if (op === 'number' || op === 'symbol' || op === 'constant') return name;
  const head = ['function', 'operator', 'relation'].includes(op) ? name : name ? `${op}:${name}` : op;
  const mark = marksGuesses && node.guessed ? '?' : '';
  return `(${[head + mark, ...args.map((arg) => shape(arg, marksGuesses))].join(' ')})`;
}

/** The standardized tree of a formula that must be understood. */
export function standardOf(latex: string) {
  const { standardized, problem } = parseFormula(latex);
  expect(problem, latex).toBeUndefined();
  return shape(standardized, false);
}

export function printed(latex: string) {
  return printLatex(parseFormula(latex).standardized);
}

/** One test for a table whose lines are cells with ⟹ between them. */
export function table(name: string, lines: string, check: (...cells: string[]) => void) {
  const rows = lines.trim().split('\n');
  test(name, () => rows.forEach((row) => check(...row.split('⟹').map((cell) => cell.trim()))));
}

/** Each formula is understood as the tree beside it. */
export function readsAs(name: string, lines: string) {
  table(name, lines, (latex, expected) => {
    const { tree, problem } = parseFormula(latex);
    expect.soft(problem ?? shape(tree), latex).toBe(expected);
  });
}

export function readsLike(name: string, lines: string) {
  table(name, lines, (a, b) => expect.soft(standardOf(a), a).toBe(standardOf(b)));
}

export function readsUnlike(name: string, lines: string) {
  table(name, lines, (a, b) => expect.soft(standardOf(a), a).not.toBe(standardOf(b)));
}

/** The symbols of a project with these settings. */
export function configured(symbols: object) {
  return symbolsOf(configuredBy({ ...defaultSettings.symbols, ...symbols }, noMacros));
}
