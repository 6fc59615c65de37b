import { habitsOf } from '../evaluate/sketch/habits';
import type { Formula } from '../formula/formula';
import { query } from '../query/query';
import { derivationLimits } from '../settings/limits/derivations';
import { scopesOf } from '../symbols/scopes';
import { inStretch } from '../symbols/stretch';
import { lookBack } from '../workspace/lookBack';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { equationsOf, givesNumber, isRelation, stemOfHead, type Equation } from './equation';
import { labelsIn } from './labels';

/** An equation at its place. */
export interface Stated {
  readonly occurrence: Occurrence;
  readonly equation: Equation;
}

/** The formulas of one document that have each stem, and those that give it a value, as positions in their order. */
export interface Ledger {
  readonly mentions: ReadonlyMap<string, readonly number[]>;
  readonly givers: ReadonlyMap<string, readonly number[]>;
}

const stemsOf = query((formula: Formula) => {
  const equations = equationsOf(formula);
  return {
    given: [
      ...new Set(
        equations.flatMap((equation) =>
          equation.sign === '=' || equation.sign === '≈' ? (stemOfHead(equation) ?? []) : [],
        ),
      ),
    ],
    all: [...new Set(equations.flatMap((equation) => [...habitsOf(equation).stems]))],
  };
});

export const ledgerOf = query((occurrences: readonly Occurrence[]): Ledger => {
  const [mentions, givers] = [new Map<string, number[]>(), new Map<string, number[]>()];
  const file = (lists: Map<string, number[]>, stems: readonly string[], at: number): void => {
    for (const stem of stems) if (!lists.get(stem)?.push(at)) lists.set(stem, [at]);
  };
  occurrences.forEach(({ formula, region }, at) => {
    if (!isRelation(formula)) return;
    const { given, all } = stemsOf(formula);
    file(givers, given, at);
    if (region.display) file(mentions, all, at);
  });
  return { mentions, givers };
});

interface Filed {
  readonly key: string;
  readonly occurrence: Occurrence;
}

const filedIn = query((occurrences: readonly Occurrence[]): Filed[] => {
  const labels = labelsIn(occurrences);
  const labelled = [...labels].map(([label, [occurrence]]) => ({ key: `label ${label}`, occurrence: occurrence! }));
  const { mentions } = ledgerOf(occurrences);
  const stated = occurrences.flatMap((occurrence) => {
    const { formula, region, document } = occurrence;
    if (!isRelation(formula) || scopesOf(document).at(offsetOf(occurrence))) return [];
    const { given, all } = stemsOf(formula);
    const isLasting = region.display || !equationsOf(formula).some(givesNumber);
    const rare = region.display ? all.filter((stem) => mentions.get(stem)!.length <= derivationLimits.rare) : [];
    return [...(isLasting ? given : []).map((stem) => `gives ${stem}`), ...rare.map((stem) => `has ${stem}`)].map(
      (key) => ({ key, occurrence }),
    );
  });
  return [...labelled, ...stated].sort((a, b) => offsetOf(a.occurrence) - offsetOf(b.occurrence));
});

/** What earlier files leave for later ones: the last formula that gives a stem or has it, and the one with a label. */
export const earlierFiles = lookBack<Filed>({
  itemsIn: (snapshot, stretch) =>
    inStretch(stretch, filedIn(snapshot.occurrencesIn(stretch.document)), ({ occurrence }) => offsetOf(occurrence)),
  keyOf: ({ key }) => key,
  digest: ({ occurrence }) => [occurrence.formula, occurrence.placed.within.paragraph, occurrence.document.path],
});
