import { kindOf } from '../../../server/src/formula/kinds';
import { standardize } from '../../../server/src/formula/standardize';
import { contains, makeNode, mapOperands, withArgs, type Node } from '../../../server/src/formula/tree';
import { substitute } from '../../../server/src/formula/variables';
import type { Chance } from './chance';
import { identities, rearrangements } from './identities';
import { applyPattern, rulesOf, type Rule } from './matching';
import { expanded, overOneDenominator, simplified } from './polynomials';
import { notations, researchIdentities } from './researchIdentities';
import { numeral, sitesOf, sumOf } from './trees';

function headOf({ op, name }: Node): string {
  return `${op} ${name}`;
}

function byHead(table: string): Map<string, Rule[]> {
  const rules = new Map<string, Rule[]>();
  for (const rule of rulesOf(table)) rules.set(headOf(rule[0]), [...(rules.get(headOf(rule[0])) ?? []), rule]);
  return rules;
}

const [algebraRules, researchRules] = [byHead(identities), byHead(researchIdentities)];
const statementRules = rulesOf(rearrangements);

export function byRule(rules: readonly Rule[], node: Node, chance: Chance): Node | undefined {
  const operands = node.op === 'add' ? chance.shuffled(node.args) : node.args;
  for (const [from, to] of chance.shuffled(rules)) {
    const result = applyPattern(from, to, withArgs(node, operands));
    if (result) return result;
  }
  return undefined;
}

const arithmetic = new Set(['add', 'mul', 'div', 'pow', 'neg']);

export function isAlgebra(node: Node): boolean {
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

function byResearchRule(node: Node, chance: Chance): Node | undefined {
  return byRule(researchRules.get(headOf(node)) ?? [], node, chance);
}

function byAlgebra(node: Node, chance: Chance): Node | undefined {
  if (node.op === 'series' && chance.happens(0.2)) return reindexed(node);
  if (chance.happens(0.25) && isAlgebra(node))
    return chance.pick([expanded, expanded, simplified, (sum: Node) => overOneDenominator(sum, false)])(node);
  return byRule(algebraRules.get(headOf(node)) ?? [], node, chance);
}

/** Rules of algebra fit nearly everywhere, so the rarer ones are mostly tried first. */
function rewrittenOnce(tree: Node, chance: Chance): Node | undefined {
  const moved = tree.op === 'relation' && chance.happens(0.35) && byRule(statementRules, tree, chance);
  if (moved) return moved;
  const sites = chance.shuffled(sitesOf(tree).filter(({ node }) => node.args.length > 0 && node.op !== 'relation'));
  for (const rewrite of chance.happens(0.7) ? [byResearchRule, byAlgebra] : [byAlgebra, byResearchRule]) {
    for (const { node, replaced } of sites) {
      const result = rewrite(node, chance);
      if (result) return replaced(result);
    }
  }
  return undefined;
}

/** Half of the time, a statement with something moved to its other side. */
export function rearranged(tree: Node, chance: Chance): Node {
  const moved = tree.op === 'relation' && chance.happens(0.5) && byRule(statementRules, tree, chance);
  return moved ? standardize(moved) : tree;
}

/** The tree after some rewritings in a row, or after fewer if no more apply. */
export function rewritten(tree: Node, steps: number, chance: Chance): Node {
  const result = steps > 0 && rewrittenOnce(tree, chance);
  return result ? rewritten(standardize(result), steps - 1, chance) : tree;
}

const otherNotations = rulesOf(notations);

function everywhere([from, to]: Rule, tree: Node): Node {
  const inner = mapOperands(tree, (operand) => everywhere([from, to], operand));
  return (headOf(from) === headOf(inner) && applyPattern(from, to, inner)) || inner;
}

/** The tree as an author with one other habit would write it. */
export function renotated(tree: Node, chance: Chance): Node {
  for (const rule of chance.shuffled(otherNotations)) {
    const result = everywhere(rule, tree);
    if (result !== tree) return standardize(result);
  }
  return tree;
}
