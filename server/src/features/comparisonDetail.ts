import type { Judgement } from '../equivalence/judgement';
import { restrictionsAmong } from '../equivalence/sideConditions';
import type { Formula } from '../formula/formula';
import { printLatex } from '../formula/print';
import { breadthFirst, sizeOf, withArgs, type Node } from '../formula/tree';
import type { Alignment, NodeMatch } from '../model/scorer';
import { editorLimits } from '../settings/limits/editor';
import { withRestrictions } from '../workspace/conditions';
import { flawOf } from './flaws';
import { labelOf, type NodeLabel } from './nodeLabels';
import type { Plot } from './plot';
import { sharedNodes } from './treeDifferences';

export interface DrawnNode extends NodeLabel {
  /** Positions in the tree's list of nodes. */
  readonly operands: readonly number[];
  /** The other formula has nothing in its place. */
  readonly differs: boolean;
}

export interface ComparedFormula {
  /** As written, with its macros expanded and its conditions. */
  readonly written: string;
  readonly standardized: string;
  /** What could not be read. */
  readonly problem?: string;
  /** The standardized tree, breadth first; empty when either tree is too large to draw. */
  readonly nodes: readonly DrawnNode[];
}

export interface ComparisonDetail {
  readonly a: ComparedFormula;
  readonly b: ComparedFormula;
  readonly judgement: Judgement;
  /** The model's probability of equivalence up to renaming; `null` without the model. */
  readonly score: number | null;
  readonly matches: readonly NodeMatch[];
  readonly plot?: Plot;
}

/** A copy in which no node stands twice, since differences are marked node by node. */
function unshared(node: Node): Node {
  return withArgs(node, node.args.map(unshared));
}

function drawnNodes(tree: Node, shared: ReadonlySet<Node>): DrawnNode[] {
  let next = 1;
  return breadthFirst(tree).map((node) => ({
    ...labelOf(node),
    operands: node.args.map(() => next++),
    differs: !shared.has(node),
  }));
}

function drawnTrees(a: Node, b: Node, judgement: Judgement): [DrawnNode[], DrawnNode[]] {
  if (Math.max(sizeOf(a), sizeOf(b)) > editorLimits.drawnNodes) return [[], []];
  const [left, right] = [unshared(a), unshared(b)];
  const [sharedLeft, sharedRight] = sharedNodes(left, right, judgement.renaming);
  return [drawnNodes(left, sharedLeft), drawnNodes(right, sharedRight)];
}

function compared(formula: Formula, nodes: readonly DrawnNode[]): ComparedFormula {
  const { tree, standardized, conditions } = formula;
  const stated = (node: Node): string => withRestrictions(printLatex(node), restrictionsAmong(conditions));
  return {
    written: stated(tree),
    standardized: stated(standardized),
    problem: flawOf(formula) ?? formula.problem,
    nodes,
  };
}

/** What the compare view shows of two formulas beside their plot, given the verdict on them and the model's alignment. */
export function comparisonDetail(
  a: Formula,
  b: Formula,
  judgement: Judgement,
  alignment: Alignment | null,
): ComparisonDetail {
  const [nodesOfA, nodesOfB] = drawnTrees(a.standardized, b.standardized, judgement);
  return {
    a: compared(a, nodesOfA),
    b: compared(b, nodesOfB),
    judgement,
    score: alignment?.score ?? null,
    matches: nodesOfA.length > 0 ? (alignment?.matches ?? []) : [],
  };
}
