import { disownedAs } from '../claims/kinds';
import type { InForce } from '../definitions/inForce';
import { habitsOf } from '../evaluate/sketch/habits';
import { nameIn, stemsIn } from '../evaluate/sketch/names';
import type { Formula } from '../formula/formula';
import type { Node } from '../formula/tree';
import { explainingCount, isPassing } from '../paragraphs/moves';
import type { PlacedRegion } from '../paragraphs/paragraph';
import { sentenceBefore } from '../paragraphs/surroundings';
import { countWhile } from '../query/lists';
import { query } from '../query/query';
import { derivationLimits } from '../settings/limits/derivations';
import { scopesOf } from '../symbols/scopes';
import { offsetOf, positionAmong, type Occurrence } from '../workspace/occurrence';
import { citedAt } from './cited';
import { cuesAt } from './cues';
import { areAlike, equationsOf, givesNumber, stemOfHead, type Equation } from './equation';
import { earlierFiles, ledgerOf } from './ledger';
import { limitsOf } from './variants';

/**
 * How a premise is tied to a claim.
 * - `cited`: the claim's sentence refers to it.
 * - `beside`: it stands in that sentence, or earlier in the same display.
 * - `near`: it is among the last few displays, or stands between them.
 * - `fellow`: it comes later in the same display, as the other half of a solution does.
 * - `far`: it shares a symbol.
 */
export type Tie = 'cited' | 'beside' | 'near' | 'fellow' | 'far';

export interface Candidate {
  readonly equation: Equation;
  readonly tie: Tie;
  /** The less it is, the sooner a reader would think of it. */
  readonly cost: number;
}

/** What the sentence of a claim says of the way to it. */
export interface Cues {
  readonly isDisplay: boolean;
  readonly derives: boolean;
  readonly optimum: boolean;
  readonly rest: boolean;
  /** It speaks of the equation of motion of a Lagrangian. */
  readonly varies: boolean;
  /** "Replacing $a$ by $b$". */
  readonly replaced?: readonly [old: Node, fresh: Node];
  /** The stems that are said to be small or large, or to tend to zero or infinity. */
  readonly small: readonly string[];
  readonly large: readonly string[];
}

const costOfTie: Readonly<Record<Tie, number>> = { cited: 0.4, beside: 0.6, near: 1, fellow: 1, far: 2 };

/** All that a claim at one place may follow from. */
export class Neighbourhood {
  readonly #all: readonly Occurrence[];
  readonly #at: number;
  readonly #places = new Map<Formula, Occurrence>();
  readonly #about = new Map<string, readonly Candidate[]>();
  #ties: ReadonlyMap<Occurrence, readonly [Tie, number]> | undefined;
  readonly #explained = new Set<Occurrence>();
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

  /** Those that are cited, or stand close by. */
  get close(): readonly Candidate[] {
    return (this.#close ??= [...this.#tied()]
      .flatMap(([occurrence, [tie, distance]]) => this.#candidatesAt(occurrence, tie, distance))
      .sort((a, b) => a.cost - b.cost));
  }

  /** The others that have a stem. */
  about(stem: string): readonly Candidate[] {
    return this.#about.get(stem) ?? this.#about.set(stem, this.#far(stem)).get(stem)!;
  }

  get cues(): Cues {
    return (this.#cues ??= cuesAt(
      this.inForce.occurrence,
      [...this.#tied()].flatMap(([other, [tie, distance]]) =>
        tie === 'beside' || (tie === 'near' && distance < 1) ? other : [],
      ),
    ));
  }

