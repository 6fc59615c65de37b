import { workspaceLimits } from '../settings/limits/workspace';
import type { Restatement } from '../workspace/restatements';
import type { Observation } from './finding';
import { nameOf } from './naming';
import { referenceFix } from './reference';

export function duplicate(restatement: Restatement): Observation {
  const { display, originals } = restatement;
  const { occurrence } = display;
  return {
    code: 'duplicate',
    occurrence,
    message: `${restatement.isStep ? 'A step of this chain' : 'This'} restates ${nameOf(originals[0]!.occurrence, occurrence)}.`,
    evidence: 'standard-form',
    related: otherPlaces(restatement),
    fix: restatement.isStep ? undefined : referenceFix(display, originals[0]!),
  };
}

export function otherPlaces({ display, originals }: Restatement): Observation['related'] {
  return originals
    .slice(0, workspaceLimits.relatedPlaces + 1)
    .filter((other) => other !== display)
    .slice(0, workspaceLimits.relatedPlaces)
    .map(({ occurrence }, i) => ({ occurrence, message: i === 0 ? 'First stated here' : 'Also stated here' }));
}
