import type { Node } from '../formula/tree';
import { attempt } from './budget';
import type { EvaluationOptions } from './options';
import { where } from './term';
import { assumed } from './translate/conditions';
import { Translation } from './translate/translation';
import { realTermOf } from './translate/values';
import { realValueOf } from './valueAt';

/** A formula against its one variable. */
export interface Curve {
  /** Undefined where the formula is, or where the assumptions fail. */
  at(x: number): number | undefined;
  /** The variable takes whole values only, as the bound of a sum does. */
  readonly isWhole: boolean;
}

const nothing = (): undefined => undefined;

/** Undefined unless the tree is a real number for which nothing must be made up. Its variables all take one value. */
export function curveOf(tree: Node, options: EvaluationOptions): Curve | undefined {
  const translation = new Translation([tree], options);
  const term = attempt(() => {
    const value = realTermOf(translation.valueOfWritten(tree));
    return value && translation.inventions === 0 ? where(value, assumed(translation)) : undefined;
  }, nothing);
  const { variables, hasAntiderivatives } = translation;
  if (!term || hasAntiderivatives || variables.some(({ domain }) => domain === 'sign')) return undefined;
  return {
    isWhole: variables.some(({ domain }) => domain === 'count' || domain === 'integer'),
    at: (x) => (variables.every((variable) => variable.allows(x)) ? realValueOf(term, () => x) : undefined),
  };
}
