import { groupBy } from '../query/lists';
import { query } from '../query/query';
import { assumptionCommentsIn, type AssumptionComment } from '../symbols/comments';
import { scopesOf, type Scope } from '../symbols/scopes';
import { inStretch } from '../symbols/stretch';
import { lookBack } from '../workspace/lookBack';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { isDefinition, type Introduction } from './definition';
import { introductionsIn } from './introductions';
import { Register } from './register';

/** What one document defines and assumes. Lists are in document order. */
export interface Outline {
  readonly introductions: readonly Introduction[];
  /** Those made inside a scope. */
  readonly local: Register;
  /** Those made outside every scope, which hold in the files that are read later too. */
  readonly shared: Register;
  /** By the scope in which they stand, or by undefined outside every scope. */
  readonly comments: ReadonlyMap<Scope | undefined, readonly AssumptionComment[]>;
}

/** Of the formulas of a document that has some. */
export const outlineOf = query((occurrences: readonly Occurrence[]): Outline => {
  const { document } = occurrences[0]!;
  const scopes = scopesOf(document);
  const introductions = introductionsIn(occurrences, scopes);
  const [local, shared] = [new Register(), new Register()];
  for (const introduction of introductions) {
    const { from, scope } = introduction;
    (scope ? local : shared).add(Math.max(from, scope?.start ?? 0), introduction);
  }
  return {
    introductions,
    local,
    shared,
    comments: groupBy(assumptionCommentsIn(document), ({ from }) => scopes.at(from)),
  };
});

/** What the main text of the other files brings in. */
export const otherFiles = lookBack<Introduction>({
  itemsIn(snapshot, stretch) {
    const occurrences = snapshot.occurrencesIn(stretch.document);
    const all = occurrences.length > 0 ? outlineOf(occurrences).introductions : [];
    return inStretch(stretch, all, ({ occurrence }) => offsetOf(occurrence)).filter(({ scope }) => !scope);
  },
  keyOf: ({ key }) => key,
  digest: (name) => [
    name.meaning ?? name.key,
    isDefinition(name) && name.isDeliberate,
    name.occurrence.region.display,
    name.occurrence.document.path,
  ],
});
