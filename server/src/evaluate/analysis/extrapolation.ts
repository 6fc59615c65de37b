import { doubles, estimate, type Estimate } from '../numbers/doubles';

/** Each step must be at most this share of the one before: extrapolation would also give a divergent sequence a value. */
const contraction = 0.9;
/** An extrapolated value is off by more than its last changes suggest. */
const caution = 4;
const settled = 1e-9;

/** Wynn's epsilon algorithm: the limit of a sequence whose error is a sum of geometric ones. */
export class Extrapolation {
  readonly #terms: number[] = [];
  readonly #limits: number[] = [];
  #diagonal: number[] = [];
  #largest = 0;
  #best = doubles.blurred;

  /** The best estimate so far; blurred until the sequence is seen to converge. */
  get limit(): Estimate {
    return this.#best;
  }

  add(term: Estimate): void {
    this.#terms.push(term.value);
    this.#largest = Math.max(this.#largest, Math.abs(term.value));
    this.#limits.push(this.#accelerate(term.value));
    if (this.#terms.length < 4) return;
    if (!this.#isContracting(term.error)) {
      this.#best = doubles.blurred;
      return;
    }
    const value = this.#limits.at(-1)!;
    const grain = this.#largest || 1;
    const error =
      caution * (Math.abs(value - this.#limits.at(-2)!) + Math.abs(value - this.#limits.at(-3)!) + term.error);
    if (error < this.#best.error) this.#best = estimate(value, error, grain);
    // A sequence that outruns every geometric one needs no help.
    const rest = caution * (Math.abs(term.value - this.#terms.at(-2)!) + term.error);
    if (rest < Math.min(this.#best.error, settled * grain)) this.#best = estimate(term.value, rest, grain);
  }

  #isContracting(noise: number): boolean {
    const terms = this.#terms;
    const middle = terms.at(-2)!;
    return Math.abs(terms.at(-1)! - middle) <= contraction * Math.abs(middle - terms.at(-3)!) + caution * noise;
  }

  #accelerate(term: number): number {
    const previous = this.#diagonal;
    const diagonal = [term];
    for (let k = 0; k < previous.length; k++) {
      const gap = diagonal[k]! - previous[k]!;
      if (Math.abs(gap) <= caution * Number.EPSILON * Math.abs(diagonal[k]!)) break;
      diagonal.push((k > 0 ? previous[k - 1]! : 0) + 1 / gap);
    }
    this.#diagonal = diagonal;
    return diagonal.at(diagonal.length % 2 === 0 ? -2 : -1)!;
  }
}
