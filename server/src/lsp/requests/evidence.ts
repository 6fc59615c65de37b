import type { Judgement } from '../../equivalence/judgement';
import type { Match } from '../../features/find';
import { renamingInWords } from '../../findings/naming';
import { usingDefinitions } from '../../workspace/definitions/wording';
import { sourceOf } from '../../workspace/occurrence';
import { withGreekLetters } from '../wording';

function withoutBlanks(latex: string): string {
  return latex.replace(/[\s&]+/g, '');
}

/** Why two formulas are taken for the same, in an author's words. */
export function evidenceInWords({ evidence, renaming = {} }: Judgement, [a, b]: readonly [string, string]): string {
  if (evidence === 'model') return 'likely';
  const letters = Object.keys(renaming).length > 0 ? [`with ${withGreekLetters(renamingInWords(renaming))}`] : [];
  if (evidence === 'numeric') return [...letters, 'checked numerically'].join(', ');
  return letters[0] ?? (withoutBlanks(a) === withoutBlanks(b) ? 'same as written' : 'same up to order');
}

/** How a match relates to the LaTeX that was searched for. A look-alike claims nothing. */
export function matchInWords(
  { kind, judgement, occurrence, span, tree, definitions }: Match,
  query: string,
): string | undefined {
  if (kind === 'similar') return undefined;
  if (definitions?.length) return withGreekLetters(usingDefinitions(definitions));
  const evidence = evidenceInWords(judgement, [query, sourceOf(occurrence, span)]);
  const isConclusion = kind !== 'inside' && tree.op === 'relation' && tree !== occurrence.formula.standardized;
  return isConclusion ? `${evidence}, in a longer chain` : evidence;
}
