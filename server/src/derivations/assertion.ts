import type { Link } from '../claims/link';
import { writtenSize } from '../claims/steps/sides';
import { stemsIn } from '../evaluate/sketch/names';
import type { Formula } from '../formula/formula';
import type { Node } from '../formula/tree';
import { query } from '../query/query';
import { equationBetween, isHead, isRelation, makeEquation, type Equation } from './equation';

/** One link of a formula, as something that may follow from others. It holds no place. */
export interface Assertion {
  readonly right: Node;
  /** The link itself, and in a chain also its right side against the first. */
  readonly equations: readonly Equation[];
}

/** `0 \le x \le 1` gives a range, and `x > 0` a condition. */
function isWorthFollowing({ left, right, sign }: Equation): boolean {
  return (
    sign === '=' ||
    sign === '≈' ||
    (stemsIn(left).length > 0 && stemsIn(right).length > 0) ||
    writtenSize(left) + writtenSize(right) > 6
  );
}

export const assertionsOf = query((formula: Formula): readonly Assertion[] => {
  if (!isRelation(formula)) return [];
  const { args, left } = formula.tree;
  const assertions: Assertion[] = [];
  for (let at = 1; at < args.length; at++) {
    const own = equationBetween(formula, at - 1, at);
    if (!own || !isWorthFollowing(own)) continue;
    const whole = at > 1 && isHead(left) ? equationBetween(formula, 0, at) : undefined;
    assertions.push({ right: args[at]!, equations: whole ? [own, whole] : [own] });
  }
  return assertions.slice();
});

/** Of a display that begins with `=`. */
export const continuedAssertion = query(({ formula, left, right }: Link): Assertion => ({
  right,
  equations: [makeEquation(left, '=', right, formula)],
}));
