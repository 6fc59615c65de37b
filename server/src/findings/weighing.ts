import type { Case, Sort } from './doubts/doubt';
import { sortOf } from './doubts/doubt';
import { doubtsAbout } from './doubts/registry';
import trained from './weights.json';

/** A suspicion starts with the credit of its sort, and each doubt that applies takes its weight away. */
export interface Scale {
  readonly credit: number;
  readonly weights: Readonly<Record<string, number>>;
}

const scales: Readonly<Partial<Record<Sort, Scale>>> = trained;

const heaviestFirst = new Map(
  Object.entries(scales).map(([sort, { weights }]) => [
    sort,
    doubtsAbout(sort as Sort)
      .filter(([reason]) => weights[reason])
      .sort(([a], [b]) => weights[b]! - weights[a]!),
  ]),
);

/** The heaviest doubt, if those that apply outweigh the credit of a suspicion and some `allowance` beyond it. */
export function outweighing(at: Case, allowance = 0): string | undefined {
  const scale = scales[sortOf(at)];
  if (!scale) return undefined;
  let left = scale.credit + allowance;
  let heaviest: string | undefined;
  for (const [reason, applies] of heaviestFirst.get(sortOf(at))!) {
    if (!applies(at)) continue;
    heaviest ??= reason;
    if ((left -= scale.weights[reason]!) < 0) return heaviest;
  }
  return undefined;
}
