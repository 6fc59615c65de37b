import type { Region } from '../document/document';
import type { Symbols } from '../formula/letters/traits';
import { unread } from '../formula/read';
import { readRegion, type ParsedRegion } from '../formula/region';
import { reasonOf } from '../query/failure';
import type { Pool } from '../query/pool';
import { expand } from '../tex/expand';
import { meanTheSame, type Macros } from '../tex/macros';

/** All of a region that decides how it is parsed. */
export type Written = Pick<Region, 'source' | 'environment' | 'macros'>;

/** A region's formulas as their notation alone gives them. Regions with the same source and macros share one. */
export interface Syntax extends ParsedRegion {
  readonly source: string;
  readonly environment: string;
  /** The macros under which it was last known to hold. */
  macros: Macros;
}

export function syntaxOf(pool: Pool<Syntax>, region: Written): Syntax {
  const { source, environment, macros } = region;
  const known = pool.find(
    source,
    (each) => each.environment === environment && meanTheSame(each.macros, macros, each.uses),
  );
  if (known) {
    known.macros = macros;
    return known;
  }
  const { uses, formulas } = parseRegion(region);
  return pool.add(source, { source, environment, macros, uses, formulas });
}

/** A formula that the parser fails on is `failed`, and says so. */
export function parseRegion({ source, environment, macros }: Written, symbols?: Symbols): ParsedRegion {
  try {
    return readRegion(source, macros, { environment, symbols });
  } catch (error) {
    const problem = `EqLens failed on this formula (${reasonOf(error)})`;
    return { uses: expand(source, macros).uses, formulas: [unread({ start: 0, end: source.length }, problem)] };
  }
}
