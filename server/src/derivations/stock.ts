import { familyOfLabelled, nameIn } from '../evaluate/sketch/names';
import type { Node } from '../formula/tree';
import type { Assertion } from './assertion';
import { headOf, namesOf } from './equation';
import type { Kinship } from './kinship';
import type { Candidate, Cues, Sources } from './sources';
import { isMarkedOptimal, variantsOf } from './variants';

/** Of the symbols of a condition, those that it may make something stationary in. */
const mostSought = 4;

/** The equations that a claim can draw on, by stem: as they are stated, and as the moves that its words name make them. */
export class Stock {
  readonly #about = new Map<string, readonly Candidate[]>();
  readonly #definitions = new Map<string, Candidate | null>();
  /** Absent where the words name no move, as they mostly do not. */
  readonly #moves: Moves | undefined;
  readonly #close: readonly Candidate[];

  constructor(
    { equations }: Assertion,
    private readonly sources: Sources,
    private readonly kinship: Kinship,
  ) {
    const { subject } = kinship;
    const { cues } = sources;
    const optimum = cues.optimum || isMarkedOptimal(subject);
    if (optimum || cues.rest || cues.varies || cues.replaced) {
      const sought = subject
        ? [headOf(equations.at(-1)!)!, ...kinship.kinOf(subject)]
        : [...new Map(namesOf(equations[0]!)).values()].filter(({ op }) => op === 'symbol').slice(0, mostSought);
      this.#moves = { cues: { ...cues, optimum }, sought, made: new Map() };
    }
    this.#close = this.#withVariants(sources.close);
  }

  candidates(stem: string): readonly Candidate[] {
    let found = this.#about.get(stem);
    if (!found) this.#about.set(stem, (found = this.#gathered(stem)));
    return found;
  }

  #gathered(stem: string): Candidate[] {
    const family = familyOfLabelled(stem);
    const members = family ? this.candidates(family) : [];
    const { sources } = this;
    const far = sources.cues.rest ? sources.about(stem).concat(sources.about(`${stem}_`)) : sources.about(stem);
    const found: Candidate[] = [];
    for (const each of this.#close) if (each.profile.has(stem)) found.push(each);
    for (const each of this.#withVariants(far)) if (each.profile.has(stem)) found.push(each);
    for (const each of members) if (each.profile.stemOfHead === family) found.push(each);
    return found;
  }

  #withVariants(stated: readonly Candidate[]): readonly Candidate[] {
    if (!this.#moves) return stated;
    const { cues, sought, made } = this.#moves;
    const all: Candidate[] = [];
    for (const candidate of stated) {
      let variants = made.get(candidate.equation);
      if (!variants) made.set(candidate.equation, (variants = variantsOf(candidate, cues, sought)));
      all.push(candidate, ...variants);
    }
    return all;
  }

  /** Whether another formula than a candidate's own has a stem. One that stands close by spares the look further back. */
  hasElsewhere(stem: string, { equation: { formula } }: Candidate): boolean {
    for (const each of this.#close) if (each.equation.formula !== formula && each.profile.has(stem)) return true;
    return this.candidates(stem).some(({ equation }) => equation.formula !== formula);
  }

  /** The latest formula for a name, if that is what one would put in without a thought. */
  definitionOf(stem: string): Candidate | undefined {
    let best = this.#definitions.get(stem);
    if (best === undefined) {
      best = null;
      if (stem !== this.kinship.subject)
        for (const each of this.candidates(stem))
          if ((!best || each.cost < best.cost) && defines(each, stem)) best = each;
      this.#definitions.set(stem, best);
    }
    return best ?? undefined;
  }
}

interface Moves {
  readonly cues: Cues;
  /** The symbols of which the claim may be giving a value. */
  readonly sought: readonly Node[];
  /** The variants of each equation, so that each is one object. */
  readonly made: Map<Candidate['equation'], readonly Candidate[]>;
}

function defines({ equation, profile, tie }: Candidate, stem: string): boolean {
  if (profile.stemOfHead !== stem || equation.move || equation.sign !== '=' || tie === 'fellow') return false;
  const name = nameIn(equation.left);
  return (
    name?.stem === stem && name.primes === 0 && profile.hasOnce(stem) && (tie === 'beside' || !profile.givesNumber)
  );
}
