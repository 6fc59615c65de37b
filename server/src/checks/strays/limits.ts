// `\sum_{i=1}^n` among `\sum_{i=1}^N`.

import type { Formula } from '../../formula/formula';
import { seriesSigns } from '../../formula/notation/calculus';
import { breadthFirst } from '../../formula/tree';
import { query } from '../../query/query';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Census, Sighting } from '../letters/census';
import { kinshipOf } from '../letters/kinship';
import { isReadWhole, lineOf, lineOfFormula, type Mention } from '../letters/line';

/** A sum or a product, by the letter that it runs up to and the families that it runs through. */
interface Range {
  readonly last: Mention;
  readonly families: readonly string[];
}

export interface OddLimit {
  readonly sighting: Sighting;
  /** The last values of the other sums through one of its families. */
  readonly usual: readonly Sighting[];
}

const rangesIn = query((formula: Formula): readonly Range[] => {
  const { mentions, glyphs } = lineOfFormula(formula);
  if (!glyphs.some((glyph) => seriesSigns.has(glyph))) return [];
  return breadthFirst(formula.tree).flatMap(({ op, variable, upper, body }) => {
    const last = op === 'series' && upper.op === 'symbol' ? mentions.find(({ node }) => node === upper) : undefined;
    const families =
      last &&
      lineOf(body).mentions.flatMap(({ letter, role, bearer }) =>
        letter === variable.name && role === 'below' && bearer ? bearer.name : [],
      );
    return last && !last.isBound ? { last, families: families! } : [];
  });
});

const leastUsual = 2;

export function* oddLimitsIn({ occurrences }: Census): Iterable<OddLimit> {
  const ranges = occurrences.flatMap((occurrence, rank) =>
    rangesIn(occurrence.formula).map(({ last, families }) => ({
      families,
      sighting: { occurrence, rank, mention: last, line: lineOfFormula(occurrence.formula) },
    })),
  );
  for (const [at, { families, sighting }] of ranges.entries()) {
    const { reach } = misfitLimits;
    const near = ranges
      .slice(Math.max(0, at - reach), at + reach)
      .filter((other) => other.sighting !== sighting && Math.abs(other.sighting.rank - sighting.rank) <= 2 * reach);
    const { name } = sighting.mention;
    const usual = near.filter((other) => kinshipOf(other.sighting.mention.name, name) === 'case');
    const isAlike = (other: (typeof ranges)[number]): boolean =>
      other.families.some((family) => families.includes(family));
    const isUsed =
      near.some((other) => other.sighting.mention.name === name && isAlike(other)) ||
      sighting.line.mentions.filter((each) => each.name === name).length > 1;
    if (usual.length >= leastUsual && !isUsed && usual.some(isAlike) && isReadWhole(sighting.occurrence.formula))
      yield { sighting, usual: usual.map((other) => other.sighting) };
  }
}
