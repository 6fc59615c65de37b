import type { Node } from '../formula/tree';
import { evaluationLimits } from '../settings/limits/evaluation';

/** Whether each of some parts has a partner of its own among as many others, in any order. */
export function matchInAnyOrder(
  a: readonly Node[],
  b: readonly Node[],
  matches: (a: Node, b: Node) => boolean,
): boolean {
  if (a.length !== b.length) return false;
  if (a.length > evaluationLimits.parts) return a.every((part, i) => matches(part, b[i]!));
  const left = [...b];
  return a.every((part) => {
    const place = left.findIndex((other) => matches(part, other));
    return place >= 0 && left.splice(place, 1).length > 0;
  });
}
