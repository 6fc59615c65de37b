/** A point at which two formulas disagree, with the value of each, in numbers that can be checked by hand. */
export interface Counterexample {
  readonly at: Readonly<Record<string, string>>;
  readonly a: string;
  readonly b: string;
}

/** What evaluation says of two expressions, with their variables taken as named. */
export type Outcome =
  | { readonly kind: 'equal' }
  | {
      readonly kind: 'unequal';
      readonly counterexample: Counterexample;
      /** They disagree only where a variable is negative. */
      readonly agreeWhenPositive: boolean;
      /** The disagreement rests on values made up for an unknown function, an indexed symbol or an operator. */
      readonly invented: boolean;
      /** Whatever was made up is really arbitrary. If not, as for a unit or an ellipsis, this refutes nothing. */
      readonly conclusive: boolean;
    }
  | { readonly kind: 'unknown'; readonly reason: string };

export interface Explanation {
  readonly counterexample?: Counterexample;
  readonly agreeWhenPositive?: boolean;
  /** The counterexample's values are those of the derivatives, since an indefinite integral has none. */
  readonly isOfDerivatives?: boolean;
  /** The values leave out a remainder, which is too small to cover their difference. */
  readonly isOfExpansion?: boolean;
}

/** An outcome whose explanation is worked out only on request, since most comparisons are never shown. */
export type Decision =
  | { readonly kind: 'equal' }
  | {
      readonly kind: 'unequal';
      readonly conclusive: boolean;
      /** Why it is not conclusive. */ readonly doubt?: string;
      readonly explain: () => Explanation;
    }
  | { readonly kind: 'unknown'; readonly reason: string };

export const equal: Decision = { kind: 'equal' };

export function unknown(reason: string): { readonly kind: 'unknown'; readonly reason: string } {
  return { kind: 'unknown', reason };
}

export const uncomputed = 'it depends on notation whose value cannot be computed';

export const beyondRemainder = 'Their difference shrinks more slowly than the remainder, which these values leave out.';

export const onlyIfConstant = 'they agree only if a symbol under a derivative or an integral is a constant';
