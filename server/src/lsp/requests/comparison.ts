import type { Judgement } from '../../equivalence/judgement';
import { compare } from '../../features/compare';
import { comparisonDetail, matchingConclusions } from '../../features/comparisonDetail';
import type { Definition } from '../../workspace/definitions/definition';
import { usingDefinitions } from '../../workspace/definitions/wording';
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

function headlineOf({ verdict, evidence }: Judgement, definitions: readonly Definition[], isOfChain: boolean): string {
  if (evidence === 'model') return `Likely ${headlines[verdict].toLowerCase()}`;
  const remarks = [withGreekLetters(usingDefinitions(definitions)), isOfChain ? 'in a part of the chain' : ''];
  return [headlines[verdict], ...remarks].filter(Boolean).join(', ');
}

export async function comparison(session: Session, pair: { a: Excerpt; b: Excerpt }): Promise<Comparison> {
  const [first, second] = [readExcerpt(session, pair.a), readExcerpt(session, pair.b)];
  const { snapshot } = first;
  const { model, settings } = snapshot;
  const conclusions = matchingConclusions(first.formula, second.formula, settings.symbols);
  const [a, b] = conclusions ?? [first.formula, second.formula];
  const places = { snapshot, a: first.around, b: second.snapshot === snapshot ? second.around : undefined };
  const { definitions = [], ...judgement } = await compare(a, b, model, settings.symbols, places);
  const alignment = judgement.score === null ? null : await model?.align(a.standardized, b.standardized);
  return {
    ...comparisonDetail(a, b, judgement, alignment ?? null),
    headline: headlineOf(judgement, definitions, conclusions !== undefined),
    explanation: explain(judgement),
  };
}
