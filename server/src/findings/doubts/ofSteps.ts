import { remarksOf } from '../../claims/kinds';
import { mayBeConverted } from '../../claims/steps/amounts';
import { isWrittenAlike } from '../../claims/steps/sameTree';
import { isProcess } from '../../claims/steps/sides';
import type { Formula } from '../../formula/formula';
import { isNotation } from '../../formula/letters/research';
import { contains, isOp, type Node } from '../../formula/tree';
import {
  givesReason,
  isFollowedByUnit,
  namesHopital,
  speaksOfCommuting,
  speaksOfConvolution,
  speaksOfOtherAlgebra,
} from '../../paragraphs/topics';
import { sourceOf } from '../../workspace/occurrence';
import type { Case, Doubt } from './doubt';
import { restsOnHypothesis } from './hypotheses';
import { showsOtherIntent } from './otherIntent';
import { restsOnProperty } from './properties';

type StepCase = Case<'neighbour'>;

export const doubtsOfSteps: readonly Doubt<'neighbour'>[] = [
  ['a part of it could not be read', isUnread],
  ['its sides differ, as they do in an equation or a substitution', isOtherwiseMeant],
  ['it may hold in another arithmetic', isInOtherAlgebra],
  [
    'it is an equation to be solved',
    ({ claim, mismatch }) => mismatch.shape !== 'arithmetic' && claim.kind === 'equation',
  ],
  ['what its symbols are was said too far away', ({ mismatch }) => mismatch.overlooked?.isSure === false],
  ['the text gives a reason to drop or change a term', isArgued],
  ['a term in it may vanish by a hypothesis', dropsUnknownTerm],
  ['its symbols may be symmetric, real or commuting', restsOnProperty],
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

function isOtherwiseMeant({ occurrence, slip }: StepCase): boolean {
  return slip.tried.some(([repair, other]) => showsOtherIntent(repair, other, occurrence.formula.tree.args));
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

/** A sign or a digit is a slip whatever the text says. A whole term may be small, or vanish by a hypothesis. */
function isArgued({ occurrence, mismatch, slip }: StepCase): boolean {
  const said = [occurrence.placed, remarksOf(occurrence)] as const;
  if (mismatch.shape === 'body' && namesHopital(...said)) return true;
  if ((mismatch.overlooked?.fact === 'order' || slip.kind === 'order') && speaksOfCommuting(...said)) return true;
  if (mismatch.shape === 'arithmetic' || /^(?:signs?|constant)$/.test(slip.kind ?? '')) return false;
  return givesReason(...said);
}

/** A step that does nothing but leave out a mutual information or a covariance says that this is zero. */
function dropsUnknownTerm({ claim: { link } }: StepCase): boolean {
  const [before, after] = [link.left, link.right].map((side) => (side.op === 'add' ? side.args : [side])) as [
    readonly Node[],
    readonly Node[],
  ];
  const dropped = before.filter((term) => !after.some((other) => isWrittenAlike(term, other)));
  const mayVanish = (term: Node): boolean =>
    contains(
      term,
      (node) => (node.op === 'call' && isNotation(node)) || /^(?:expectation|covariance)$/.test(node.name),
    );
  return dropped.length > 0 && dropped.length + after.length === before.length && dropped.every(mayVanish);
}

/** The unit may stand in the prose. */
function isInOtherUnit({ occurrence, claim, mismatch }: StepCase): boolean {
  const endsFormula = claim.link.right === occurrence.formula.tree.args.at(-1);
  return endsFormula && isFollowedByUnit(occurrence.placed) && mayBeConverted(...mismatch.amounts);
}
