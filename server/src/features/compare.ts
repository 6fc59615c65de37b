import type { Definition } from '../definitions/definition';
import { judgeInPlace } from '../definitions/judgeInPlace';
import { judge } from '../equivalence/judge';
import type { Judgement } from '../equivalence/judgement';
import { agreeAtAPoint } from '../equivalence/onePoint';
import type { JudgeOptions } from '../equivalence/options';
import { restrictionsAmong, underConditions, type Restricted } from '../equivalence/sideConditions';
import { orderedKindsIn, withKinds } from '../evaluate/orderedKinds';
import type { Formula } from '../formula/formula';
import { treeHash } from '../formula/hash';
import type { Facts } from '../formula/letters/facts';
import { printLatex } from '../formula/print';
import { standardize } from '../formula/standardize';
import type { Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { likelyVerdict } from '../indexing/confirm';
import type { Model } from '../workspace/model';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { entryAt } from '../workspace/tables';
import { flawOf } from './flaws';

export interface Ruling extends Judgement {
  /** Those that were substituted; only for formulas that have a place. */
  readonly definitions?: readonly Definition[];
}

export interface Comparison extends Ruling {
  /** FSCMGNN's probability of equivalence; `null` without the model. */
  readonly score: number | null;
  readonly standardized: { readonly a: string; readonly b: string };
}

/** Where the formulas stand, so that the definitions and assumptions in force there count. */
export interface Places {
  readonly snapshot: Snapshot;
  readonly a?: Occurrence;
  readonly b?: Occurrence;
  /** What holds of both, where the text before them is theirs alone. */
  readonly facts?: Facts;
}

/** What a verdict is about. */
export interface Statement extends Restricted {
  /** What `flawOf` gave. */
  readonly flaw?: string;
}

interface Means {
  readonly model: Model | undefined;
  readonly places?: Places;
}

async function scoreOf(a: Node, b: Node, { model, places }: Means): Promise<number | null> {
  return (await model?.score([[a, b, agreeAtAPoint(a, b, places?.facts)]]))?.[0] ?? null;
}

function statementsOf(a: Formula, b: Formula, places?: Places): [Statement, Statement] {
  return withOrderKept(a, b, places?.facts).map(statementOf) as [Statement, Statement];
}

async function rulingOn(
  a: Statement,
  b: Statement,
  score: () => Promise<number | null>,
  means: Means,
): Promise<Ruling> {
  return refusalOf(a, b) ?? underConditions(await onTrees(a.tree, b.tree, score, means), a, b);
}

/**
 * The verdict of the command and of the compare view. A search confirms each match by the same two steps.
 * The model is asked only where evaluation cannot decide.
 */
export function verdictOn(a: Formula, b: Formula, model?: Model, places?: Places): Promise<Ruling> {
  const [first, second] = statementsOf(a, b, places);
  return rulingOn(first, second, () => scoreOf(first.tree, second.tree, { model, places }), { model, places });
}

/** The same with all else that the command prints. */
export async function compare(a: Formula, b: Formula, model?: Model, places?: Places): Promise<Comparison> {
  const [first, second] = statementsOf(a, b, places);
  // It is asked for first, so that the model's thread works while the verdict is worked out.
  const score = scoreOf(first.tree, second.tree, { model: refusalOf(first, second) ? undefined : model, places });
  const ruling = await rulingOn(first, second, () => score, { model, places });
  return { ...ruling, score: await score, standardized: { a: printLatex(first.tree), b: printLatex(second.tree) } };
}

/** One formula may show that a letter is no number, after the other has been sorted as if it were. */
export function withOrderKept(a: Formula, b: Formula, facts: Facts | undefined): Formula[] {
  const kinds = a.status === 'failed' || b.status === 'failed' ? undefined : orderedKindsIn([a.tree, b.tree], facts);
  return [a, b].map((formula) =>
    kinds?.size ? { ...formula, standardized: standardize(withKinds(formula.tree, kinds)) } : formula,
  );
}

function statementOf(formula: Formula): Statement {
  return { tree: formula.standardized, restrictions: restrictionsAmong(formula.conditions), flaw: flawOf(formula) };
}

/**
 * Evaluation decides where it can, and tries a likely pair again with the renamings that the model's attention suggests.
 * Where it cannot, the model's word stands, with `model` as its evidence.
 */
export async function onTrees(
  a: Node,
  b: Node,
  score: () => Promise<number | null> | number | null,
  means: Means,
): Promise<Ruling> {
  const { model, places } = means;
  const evaluated = (hints?: JudgeOptions['hints']): Ruling => {
    const ruled = (renaming: boolean): Ruling => {
      const options = { renaming, thorough: true, hints, facts: places?.facts };
      return places
        ? judgeInPlace(places.snapshot, { tree: a, occurrence: places.a }, { tree: b, occurrence: places.b }, options)
        : judge(a, b, options);
    };
    const ruling = ruled(true);
    return places && exchangesDeclared(ruling, places) ? ruled(false) : ruling;
  };
  const first = evaluated();
  // The model has not read the text, which may relate the symbols in any way.
  if (
    first.verdict !== 'unknown' ||
    !model ||
    places?.facts?.statements.length ||
    !(await model.isLikely(await score()))
  )
    return first;
  const second = evaluated(await model.hintsFor(a, b));
  return (second.verdict === 'unknown' ? likelyVerdict(a, b, second) : undefined) ?? second;
}

/** Where both formulas stand at one place, a letter that the text has declared there cannot stand in for another. */
function exchangesDeclared({ renaming = {} }: Ruling, { snapshot, a, b, facts }: Places): boolean {
  if (!a || a !== b) return false;
  const stated = facts?.statements.flatMap(freeVariables) ?? [];
  if (Object.entries(renaming).some((names) => names.some((name) => stated.includes(name)))) return true;
  return Object.entries(renaming).some((names) =>
    names.every((name) => entryAt(snapshot, a, name)?.source === 'declared'),
  );
}

/** The verdict on two statements, given that on their trees. */
export function asStated(ofTrees: Ruling, a: Statement, b: Statement): Ruling {
  return refusalOf(a, b) ?? underConditions(ofTrees, a, b);
}

/** Of a formula with a flaw, nothing can be said but that another is a copy of it. */
function refusalOf(a: Statement, b: Statement): Judgement | undefined {
  const flaw = a.flaw ?? b.flaw;
  const isCopy = (): boolean => a.flaw === b.flaw && a.tree.op !== 'fragment' && treeHash(a.tree) === treeHash(b.tree);
  if (!flaw || isCopy()) return undefined;
  const reason = `the ${a.flaw ? 'first' : 'second'} formula could not be read: ${flaw}`;
  return { verdict: 'unknown', evidence: 'none', reason };
}
