import { habitsOf } from '../evaluate/sketch/habits';
import { keyOfPiece, nameIn } from '../evaluate/sketch/names';
import { plainLetter } from '../formula/parts';
import type { Node } from '../formula/tree';
import type { Premise } from './argument';
import type { Assertion } from './assertion';
import { headOf, namesOf, type Equation } from './equation';
import type { Sources } from './search';
import { isOtherValue, isValueOf, naming, restingFormOf } from './variants';

/** The cost up to which a candidate stands in the sentence of a claim, or in a display just before. */
const justBefore = 1.2;

/** Taking one name for another is a guess. */
export const costOfNaming = 1;

/** Says which names around a claim may stand for one another, as `q^*` does for `q`. */
export class Kinship {
  /** The names that the claim and the premises close to it are written with, by their stems. */
  readonly names = new Map<string, Node>();
  /** The stem that the claim is about. */
  readonly subject: string | undefined;
  readonly #kin = new Map<string, readonly Node[]>();
  readonly #namings = new Map<string, Equation>();
  /** The stems that stand just before the claim, and those that are given a value there. */
  readonly #atHand: ReadonlySet<string>;
  readonly #justGiven: ReadonlySet<string>;
  /** Those that are given a value side by side with the claim, and so are other things. */
  readonly #sisters: ReadonlySet<string>;

  constructor(
    private readonly assertion: Assertion,
    { close, cues }: Sources,
  ) {
    const nearby = [...assertion.equations, ...close.map(({ equation }) => equation)];
    const atRest = cues.rest ? nearby.flatMap(restingFormOf) : [];
    for (const [stem, name] of [...nearby, ...atRest].flatMap(namesOf))
      if (!this.names.has(stem)) this.names.set(stem, name);
    const last = close.flatMap(({ equation, cost }) => (cost <= justBefore ? equation : []));
    this.#atHand = new Set(last.flatMap((equation) => [...habitsOf(equation).stems]));
    this.#justGiven = new Set(last.flatMap(({ left }) => nameIn(left)?.stem ?? []));
    this.#sisters = new Set(
      close.flatMap(({ equation, tie }) =>
        tie === 'beside' || tie === 'fellow' ? (nameIn(equation.left)?.stem ?? []) : [],
      ),
    );
    const head = headOf(assertion.equations.at(-1)!);
    this.subject = head && nameIn(head)?.stem;
  }

  kinOf(stem: string): readonly Node[] {
    return this.#kin.get(stem) ?? this.#kin.set(stem, this.#findKin(stem)).get(stem)!;
  }

  /** Two names that one equation has side by side are two things. */
  #findKin(stem: string): Node[] {
    const letter = plainLetter(stem).replace(/\^.*/, '');
    const areKin = (other: string): boolean =>
      isValueOf(stem, other, stem === this.subject) ||
      (stem === this.subject && this.#atHand.has(other) && !this.#sisters.has(other) && isOtherValue(stem, other)) ||
      isValueOf(
        other,
        stem,
        other === this.subject || (stem !== this.subject && this.#justGiven.has(other) && !other.endsWith('_')),
      );
    return [...this.names].flatMap(([other, name]) =>
      other.includes(letter) && areKin(other) && !this.assertion.equations.some((claim) => hasBoth(claim, stem, other))
        ? name
        : [],
    );
  }

  naming(left: Node, right: Node): Premise {
    const key = `${keyOfPiece(left)} ${keyOfPiece(right)}`;
    const equation = this.#namings.get(key) ?? this.#namings.set(key, naming(left, right)).get(key)!;
    return { equation, pivot: equation.left, tie: 'beside' };
  }
}

export function hasBoth(equation: Equation, first: string, second: string): boolean {
  const { stems } = habitsOf(equation);
  return stems.has(first) && stems.has(second);
}
