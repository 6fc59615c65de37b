import { sortOf, type Case, type Sort } from './doubts/doubt';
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

const heaviestFirst = new Map(
  Object.entries(scales).map(([sort, { weights }]) => [
    sort,
    doubtsAbout(sort as Sort)
      .filter(([reason]) => weights[reason])
      .sort(([a], [b]) => weights[b]! - weights[a]!),
  ]),
);

export interface Weighed {
  readonly creditLeft: number;
  /** The heaviest doubt that applies. */
  readonly doubt: string | undefined;
}

/** It stops as soon as less than `least` is left, since some doubts are costly to ask. */
export function weighed(at: Case, least: number): Weighed {
  const scale = scales[sortOf(at)];
  if (!scale) return { creditLeft: Infinity, doubt: undefined };
  let creditLeft = scale.credit;
  let doubt: string | undefined;
  for (const [reason, applies] of heaviestFirst.get(sortOf(at))!) {
    if (creditLeft < least) break;
    if (!applies(at)) continue;
    doubt ??= reason;
    creditLeft -= scale.weights[reason]!;
  }
  return { creditLeft, doubt };
}
