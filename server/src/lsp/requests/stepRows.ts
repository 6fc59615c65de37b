import type { Report } from '../../features/check';
import { grouped, placedSteps, type PlacedStep } from '../../features/overview';
import type { Stats } from '../../features/stats';
import type { StepState } from '../../findings/stepReports';
import { printLatex } from '../../formula/print';
import { groupBy } from '../../query/lists';
import { query } from '../../query/query';
import type { Addresses } from '../addresses';
import type { Row, RowIcon } from '../protocol';
import { capitalized, withGreekLetters } from '../wording';
import { sidesOfStep } from './excerpts';
import { formulaRow, paged, type Branch } from './rows';

const states: readonly (readonly [StepState, title: string, RowIcon, meaning: string])[] = [
  ['wrong', 'Wrong', 'warning', 'The two sides disagree, though they look meant to be equal.'],
  ['verified', 'Verified', 'verified', 'Both sides agree at sample points. That is not a proof.'],
  ['derived', 'Derived', 'verified', 'Both sides agree at sample points where some earlier equations hold.'],
  [
    'unchecked',
    'Not checked',
    'unchecked',
    'EqLens cannot say whether these are right. They are listed by the reason.',
  ],
  ['definition', 'Definitions', 'formula', 'These give a name its meaning, so there is nothing to check.'],
];

function stepRow(step: PlacedStep, addresses: Addresses): Row {
  const { occurrence, left, right, state, reason } = step;
  return {
    ...formulaRow(occurrence, addresses, state === 'verified' || state === 'derived' ? reason : undefined, right),
    formula: `${printLatex(left)} = ${printLatex(right)}`,
    pair: sidesOfStep(occurrence, step, addresses),
  };
}

/** The commonest reason first. */
function byReason(steps: readonly PlacedStep[], addresses: Addresses): Branch[] {
  const groups = grouped(steps, ({ reason = 'it could not be evaluated' }) => reason);
  return paged(
    groups.sort((a, b) => b[1].length - a[1].length),
    ([reason, group]) => ({
      id: reason,
      icon: 'unchecked',
      // The count comes first, since a side bar cuts most reasons short.
      title: `${group.length.toLocaleString('en')} · ${capitalized(withGreekLetters(reason))}`,
      below: () => paged(group, (step) => stepRow(step, addresses)),
    }),
  );
}

/** The view asks again for each row that is open. */
const stepsByState = query((report: Report) => groupBy(placedSteps(report), ({ state }) => state));

/** Every step by what became of it, so that silence is never taken for approval. */
export function stepsBranch(reports: readonly Report[], { steps, stepsVerified }: Stats, addresses: Addresses): Branch {
  const below = (): Branch[] =>
    states.flatMap(([state, title, icon, meaning]) => {
      const group = ([] as PlacedStep[]).concat(...reports.map((report) => stepsByState(report).get(state) ?? []));
      if (group.length === 0) return [];
      const rows = (): Branch[] =>
        state === 'unchecked' ? byReason(group, addresses) : paged(group, (step) => stepRow(step, addresses));
      const description = group.length.toLocaleString('en');
      return [{ id: state, icon, title, description, details: [meaning], below: rows }];
    });
  const count = `${stepsVerified.toLocaleString('en')} of ${steps.toLocaleString('en')} verified`;
  return {
    id: 'steps',
    icon: 'steps',
    title: 'Steps',
    description: steps > 0 ? count : 'none',
    details: ['A step is an equals sign in a chain such as a = b = c.'],
    ...(steps > 0 && { below, expanded: true }),
  };
}
