import { decideValues } from '../evaluate/compare';
import type { EvaluationOptions } from '../evaluate/options';
import { equal, type Decision } from '../evaluate/outcome';
import { isBoolean, TruthTable } from '../evaluate/truthTable';
import { treeHash } from '../formula/hash';
import { isOp, type Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';
import { matchInAnyOrder } from './matching';

/** Statements, sets and events, by every combination of truth values. Only plain letters are surely independent. */
function compareTruthTables(a: Node, b: Node): Decision | undefined {
  const table = new TruthTable();
  const [inA, inB] = [table.column(a), table.column(b)];
  const { atoms } = table;
  if (atoms.length > evaluationLimits.truthAtoms) return undefined;
  const row = table.rows.find((each) => inA(each) !== inB(each));
  if (row === undefined) return equal;
  if (!atoms.every(({ op }) => op === 'symbol')) return undefined;
  const at = Object.fromEntries(atoms.map(({ name }, i) => [name, String((row & (1 << i)) !== 0)]));
  const counterexample = { at, a: String(inA(row)), b: String(inB(row)) };
  return { kind: 'unequal', conclusive: true, explain: () => ({ counterexample }) };
}

/** Two formulas that are no statements about numbers, with their variables taken as named. */
export function compareExpressions(a: Node, b: Node, options: EvaluationOptions): Decision {
  const byTable = isBoolean(a) || isBoolean(b) ? compareTruthTables(a, b) : undefined;
  if (byTable) return byTable;
  const areSets = isOp(a, 'list', '\\{ \\}') && isOp(b, 'list', '\\{ \\}');
  if (areSets && matchInAnyOrder(a.args, b.args, (x, y) => compareSides(x, y, options).kind === 'equal')) return equal;
  return decideValues(a, b, options);
}

/** The same for parts of formulas, which are often written alike. */
export function compareSides(a: Node, b: Node, options: EvaluationOptions): Decision {
  return treeHash(a) === treeHash(b) ? equal : compareExpressions(a, b, options);
}
