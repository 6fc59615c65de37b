import type { Comparison } from '../../server/src/lsp/protocol';
import type { Picture } from '../typeset';

export type Side = 'a' | 'b';
export const sides: readonly Side[] = ['a', 'b'];

export interface Illustration {
  /** A picture for each whole formula in the comparison that could be typeset, by its LaTeX. */
  readonly pictures: readonly (readonly [string, Picture])[];
  /** Each symbol's name and node's label as Unicode, by its LaTeX. */
  readonly previews: readonly (readonly [string, string])[];
}

export type ToView =
  | { readonly kind: 'formulas'; readonly formulas: Record<Side, { latex: string; where?: string }> }
  | { readonly kind: 'comparison'; readonly comparison: Comparison; readonly illustration: Illustration }
  | { readonly kind: 'failure'; readonly reason: string };

export type FromView =
  | { readonly kind: 'ready' }
  | { readonly kind: 'edit'; readonly side: Side; readonly latex: string }
  | { readonly kind: 'open'; readonly side: Side };
