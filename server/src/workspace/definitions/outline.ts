import type { Document } from '../../document/document';
import type { Occurrence } from '../occurrence';
import { assumptionCommentsIn, type AssumptionComment } from './assumptionComments';
import type { Introduction } from './definition';
import { groupBy } from './groupBy';
import { introductionsIn } from './introductions';
import { perDocument } from './perDocument';
import { Register } from './register';
import { scopesOf, type Scope, type Scopes } from './scopes';

/** What one document defines and assumes. Lists are in document order. */
export interface Outline {
  readonly scopes: Scopes;
  readonly introductions: readonly Introduction[];
  /** Those made inside a scope. */
  readonly local: Register;
  /** Those made outside every scope, which hold in the files that are read later too. */
  readonly shared: readonly Introduction[];
  /** By the scope in which they stand, or by undefined outside every scope. */
  readonly assumptions: ReadonlyMap<Scope | undefined, readonly AssumptionComment[]>;
}

export const outlineOf = perDocument(readOutline);

function readOutline(occurrences: readonly Occurrence[], document: Document): Outline {
  const scopes = scopesOf(document);
  const introductions = introductionsIn(occurrences, scopes);
  const local = new Register();
  const shared: Introduction[] = [];
  for (const introduction of introductions) {
    if (introduction.scope) local.add(Math.max(introduction.from, introduction.scope.start), introduction);
    else shared.push(introduction);
  }
  const assumptions = groupBy(assumptionCommentsIn(document), ({ from }) => scopes.at(from));
  return { scopes, introductions, local, shared, assumptions };
}
