import type { Check } from './check';
import { suspicionsOfBreaks } from './derivations/suspicions';

export const doesNotFollow: Check<'does-not-follow'> = {
  code: 'does-not-follow',
  severity: 'warning',
  says: 'This does not follow from the equations that it comes from.',
  explanation:
    'At the values in the message the premises hold and this does not, and one small edit would make it follow from them. The related places are the premises.',
  atFormula: (here) => suspicionsOfBreaks(here, 'does-not-follow'),
};
