import { LRUCache } from 'lru-cache';
import { attempt } from '../../evaluate/budget';
import { contains, unsigned, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { inLinks, isStatement } from '../links';
import { precedencesIn, type Precedence } from './order';
import type { Quantity } from './quantities';
import { Rendering, surveyOf, type Reading, type Survey } from './rendering';
import type { Value } from './state';

/** One reading of a formula, ready for stand-ins. */
export interface Statement {
  /** Its relation, which never points backwards. An expression has none. */
  readonly sign: string;
  /** The terms of each side. An expression has one side. */
  readonly sides: readonly (readonly Value[])[];
  readonly quantities: readonly Quantity[];
  /** Few searches get far enough to ask. */
  readonly precedences: () => readonly Precedence[];
  /** Equal for statements whose quantities can be paired. */
  readonly outline: string;
  /** Operations for one value of it. */
  readonly work: number;
}

const readings: readonly Reading[] = [false, true].flatMap((multiplies) =>
  [false, true].map((hasLabels) => ({ hasLabels, multiplies })),
);

/** Readings are many times the size of their tree, so only those of the latest are kept. */
const latest = new LRUCache<Node, readonly Statement[]>({ max: 1000 });

/** Its different readings, the closest first. There are none for a chain, or for notation that has no stand-in. */
export function readingsOf(tree: Node): readonly Statement[] {
  let all = latest.get(tree);
  if (!all) latest.set(tree, (all = readAll(tree)));
  return all;
}

function readAll(tree: Node): readonly Statement[] {
  if (isStatement(tree) && !(tree.op === 'relation' && tree.args.length === 2)) return [];
  const survey = surveyOf(tree);
  const all = readings
    .filter(
      ({ hasLabels, multiplies }) =>
        (!hasLabels || contains(tree, hasScript)) && (!multiplies || contains(tree, mayMultiply)),
    )
    .flatMap((reading) =>
      attempt(
        () => read(survey, reading),
        () => [],
      ),
    );
  const isSame = (a: Statement, b: Statement): boolean => a.outline === b.outline && a.work === b.work;
  return all.filter((statement, i) => all.findIndex((other) => isSame(statement, other)) === i);
}

function read(survey: Survey, reading: Reading): Statement[] {
  const { tree } = survey;
  const { name, args } = tree.op === 'relation' ? forwards(tree) : { name: '', args: [tree] };
  if (args.some(({ op }) => op === 'blank')) return [];
  const rendering = new Rendering(survey, reading);
  const sides = args.map((side) => rendering.valuesOf(side.op === 'add' && !hasEllipsis(side) ? side.args : [side]));
  const { work, quantities } = rendering;
  if (work > evaluationLimits.standInValueWork) return [];
  const sign = /^(?:\\equiv|:=|=:|\\overset.*\{=\})$/.test(name) ? '=' : name;
  const outline = `${sign} ${quantities.all
    .map(({ arity }) => arity)
    .sort()
    .join()}`;
  let found: readonly Precedence[] | undefined;
  const precedences = (): readonly Precedence[] => (found ??= precedencesIn(rendering));
  return [{ sign, sides, quantities: quantities.all, precedences, outline, work }];
}

function hasScript({ op, name }: Node): boolean {
  return op === 'index' || name.includes('_') || name.startsWith('^');
}

function mayMultiply({ op, name }: Node): boolean {
  return op === 'call' || name === 'I';
}

function hasEllipsis({ args }: Node): boolean {
  return args.some((arg) => unsigned(arg).name === '\\dots');
}

function forwards(relation: Node): Node {
  const link = inLinks(relation);
  return link.op === 'relation' ? link : relation;
}
