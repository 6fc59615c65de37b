import type { Formula } from '../formula/formula';
import { setOf } from '../formula/notation/table';
import { standardize } from '../formula/standardize';
import { isOp, makeNode, signsOf, type Node } from '../formula/tree';
import { workspaceLimits } from '../settings/limits/workspace';
import { Form, sidesOf, statedBy } from '../workspace/form';

/**
 * - `whole`: all of a formula.
 * - `result`: a chain's first side against its last.
 * - `step`: any other two sides of a chain, or one of several statements joined by "and".
 * - `side`: one side of a relation, as an expression.
 */
export type Role = 'whole' | 'result' | 'step' | 'side';

/** Something that a formula says, by which it can be found or searched for. */
export interface Part {
  readonly form: Form;
  readonly role: Role;
  /** The steps inside a chain are many, and are found by their keys alone. */
  readonly isMinor?: true;
}

const ascending = setOf('< \\le');
const descending = setOf('> \\ge');

/** The whole comes first, and the sides last. */
export function partsOf(formula: Formula): Part[] {
  if (formula.status === 'failed') return [];
  const { tree } = formula;
  const [whole, ...conclusions] = statedBy(formula) as [Form, ...Form[]];
  const parts: Part[] = [{ form: whole, role: 'whole' }];
  if (isOp(tree, 'operator', '\\land')) {
    const members = tree.args.filter(({ op }) => op === 'relation').map((each) => partsOf(asFormula(each)));
    const stated = members.flat().filter(({ role }) => role !== 'side');
    return [...parts, ...stated.map(({ form }): Part => ({ form, role: 'step', isMinor: true }))];
  }
  if (tree.op !== 'relation') return parts;

  const last = tree.args.length - 1;
  const isAllEqual = signBetween(signsOf(tree), 0, last) === '=';
  const result = last > 1 && !isAllEqual ? formBetween(tree, 0, last) : undefined;
  if (result) parts.push({ form: result, role: 'result' });
  conclusions.forEach((form, i) => parts.push({ form, role: i === 0 && isAllEqual ? 'result' : 'step' }));
  for (const form of last > 1 ? otherSteps(tree, conclusions.length > 0) : [])
    parts.push({ form, role: 'step', isMinor: true });
  for (const form of sidesOf(formula)) parts.push({ form, role: 'side' });
  return parts;
}

/** A tree that stands in no document. */
export function asFormula(tree: Node): Formula {
  const { start, end } = tree;
  return { start, end, tree, standardized: standardize(tree), status: 'understood', conditions: [] };
}

/** Each side against the next, and in a short chain against every later one. */
function otherSteps(chain: Node, hasConclusions: boolean): Form[] {
  const { length } = chain.args;
  const reach = length <= workspaceLimits.sidesPaired ? length - 2 : 1;
  const steps: Form[] = [];
  for (let distance = 1; distance <= reach; distance++) {
    for (let from = 0; from + distance < length; from++) {
      const form = formBetween(chain, from, from + distance);
      const isConclusion = from === 0 && hasConclusions && form?.tree.name === '=';
      if (form && !isConclusion) steps.push(form);
    }
  }
  return steps;
}

function formBetween(chain: Node, from: number, to: number): Form | undefined {
  const [left, right] = [chain.args[from]!, chain.args[to]!];
  const sign = signBetween(signsOf(chain), from, to);
  if (!sign || left.op === 'blank' || right.op === 'blank') return undefined;
  const span = { start: left.start, end: right.end };
  return new Form(standardize(makeNode('relation', sign, [left, right], span)), span);
}

/** What follows of two sides from the signs between them, if anything does. */
function signBetween(signs: readonly string[], from: number, to: number): string | undefined {
  const others = signs.slice(from, to).filter((sign, i) => sign !== '=' && (from + i > 0 || sign !== ':='));
  if (others.length <= 1) return others[0] ?? '=';
  const order = [ascending, descending].find((family) => others.every((sign) => family.has(sign)));
  return order && [...order].find((sign) => others.includes(sign));
}
