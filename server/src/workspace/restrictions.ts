import { isModulus, restrictionsAmong } from '../equivalence/sideConditions';
import { printLatex } from '../formula/print';
import type { Node } from '../formula/tree';
import { startOf } from './definitions/position';
import { conditionsOf } from './definitions/sentences';
import type { Occurrence } from './occurrence';
import { countWhile } from './place';
import type { Snapshot } from './snapshot';

const none: readonly Node[] = [];
const restrictionsOfOccurrence = new WeakMap<Occurrence, readonly Node[]>();

/** The modulus and the conditions of a formula: those beside it, and one that its sentence adds. */
export function restrictionsAt(snapshot: Snapshot, occurrence: Occurrence): readonly Node[] {
  let restrictions = restrictionsOfOccurrence.get(occurrence);
  if (!restrictions) {
    const all = snapshot.occurrencesIn(occurrence.document);
    const start = startOf(occurrence);
    const conditions = conditionsOf(
      all,
      countWhile(all, (other) => startOf(other) < start),
    );
    restrictions = conditions.length > 0 ? restrictionsAmong(conditions) : none;
    restrictionsOfOccurrence.set(occurrence, restrictions);
  }
  return restrictions;
}

/** LaTeX that reads back as a formula with these restrictions. */
export function withRestrictions(latex: string, restrictions: readonly Node[]): string {
  const tests = restrictions.filter((each) => !isModulus(each)).map(printLatex);
  const moduli = restrictions.filter(isModulus).map(({ args }) => `\\pmod{${printLatex(args[0]!)}}`);
  const stated = [latex, ...moduli].join(' ');
  return tests.length > 0 ? `${stated}, \\quad \\text{for } ${tests.join(' \\text{ and } ')}` : stated;
}
