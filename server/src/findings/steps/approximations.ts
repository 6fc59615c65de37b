import { valueAt } from '../../evaluate/valueAt';
import type { Formula } from '../../formula/formula';
import { contains, isOp, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { SymbolRoles } from '../../settings/symbolRoles';
import { amountOf } from './amounts';
import { sidesAround } from './chain';
import { linkOf, type Link } from './link';
import { isProcess } from './sides';

/** Even a crude estimate is within this factor. */
const widestRatio = 1.25;

const missesOfFormula = new WeakMap<Formula, readonly Link[]>();

/** Each `≈` between a calculation and a number that is written with digits enough to be its rounded value. */
export function roundedResultsIn(formula: Formula): [Node, Node][] {
  return sidesAround(formula, '\\approx').filter(([left, right]) => {
    const calculation = amountOf(left).amount;
    return isPrecise(amountOf(right).amount) && freeVariables(calculation).length === 0 && !contains(left, isProcess);
  });
}

/** Those of them that are far off. */
export function missedResultsIn(formula: Formula, roles: SymbolRoles): readonly Link[] {
  const results = roundedResultsIn(formula);
  if (results.length === 0) return [];
  let misses = missesOfFormula.get(formula);
  if (!misses) {
    misses = results.filter(isFarOff).map(([left, right]) => linkOf(left, right, false, { roles }));
    missesOfFormula.set(formula, misses);
  }
  return misses;
}

function isFarOff(sides: [Node, Node]): boolean {
  const [exact, written] = sides.map((side) => valueAt(amountOf(side).amount));
  if (!exact || !written) return false;
  return exact / written < 1 / widestRatio || exact / written > widestRatio;
}

function isPrecise({ op, name, args }: Node): boolean {
  if (op === 'neg') return isPrecise(args[0]!);
  if (op === 'mul') return args.length === 2 && isOp(args[1]!.args[0], 'number', '10') && isPrecise(args[0]!);
  return op === 'number' && (name.includes('.') ? /[1-9]\.?\d/ : /\d\d[1-9]/).test(name);
}
