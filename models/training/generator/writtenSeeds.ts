import { readFileSync } from 'node:fs';
import type { Traits } from '../../../server/src/formula/letters/traits';
import { parseFormula } from '../../../server/src/formula/read';
import type { Node } from '../../../server/src/formula/tree';

/** A formula from a real work, as collectSeeds.ts writes it. */
export interface WrittenSeed {
  readonly latex: string;
  readonly traits: readonly (readonly [string, Traits])[];
}

export function readSeeds(file: string): WrittenSeed[] {
  return JSON.parse(readFileSync(file, 'utf8')) as WrittenSeed[];
}

export function treeOfSeed({ latex, traits }: WrittenSeed): Node {
  const known = new Map(traits);
  return parseFormula(latex, undefined, { traitsOf: (name) => known.get(name) }).standardized;
}
