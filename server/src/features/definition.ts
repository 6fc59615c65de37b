import { inForceAt } from '../definitions/inForce';
import { mentionIn, type Mention } from '../definitions/names';
import { referenceOf } from '../definitions/reference';
import type { Place, Position } from '../document/place';
import { boundVariable, isInScope } from '../formula/binding';
import type { Node } from '../formula/tree';
import type { Span } from '../tex/token';
import { placeOf, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';

export interface DefinitionAt {
  /** The defined name in LaTeX. */
  readonly symbol: string;
  /** The defining formula. */
  readonly occurrence: Occurrence;
  /** The defined name, in the source of that formula's region. */
  readonly span: Span;
  /** The symbol under the cursor. */
  readonly symbolPlace: Place;
}

/** The definition in force of the symbol at a position. It never waits for other files to be parsed. */
export function definitionAt(whole: Snapshot, position: Position): DefinitionAt | undefined {
  const snapshot = whole.readyFor(position.file);
  const found = snapshot.occurrenceAt(position);
  if (!found) return undefined;
  const { occurrence, offset } = found;
  const { tree, conditions } = occurrence.formula;
  const inForce = inForceAt(snapshot, occurrence);
  const own = inForce.ownDefinition?.meaning;
  const parameters = own?.parameters ?? [];
  const mention = [tree, ...conditions].map((part) => freeMentionAt(part, offset, parameters)).find(Boolean);
  if (!mention) return undefined;
  // The name that a formula defines has no other definition there, but `f'` still leads to `f`.
  if (mention.letter === own?.name.letter && mention.primes === 0) return undefined;
  const definition = referenceOf({ ...mention, primes: 0 }, inForce.lookUp)?.definition;
  return (
    definition && {
      symbol: definition.symbol,
      occurrence: definition.occurrence,
      span: { start: definition.meaning.head.start, end: definition.meaning.head.end },
      symbolPlace: placeOf(occurrence, mention.letter),
    }
  );
}

/** The name whose letter is at an offset, unless a sum, an integral or a definition has bound it. */
function freeMentionAt(node: Node, offset: number, bound: readonly string[]): Mention | undefined {
  const mention = mentionIn(node);
  if (mention && mention.letter.start <= offset && offset < mention.letter.end) {
    return mention.indices.length === 0 && bound.includes(mention.letter.name) ? undefined : mention;
  }
  const variable = boundVariable(node);
  for (const [i, arg] of node.args.entries()) {
    const inner = variable !== undefined && isInScope(i) ? [...bound, variable] : bound;
    const found = freeMentionAt(arg, offset, inner);
    if (found) return found;
  }
  return undefined;
}
