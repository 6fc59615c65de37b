import type { Restatement } from '../indexing/restatements';
import type { Check } from './check';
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
  amongDisplays: ({ restatements }) => restatements.filter(({ sameTree }) => sameTree).map(suspicionOf),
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
