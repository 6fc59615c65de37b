import type { Judgement } from '../../equivalence/judgement';
import { catalogueOf } from '../../indexing/catalogue/catalogue';
import { leadsUnder } from '../../indexing/catalogue/sections';
import { restrictionsAt } from '../../workspace/conditions';
import type { Candidate } from './candidates';
import type { Inquiry } from './inquiry';
import type { Match } from './match';
import type { Asked } from './statedMatch';

const renamed: Judgement = { verdict: 'renamed', evidence: 'standard-form' };

/**
 * The places of a small formula's tree in still other letters than those of the candidates. A book has `f(x)` in
 * hundreds of letters. A hover only counts these places, so their hash is enough and none is opened.
 */
export function renamedCopies(
  { snapshot, sections }: Inquiry,
  { form, restrictions }: Asked,
  tried: readonly Candidate[],
): Match[] {
  if (form.size >= snapshot.settings.minSize || restrictions.length > 0) return [];
  const { shape } = catalogueOf(snapshot).cardOf(form);
  const hashes = new Set(tried.map(({ card }) => card.hash));
  return leadsUnder([shape], sections, (card) => card.shape === shape && !hashes.has(card.hash))
    .filter(
      ({ occurrence, role }) =>
        role === 'side' || (!occurrence.formula.problem && restrictionsAt(snapshot, occurrence).length === 0),
    )
    .map(({ occurrence, span }) => ({
      occurrence,
      span,
      tree: form.tree,
      kind: 'same',
      judgement: renamed,
      score: null,
      closeness: 0,
    }));
}
