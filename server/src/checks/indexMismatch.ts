import type { Formula } from '../formula/formula';
import { query } from '../query/query';
import type { Occurrence } from '../workspace/occurrence';
import { respelled } from '../workspace/spelling';
import type { Check } from './check';
import { slipsOfBinders } from './indices/binders';
import { slipOfSides } from './indices/freeIndices';
import { slipsOfLists } from './indices/lists';
import { spanOfSlip, type IndexSlip } from './indices/slip';
import { unbalancedTensors, type Balance } from './indices/tensors';
import { isReadWhole } from './letters/line';
import { relettering } from './letters/retyping';
import type { Suspicion } from './suspicion';

const slipsIn = query((formula: Formula): readonly IndexSlip[] => {
  if (formula.tree.args.length === 0 || !isReadWhole(formula)) return [];
  const ofBinders = slipsOfBinders(formula);
  const isExplained = ofBinders.some(({ sort }) => sort !== 'idle');
  return [...ofBinders, ...slipsOfLists(formula), (isExplained ? undefined : slipOfSides(formula)) ?? []].flat();
});

function suspicionOf(occurrence: Occurrence, slip: IndexSlip, balance?: Balance): Suspicion {
  const { at, message, meant } = slip;
  return {
    occurrence,
    span: spanOfSlip(slip, occurrence),
    evidence: 'syntax',
    related: [],
    misfit: { of: 'index', slip, balance },
    describe: () => ({
      message: respelled(message, [occurrence]),
      fix: meant && 'letter' in at ? relettering(occurrence, at, respelled(meant, [occurrence])) : undefined,
    }),
  };
}

export const indexMismatch: Check<'index-mismatch'> = {
  code: 'index-mismatch',
  severity: 'warning',
  says: 'The free, summed or integrated indices of a formula do not fit.',
  explanation:
    'A sum, limit, integral or function runs over one letter and its body over another, an index stands on one side or outside its sum, the indices of a tensor equation do not balance, or a list changes its letter.',
  *inDocument(snapshot, document) {
    const occurrences = snapshot.occurrencesIn(document);
    for (const [occurrence, slipOf, balance] of unbalancedTensors(occurrences))
      yield snapshot.attempt(occurrence, () => suspicionOf(occurrence, slipOf(), balance));
    for (const occurrence of occurrences)
      for (const slip of snapshot.attempt(occurrence, () => slipsIn(occurrence.formula)) ?? [])
        yield suspicionOf(occurrence, slip);
  },
};
