import { subjectIn } from '../../paragraphs/subjects';
import { finishAtOnce } from '../../query/pace';
import type { Sense } from '../../symbols/entry';
import type { Snapshot } from '../../workspace/snapshot';
import { formOfDimension, formOfUnknown, isDefinite, times } from '../dimensions/form';
import { dimensionsIn, isStatement } from '../dimensions/items';
import type { Sighting } from '../letters/census';
import { meaningOf } from '../letters/meanings';
import { shapesIn } from '../shapes/fileShapes';
import { scalar, type Shape } from '../shapes/shape';
import { Sizing } from '../shapes/sizing';
import { senseOfSighting } from './introductions';

// A symbol that nothing explains must still have the size or the dimension that its place asks for.

/** The one other symbol of a file that the text gives just that shape. */
function byShape(snapshot: Snapshot, { occurrence, mention }: Sighting): Sense[] {
  const formulas = finishAtOnce(shapesIn(snapshot, occurrence.document));
  const own = formulas.find((formula) => formula.occurrence === occurrence);
  const declared = new Map(
    formulas.flatMap((formula) =>
      formula.sizing.sized.flatMap((node) => {
        const subject = subjectIn(node)!;
        const source = formula.sourceOf(subject);
        return source?.by === 'declaration' && source.occurrence
          ? [[formula.meaningOf(subject)!, source.shape] as const]
          : [];
      }),
    ),
  );
  const fits = (shape: Shape): boolean => {
    const sizing = new Sizing({
      ...own!.known,
      shapeOf: (subject) => (subject.letter === mention.node ? shape : own!.known.shapeOf(subject)),
    });
    sizing.shapeOf(occurrence.formula.tree);
    return sizing.clashes.length === 0;
  };
  // A number would do in most places, and then nothing is learnt.
  return own && !fits(scalar) ? [...declared].flatMap(([sense, shape]) => (fits(shape) ? sense : [])) : [];
}

function byDimension(snapshot: Snapshot, sighting: Sighting): Sense[] {
  const dimensions = finishAtOnce(dimensionsIn(snapshot, sighting.occurrence.document));
  const sense = dimensions && senseOfSighting(snapshot, sighting);
  if (!sense) return [];
  const system = dimensions.whole;
  const { form } = system.solve(formOfUnknown(meaningOf(sense)));
  // Many quantities are a length or a rate. A rarer dimension points at one.
  if (!isDefinite(form) || form.size < 2 || system.conflicts.size > 0) return [];
  return dimensions.items.flatMap((item) =>
    !isStatement(item) && item.occurrence && times(form, formOfDimension(item.dimension), -1).size === 0
      ? item.sense
      : [],
  );
}

/** The name of the one declared symbol that could stand in a place, by its shape or by its dimension. */
export function standInAt(snapshot: Snapshot, sighting: Sighting): string | undefined {
  const names = (senses: readonly Sense[]): string[] => [...new Set(senses.map(({ name }) => name))];
  return [byShape, byDimension].map((by) => names(by(snapshot, sighting))).find(({ length }) => length === 1)?.[0];
}
