// Readings under which a step that evaluation refuted is sound.

import { remarksOf } from '../../claims/kinds';
import { mayBeConverted } from '../../claims/steps/amounts';
import { isProcess, writtenSize } from '../../claims/steps/sides';
import type { Formula } from '../../formula/formula';
import { contains, isOp, type Node } from '../../formula/tree';
import { isFollowedByUnit, speaksOfConvolution, speaksOfOtherAlgebra } from '../../paragraphs/topics';
import { sourceOf } from '../../workspace/occurrence';
import type { Case, Doubt } from '../doubts/doubt';
import { restsOnHypothesis } from './hypotheses';
import { restsOnProperty } from './properties';

type StepCase = Case<'neighbour'>;

export const dismissalsOfSteps: readonly Doubt<'neighbour'>[] = [
  ['a part of it could not be read', isUnread],
  ['it may hold in another arithmetic', isInOtherAlgebra],
  ['what its symbols are was said too far away', ({ mismatch }) => mismatch.overlooked?.isSure === false],
  ['it may have the number π', ({ mismatch }) => mismatch.overlooked?.names.includes('\\pi') === true],
  ['its symbols may be symmetric, real or commuting', restsOnProperty],
  ['a limit may be taken of something simpler', simplifiesUnderLimit],
  ['it converts units', isInOtherUnit],
  [
    'it rests on an equation that is stated nearby',
    ({ snapshot, occurrence, claim, mismatch }) =>
      restsOnHypothesis(snapshot, occurrence, claim.link, mismatch.options),
  ],
];

/** Words in the middle of a side may have ended it. */
function isUnread({ occurrence: { formula }, claim: { link }, mismatch }: StepCase): boolean {
  const isInside = ({ op, start }: Node): boolean =>
    op === 'text' && [link.left, link.right].some((side) => side.start < start && start < side.end);
  return formula.status !== 'understood' || (mismatch.shape !== 'arithmetic' && formula.conditions.some(isInside));
}

/** A "mod" at the end alone, as in 12 = 2 mod 5, may be meant for the whole chain. */
function hasModulus({ tree, conditions }: Formula): boolean {
  const firstReduced = tree.args.findIndex((side) => isOp(side, 'function', 'mod'));
  return conditions.some(({ name }) => name === '\\bmod') || firstReduced === tree.args.length - 1;
}

/** A bold digit names a representation or an element, and is no amount. */
const boldNumber = /\\(?:mathbf|bf|boldsymbol|bm)\b\W*\d/;

/** Only whole numbers and their arithmetic carry over to a ring or a group. */
function isInOtherAlgebra({ occurrence, claim: { link }, mismatch }: StepCase): boolean {
  if (hasModulus(occurrence.formula)) return true;
  const sides = [link.left, link.right];
  const source = sides.map((side) => sourceOf(occurrence, side)).join();
  const isConvolution = (): boolean =>
    speaksOfConvolution(occurrence.placed) || contains(link.left, ({ op }) => op === 'matrix');
  if (boldNumber.test(source) || (source.includes('*') && isConvolution())) return true;
  const isAnalytic = (node: Node): boolean =>
    node.op === 'number'
      ? node.name.includes('.')
      : isProcess(node) || /^(root|constant|derivative|function)$/.test(node.op);
  if (mismatch.overlooked || sides.some((side) => contains(side, isAnalytic))) return false;
  return speaksOfOtherAlgebra(occurrence.placed, remarksOf(occurrence));
}

/** The unit may stand in the prose. */
function isInOtherUnit({ occurrence, claim, mismatch }: StepCase): boolean {
  const endsFormula = claim.link.right === occurrence.formula.tree.args.at(-1);
  return endsFormula && isFollowedByUnit(occurrence.placed) && mayBeConverted(...mismatch.amounts);
}

/** The limits agree, and the later body is the shorter. A slip of the pen leaves it about as long. */
function simplifiesUnderLimit({ claim: { link, plainStep }, mismatch }: StepCase): boolean {
  const [before, after] = mismatch.compared.map(writtenSize) as [number, number];
  return plainStep.outcome === 'verified' && contains(link.left, ({ op }) => op === 'limit') && after < before - 1;
}
