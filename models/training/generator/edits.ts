import { kindOf } from '../../../server/src/formula/kinds';
import { standardize } from '../../../server/src/formula/standardize';
import { breadthFirst, makeNode, withArgs, withName, type Node } from '../../../server/src/formula/tree';
import type { Chance } from './chance';
import { fallacies } from './identities';
import { rulesOf } from './matching';
import { byRule } from './rewrite';
import { negated, numeral, productOf, raised, sitesOf } from './trees';

/** A slip at one node of a tree, if it is of the right sort. */
type Edit = (node: Node, chance: Chance, tree: Node) => Node | undefined;

const numbers = new Set([
  'symbol',
  'number',
  'mul',
  'div',
  'pow',
  'root',
  'function',
  'call',
  'index',
  'neg',
  'series',
]);

/** Each name may be mistaken for any other of its group. */
const confusions = [
  ['sin', 'cos', 'tan', 'sinh'],
  ['sec', 'csc', 'cot'],
  ['cosh', 'tanh', 'exp', 'ln'],
  ['arcsin', 'arccos', 'arctan'],
  ['max', 'min'],
  ['det', 'tr'],
  ['re', 'im'],
  ['ln', 'sin', 'exp'],
  ['arsinh', 'artanh', 'arctan'],
  ['expectation', 'variance'],
  ['\\sum', '\\prod'],
  ['\\cup', '\\cap'],
  ['<', '>', '\\le', '\\ge'],
];

const sign: Edit = (node) =>
  numbers.has(node.op) || node.op === 'derivative' || node.op === 'integral' ? negated(node) : undefined;

const constant: Edit = (node, chance) => {
  if (node.op !== 'number') return undefined;
  const value = Number(node.name);
  return numeral(chance.pick([value + 1, value + 1, Math.abs(value - 1), 2 * value, value + 2]));
};

const exponent: Edit = (node) => {
  if (node.op === 'pow' || node.op === 'root') return node.args[0];
  return node.op === 'symbol' && kindOf(node) === 'scalar' ? raised(node, numeral(2)) : undefined;
};

const letter: Edit = (node, chance, tree) => {
  if (node.op !== 'symbol') return undefined;
  const isOther = (each: Node): boolean =>
    each.op === 'symbol' && each.name !== node.name && kindOf(each) === kindOf(node);
  const others = breadthFirst(tree).filter(isOther);
  return others.length > 0 ? chance.pick(others) : undefined;
};

const droppedOperand: Edit = (node, chance) =>
  node.op === 'add' || node.op === 'mul'
    ? withArgs(node, node.args.toSpliced(chance.between(0, node.args.length - 1), 1))
    : undefined;

const strayFactor: Edit = (node) => (numbers.has(node.op) ? productOf([numeral(2), node]) : undefined);

const otherOperator: Edit = (node, chance) => {
  if (node.op === 'mul' && kindOf(node) === 'scalar') return makeNode('add', '', node.args);
  if (/^(?:transpose|adjoint|\^\{\*\})$/.test(node.name) && kindOf(node) !== 'vector') return node.args[0];
  const group = chance.shuffled(confusions).find((names) => names.includes(node.name));
  return group && withName(node, chance.pick(group.filter((name) => name !== node.name)));
};

const swappedOperands: Edit = (node) => {
  const isOrdered =
    node.op === 'div' || node.op === 'pow' || (node.op === 'mul' && /matrix|operator/.test(kindOf(node)));
  if (isOrdered) return withArgs(node, node.args.toReversed());
  const isCall = node.op === 'call' && node.args.length > 2;
  return isCall ? withArgs(node, [node.args[0]!, ...node.args.slice(1).reverse()]) : undefined;
};

const wrongRules = rulesOf(fallacies);

const fallacy: Edit = (node, chance) =>
  byRule(
    wrongRules.filter(([{ op }]) => op === node.op),
    node,
    chance,
  );

/** Signs and constants are the commonest slips, and are listed twice. */
const edits = [
  sign,
  sign,
  constant,
  constant,
  exponent,
  letter,
  droppedOperand,
  strayFactor,
  otherOperator,
  swappedOperands,
  fallacy,
];

/** The tree with one slip in it. The slip may happen to change nothing, so the result still has to be checked. */
export function edited(tree: Node, chance: Chance): Node | undefined {
  const edit = chance.pick(edits);
  for (const { node, replaced } of chance.shuffled(sitesOf(tree))) {
    const result = edit(node, chance, tree);
    if (result) return standardize(replaced(result));
  }
  return undefined;
}
