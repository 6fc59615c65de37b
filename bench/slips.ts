import { relative } from 'node:path';
import { check } from '../server/src/features/check';
import { withBlame } from '../server/src/findings/blame';
import type { Observation } from '../server/src/findings/judge';
import { reviewOf } from '../server/src/findings/review';
import type { StepReport } from '../server/src/findings/stepReports';
import type { Project } from '../server/src/project/project';
import { placeOf, type Occurrence } from '../server/src/workspace/occurrence';
import { isVerifiedEquality, openBook, share } from './book';
import { Draws } from './planting/draws';
import { edited, slipIn, slipKinds, type SlipKind } from './planting/slips';

const plants = 200;

/** A verified step, and which of its formula's steps it is. */
interface Target {
  readonly occurrence: Occurrence;
  readonly step: StepReport;
  readonly at: number;
}

interface Result {
  readonly kind: SlipKind;
  /** The step holds only with definitions put in, so a slip in it is a conflict and no wrong step. */
  readonly usesDefinitions: boolean;
  readonly isReported: boolean;
  readonly isMended: boolean;
}

interface Checked {
  readonly occurrence: Occurrence;
  readonly steps: readonly StepReport[];
  readonly warning: Observation | undefined;
}

/** Plants one wrong sign, constant or exponent in verified steps of a folder, and applies the quick fix of each. */
export async function benchSlips(folder: string): Promise<void> {
  const project = await openBook(folder);

  const draws = new Draws(6);
  const results: Result[] = [];
  for (const { occurrence, step, at } of draws.shuffled(await targetsIn(project))) {
    if (results.length === plants) break;
    const slip = slipIn(occurrence, step.right, draws);
    if (!slip) continue;
    const planted = await recheck(project, occurrence, edited(occurrence, slip.edits));
    const { warning } = planted;
    const mended =
      warning?.fix && (await recheck(project, planted.occurrence, edited(planted.occurrence, warning.fix.edits)));
    project.open(occurrence.document.path, occurrence.passage.text);
    // With the definitions put in, the edit may change nothing.
    if (!warning && planted.steps[at]?.state === 'verified') continue;
    const isMended = mended?.steps[at]?.state === 'verified' && !mended.warning;
    results.push({
      kind: slip.kind,
      usesDefinitions: step.reason?.startsWith('using') ?? false,
      isReported: !!warning,
      isMended,
    });
    if (isMended) continue;
    const { file, line } = placeOf(occurrence, step.right);
    console.log(`  ${relative(folder, file)}:${line} ${slip.title}: not ${warning ? 'mended' : 'reported'}`);
  }
  const summarize = (name: string, belongs: (result: Result) => boolean): void => {
    const group = results.filter(belongs);
    const [reported, mended] = [group.filter((each) => each.isReported), group.filter((each) => each.isMended)];
    const shares = [reported, mended].map(({ length }) => share(length, group.length));
    console.log(`${name}: reported ${shares[0]}, verified again after the fix ${shares[1]}`);
  };
  summarize('All', () => true);
  for (const kind of slipKinds) summarize(`  ${kind}`, (result) => result.kind === kind);
  summarize('  in steps that hold by themselves', (result) => !result.usesDefinitions);
  summarize('  in steps that hold by definitions', (result) => result.usesDefinitions);
}

/** A notebook's cell is no file that could be given another text. */
async function targetsIn(project: Project): Promise<Target[]> {
  const { steps } = await check(project.snapshot());
  return [...steps].flatMap(([occurrence, ofChain]) =>
    occurrence.document.language === 'notebook' || ofChain.some(({ state }) => state === 'wrong')
      ? []
      : ofChain.flatMap((step, at) => (isVerifiedEquality(occurrence, step) ? { occurrence, step, at } : [])),
  );
}

/** Checks a formula again after its file was given another text. */
async function recheck(project: Project, before: Occurrence, text: string): Promise<Checked> {
  const { path } = before.document;
  project.open(path, text);
  const snapshot = project.snapshot();
  const all = snapshot.occurrencesIn(snapshot.document(path)!);
  const inRegion = all.filter(({ region }) => region.start === before.region.start);
  const occurrence = inRegion[before.formulas.indexOf(before.formula)]!;
  const { opinions, steps } = reviewOf(snapshot, occurrence.document);
  const own = withBlame(opinions).filter((opinion) => opinion.occurrence === occurrence && opinion.disagreesWith);
  const [warning] = own.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : outcome));
  return { occurrence, steps: steps.get(occurrence) ?? [], warning };
}
