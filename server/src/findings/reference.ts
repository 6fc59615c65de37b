import { labelOf, type Occurrence } from '../workspace/occurrence';
import type { Display } from '../workspace/displays';
import type { Observation } from './finding';

/** The fix that puts a reference to the earlier equation in place of a display, where that loses nothing. */
export function referenceFix(later: Display, earlier: Display): Observation['fix'] {
  const { occurrence } = later;
  const { region, formula, formulas } = occurrence;
  const label = labelOf(earlier.occurrence);
  const standsAlone = formulas.length === 1 && formula.conditions.length === 0 && labelOf(occurrence) === undefined;
  const sameStatement = later.forms[0]!.hash === earlier.forms[0]!.hash || formula.tree.args.length <= 2;
  if (!label || !standsAlone || !sameStatement || later.root !== earlier.root) return undefined;

  const reference = referenceTo(label, earlier.occurrence);
  if (!reference) return undefined;
  const punctuation = /(?<!\\)[.,;]/.exec(region.source.slice(formula.end))?.[0] ?? '';
  const edit = { start: region.start - region.body.start, end: region.end - region.body.start };
  return { title: `Refer to ${label} instead`, edits: [{ ...edit, newText: reference + punctuation }] };
}

function referenceTo(label: string, { document, region }: Occurrence): string | undefined {
  if (region.label === label) return label.startsWith('eq-') ? `@${label}` : `{eq}\`${label}\``;
  // A \tag names an equation too, but nothing can refer to it.
  if (!region.source.includes(`\\label{${label}}`)) return undefined;
  return document.language === 'latex' ? `\\eqref{${label}}` : `$\\eqref{${label}}$`;
}
