// Whether a file says what its symbols are.

import type { Document } from '../../document/document';
import { filedName } from '../../formula/parts';
import { subjectsOf } from '../../paragraphs/subjects';
import { contextQuery } from '../../query/query';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Sense } from '../../symbols/entry';
import type { Snapshot } from '../../workspace/snapshot';
import { senseAt } from '../../workspace/tables';
import { censusIn, type Sighting } from '../letters/census';
import { isNaming, type Stray } from './rivals';

export function senseOfSighting(snapshot: Snapshot, { occurrence, mention }: Sighting): Sense | undefined {
  return senseAt(snapshot, occurrence, filedName(mention.whole));
}

/** Whether a formula is nothing but symbols, as when a sentence speaks of them. */
export function isSpoken({ occurrence: { formula, region }, mention }: Sighting): boolean {
  return (
    !region.display &&
    formula.tree.op !== 'relation' &&
    subjectsOf(formula.tree).some(({ letter }) => letter === mention.node)
  );
}

/** Words describe it, an equation has it for a whole side, or an earlier file knows it. */
export function isIntroduced(snapshot: Snapshot, sighting: Sighting): boolean {
  const { declared, configured, before } = senseOfSighting(snapshot, sighting) ?? {};
  const { tree, conditions } = sighting.occurrence.formula;
  const subjects = [tree, ...conditions].flatMap((part) => [
    ...subjectsOf(part),
    ...(part.op === 'relation' ? subjectsOf(part.args.at(-1)!) : []),
  ]);
  return Boolean(declared ?? configured ?? before) || subjects.some(({ letter }) => letter === sighting.mention.node);
}

function isConstantOfNature(name: string): boolean {
  return /^(?:k_\{B\}|m_\{[ep]\}|N_\{A\}|\\hbar)$|\\odot/.test(name);
}

/** Readers know these without being told: constants of nature and of integration, units, and functions that have a name. */
export function goesWithoutSaying({ mention: { name, role, at }, line: { glyphs } }: Sighting): boolean {
  const isCalled = glyphs.slice(at + 1).find((glyph, i, rest) => rest[0] !== '_' || rest[i - 1] === '}') === '(';
  const isKnown =
    isConstantOfNature(name) ||
    /^(?:[cCeGiIjKoO]|I_.*|\\(?:delta_|(?:var)?epsilon_|mu_|math(?:bb|cal|rm)\{.*|mathbf\{[I1]\}.*))$/.test(name);
  return isKnown || isCalled || role === 'below' || role === 'above' || name.endsWith('_');
}

/** How many symbols of a file stand once and are not introduced. Where there are many, one more is no surprise. */
export const orphansIn = contextQuery((snapshot: Snapshot, document: Document): number => {
  const isOrphan = ([only, more]: readonly Sighting[]): boolean =>
    !more && isNaming(only!.mention) && !goesWithoutSaying(only!) && !isIntroduced(snapshot, only!);
  return [...censusIn(snapshot, document).byName.values()].filter(isOrphan).length;
});

/** It stands once in the whole file, and nothing says what it is. */
export function isUnheardOf(snapshot: Snapshot, { isOnly, sighting }: Stray): boolean {
  return isOnly && !isIntroduced(snapshot, sighting);
}

/** In a file of some length, it is in a display, and at most so many other symbols are neither used again nor explained. */
export function isSoleOrphan(snapshot: Snapshot, stray: Stray, others = 0): boolean {
  const { sighting } = stray;
  const census = censusIn(snapshot, sighting.occurrence.document);
  if (!sighting.occurrence.region.display || census.all.length < misfitLimits.tidyFile || !isUnheardOf(snapshot, stray))
    return false;
  return orphansIn(snapshot, sighting.occurrence.document) <= others + (goesWithoutSaying(sighting) ? 0 : 1);
}
