import type { Place, Position } from '../document/place';
import type { StepReport } from '../findings/stepReports';
import { printLatex } from '../formula/print';
import { standardize } from '../formula/standardize';
import { contains, type Node } from '../formula/tree';
import { Pace } from '../query/pace';
import { patternsOf } from '../recognition/patterns/pattern';
import { placeOf, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { definitionAt } from './definition';
import { equivalentsOf, type Match } from './find';
import { preparedModel, prepareRecognition, standardAt, type Standard } from './standard';
import { stepsOf } from './steps';

export interface FormulaHover {
  readonly occurrence: Occurrence;
  /** On a step of a chain, that step alone: a whole chain can fill the screen. */
  readonly standardized: string;
  readonly equivalents: readonly Match[];
  readonly standard?: Standard;
  /** The step of a chain that ends in the side under the pointer. */
  readonly step?: StepReport;
}

export interface Hover {
  /** What the hover is about. Elsewhere in the formula it would say something else. */
  readonly place: Place;
  /** Of the symbol under the pointer. */
  readonly definition?: ReturnType<typeof definitionAt>;
  /** Absent for a lone symbol. */
  readonly formula?: FormulaHover;
}

/** A name or a number, with whatever sign, primes or plain subscripts it has. */
function isLone(tree: Node): boolean {
  return !contains(tree, ({ op, args }) => args.length > 0 && !['index', 'prime', 'neg', 'group'].includes(op));
}

/** Outside a chain, most equations are not meant as identities: only one that was decided is worth a word. */
export function stepAt(steps: readonly StepReport[], offset: number): StepReport | undefined {
  if (steps.length === 1 && steps[0]!.state === 'derived') return steps[0];
  const step = steps.find(({ left, right }) => left.end < offset && offset <= right.end);
  return steps.length > 1 || step?.state === 'verified' || step?.state === 'derived' || step?.state === 'wrong'
    ? step
    : undefined;
}

/** Reads the library ahead of time. A check needs few of its entries, and each hover would wait for dozens more. */
export async function prepareHovers(snapshot: Snapshot, pace: Pace): Promise<void> {
  const { library } = snapshot;
  await prepareRecognition(snapshot);
  for (const entry of library.entries) {
    library.formsOf(entry).forEach((form) => patternsOf(form));
    if (pace.due) await pace.rest();
  }
}

/** What was worked out earlier. */
export interface Prepared {
  /** Those of a report on the same snapshot. */
  readonly steps?: ReadonlyMap<Occurrence, readonly StepReport[]> | undefined;
  /** Where equivalents are sought, if the formula is read from an extract. */
  readonly among?: Snapshot | undefined;
}

/** A hover that is asked for while the project is first read does not wait for the library to be read as well. */
export async function hoverAt(
  whole: Snapshot,
  position: Position,
  pace = new Pace(),
  isEarly = false,
  { steps: reported, among }: Prepared = {},
): Promise<Hover | undefined> {
  const snapshot = whole.readyFor(position.file);
  const found = snapshot.occurrenceAt(position);
  if (!found) return undefined;
  const { occurrence, offset } = found;
  const { tree, standardized, status } = occurrence.formula;
  const definition = definitionAt(snapshot, position);
  if (status !== 'failed' && isLone(tree)) return definition && { place: definition.symbolPlace, definition };

  const steps = reported?.get(occurrence) ?? stepsOf(snapshot, occurrence);
  if (pace.due) await pace.rest();
  const step = stepAt(steps, offset);
  const side =
    step && offset > step.left.end
      ? { start: step.left.end, end: step.right.end }
      : steps.length > 1
        ? steps[0]!.left
        : undefined;
  const shown = step && steps.length > 1 ? [step.left, step.right].map((each) => standardize(each)) : [standardized];
  // One goes on while the other waits for the model.
  const [equivalents, standard] = await Promise.all([
    equivalentsOf(among ?? snapshot, occurrence, pace),
    isEarly ? undefined : standardAt(snapshot, occurrence, preparedModel(among ?? whole)),
  ]);
  return {
    place: definition?.symbolPlace ?? placeOf(occurrence, side),
    definition,
    formula: {
      occurrence,
      standardized: shown.map((each) => printLatex(each)).join(' = '),
      equivalents,
      standard,
      step,
    },
  };
}
