import { isNumeral } from '../../claims/steps/sides';
import type { Edit, Repair } from '../repairs/edits';

const changes: Partial<Record<Edit['kind'], string>> = {
  sign: 'sign',
  signs: 'sign',
  letter: 'letter',
  exponent: 'exponent',
  function: 'function',
};

/** What an edit changes, as in "but for one sign". */
export function changeInWords({ edit }: Repair): string {
  const changed = 'by' in edit ? edit.by : edit.node;
  return changes[edit.kind] ?? (isNumeral(changed) ? 'number' : edit.kind === 'term' ? 'term' : 'symbol');
}
