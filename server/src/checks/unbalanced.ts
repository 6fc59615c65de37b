import { closerOf } from '../formula/notation/operators';
import { strayIn } from './brackets/strays';
import type { Check } from './check';

export const unbalanced: Check<'unbalanced'> = {
  code: 'unbalanced',
  severity: 'warning',
  says: 'A bracket has no partner.',
  explanation:
    'A bracket in a formula is never closed, or closes nothing. Half-open intervals, bras and kets, and brackets that close in a later row are not reported.',
  atFormula({ occurrence }) {
    // A bracket without a partner keeps a formula from being understood.
    const stray = occurrence.formula.status === 'partial' && strayIn(occurrence);
    if (!stray) return [];
    const message = closerOf.has(stray.text)
      ? `This ${stray.text} is never closed.`
      : `This ${stray.text} closes nothing.`;
    return [{ occurrence, span: stray, evidence: 'syntax', related: [], describe: () => ({ message }) }];
  },
};
