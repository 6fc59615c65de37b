import { habitsOf } from '../evaluate/sketch/habits';
import { keyOfPiece, nameIn } from '../evaluate/sketch/names';
import { plainLetter } from '../formula/parts';
import type { Node } from '../formula/tree';
import { perText } from '../query/perText';
import type { Premise } from './argument';
import type { Assertion } from './assertion';
import { headOf, namesOf, type Equation } from './equation';
import { profileOf } from './profile';
import type { Candidate, Sources } from './sources';
import { isOtherValue, isValueOf, naming, restingFormOf } from './variants';

/** The cost up to which a candidate stands in the sentence of a claim, or in a display just before. */
const justBefore = 1.2;

/** Taking one name for another is a guess. */
export const costOfNaming = 1;

const letterOfStem = perText((stem) => plainLetter(stem).replace(/\^.*/, ''));

const noKin: readonly Node[] = [];

/** Says which names around a claim may stand for one another, as `q^*` does for `q`. */
export class Kinship {
  /** The stem that the claim is about. */
  readonly subject: string | undefined;
  readonly #close: readonly Candidate[];
  /** The equations of the claim and those close to it, and their stems. */
  readonly #nearby: Equation[];
  readonly #stems: string[] = [];
  readonly #kin = new Map<string, readonly Node[]>();
  #namings: Map<string, Equation> | undefined;

  constructor(
    private readonly assertion: Assertion,
    { close, cues }: Sources,
  ) {
    this.#close = close;
    const nearby = (this.#nearby = assertion.equations.slice());
    for (const { equation } of close) nearby.push(equation);
    if (cues.rest) nearby.push(...nearby.flatMap(restingFormOf));
    for (const equation of nearby)
      for (const stem of profileOf(equation).stems) if (!this.#stems.includes(stem)) this.#stems.push(stem);
    const head = headOf(assertion.equations.at(-1)!);
    this.subject = head && nameIn(head)?.stem;
  }

  /** As the claim, or else the premise closest to it, writes it. */
  nameOf(stem: string): Node | undefined {
    for (const equation of this.#nearby) {
      const name = profileOf(equation).has(stem) ? namesOf(equation).find(([other]) => other === stem) : undefined;
      if (name) return name[1];
    }
    return undefined;
  }

  kinOf(stem: string): readonly Node[] {
    let kin = this.#kin.get(stem);
    if (!kin) this.#kin.set(stem, (kin = this.#findKin(stem)));
    return kin;
  }

  #findKin(stem: string): readonly Node[] {
    const letter = letterOfStem(stem);
    let kin = noKin;
    for (const other of this.#stems) {
      // One of the two needs a mark.
      if (other.length + stem.length < 4 || other === stem || !other.includes(letter)) continue;
      // Two names that one equation has side by side are two things.
      const areKin = this.#areKin(stem, other) && !this.assertion.equations.some((each) => hasBoth(each, stem, other));
      const name = areKin && this.nameOf(other);
      if (name) kin = [...kin, name];
    }
    return kin;
  }

  #areKin(stem: string, other: string): boolean {
    const { subject } = this;
    if (isValueOf(stem, other, stem === subject)) return true;
    if (stem === subject && isOtherValue(stem, other) && this.#isAtHand(other) && !this.#isSister(other)) return true;
    return (
      isValueOf(other, stem, other === subject) ||
      (stem !== subject && isValueOf(other, stem, true) && !other.endsWith('_') && this.#isJustGiven(other))
    );
  }

  #isAtHand(stem: string): boolean {
    return this.#close.some(({ profile, cost }) => cost <= justBefore && profile.has(stem));
  }

  #isJustGiven(stem: string): boolean {
    return this.#close.some(({ equation, cost }) => cost <= justBefore && nameIn(equation.left)?.stem === stem);
  }

  /** What is given a value side by side with the claim is another thing. */
  #isSister(stem: string): boolean {
    return this.#close.some(
      ({ equation, tie }) => (tie === 'beside' || tie === 'fellow') && nameIn(equation.left)?.stem === stem,
    );
  }

  naming(left: Node, right: Node): Premise {
    const [namings, key] = [
      (this.#namings ??= new Map<string, Equation>()),
      `${keyOfPiece(left)} ${keyOfPiece(right)}`,
    ];
    const equation = namings.get(key) ?? namings.set(key, naming(left, right)).get(key)!;
    return { equation, tie: 'beside', pivot: equation.left };
  }
}

export function hasBoth(equation: Equation, first: string, second: string): boolean {
  const { stems } = habitsOf(equation);
  return stems.has(first) && stems.has(second);
}
