import { habitsOf } from '../evaluate/sketch/habits';
import { familyOfLabelled, nameIn } from '../evaluate/sketch/names';
import type { Node } from '../formula/tree';
import type { Assertion } from './assertion';
import { givesNumber, headOf, namesOf, stemOfHead, type Equation } from './equation';
import type { Kinship } from './kinship';
import type { Candidate } from './neighbourhood';
import { countIn } from './pivots';
import type { Sources } from './search';
import { isMarkedOptimal, variantsOf } from './variants';

/** Of the symbols of a condition, those that it may make something stationary in. */
const mostSought = 4;

/** The equations that a claim can draw on, by stem: as they are stated, and as the moves that its words name make them. */
export class Stock {
  readonly #about = new Map<string, readonly Candidate[]>();
  readonly #variants = new Map<Equation, readonly Candidate[]>();
  readonly #definitions = new Map<string, Candidate | undefined>();
  /** The symbols of which the claim may be giving a value. */
  readonly #sought: readonly Node[];

  constructor(
    { equations }: Assertion,
    private readonly sources: Sources,
    private readonly kinship: Kinship,
  ) {
    const own = [...new Map(namesOf(equations[0]!)).values()].filter(({ op }) => op === 'symbol');
    const { subject } = kinship;
    this.#sought = subject ? [headOf(equations.at(-1)!)!, ...kinship.kinOf(subject)] : own.slice(0, mostSought);
  }

  candidates(stem: string): readonly Candidate[] {
    if (!this.#about.has(stem)) {
      const family = familyOfLabelled(stem);
      const members = family ? this.candidates(family).filter(({ equation }) => stemOfHead(equation) === family) : [];
      const { close, about, cues } = this.sources;
      const stated = [...close, ...about(stem), ...(cues.rest ? about(`${stem}_`) : [])];
      const all = stated.flatMap((candidate) => [candidate, ...this.#variantsOf(candidate)]);
      this.#about.set(stem, [...all.filter(({ equation }) => habitsOf(equation).stems.has(stem)), ...members]);
    }
    return this.#about.get(stem)!;
  }

  #variantsOf(candidate: Candidate): readonly Candidate[] {
    const { equation } = candidate;
    return (
      this.#variants.get(equation) ??
      this.#variants
        .set(
          equation,
          variantsOf(
            candidate,
            { ...this.sources.cues, optimum: this.sources.cues.optimum || isMarkedOptimal(this.kinship.subject) },
            this.#sought,
          ),
        )
        .get(equation)!
    );
  }

  /** The latest formula for a name, if that is what one would put in without a thought. */
  definitionOf(stem: string): Candidate | undefined {
    if (!this.#definitions.has(stem)) {
      const gives = ({ equation, tie }: Candidate): boolean =>
        !equation.move &&
        equation.sign === '=' &&
        tie !== 'fellow' &&
        nameIn(equation.left)?.stem === stem &&
        nameIn(equation.left)!.primes === 0 &&
        countIn(equation, stem) === 1 &&
        (tie === 'beside' || !givesNumber(equation));
      const givers = stem === this.kinship.subject ? [] : this.candidates(stem).filter(gives);
      this.#definitions.set(stem, givers.sort((a, b) => a.cost - b.cost)[0]);
    }
    return this.#definitions.get(stem);
  }
}
