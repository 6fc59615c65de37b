import type { Restatement } from '../../indexing/restatements';
import { workspaceLimits } from '../../settings/limits/workspace';
import type { Related } from '../suspicion';

export function otherPlaces({ display, originals }: Restatement): Related[] {
  return originals
    .slice(0, workspaceLimits.relatedPlaces + 1)
    .filter((other) => other !== display)
    .slice(0, workspaceLimits.relatedPlaces)
    .map(({ occurrence }, i) => ({ occurrence, message: i === 0 ? 'First stated here' : 'Also stated here' }));
}
