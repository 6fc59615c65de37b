import { habitsOf } from '../evaluate/sketch/habits';
import { stemsIn } from '../evaluate/sketch/names';
import type { Formula } from '../formula/formula';
import { countWhile } from '../query/lists';
import { query } from '../query/query';
import { derivationLimits } from '../settings/limits/derivations';
import type { Occurrence } from '../workspace/occurrence';
import { equationsOf, isRelation, stemOfHead } from './equation';

/** A formula may give a stem a value, and a display may have one. */
export type Role = 'gives' | 'has';

/** A formula's position, with what is known of it in the two lowest bits. */
type Entry = number;

const [unasked, plays, playsNot] = [0, 1, 2];

const nowhere: Entry[] = [];

function countBefore(entries: readonly Entry[], position: number): number {
  return countWhile(entries, (entry) => entry >> 2 < position);
}

/** Those that a formula may have in one of its equations. */
const writtenStemsOf = query(({ tree }: Formula): readonly string[] => [...new Set(stemsIn(tree))]);

function hasRole(formula: Formula, role: Role, stem: string): boolean {
  for (const equation of equationsOf(formula)) {
    const isGiving = role === 'gives' && (equation.sign === '=' || equation.sign === '≈');
    if (isGiving ? stemOfHead(equation) === stem : role === 'has' && habitsOf(equation).stems.has(stem)) return true;
  }
  return false;
}

/**
 * The formulas of one document by their stems, as positions in their order. It takes evaluation to tell which equations a
 * formula states, so each is filed by how it is written, and is looked into only when it is asked for.
 */
export class Ledger {
  readonly #filed = { gives: new Map<string, Entry[]>(), has: new Map<string, Entry[]>() };
  readonly #rarities = new Map<string, boolean>();

  constructor(readonly all: readonly Occurrence[]) {
    for (let at = 0; at < all.length; at++) {
      const { formula, region } = all[at]!;
      if (!isRelation(formula)) continue;
      for (const side of formula.tree.args) this.#file('gives', stemOfHead({ left: side, right: side }), at);
      if (region.display) for (const stem of writtenStemsOf(formula)) this.#file('has', stem, at);
    }
  }

  #file(role: Role, stem: string | undefined, at: number): void {
    if (stem === undefined) return;
    const entries = this.#filed[role].get(stem);
    if (!entries) this.#filed[role].set(stem, [at << 2]);
    else if (entries[entries.length - 1] !== at << 2) entries.push(at << 2);
  }

  #plays(entries: Entry[], i: number, role: Role, stem: string): boolean {
    if ((entries[i]! & 3) === unasked)
      entries[i]! |= hasRole(this.all[entries[i]! >> 2]!.formula, role, stem) ? plays : playsNot;
    return (entries[i]! & 3) === plays;
  }

  /** The stems that may have a formula in a role between two positions. */
  stemsBetween(role: Role, from: number, to: number): string[] {
    const stems: string[] = [];
    this.#filed[role].forEach((entries, stem) => {
      if (countBefore(entries, from) < countBefore(entries, to)) stems.push(stem);
    });
    return stems;
  }

  /** Goes back through the formulas before a position, for as long as `visit` asks for more. */
  goBack(role: Role, stem: string, before: number, visit: (occurrence: Occurrence, at: number) => boolean): void {
    const entries = this.#filed[role].get(stem) ?? nowhere;
    for (let i = countBefore(entries, before) - 1; i >= 0; i--) {
      const at = entries[i]! >> 2;
      if (this.#plays(entries, i, role, stem) && !visit(this.all[at]!, at)) return;
    }
  }

  first(role: Role, stem: string, count: number): Occurrence[] {
    const entries = this.#filed[role].get(stem) ?? nowhere;
    const found: Occurrence[] = [];
    for (let i = 0; i < entries.length && found.length < count; i++)
      if (this.#plays(entries, i, role, stem)) found.push(this.all[entries[i]! >> 2]!);
    return found;
  }

  /** Whether so few displays have a stem that it says which of them matter. */
  isRare(stem: string): boolean {
    const { rare } = derivationLimits;
    if ((this.#filed.has.get(stem)?.length ?? 0) <= rare) return true;
    if (!this.#rarities.has(stem)) this.#rarities.set(stem, this.first('has', stem, rare + 1).length <= rare);
    return this.#rarities.get(stem)!;
  }
}

export const ledgerOf = query((occurrences: readonly Occurrence[]) => new Ledger(occurrences));
