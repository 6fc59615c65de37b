import { kindOf } from '../formula/kinds';
import { kindByFont } from '../formula/letters/conventions';
import { isOrdered, type Kind } from '../formula/letters/traits';
import { trigonometric } from '../formula/notation/functions';
import { isOp, mapOperands, withTraits, type Node } from '../formula/tree';
import { isUsualConstant, subjectIn } from '../paragraphs/subjects';
import type { Sense } from './entry';
import type { Uses } from './uses';

/** The kind of a sum, product or quotient, if that of each symbol in it is known. */
function kindUnder(node: Node, senseOf: (name: string) => Sense | undefined): Kind | undefined {
  let isKnown = true;
  const marked = (part: Node): Node => {
    const subject = subjectIn(part);
    // Whatever its entries or its argument are, a matrix is one and a sine is a number.
    if (!subject)
      return part.op === 'matrix' || (part.op === 'function' && isOfNumber(part)) ? part : mapOperands(part, marked);
    const entry = senseOf(subject.name)?.entry;
    const kind = entry?.kind === 'index' ? 'number' : entry?.kind;
    isKnown &&= entry ? kind === 'number' || isOrdered(kind) : isUsualConstant(subject.letter);
    return withTraits(subject.letter, entry && kind && { ...entry, kind });
  };
  const kind = kindOf(marked(node));
  return !isKnown || isOp(node, 'number', '0') ? undefined : kind === 'scalar' ? 'number' : kind;
}

function isOfNumber({ name }: Node): boolean {
  return trigonometric.has(name) || /^(?:det|tr|norm|abs|dot)$/.test(name);
}

/** Gives a symbol of unknown kind that of the expressions to which it is added or equated. */
export function unify({ alike }: Uses, senseOf: (name: string) => Sense | undefined): void {
  for (const parts of alike) {
    const open = parts.flatMap((part) => {
      const sense = senseOf(subjectIn(part)?.name ?? '');
      return sense?.entry!.kind === 'unknown' ? sense : [];
    });
    if (open.length === 0) continue;
    const kinds = new Set(parts.flatMap((part) => kindUnder(part, senseOf) ?? []));
    const [kind] = kinds;
    if (kinds.size !== 1) continue;
    for (const sense of open) {
      // One equation may be misread, so no warning rests on it.
      if (kind === 'number' ? !kindByFont(sense.name) : !sense.shown.number)
        sense.entry = { ...sense.entry!, kind: kind!, source: 'inferred', isSure: false };
    }
  }
}
