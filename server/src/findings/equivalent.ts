import type { Judgement } from '../equivalence/judgement';
import type { Occurrence } from '../workspace/occurrence';
import type { Restatement } from '../workspace/restatements';
import { otherPlaces } from './duplicate';
import type { Observation } from './finding';
import { nameOf, renamingInWords } from './naming';

export function equivalent(restatement: Restatement): Observation {
  const { display, originals, judgement } = restatement;
  const { occurrence } = display;
  return {
    code: 'equivalent',
    occurrence,
    message: messageFor(judgement, originals[0]!.occurrence, occurrence),
    evidence: judgement.evidence,
    related: otherPlaces(restatement),
  };
}

function messageFor({ evidence, renaming }: Judgement, original: Occurrence, occurrence: Occurrence): string {
  const earlier = nameOf(original, occurrence);
  if (evidence === 'model') return `This is likely ${earlier} in another form. Evaluation could not confirm it.`;
  const checked = evidence === 'numeric' ? ' (checked numerically)' : '';
  if (!renaming) return `This is ${earlier} in another form${checked}.`;
  return `This is ${earlier} with ${renamingInWords(renaming, [occurrence, original])}${checked}.`;
}
