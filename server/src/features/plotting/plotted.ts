import { inForceAt } from '../../definitions/inForce';
import { everyUnfolding } from '../../definitions/unfolding';
import { curveOf, type Curve } from '../../evaluate/curve';
import type { EvaluationOptions } from '../../evaluate/options';
import { makeNode, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { Places, Ruling } from '../compare';

/** Two formulas as functions of one variable. */
export interface Plotted {
  readonly trees: readonly [Node, Node];
  readonly curves: readonly [Curve, Curve];
  /** As the first formula names it. */
  readonly variable: string;
  /** The formulas' values, or for relations their left sides minus their right. */
  readonly shows: 'value' | 'difference';
  readonly options: EvaluationOptions;
}

/** What to draw of a formula: itself, what it gives for a name, as in y = x^2, or the difference of its sides. */
function drawable(tree: Node): { tree: Node; shows: Plotted['shows'] } | undefined {
  if (tree.op !== 'relation') return { tree, shows: 'value' };
  if (tree.args.length !== 2) return undefined;
  const [left, right] = tree.args as [Node, Node];
  const isName = ({ op }: Node): boolean =>
    op === 'call' || op === 'index' || (op === 'symbol' && freeVariables(tree).length > 1);
  if (isName(left) || isName(right)) return { tree: isName(left) ? right : left, shows: 'value' };
  return { tree: makeNode('add', '', [left, makeNode('neg', '', [right])]), shows: 'difference' };
}

/** The formulas with as few definitions put in as leave them one variable, and at least those that a match rests on. */
export function plottedOf(
  a: Node,
  b: Node,
  ruling: Ruling | undefined,
  places: Places | undefined,
): Plotted | undefined {
  const [first, second] = [drawable(a), drawable(b)];
  if (!first || !second || first.shows !== second.shows) return undefined;
  const [placeOfA, placeOfB] = [places?.a ?? places?.b, places?.b ?? places?.a];
  const [atA, atB] = [placeOfA, placeOfB].map((occurrence) => occurrence && inForceAt(places!.snapshot, occurrence));
  const assumptions = atA?.assumptions === atB?.assumptions ? atA?.assumptions : undefined;
  const options = { assumptions };

  const written = { a: first.tree, b: second.tree };
  const isRenamed = ruling?.verdict === 'renamed';
  const unfolded =
    atA && atB && !isRenamed
      ? everyUnfolding({ tree: written.a, lookUp: atA.lookUp }, { tree: written.b, lookUp: atB.lookUp })
      : [];
  const restsOnDefinitions = ruling?.verdict === 'equivalent' && Boolean(ruling.definitions?.length);
  const versions = [...(restsOnDefinitions ? [] : [written]), ...unfolded].flatMap(({ a, b }) => {
    const names = [freeVariables(a), freeVariables(b)];
    const [variable, other = variable] = names.flat();
    const curves =
      variable && names.every(({ length }) => length <= 1) ? [curveOf(a, options), curveOf(b, options)] : [];
    if (!variable || !curves[0] || !curves[1]) return [];
    const plotted: Plotted = { trees: [a, b], curves: [curves[0], curves[1]], variable, shows: first.shows, options };
    return [{ plotted, hasOneLetter: variable === other }];
  });
  return (versions.find(({ hasOneLetter }) => hasOneLetter) ?? versions[0])?.plotted;
}
