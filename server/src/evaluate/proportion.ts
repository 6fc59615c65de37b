import { symbolNode } from '../formula/build';
import { usualVariables } from '../formula/letters/conventions';
import { isConstantWord } from '../formula/letters/research';
import { aroundBar, mentions } from '../formula/parts';
import { contains, containsAmong, maskOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { evaluationLimits } from '../settings/limits/evaluation';
import { CannotEvaluate } from './budget';
import { over } from './numbers/complex';
import type { Translation } from './translate/translation';
import { differenceOf, isMatrix, type Value } from './translate/values';

// Sides that agree up to a constant term or factor: `+ const` and `\propto`.

const sums = maskOf('add');

export function hasConstantWord(side: Node): boolean {
  return containsAmong(side, sums, ({ op, args }) => op === 'add' && args.some(isConstantWord));
}

/** How a side changes when its variables take other values, in which a constant has no part. Else the side itself. */
export function lessConstant(translation: Translation, side: Node): Value {
  const { upTo } = translation.options;
  const here = translation.valueOf(side);
  if (!upTo) return here;
  const draws = upTo.variables.flatMap((name) => translation.chance.drawOf(symbolNode(name)) ?? []);
  const others = upTo.variables.filter((name) => !draws.some(({ key }) => key === name));
  const elsewhere = translation.chance.inOutcomes(
    draws,
    draws.map(() => 1),
    () =>
      translation.inCopy({ label: 'elsewhere', varies: (name) => others.includes(name) }, () =>
        translation.valueOf(side),
      ),
  );
  for (const name of others)
    if (translation.symbols.bare.has(name))
      translation.show(
        `the other ${name}`,
        translation.inCopy({ label: 'elsewhere', key: 'all', varies: () => true }, () =>
          translation.valueOf(symbolNode(name)),
        ),
      );
  const change =
    upTo.constant === 'term'
      ? differenceOf(elsewhere, here)
      : isMatrix(here) || isMatrix(elsewhere)
        ? undefined
        : over(elsewhere, here);
  if (!change) throw new CannotEvaluate('only numbers are compared up to a factor');
  return change;
}

/** The variables of `p(\theta \mid x)` or `L(\mu)`, with any logarithm before it. */
export function variablesNamedBy(head: Node): string[] | undefined {
  if (head.op === 'function' && /^(?:ln|log)$/.test(head.name)) return variablesNamedBy(head.operand);
  const [stated] = head.op === 'call' ? aroundBar(head.args.slice(1)) : [[]];
  return stated.length > 0 && stated.every(({ op }) => op === 'symbol') ? stated.map(({ name }) => name) : undefined;
}

/** Where nothing says what the constant is constant in: each letter of the shorter side by itself, the usual ones first. */
export function likelyVariables(a: Node, b: Node): string[][] {
  const isVariable = (name: string): boolean =>
    mentions(a, name) &&
    !isConstantWord(symbolNode(name)) &&
    !contains(b, ({ op, callee }) => op === 'call' && callee.name === name);
  const rank = (name: string): number =>
    usualVariables.includes(name) ? usualVariables.indexOf(name) : usualVariables.length;
  return freeVariables(b)
    .filter(isVariable)
    .sort((x, y) => rank(x) - rank(y))
    .slice(0, evaluationLimits.parts)
    .map((name) => [name]);
}
