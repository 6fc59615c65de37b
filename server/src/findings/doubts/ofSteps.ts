import { PlacedFormula } from '../../claims/claim';
import { remarksOf } from '../../claims/kinds';
import { isOfChain } from '../../claims/link';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { isWrittenAlike } from '../../claims/steps/sameTree';
import type { Shape } from '../../claims/steps/shape';
import { isNotation } from '../../formula/letters/research';
import { contains, type Node } from '../../formula/tree';
import { givesReason, namesHopital, speaksOfCommuting } from '../../paragraphs/topics';
import { doubtsByKind, type Case, type Doubt } from './doubt';
import { showsOtherIntent } from './otherIntent';

type StepCase = Case<'neighbour'>;

export const doubtsOfSteps: readonly Doubt<'neighbour'>[] = [
  ['its sides differ, as they do in an equation or a substitution', isOtherwiseMeant, 'telling'],
  [
    'it is an equation to be solved',
    ({ claim, mismatch }) => mismatch.shape !== 'arithmetic' && claim.kind === 'equation',
    'telling',
  ],
  ['the text gives a reason to drop or change a term', isArgued, 'telling'],
  ['a term in it may vanish by a hypothesis', dropsUnknownTerm, 'telling'],
  ['it is no step of a chain', ({ claim }) => !isOfChain(claim.link)],
  ['no step beside it holds', (at) => !hasSoundNeighbour(at)],
  ['other links fail too, as the rows of a list do', failsAmongOthers],
  ['no edit to the side at fault would mend it', ({ slip }) => !slip.repair],
  ...doubtsByKind<'neighbour', Shape>(
    {
      rewriting: 'it may rest on something that is stated elsewhere',
      letter: 'one side has a letter that the other lacks',
      cancelling: 'one side has further variables',
      body: 'unlike bodies may have the same sum, integral or limit',
    },
    ({ mismatch }) => mismatch.shape,
  ),
];

function hasSoundNeighbour({ snapshot, occurrence, claim: { link } }: StepCase): boolean {
  return new PlacedFormula(snapshot, occurrence).equalities.some(
    (other) => (other.link.left === link.right || other.link.right === link.left) && other.step.outcome === 'verified',
  );
}

/** One slip breaks one link, or the two that it stands between. */
function failsAmongOthers({ snapshot, occurrence }: StepCase): boolean {
  const refuted = new PlacedFormula(snapshot, occurrence).equalities.filter(
    ({ plainStep }) => plainStep.outcome === 'refuted',
  );
  const [first, last] = [refuted[0]?.link, refuted.at(-1)?.link];
  return refuted.length > 1 && !isIdentityUnder(first!.left, last!.right, {});
}

function isOtherwiseMeant({ occurrence, slip }: StepCase): boolean {
  return slip.tried.some(([repair, other]) => showsOtherIntent(repair, other, occurrence.formula.tree.args));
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
