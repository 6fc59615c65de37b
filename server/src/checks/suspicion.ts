import type { Claim } from '../claims/claim';
import type { Mismatch } from '../claims/steps/step';
import type { Definition, Setting } from '../definitions/definition';
import type { Evidence } from '../equivalence/judgement';
import type { Display } from '../indexing/displays';
import type { Span } from '../tex/token';
import type { Occurrence } from '../workspace/occurrence';
import type { Dispute } from './conflicts/dispute';
import type { Miscopy } from './copies/miscopies';
import type { Break } from './derivations/breaks';
import type { Imbalance, NewExponent } from './dimensions/mendings';
import type { Outvoted } from './dimensions/outvoting';
import type { Flaw } from './forms/flaw';
import type { Habit } from './forms/workmanship';
import type { IndexSlip } from './indices/slip';
import type { Balance } from './indices/tensors';
import type { Repair } from './repairs/edits';
import type { Misshapen } from './shapes/misshapen';
import type { Misquote } from './standard/misquote';
import type { Slip } from './steps/slip';
import type { Stray } from './strays/rivals';
import type { BrokenPattern } from './strays/sisters';

/** Replaces a span that counts from the start of the region's source. It may reach the delimiters. */
export interface SourceEdit extends Span {
  readonly newText: string;
}

export interface SourceFix {
  readonly title: string;
  readonly edits: readonly SourceEdit[];
}

export interface Related {
  readonly occurrence: Occurrence;
  readonly span?: Span;
  readonly message: string;
}

/** What a check found, with its evidence. */
export interface Suspicion {
  readonly occurrence: Occurrence;
  /** In the region's source; by default the whole formula. */
  readonly span?: Span;
  readonly evidence: Evidence;
  /** The other places that it rests on, the first occurrence first. */
  readonly related: readonly Related[];
  /** Only for two expressions that were meant to agree and do not. */
  readonly disagreement?: Disagreement;
  /** Only for a formula that does not fit the notation around it. */
  readonly misfit?: Misfit;
  /** Its message in plain text, and its fix. It is asked only if the judge has no doubt. */
  describe(): { readonly message: string; readonly fix?: SourceFix; readonly span?: Span };
  /** The edits to other formulas that would do as well. One that several suspicions ask for is the slip. */
  rivals?(): readonly Rival[];
}

/** An edit to a premise. */
export interface Rival {
  readonly occurrence: Occurrence;
  /** The side that is edited. */
  readonly span: Span;
  /** Equal for edits with the same result. */
  readonly becomes: string;
  readonly fix: SourceFix | undefined;
  /** A counterexample, as it reads at the premise. */
  readonly values: string;
}

/** What the judge weighs of two expressions that disagree, by what the later one is held against. */
export type Disagreement =
  | { readonly with: 'neighbour'; readonly claim: Claim; readonly mismatch: Mismatch; readonly slip: Slip }
  | { readonly with: 'premises'; readonly found: Break }
  | { readonly with: 'copy'; readonly miscopy: Miscopy }
  | { readonly with: 'look-alike'; readonly earlier: Display; readonly later: Display; readonly repair: Repair }
  | ({ readonly with: 'definitions'; readonly claim: Claim; readonly setting: Setting } & Disputed)
  | ({ readonly with: 'earlier result'; readonly earlier: Occurrence } & Disputed)
  | ({ readonly with: 'answer'; readonly end: Occurrence } & Disputed)
  | ({ readonly with: 'limit'; readonly isNumber: boolean } & Disputed);

/** What the judge weighs of a slip that is seen without evaluation. */
export type Misfit =
  | { readonly of: 'stray'; readonly stray: Stray }
  /** It speaks for itself. */
  | { readonly of: 'plain' }
  | { readonly of: 'shape'; readonly misshapen: Misshapen }
  | {
      readonly of: 'dimension';
      readonly outvoted: Outvoted;
      readonly imbalance: Imbalance;
      readonly exponents: readonly NewExponent[];
      readonly factors: readonly string[];
    }
  | { readonly of: 'standard'; readonly misquote: Misquote }
  | { readonly of: 'pattern'; readonly pattern: BrokenPattern }
  | { readonly of: 'form'; readonly flaw: Flaw; readonly habit: Habit | undefined }
  | { readonly of: 'index'; readonly slip: IndexSlip; readonly balance: Balance | undefined };

interface Disputed {
  readonly dispute: Dispute;
  readonly used: readonly Definition[];
}
