import { treeHash } from '../formula/hash';
import { standardize } from '../formula/standardize';
import { isOp, type Node } from '../formula/tree';
import { rename } from '../formula/variables';
import { judge } from './judge';
import type { Judgement } from './judgement';
import { matchInAnyOrder } from './matching';

function isModulus(condition: Node): boolean {
  return isOp(condition, 'operator', '\\bmod');
}

/** A match of two formulas, given what is set beside each. Another modulus undoes it; other conditions are noted. */
export function underConditions(judgement: Judgement, ofA: readonly Node[], ofB: readonly Node[]): Judgement {
  if (judgement.verdict !== 'equivalent' && judgement.verdict !== 'renamed') return judgement;
  const names = new Map(Object.entries(judgement.renaming ?? {}));
  const [inA, inB] = [ofA.map((each) => standardize(rename(each, names))), ofB.map(standardize)];
  const [moduliOfA, moduliOfB] = [inA, inB].map((all) => all.filter(isModulus).map(treeHash).join());
  if (moduliOfA !== moduliOfB)
    return { verdict: 'different', evidence: 'syntax', assumptions: ['Their moduli differ.'] };
  const [testsOfA, testsOfB] = [inA, inB].map((all) => all.filter(({ op }) => op === 'relation')) as [Node[], Node[]];
  const areAlike = (a: Node, b: Node): boolean => judge(a, b, { renaming: false }).verdict === 'equivalent';
  if (matchInAnyOrder(testsOfA, testsOfB, areAlike)) return judgement;
  return {
    ...judgement,
    assumptions: [...(judgement.assumptions ?? []), 'Their side conditions differ, and are left aside.'],
  };
}
