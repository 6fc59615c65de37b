import { listInWords } from '../../claims/steps/overlooked';
import { usingDefinitions } from '../../definitions/wording';
import { isMatch, type Judgement } from '../../equivalence/judgement';
import { verdictOn, type Ruling } from '../../features/compare';
import { comparisonDetail } from '../../features/comparisonDetail';
import { flawOf } from '../../features/flaws';
import { plotOf } from '../../features/plot';
import { sharedConclusions } from '../../features/sharedConclusions';
import type { Formula } from '../../formula/formula';
import { mayAnswer } from '../../indexing/sameClaim';
import { statementsOf } from '../../workspace/form';
import { respelled } from '../../workspace/spelling';
import type { Comparison, Excerpt } from '../protocol';
import type { Session } from '../session';
import { capitalized, withGreekLetters } from '../wording';
import { readExcerpt } from './excerpts';

const headlines: Readonly<Record<Judgement['verdict'], string>> = {
  equivalent: 'Equivalent',
  renamed: 'The same, in other letters',
  different: 'Different',
  unknown: 'Could not be decided',
};

function explain({ verdict, evidence, renaming, counterexample, reason }: Judgement): string {
  if (verdict === 'unknown') return `${capitalized(reason ?? 'they could not be evaluated')}.`;
  if (evidence === 'model') return 'They could not be evaluated, so this is the model’s word alone.';
  if (verdict === 'different') {
    return counterexample
      ? 'No renaming of the letters was found that makes them agree.'
      : 'They do not state the same thing.';
  }
  if (evidence === 'numeric') return 'Checked numerically at sample points. That is strong evidence, but not a proof.';
  return `They are the same up to order${renaming ? ' and letters' : ' and notation'}.`;
}

/** Why a finding may link two formulas that differ, or a search not list two that are equivalent. */
function remarkOn(a: Formula, b: Formula, judgement: Judgement): string {
  if (!isMatch(judgement)) return sharedConclusions(a, b) ? ' They do have a step in common.' : '';
  const [[first], [second]] = [statementsOf(a), statementsOf(b)];
  if (!first || !second || mayAnswer(first, second)) return '';
  return ` ${first.isRelation ? 'They hold or fail together' : 'They have the same value'}, but are about different things.`;
}

function headlineOf(
  { verdict, evidence, definitions = [], guesses }: Ruling,
  asWritten: (words: string) => string,
): string {
  if (evidence === 'model') return `Likely ${headlines[verdict].toLowerCase()}`;
  const guessed = guesses && `if ${asWritten(listInWords(guesses))}`;
  return [headlines[verdict], withGreekLetters(usingDefinitions(definitions)), guessed].filter(Boolean).join(', ');
}

export async function comparison(session: Session, pair: { a: Excerpt; b: Excerpt }): Promise<Comparison> {
  const [first, second] = [readExcerpt(session, pair.a), readExcerpt(session, pair.b)];
  const [a, b] = [first.formula, second.formula];
  // As in a search, a formula of another project is read at the place of the second.
  const { snapshot } = second.around ? second : first;
  const { model } = snapshot;
  const places = { snapshot, a: first.snapshot === snapshot ? first.around : undefined, b: second.around };
  const ruling = await verdictOn(a, b, model, places);
  const { verdict, evidence, renaming, counterexample, reason } = ruling;
  const asWritten = (words: string): string => withGreekLetters(respelled(words, [pair.a.latex, pair.b.latex]));
  const judgement = {
    verdict,
    evidence,
    renaming,
    counterexample,
    reason,
    assumptions: ruling.assumptions?.map(asWritten),
  };
  const alignment =
    verdict === 'unknown' && [a, b].some((formula) => flawOf(formula))
      ? null
      : await model?.align(a.standardized, b.standardized);
  return {
    ...comparisonDetail(a, b, judgement, alignment ?? null),
    plot: plotOf(a.tree, b.tree, ruling, places),
    headline: headlineOf(ruling, asWritten),
    explanation: asWritten(explain(judgement)) + remarkOn(a, b, judgement),
  };
}
