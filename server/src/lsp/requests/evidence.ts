import { renamingInWords } from '../../checks/wording/naming';
import { listInWords } from '../../claims/steps/overlooked';
import { usingDefinitions } from '../../definitions/wording';
import type { Judgement } from '../../equivalence/judgement';
import { omittedCondition } from '../../equivalence/sideConditions';
import { quotationOf } from '../../features/excerpt';
import type { Match } from '../../features/find';
import { partsInWords } from '../../features/search/match';
import type { Writing } from '../../workspace/spelling';
import { respelled } from '../../workspace/spelling';
import { withGreekLetters } from '../wording';

function withoutBlanks(latex: string): string {
  return latex.replace(/[\s&]+/g, '');
}

/** Why two formulas are taken for the same, in an author's words. `writings` have the spelling of their symbols. */
export function evidenceInWords(
  { evidence, renaming = {}, assumptions, guesses }: Judgement,
  [a, b]: readonly [string, string],
  writings: readonly Writing[] = [a, b],
): string {
  if (evidence === 'model') return 'likely';
  const words =
    Object.keys(renaming).length > 0 ? [`with ${withGreekLetters(renamingInWords(renaming, writings))}`] : [];
  if (evidence === 'numeric') words.push('checked numerically');
  if (words.length === 0) words.push(withoutBlanks(a) === withoutBlanks(b) ? 'same as written' : 'same up to order');
  if (assumptions?.includes(omittedCondition)) words.push('but for a condition');
  if (guesses) words.push(`if ${withGreekLetters(respelled(listInWords(guesses), writings))}`);
  return words.join(', ');
}

/** How a match relates to what was searched for. A mere look-alike claims nothing. */
export function matchInWords(match: Match, query: Writing): string | undefined {
  const { kind, judgement, occurrence, span, definitions } = match;
  const parts = partsInWords(match);
  if (kind === 'similar') return parts ?? conditionsInWords(judgement);
  const sources = [
    typeof query === 'string' ? query : quotationOf(query).latex,
    quotationOf(occurrence, span).latex,
  ] as const;
  const evidence = definitions
    ? withGreekLetters(usingDefinitions(definitions))
    : evidenceInWords(judgement, sources, [query, occurrence]);
  return parts ? `${evidence}, ${parts}` : evidence;
}

/** A row shows no conditions, so one that differs in nothing else has to say so. */
function conditionsInWords({ evidence, assumptions }: Judgement): string | undefined {
  return evidence === 'syntax' ? assumptions?.[0]?.toLowerCase().replace(/\.$/, '') : undefined;
}
