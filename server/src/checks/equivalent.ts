import type { Judgement } from '../equivalence/judgement';
import type { Restatement } from '../indexing/restatements';
import type { Occurrence } from '../workspace/occurrence';
import type { Check } from './check';
import { isWorkedOut } from './derivations/results';
import type { Suspicion } from './suspicion';
import { nameOf, renamingInWords } from './wording/naming';
import { otherPlaces } from './wording/otherPlaces';

export const equivalent: Check<'equivalent'> = {
  code: 'equivalent',
  severity: 'information',
  says: 'This is an earlier formula in another form, or in other letters.',
  explanation:
    'A display is an earlier one rewritten, or with its letters renamed. The message says how that was checked. It may be meant, or be a result that was derived twice.',
  *amongDisplays({ restatements }, snapshot) {
    for (const each of restatements.filter(({ sameTree }) => !sameTree))
      yield snapshot.attempt(each.display.occurrence, () =>
        isWorkedOut(snapshot, each) ? undefined : suspicionOf(each),
      );
  },
};

function suspicionOf(restatement: Restatement): Suspicion {
  const { display, originals, judgement } = restatement;
  const { occurrence } = display;
  return {
    occurrence,
    evidence: judgement.evidence,
    related: otherPlaces(restatement),
    describe: () => ({ message: messageFor(judgement, originals[0]!.occurrence, occurrence) }),
  };
}

function messageFor({ evidence, renaming }: Judgement, original: Occurrence, occurrence: Occurrence): string {
  const earlier = nameOf(original, occurrence);
  if (evidence === 'model') return `This is likely ${earlier} in another form. Evaluation could not confirm it.`;
  const checked = evidence === 'numeric' ? ' (checked numerically)' : '';
  if (!renaming) return `This is ${earlier} in another form${checked}.`;
  return `This is ${earlier} with ${renamingInWords(renaming, [occurrence, original])}${checked}.`;
}
