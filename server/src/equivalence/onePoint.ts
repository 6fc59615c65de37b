import { attempt } from '../evaluate/budget';
import type { EvaluationOptions } from '../evaluate/options';
import { Pair } from '../evaluate/pair';
import { kindOf } from '../formula/kinds';
import type { Facts } from '../formula/letters/facts';
import { withTraitsOf } from '../formula/letters/marks';
import { hasResearchNotation } from '../formula/letters/research';
import { contains, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { otherInterpretations } from './interpretations';

/** Values closer than this differ by rounding, or by the error of a quadrature. */
const negligibleGap = 1e-6;

function gapOfSides(a: Node, b: Node, options: EvaluationOptions): number | undefined {
  const readings = [
    options,
    ...otherInterpretations([a, b], options).map((other) => ({ ...options, ...other.options })),
  ];
  const gaps = readings.flatMap(
    (reading) =>
      attempt(
        () => new Pair(a, b, reading).gap(),
        () => undefined,
      ) ?? [],
  );
  return gaps.length > 0 ? Math.min(...gaps) : undefined;
}

function isBeyondNumbers(tree: Node): boolean {
  return hasResearchNotation(tree) || contains(tree, (node) => kindOf(node) !== 'scalar');
}

/**
 * Whether two expressions agree at one point, with a value of its own kind for each matrix, field and
 * random variable. The model's own samples take them all for numbers, so it is given this too. It is undefined
 * for plain numbers, and where other letters may be the reason for a difference.
 */
export function agreeAtAPoint(first: Node, second: Node, facts?: Facts): boolean | undefined {
  const trees = [withTraitsOf(second, first), withTraitsOf(first, second)] as const;
  if (trees.some(({ op }) => op === 'relation') || !(facts?.statements.length || trees.some(isBeyondNumbers)))
    return undefined;
  const gap = gapOfSides(...trees, { facts });
  const [fewer, more] = trees.map(freeVariables).sort((x, y) => x.length - y.length) as [string[], string[]];
  if (gap === undefined) return undefined;
  return gap < negligibleGap || (fewer.every((name) => more.includes(name)) ? false : undefined);
}
