import type { Node } from '../formula/tree';
import type { Definition } from '../workspace/definitions/definition';
import type { InForce } from '../workspace/definitions/inForce';
import { standingOf } from './conflicts/links';

/** The definitions that make two sides of a formula equal, if any do. A link that defines a name is never verified. */
export function verifyByDefinitions(inForce: InForce, left: Node, right: Node): readonly Definition[] | undefined {
  const standing = standingOf({ occurrence: inForce.occurrence, left, right }, inForce);
  return standing?.result === 'equal' ? standing.used : undefined;
}
