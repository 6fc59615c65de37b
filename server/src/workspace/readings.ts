import type { Region } from '../document/document';
import type { Formula } from '../formula/formula';
import { unread } from '../formula/read';
import { readRegion, type RegionReading } from '../formula/region';
import type { SymbolRoles } from '../settings/symbolRoles';
import { expand } from '../tex/expand';
import { meanTheSame, type Macros } from '../tex/macros';
import { reasonOf } from './fileSystem';

/** All of a region that decides how it is read. */
export type Written = Pick<Region, 'source' | 'environment' | 'macros'>;

interface Reading extends RegionReading {
  readonly environment: string;
  /** The macros under which it was last known to hold. */
  macros: Macros;
  /** Another reading of the same source. */
  next: Reading | undefined;
}

/** Formulas by their source and by what their macros mean, so that an edit parses only what it changed. */
export class Readings {
  #bySource = new Map<string, Reading>();
  #count = 0;
  #countAfterSweep = 0;

  constructor(readonly roles: SymbolRoles) {}

  has(region: Written): boolean {
    return this.#known(region) !== undefined;
  }

  /** `parse` can give what another thread has parsed. */
  formulasOf(region: Written, parse: typeof parseRegion = parseRegion): readonly Formula[] {
    return (this.#known(region) ?? this.#add(region, parse(region, this.roles))).formulas;
  }

  /** Drops what no region uses any more, once enough has been added for that to be worth a pass over them all. */
  sweep(liveRegions: () => Iterable<Region>): void {
    if (this.#count < 1.25 * this.#countAfterSweep + 200) return;
    const live = new Map<Reading, string>();
    for (const region of liveRegions()) {
      const reading = this.#known(region);
      if (reading) live.set(reading, region.source);
    }
    this.#bySource = new Map();
    for (const [reading, source] of live) {
      reading.next = this.#bySource.get(source);
      this.#bySource.set(source, reading);
    }
    this.#count = this.#countAfterSweep = live.size;
  }

  #known({ source, environment, macros }: Written): Reading | undefined {
    for (let reading = this.#bySource.get(source); reading; reading = reading.next) {
      if (reading.environment === environment && meanTheSame(reading.macros, macros, reading.uses)) {
        reading.macros = macros;
        return reading;
      }
    }
    return undefined;
  }

  #add({ source, environment, macros }: Written, { uses, formulas }: RegionReading): Reading {
    const reading = { environment, uses, macros, formulas, next: this.#bySource.get(source) };
    this.#bySource.set(source, reading);
    this.#count++;
    return reading;
  }
}

/** A formula that the parser fails on is `failed`, and says so. */
export function parseRegion({ source, environment, macros }: Written, roles: SymbolRoles): RegionReading {
  try {
    return readRegion(source, macros, { environment, roles });
  } catch (error) {
    const problem = `EqLens failed on this formula (${reasonOf(error)})`;
    return { uses: expand(source, macros).uses, formulas: [unread({ start: 0, end: source.length }, problem)] };
  }
}
