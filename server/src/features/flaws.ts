import type { Formula } from '../formula/formula';
import { contains, type Node } from '../formula/tree';

const needsAllOperands = new Set<Node['op']>(['add', 'neg', 'mul', 'div', 'pow', 'root', 'group']);

/** An undefined command is read as a symbol or a function of its name, and so costs a formula nothing. */
export function blamesUndefinedCommand({ problem = '' }: Formula): boolean {
  return problem.endsWith(' is not defined');
}

function isBroken({ op, args }: Node): boolean {
  if (op === 'relation') return args.at(-1)!.op === 'blank';
  return op === 'fragment' || (needsAllOperands.has(op) && args.some((arg) => arg.op === 'blank'));
}

/** Why a formula's tree cannot be taken for what its author meant, and so can be neither compared nor searched for. */
export function flawOf(formula: Formula): string | undefined {
  const { tree, problem } = formula;
  if (tree.op === 'constant' && !/[\p{L}\p{N}]/u.test(tree.name)) return `${tree.name} by itself is no formula`;
  if (!blamesUndefinedCommand(formula)) return problem;
  // A formula has one problem, which may hide others.
  return flawIn(tree);
}

/** What a tree itself shows, and so all that can be said against a part of a formula. */
export function flawIn(tree: Node): string | undefined {
  return contains(tree, isBroken) ? 'a part of it is missing or out of place' : undefined;
}
