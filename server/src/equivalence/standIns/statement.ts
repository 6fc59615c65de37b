import { attempt } from '../../evaluate/budget';
import { contains, unsigned, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { inLinks, isStatement } from '../links';
import { precedencesIn, type Precedence } from './order';
import type { Quantity } from './quantities';
import { Rendering, type Reading } from './rendering';
import type { Value } from './state';

/** One reading of a formula, ready for stand-ins. */
export interface Statement {
  /** Its relation, which never points backwards. An expression has none. */
  readonly sign: string;
  /** The terms of each side. An expression has one side. */
  readonly sides: readonly (readonly Value[])[];
  readonly quantities: readonly Quantity[];
  readonly precedences: readonly Precedence[];
  /** Equal for statements whose quantities can be paired. */
  readonly outline: string;
  /** Operations for one value of it. */
  readonly work: number;
}

const readings: readonly Reading[] = [false, true].flatMap((multiplies) =>
  [false, true].map((hasLabels) => ({ hasLabels, multiplies })),
);

/** Its different readings, the closest first. There are none for a chain, or for notation that has no stand-in. */
export const readingsOf = query((tree: Node): readonly Statement[] => {
  const all = readings
    .filter(
      ({ hasLabels, multiplies }) =>
        (!hasLabels || contains(tree, hasScript)) && (!multiplies || contains(tree, mayMultiply)),
    )
    .flatMap((reading) =>
      attempt(
        () => read(tree, reading),
        () => [],
      ),
    );
  const isSame = (a: Statement, b: Statement): boolean => a.outline === b.outline && a.work === b.work;
  return all.filter((statement, i) => all.findIndex((other) => isSame(statement, other)) === i);
});

function read(tree: Node, reading: Reading): Statement[] {
  const isRelation = tree.op === 'relation' && tree.args.length === 2;
  if (isStatement(tree) && !isRelation) return [];
  const { name, args } = isRelation ? forwards(tree) : { name: '', args: [tree] };
  if (args.some(({ op }) => op === 'blank')) return [];
  const rendering = new Rendering(tree, reading);
  const sides = args.map((side) => rendering.valuesOf(side.op === 'add' && !hasEllipsis(side) ? side.args : [side]));
  const { work, quantities } = rendering;
  if (work > evaluationLimits.standInValueWork) return [];
  const sign = /^(?:\\equiv|:=|=:|\\overset.*\{=\})$/.test(name) ? '=' : name;
  const outline = `${sign} ${quantities.all
    .map(({ arity }) => arity)
    .sort()
    .join()}`;
  return [{ sign, sides, quantities: quantities.all, precedences: precedencesIn(rendering), outline, work }];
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
