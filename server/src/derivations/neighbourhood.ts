import { disownedAs } from '../claims/kinds';
import type { InForce } from '../definitions/inForce';
import type { Document } from '../document/document';
import { nameIn, stemsIn } from '../evaluate/sketch/names';
import type { Formula } from '../formula/formula';
import { isPassing } from '../paragraphs/moves';
import { perPlace } from '../paragraphs/perPlace';
import { query } from '../query/query';
import { derivationLimits } from '../settings/limits/derivations';
import { offsetOf, positionAmong, type Occurrence } from '../workspace/occurrence';
import { cuesAt } from './cues';
import { earlierStems } from './earlierFiles';
import { equationsOf, givesNumber, type Equation } from './equation';
import { ledgerOf, type Ledger, type Role } from './ledger';
import { profileOf } from './profile';
import { candidateOf, type Candidate, type Cues, type Sources, type Tie } from './sources';
import { isInView, tiesAt, type Ties } from './ties';
import { limitsOf } from './variants';

const costOfTie: Readonly<Record<Tie, number>> = { cited: 0.4, beside: 0.6, near: 1, fellow: 1, far: 2 };

const noCandidates: readonly Candidate[] = [];

/** A formula is a neighbour of many claims, and is looked at once for each version of its file. */
const disownedIn = query<Document, WeakMap<Occurrence, boolean>>(() => new WeakMap());

export function isDisowned(occurrence: Occurrence): boolean {
  const known = disownedIn(occurrence.document);
  let answer = known.get(occurrence);
  if (answer === undefined) known.set(occurrence, (answer = disownedAs(occurrence) !== undefined));
  return answer;
}

const isPassingInProse = perPlace(isPassing);

export function isSaidInPassing({ region, placed }: Occurrence): boolean {
  return !region.display && isPassingInProse(placed);
}

/** All that a claim at one place may follow from. */
export class Neighbourhood implements Sources {
  readonly #all: readonly Occurrence[];
  readonly #at: number;
  readonly #places = new Map<Formula, Occurrence>();
  readonly #about = new Map<string, readonly Candidate[]>();
  #ties: Ties | undefined;
  #close: readonly Candidate[] | undefined;
  #cues: Cues | undefined;

  constructor(readonly inForce: InForce) {
    const { snapshot, occurrence } = inForce;
    this.#all = snapshot.occurrencesIn(occurrence.document);
    this.#at = positionAmong(this.#all, occurrence);
  }

  /** Of a formula that one of the candidates came from. */
  placeOf(formula: Formula): Occurrence {
    return this.#places.get(formula) ?? this.inForce.occurrence;
  }

  get close(): readonly Candidate[] {
    if (!this.#close) {
      const close: Candidate[] = [];
      for (const { occurrence, tie, distance } of this.#tied.formulas) this.#offer(close, occurrence, tie, distance);
      this.#close = close.sort((a, b) => a.cost - b.cost);
    }
    return this.#close;
  }

  about(stem: string): readonly Candidate[] {
    let found = this.#about.get(stem);
    if (!found) this.#about.set(stem, (found = this.#far(stem)));
    return found;
  }

  get cues(): Cues {
    if (!this.#cues) {
      const around: Occurrence[] = [];
      for (const { occurrence, tie, distance } of this.#tied.formulas)
        if (tie === 'beside' || (tie === 'near' && distance < 1)) around.push(occurrence);
      this.#cues = cuesAt(this.inForce.occurrence, around);
    }
    return this.#cues;
  }

  get #tied(): Ties {
    return (this.#ties ??= tiesAt(this.inForce, this.#all, this.#at));
  }

  /** Adds the equations of a formula to some candidates: all of them, or those that have a stem. */
  #offer(candidates: Candidate[], occurrence: Occurrence, tie: Tie, distance: number, stem?: string): void {
    const { formula } = occurrence;
    const isLimit = tie === 'beside' && formula.tree.name === '\\to';
    const equations = isLimit ? limitsOf(formula) : equationsOf(formula);
    if (equations.length === 0 || (this.#places.get(formula) ?? occurrence) !== occurrence) return;
    const isFleeting = tie !== 'beside' && isSaidInPassing(occurrence);
    if ((isFleeting && equations.some((each) => this.#assigns(each, occurrence))) || isDisowned(occurrence)) return;
    this.#places.set(formula, occurrence);
    for (let at = 0; at < equations.length; at++) {
      if (stem === undefined || profileOf(equations[at]!).has(stem))
        candidates.push(candidateOf(equations[at]!, tie, costOfTie[tie] + 0.15 * distance + 0.1 * at));
    }
  }

  /** Whether it gives a value to a symbol that is in use already, and so brings in no name. */
  #assigns({ left, right }: Equation, occurrence: Occurrence): boolean {
    const stem = nameIn(left)?.stem;
    if (stem === undefined) return false;
    if (stemsIn(right).length < 2) return true;
    const [first] = ledgerOf(this.#all).first('has', stem, 1);
    return first !== undefined && offsetOf(first) < offsetOf(occurrence);
  }

  #far(stem: string): readonly Candidate[] {
    const ledger = ledgerOf(this.#all);
    let reused: Occurrence | undefined;
    ledger.goBack('gives', stem, this.#at, (last) => {
      if (!isInView(last, this.inForce)) reused = last;
      return false;
    });
    const giving = this.#latest(ledger, 'gives', stem, derivationLimits.givers, reused);
    const having = ledger.isRare(stem) ? this.#latest(ledger, 'has', stem, derivationLimits.mentions, reused) : [];
    const found: Candidate[] = [];
    const offer = (other: Occurrence, distance: number): void => {
      if (!this.#tied.taken.has(other)) this.#offer(found, other, 'far', distance, stem);
    };
    having.forEach((other, at) => offer(other, giving.includes(other) ? 4 * giving.indexOf(other) - 3 : 2 * at + 4));
    giving.forEach((other, at) => having.includes(other) || offer(other, 4 * at - 3));
    return found.length > 0 ? found : noCandidates;
  }

  /** The last first. `reused` is where an example has given the name a new formula. */
  #latest(ledger: Ledger, role: Role, stem: string, count: number, reused: Occurrence | undefined): Occurrence[] {
    const { inForce } = this;
    const found: Occurrence[] = [];
    let tries = 4 * count;
    ledger.goBack(role, stem, this.#at, (other) => {
      // No formula from under another heading outlasts such an example.
      const lasts =
        inForce.isNear(other) ||
        (isInView(other, inForce) &&
          (other.region.display || !equationsOf(other.formula).some(givesNumber)) &&
          !(reused && offsetOf(other) < offsetOf(reused)));
      if (lasts) found.push(other);
      return found.length < count && --tries > 0;
    });
    if (found.length > 0 || reused || !inForce.stretch) return found;
    const earlier = earlierStems[role].latestBefore(inForce.snapshot, inForce.stretch, stem)?.occurrence;
    return earlier ? [earlier] : found;
  }
}
