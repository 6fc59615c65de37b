import { sortOf, type Case, type Doubt, type Sort } from './doubts/doubt';
import { doubtsOfDerivations } from './doubts/ofNeighbours';
import { doubtsAbout } from './doubts/registry';
import trained from './weights.json';

/** A suspicion starts with the credit of its sort, and each doubt that applies takes its weight away. */
export interface Scale {
  readonly credit: number;
  readonly weights: Readonly<Record<string, number>>;
}

/** Credits are log odds. A suspicion with none left is dropped, and one with less than this is a note and no warning. */
export const creditOfWarning = 3;

const scales: Readonly<Partial<Record<Sort, Scale>>> = trained;

interface Weighty {
  readonly reason: string;
  readonly applies: Doubt<Sort>[1];
  readonly weight: number;
}

const dearReasons = new Set(doubtsOfDerivations.map(([reason]) => reason));

/** The heaviest come first. The dear ones wait until the others have left a need for them, unless an author reads the reason. */
function inOrder(sort: Sort, { weights }: Scale): Weighty[] {
  const waits = ({ reason }: Weighty): number => Number(sort !== 'neighbour' && dearReasons.has(reason));
  return doubtsAbout(sort)
    .map(([reason, applies]) => ({ reason, applies, weight: weights[reason] ?? 0 }))
    .filter(({ weight }) => weight !== 0)
    .sort((a, b) => waits(a) - waits(b) || b.weight - a.weight);
}

const ordered = new Map(Object.entries(scales).map(([sort, scale]) => [sort, inOrder(sort as Sort, scale)]));

export interface Weighed {
  readonly creditLeft: number;
  /** The heaviest doubt that was seen to apply. */
  readonly doubt: string | undefined;
}

/** It stops as soon as less than `least` is left, since some doubts are costly to ask. */
export function weighed(at: Case, least: number): Weighed {
  const scale = scales[sortOf(at)];
  if (!scale) return { creditLeft: Infinity, doubt: undefined };
  let creditLeft = scale.credit;
  let heaviest: Weighty | undefined;
  for (const doubt of ordered.get(sortOf(at))!) {
    if (creditLeft < least) break;
    if (!doubt.applies(at)) continue;
    if (!heaviest || doubt.weight > heaviest.weight) heaviest = doubt;
    // Weights are in hundredths, and their sum must not turn on their order.
    creditLeft = Math.round(100 * (creditLeft - doubt.weight)) / 100;
  }
  return { creditLeft, doubt: heaviest?.reason };
}