  #candidatesAt(occurrence: Occurrence, tie: Tie, distance: number): Candidate[] {
    const { formula } = occurrence;
    const equations = tie === 'beside' ? [...equationsOf(formula), ...limitsOf(formula)] : equationsOf(formula);
    if (
      equations.length === 0 ||
      (this.#places.get(formula) ?? occurrence) !== occurrence ||
      this.#isDisowned(occurrence)
    )
      return [];
    if (
      tie !== 'beside' &&
      isPassing(occurrence.placed) &&
      equations.some((equation) => this.#assigns(equation, occurrence))
    )
      return [];
    this.#places.set(formula, occurrence);
    return equations.map((equation, at) => ({ equation, tie, cost: costOfTie[tie] + 0.15 * distance + 0.1 * at }));
  }

  #isDisowned(occurrence: Occurrence): boolean {
    const { disowned } = notesOn(this.#all);
    return disowned.get(occurrence) ?? disowned.set(occurrence, disownedAs(occurrence) !== undefined).get(occurrence)!;
  }

  /** Whether it gives a value to a symbol that is in use already, and so brings in no name. */
  #assigns({ left, right }: Equation, occurrence: Occurrence): boolean {
    const stem = nameIn(left)?.stem;
    const first = stem === undefined ? undefined : ledgerOf(this.#all).mentions.get(stem)?.[0];
    return (
      stem !== undefined &&
      (stemsIn(right).length < 2 || (first !== undefined && offsetOf(this.#all[first]!) < offsetOf(occurrence)))
    );
  }

  #tied(): ReadonlyMap<Occurrence, readonly [Tie, number]> {
    if (this.#ties) return this.#ties;
    const ties = new Map<Occurrence, readonly [Tie, number]>();
    const tie = (other: Occurrence, how: Tie, distance = 0): void =>
      void (ties.has(other) || ties.set(other, [how, distance]));
    const { occurrence } = this.inForce;
    for (const cited of citedAt(this.inForce)) tie(cited, 'cited');
    const sentence = sentenceBefore(occurrence.placed);
    let displays = 0;
    for (let at = this.#at - 1; at >= Math.max(0, this.#at - derivationLimits.nearFormulas); at--) {
      const other = this.#all[at]!;
      const { region } = other;
      // What explains a display cannot rest on it as well.
      if (
        region !== occurrence.region &&
        this.#at - at <= derivationLimits.following &&
        explainingAfter(this.#all, at).includes(occurrence.placed)
      ) {
        this.#explained.add(other);
        continue;
      }
      if (region === occurrence.region)
        tie(other, this.#at - at <= derivationLimits.nearDisplays ? 'beside' : 'near', (this.#at - at - 1) / 2);
      else if (region.display && region !== this.#all[at + 1]!.region && ++displays > derivationLimits.nearDisplays)
        break;
      else if (!region.display && displays === 0 && sentence.includes(`$${region.source}$`)) tie(other, 'beside');
      else if (this.inForce.isNear(other)) tie(other, 'near', Math.max(0, displays - 1) + (region.display ? 0 : 0.5));
      else if (this.#isInView(other) && region.display) tie(other, 'near', displays + 2);
    }
    const following = this.#all.slice(this.#at + 1, this.#at + 1 + derivationLimits.following);
    const explaining = explainingAfter(this.#all, this.#at);
    const own = stemsIn(occurrence.formula.tree);
    for (const other of following) {
      const abbreviates = equationsOf(other.formula).some(
        (equation) => own.includes(nameIn(equation.left)?.stem ?? '') && !habitsOf(equation).stems.has(own[0]!),
      );
      const repeats = equationsOf(other.formula).some((later) =>
        equationsOf(occurrence.formula).some((each) => areAlike(each, later)),
      );
      if (repeats) continue;
      if (explaining.includes(other.placed)) {
        if (!equationsOf(other.formula).some((equation) => stemOfHead(equation) === own[0] && !isPassing(other.placed)))
          tie(other, 'beside');
      } else if (other.region === occurrence.region)
        tie(
          other,
          other.formula.connective === 'where' || (abbreviates && !other.formula.connective?.startsWith('\\'))
            ? 'beside'
            : 'fellow',
        );
    }
    return (this.#ties = ties);
  }

  /** What an example, a proof or an exercise says stays there. */
  #isInView(other: Occurrence): boolean {
    return scopesOf(other.document).at(offsetOf(other)) === undefined || this.inForce.isNear(other);
  }

  #far(stem: string): Candidate[] {
    const { snapshot, stretch } = this.inForce;
    const { givers, mentions } = ledgerOf(this.#all);
    const given = givers.get(stem) ?? [];
    const givenLast = this.#all[given[countWhile(given, (at) => at < this.#at) - 1] ?? -1];
    // No formula from under another heading outlasts an example that gives its name a new one.
    const isReused = givenLast !== undefined && !this.#isInView(givenLast);
    const hasLapsed = (other: Occurrence): boolean =>
      isReused && !this.inForce.isNear(other) && offsetOf(other) < offsetOf(givenLast);
    const latest = (positions: readonly number[] = [], count: number): Occurrence[] => {
      const end = countWhile(positions, (at) => at < this.#at);
      const earlier = positions.slice(Math.max(0, end - 4 * count), end).map((at) => this.#all[at]!);
      const lasts = (other: Occurrence): boolean =>
        other.region.display || this.inForce.isNear(other) || !equationsOf(other.formula).some(givesNumber);
      return earlier
        .filter((other) => this.#isInView(other) && lasts(other) && !hasLapsed(other))
        .slice(-count)
        .reverse();
    };
    const elsewhere = (key: string, found: Occurrence[]): Occurrence[] => {
      const other =
        stretch && found.length === 0 && !isReused ? earlierFiles.latestBefore(snapshot, stretch, key) : undefined;
      return other ? [other.occurrence] : found;
    };
    const isRare = (mentions.get(stem)?.length ?? 0) <= derivationLimits.rare;
    const giving = elsewhere(`gives ${stem}`, latest(given, derivationLimits.givers));
    const having = isRare ? elsewhere(`has ${stem}`, latest(mentions.get(stem), derivationLimits.mentions)) : [];
    const ranked = new Map([
      ...having.map((other, at) => [other, 2 * at + 4] as const),
      ...giving.map((other, at) => [other, 4 * at - 3] as const),
    ]);
    return [...ranked]
      .filter(([other]) => !this.#tied().has(other) && !this.#explained.has(other))
      .flatMap(([other, distance]) => this.#candidatesAt(other, 'far', distance))
      .filter(({ equation }) => habitsOf(equation).stems.has(stem));
  }
}

/** A formula is a neighbour of many claims, and the words around it are read once for each version of their file. */
const notesOn = query<readonly Occurrence[], Notes>(() => ({ disowned: new WeakMap(), explaining: new Map() }));

interface Notes {
  readonly disowned: WeakMap<Occurrence, boolean>;
  readonly explaining: Map<number, readonly PlacedRegion[]>;
}

/** The regions in the "where" or "with" clause that follows a formula. */
function explainingAfter(all: readonly Occurrence[], at: number): readonly PlacedRegion[] {
  const { explaining } = notesOn(all);
  return (
    explaining.get(at) ?? explaining.set(at, explainingAmong(all.slice(at, at + derivationLimits.following))).get(at)!
  );
}

function explainingAmong(following: readonly Occurrence[]): readonly PlacedRegion[] {
  const regions = [...new Set(following.map((other) => other.placed))].slice(1);
  return regions.slice(0, explainingCount(regions));
}
