import type { Restatement } from '../indexing/restatements';
import type { Check } from './check';
import { isWorkedOut } from './derivations/results';
import { referenceFix } from './references/referenceFix';
import type { Suspicion } from './suspicion';
import { nameOf } from './wording/naming';
import { otherPlaces } from './wording/otherPlaces';

export const duplicate: Check<'duplicate'> = {
  code: 'duplicate',
  severity: 'information',
  says: 'This restates an earlier formula.',
  explanation:
    'A display is an earlier one again, but for macros, spacing, brackets and the order of what commutes. A reference to the first keeps the two from drifting apart.',
  *amongDisplays({ restatements }, snapshot) {
    for (const each of restatements.filter(({ sameTree }) => sameTree))
      yield snapshot.attempt(each.display.occurrence, () =>
        isWorkedOut(snapshot, each) ? undefined : suspicionOf(each),
      );
  },
};

function suspicionOf(restatement: Restatement): Suspicion {
  const { display, originals, isStep } = restatement;
  const { occurrence } = display;
  return {
    occurrence,
    evidence: 'standard-form',
    related: otherPlaces(restatement),
    describe: () => ({
      message: `${isStep ? 'A step of this chain' : 'This'} restates ${nameOf(originals[0]!.occurrence, occurrence)}.`,
      fix: isStep ? undefined : referenceFix(display, originals[0]!),
    }),
  };
}
