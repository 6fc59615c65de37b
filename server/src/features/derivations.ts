import type { Move } from '../derivations/argument';
import { byPlace, type Place } from '../document/place';
import type { ClaimReport, ClaimState } from '../findings/claimReports';
import { printLatex } from '../formula/print';
import { makeNode, signsOf } from '../formula/tree';
import { labelOf, placeOf } from '../workspace/occurrence';
import type { Report } from './check';

/** One link of a formula in the graph. */
export interface GraphClaim {
  readonly latex: string;
  readonly state: ClaimState;
  /** How it follows or why it was not checked, in an author's words. */
  readonly reason?: string;
  readonly move?: Move;
  /** The formulas that it follows from, as positions among the nodes. */
  readonly premises: readonly number[];
}

export interface GraphNode extends Place {
  readonly label?: string;
  readonly latex: string;
  /** None for a formula in running text that is only a premise. */
  readonly claims: readonly GraphClaim[];
}

/** Every formula that makes a claim or is a premise of one, in path order and then document order. */
export function derivationGraph({ claims }: Report): GraphNode[] {
  const premises = [...claims.values()].flat().flatMap((claim) => claim.premises ?? []);
  const placed = [...new Set([...claims.keys(), ...premises])]
    .map((occurrence) => ({ occurrence, place: placeOf(occurrence) }))
    .sort((a, b) => byPlace(a.place, b.place));
  const positions = new Map(placed.map(({ occurrence }, at) => [occurrence, at]));
  return placed.map(({ occurrence, place }) => {
    const { tree } = occurrence.formula;
    const claimOf = ({ left, right, state, reason, move, premises = [] }: ClaimReport): GraphClaim => ({
      latex: printLatex(makeNode('relation', signsOf(tree)[tree.args.indexOf(right) - 1]!, [left, right])),
      state,
      reason,
      move,
      premises: premises.map((premise) => positions.get(premise)!),
    });
    return {
      ...place,
      label: labelOf(occurrence),
      latex: printLatex(tree),
      claims: (claims.get(occurrence) ?? []).map(claimOf),
    };
  });
}
