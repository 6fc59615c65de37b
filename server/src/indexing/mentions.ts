import { LRUCache } from 'lru-cache';
import type { Formula } from '../formula/formula';
import { treeHash } from '../formula/hash';
import { withTraitsOf } from '../formula/letters/marks';
import { Form } from '../workspace/form';
import type { Occurrence } from '../workspace/occurrence';
import { partsOf, type Part } from './parts';

/** Something that a search can find. */
export interface Mention extends Part {
  readonly occurrence: Occurrence;
}

/** Parts hold trees, so only the latest are kept, with what has been found of them. */
const latest = new LRUCache<Formula, readonly Part[]>({ maxSize: 3000, sizeCalculation: ({ length }) => length || 1 });

/** The parts by which a formula is found. The minor ones come last. */
export function partsAt({ formula, formulas, placed }: Occurrence): readonly Part[] {
  const known = latest.get(formula);
  if (known) return known;
  const written = formulas === placed.syntax.formulas ? undefined : placed.syntax.formulas[formulas.indexOf(formula)];
  const all = [...partsOf(formula), ...(written ? asTyped(formula, written) : [])];
  const parts = [...all.filter(({ isMinor }) => !isMinor), ...all.filter(({ isMinor }) => isMinor)];
  latest.set(formula, parts);
  return parts;
}

export function mentionAt({ occurrence, part }: { readonly occurrence: Occurrence; readonly part: number }): Mention {
  const { form, role } = partsAt(occurrence)[part]!;
  return { occurrence, form, role };
}

/** A typed query does not know that `v(t+1)` is a call here. It still finds the formula that it was copied from. */
function asTyped(formula: Formula, written: Formula): Part[] {
  if (written === formula || written.status === 'failed') return [];
  const tree = withTraitsOf(formula.tree, written.standardized);
  return treeHash(tree) === treeHash(formula.standardized) ? [] : [{ form: new Form(tree, written), role: 'whole' }];
}
