import { parseFormula } from '../../formula/read';
import { breadthFirst } from '../../formula/tree';
import { query } from '../../query/query';
import type { Occurrence } from '../../workspace/occurrence';
import { blamesUndefinedCommand } from '../flaws';

/** A formula that has a command which neither the document nor EqLens defines. */
export interface UndefinedUse {
  readonly name: string;
  readonly occurrence: Occurrence;
}

const anyCommand = /\\[A-Za-z@]+/g;

/** The commands that were read as mathematics, and not as words, units or the marks of a table. */
function commandsIn({ formula: { tree, conditions, problem = '' } }: Occurrence): Set<string> {
  const nodes = [tree, ...conditions].flatMap(breadthFirst).filter(({ op }) => op !== 'text');
  return new Set([problem, ...nodes.map(({ name }) => name)].flatMap((name) => name.match(anyCommand) ?? []));
}

/** Among the formulas of a document, each command once for a formula. */
export const undefinedUsesIn = query((occurrences: readonly Occurrence[]): readonly UndefinedUse[] => {
  const answers = new Map<string, boolean>();
  // Without an argument, the parser takes an unknown command for a letter and does not complain.
  const isUnknown = (name: string): boolean =>
    answers.get(name) ?? answers.set(name, blamesUndefinedCommand(parseFormula(`${name}{x}`))).get(name)!;
  return occurrences.flatMap((occurrence) => {
    const { placed, region } = occurrence;
    const unknown = placed.syntax.uses.filter((name) => !region.macros.get(name) && isUnknown(name));
    if (unknown.length === 0) return [];
    const read = commandsIn(occurrence);
    return unknown.filter((name) => read.has(name)).map((name) => ({ name, occurrence }));
  });
});
