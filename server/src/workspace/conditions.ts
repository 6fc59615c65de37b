import { isModulus, restrictionsAmong } from '../equivalence/sideConditions';
import type { Formula } from '../formula/formula';
import { printLatex } from '../formula/print';
import { isInequality, type Node } from '../formula/tree';
import { followsCondition, leadsToCondition } from '../paragraphs/leads';
import { pairQuery, query } from '../query/query';
import { positionAmong, type Occurrence } from './occurrence';
import type { Snapshot } from './snapshot';

export function isAlternative({ formula, formulas }: Occurrence): boolean {
  return formula.connective === 'or' || formulas[formulas.indexOf(formula) + 1]?.connective === 'or';
}

/** The condition that the prose puts right after or before a formula: "for $k < 1$". `all` are its document's. */
function conditionInSentence(all: readonly Occurrence[], at: number): Node | undefined {
  const { placed, formula, formulas } = all[at]!;
  if (placed.within.paragraph.syntaxes.length === 1) return undefined;
  const first = at - formulas.indexOf(formula);
  const [previous, next] = [all[first - 1], all[first + formulas.length]];
  if (next?.placed.within === placed.within && leadsToCondition(placed)) return next.formula.tree;
  const premise = previous?.placed.within === placed.within ? previous.formula.tree : undefined;
  return premise && isInequality(premise) && followsCondition(placed) ? premise : undefined;
}

/** The conditions beside a formula, and the one that its sentence adds. */
export function conditionsOf(all: readonly Occurrence[], at: number): readonly Node[] {
  const [{ conditions }, added] = [all[at]!.formula, conditionInSentence(all, at)];
  return added ? [...conditions, added] : conditions;
}

const none: readonly Node[] = [];
const ownRestrictions = query(({ conditions }: Formula) => restrictionsAmong(conditions));
const restrictionsWith = pairQuery(({ conditions }: Formula, added: Node) => restrictionsAmong([...conditions, added]));

/** Those of them that say where it holds, standardized. It is the same array for as long as they are the same. */
export function restrictionsAt(snapshot: Snapshot, occurrence: Occurrence): readonly Node[] {
  const { document, formula } = occurrence;
  const all = snapshot.occurrencesIn(document);
  const at = positionAmong(all, occurrence);
  const added = all[at]?.region === occurrence.region ? conditionInSentence(all, at) : undefined;
  if (added) return restrictionsWith(formula, added);
  return formula.conditions.length > 0 ? ownRestrictions(formula) : none;
}

/** LaTeX that reads back as a formula with these restrictions. */
export function withRestrictions(latex: string, restrictions: readonly Node[]): string {
  const tests = restrictions.filter((each) => !isModulus(each)).map(printLatex);
  const moduli = restrictions.filter(isModulus).map(({ operand }) => `\\pmod{${printLatex(operand)}}`);
  const stated = [latex, ...moduli].join(' ');
  return tests.length > 0 ? `${stated}, \\quad \\text{for } ${tests.join(' \\text{ and } ')}` : stated;
}
