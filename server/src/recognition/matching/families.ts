// A function of an entry, such as f in f(x + h) - f(x), is bound to a shape with holes for its arguments.

import { recognitionLimits } from '../../settings/limits/recognition';
import type { Algebra } from '../shapes/algebra';
import { bar, compound, has, holeShape, isApplied, isSymbol, member, mentions, type Shape } from '../shapes/shape';
import { goal, splits, type Setting, type Step } from './goal';

function isHole({ op }: Shape): boolean {
  return op === 'hole';
}

export function filled(algebra: Algebra, template: Shape, args: readonly Shape[]): Shape {
  return algebra.mapped(template, (part) =>
    part.op === 'hole' ? args[part.value] : has(part, isHole) ? undefined : part,
  );
}

export function* stepsOfFamily(pattern: Shape, target: Shape, { algebra }: Setting): Generator<Step> {
  const [family, ...args] = pattern.args as [Shape, ...Shape[]];
  const isInTarget = (arg: Shape): boolean => arg.variables === 0 && isSymbol(arg) && mentions(target, arg);
  if (args.every(isInTarget)) {
    const template = algebra.mapped(target, ({ key }) => {
      const at = args.findIndex((arg) => arg.key === key);
      return at < 0 ? undefined : holeShape(at);
    });
    if (template.op !== 'hole') yield { binds: [family, template] };
    return;
  }
  const places = isApplied(target, member)
    ? [...target.args.keys()].filter((at) => at > 0 && target.args[at] !== bar)
    : [];
  for (const [taken] of places.length <= recognitionLimits.shared ? splits(places, args.length) : []) {
    const holed = target.args.map((arg, at) => (taken.includes(at) ? holeShape(taken.indexOf(at)) : arg));
    yield {
      binds: [family, compound('apply', member, holed, target.value)],
      goals: args.map((arg, at) => goal(arg, target.args[taken[at]!]!)),
    };
  }
  // Its arguments go without saying.
  const arePlain = args.every(({ op }) => op === 'variable' || op === 'name');
  if (isSymbol(target) && places.length < args.length && arePlain) yield { binds: [family, target], cost: 1 };
}
