import { judge } from '../equivalence/judge';
import type { Judgement } from '../equivalence/judgement';
import type { JudgeOptions } from '../equivalence/options';
import { underConditions } from '../equivalence/sideConditions';
import type { Formula } from '../formula/formula';
import { printLatex } from '../formula/print';
import { noSymbolRoles, type SymbolRoles } from '../settings/symbolRoles';
import { likelyVerdict } from '../workspace/confirm';
import type { Definition } from '../workspace/definitions/definition';
import { judgeInPlace } from '../workspace/definitions/judgeInPlace';
import type { Model } from '../workspace/model';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';

export interface Comparison extends Judgement {
  /** FSCMGNN's probability of equivalence; `null` without the model. */
  readonly score: number | null;
  readonly standardized: { readonly a: string; readonly b: string };
  /** Those that were substituted; only for formulas that have a place. */
  readonly definitions?: readonly Definition[];
}

/** Where the formulas stand, so that the definitions and assumptions in force there count. */
export interface Places {
  readonly snapshot: Snapshot;
  readonly a?: Occurrence;
  readonly b?: Occurrence;
}

/**
 * Evaluation decides where it can, and tries a likely pair again with the renamings that the model's attention suggests.
 * Where it cannot, the model's word stands, with `model` as its evidence.
 */
export async function compare(
  a: Formula,
  b: Formula,
  model?: Model,
  roles: SymbolRoles = noSymbolRoles,
  places?: Places,
): Promise<Comparison> {
  const isReadable = a.status !== 'failed' && b.status !== 'failed';
  const scoring = isReadable ? model?.score([[a.standardized, b.standardized]]) : undefined;
  const options = { renaming: true, thorough: true, roles };
  let judgement = isReadable ? evaluated(a, b, options, places) : unreadable(a, b);
  const score = (await scoring)?.[0] ?? null;
  let isLikely = judgement.verdict === 'unknown' && (await model?.isLikely(score));
  if (model && isLikely) {
    judgement = evaluated(a, b, { ...options, hints: await model.hintsFor(a.standardized, b.standardized) }, places);
    isLikely = judgement.verdict === 'unknown';
  }
  return {
    ...((isLikely ? likelyVerdict(a.standardized, b.standardized) : undefined) ?? judgement),
    score,
    standardized: { a: printLatex(a.standardized), b: printLatex(b.standardized) },
  };
}

function evaluated(a: Formula, b: Formula, options: JudgeOptions, places: Places | undefined): Judgement {
  const first = { tree: a.standardized, occurrence: places?.a };
  const judgement = places
    ? judgeInPlace(places.snapshot, first, { tree: b.standardized, occurrence: places.b }, options)
    : judge(a.standardized, b.standardized, options);
  return underConditions(judgement, a.conditions, b.conditions);
}

function unreadable(a: Formula, b: Formula): Judgement {
  const [which, { problem }] = a.status === 'failed' ? ['first', a] : ['second', b];
  return { verdict: 'unknown', evidence: 'none', reason: `the ${which} formula could not be read: ${problem}` };
}
