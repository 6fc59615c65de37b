import type { Region } from '../document/document';
import type { Formula } from '../formula/formula';
import type { Symbols } from '../formula/letters/traits';
import { LooseFormula, type Origin, type TreeHolder } from '../formula/loose';
import { unread } from '../formula/read';
import { readRegion, type ParsedRegion } from '../formula/region';
import { reasonOf } from '../query/failure';
import { interned, perText } from '../query/perText';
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
  /** In a project that is too large to keep all its trees. */
  readonly holder?: TreeHolder;
}

class LooseSyntax implements Syntax, Origin {
  readonly source: string;
  readonly environment: string;
  macros: Macros;
  readonly uses: readonly string[];
  readonly formulas: readonly Formula[];

  constructor(
    written: Written,
    readonly holder: TreeHolder,
    private readonly symbols?: Symbols,
  ) {
    const { uses, formulas } = parseRegion(written, symbols);
    ({ source: this.source, environment: this.environment, macros: this.macros } = written);
    this.uses = sharedList(uses.join('\0'));
    this.formulas = formulas.map((formula) => new LooseFormula(formula, this));
  }

  parse(): readonly Formula[] {
    return parseRegion(this, this.symbols).formulas;
  }
}

const sharedList = perText((names): readonly string[] => (names ? names.split('\0').map(interned) : []));

export function syntaxOf(pool: Pool<Syntax>, region: Written, holder: TreeHolder | undefined): Syntax {
  const { source, environment, macros } = region;
  const known = pool.find(
    source,
    (each) => each.environment === environment && meanTheSame(each.macros, macros, each.uses),
  );
  if (known) {
    known.macros = macros;
    return known;
  }
  if (holder) return pool.add(source, new LooseSyntax(region, holder));
  const { uses, formulas } = parseRegion(region);
  return pool.add(source, { source, environment, macros, uses, formulas });
}

/** A region's formulas, given what its symbols are. */
export function formulasWith(syntax: Syntax, symbols: Symbols): readonly Formula[] {
  return (syntax.holder ? new LooseSyntax(syntax, syntax.holder, symbols) : parseRegion(syntax, symbols)).formulas;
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
