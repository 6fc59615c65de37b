import { kindOf } from '../../../server/src/formula/kinds';
import { standardize } from '../../../server/src/formula/standardize';
import { contains, makeNode, withArgs, type Node } from '../../../server/src/formula/tree';
import { freeVariables, rename, substitute } from '../../../server/src/formula/variables';
import type { Chance } from './chance';
import { identities, rearrangements } from './identities';
import { applyPattern } from './matching';
import { expanded, simplified } from './polynomials';
import { listed, numeral, sitesOf, sumOf, template } from './trees';

export type Rule = readonly [from: Node, to: Node];

export function rulesOf(table: string): Rule[] {
  return listed(table).flatMap((entry) => {
    const [left, right] = entry.split(/==|=>/).map((side) => standardize(template(side))) as [Node, Node];
    const forward: Rule = [left, right];
    return entry.includes('==') ? [forward, [right, left] as const] : [forward];
  });
}

function headOf({ op, name }: Node): string {
  return `${op} ${name}`;
}

const rulesByHead = new Map<string, Rule[]>();
for (const rule of rulesOf(identities))
  rulesByHead.set(headOf(rule[0]), [...(rulesByHead.get(headOf(rule[0])) ?? []), rule]);
const statementRules = rulesOf(rearrangements);

function byRule(rules: readonly Rule[], node: Node, chance: Chance): Node | undefined {
  const operands = node.op === 'add' ? chance.shuffled(node.args) : node.args;
  for (const [from, to] of chance.shuffled(rules)) {
    const result = applyPattern(from, to, withArgs(node, operands));
    if (result) return result;
  }
  return undefined;
}

const arithmetic = new Set(['add', 'mul', 'div', 'pow', 'neg']);

function isAlgebra(node: Node): boolean {
  const isUnsafe = (each: Node): boolean =>
    each.op === 'operator' || each.op === 'plusMinus' || each.name === '\\dots' || kindOf(each) !== 'scalar';
  return arithmetic.has(node.op) && !contains(node, isUnsafe);
}

/** The same sum or product, counted from one place further on. */
function reindexed(node: Node): Node | undefined {
  const [body, index, lower, upper] = node.args as [Node, Node, Node, Node];
  if (index.op !== 'symbol' || lower.op === 'blank' || upper.op === 'blank') return undefined;
  const plus = (bound: Node, step: number): Node =>
    bound.name === '\\infty' ? bound : simplified(sumOf([bound, numeral(step)]));
  const shiftedBody = substitute(body, new Map([[index.name, plus(index, 1)]]));
  return makeNode('series', node.name, [shiftedBody, index, plus(lower, -1), plus(upper, -1)]);
}

function rewriteNode(node: Node, isRoot: boolean, chance: Chance): Node | undefined {
  if (node.op === 'relation') return isRoot ? byRule(statementRules, node, chance) : undefined;
  if (node.op === 'series' && chance.happens(0.2)) return reindexed(node);
  if (chance.happens(0.25) && isAlgebra(node)) return chance.happens(0.6) ? expanded(node) : simplified(node);
  return byRule(rulesByHead.get(headOf(node)) ?? [], node, chance);
}

/** The tree after some rewritings in a row, or after fewer if no more apply. */
export function rewritten(tree: Node, steps: number, chance: Chance): Node {
  if (steps === 0) return tree;
  for (const { node, replaced } of chance.shuffled(sitesOf(tree).filter((site) => site.node.args.length > 0))) {
    const result = rewriteNode(node, node === tree, chance);
    if (result) return rewritten(standardize(replaced(result)), steps - 1, chance);
  }
  return tree;
}

const alphabets = ['abcdfghkmnpqrstuvwxyz', 'ABCDFGHKLMNPQRSTUVWXYZ'].flatMap((letters) => [
  [...letters],
  [...letters].map((letter) => `\\mathbf{${letter}}`),
]);

/** Gives the variables other letters of the same case and font. That changes the order of standardized operands. */
export function renamed(tree: Node, chance: Chance): Node {
  const names = freeVariables(tree);
  const renaming = alphabets.flatMap((alphabet) => {
    const own = names.filter((name) => alphabet.includes(name));
    const letters = own.length > 0 ? chance.shuffled(alphabet) : [];
    return own.map((name, i) => [name, letters[i]!] as const);
  });
  return standardize(rename(tree, new Map(renaming)));
}
