import type { StepReport } from '../server/src/findings/stepReports';
import { signsOf } from '../server/src/formula/tree';
import { corePath, disk } from '../server/src/host/disk';
import { loadScorer } from '../server/src/host/model/loadScorer';
import { Project } from '../server/src/project/project';
import { Pace } from '../server/src/query/pace';
import { inStretch } from '../server/src/symbols/stretch';
import { Model } from '../server/src/workspace/model';
import { offsetOf, type Occurrence } from '../server/src/workspace/occurrence';
import type { Snapshot } from '../server/src/workspace/snapshot';

/** A folder as a project, with every formula read. */
export async function openBook(folder: string, model?: Model): Promise<Project> {
  const project = new Project({ files: disk, folders: [corePath(folder)], model });
  await project.load();
  await project.snapshot().readAll(new Pace());
  return project;
}

export async function withModel<Result>(use: (model: Model) => Promise<Result>): Promise<Result> {
  const model = new Model(loadScorer, console.error);
  try {
    return await use(model);
  } finally {
    await model.close();
  }
}

/** "45 of 50 (90.0%)" */
export function share(part: number, whole: number): string {
  return `${part} of ${whole}${whole > 0 ? ` (${((100 * part) / whole).toFixed(1)}%)` : ''}`;
}

/** In reading order. */
export function formulasOf(snapshot: Snapshot): Occurrence[] {
  const stretches = snapshot.order.roots.flatMap((root) => root.stretches);
  return stretches.flatMap((stretch) => inStretch(stretch, snapshot.occurrencesIn(stretch.document), offsetOf));
}

/** A verified step with an equals sign. An inequality may well survive a typo. */
export function isVerifiedEquality({ formula: { tree } }: Occurrence, { state, right }: StepReport): boolean {
  return state === 'verified' && signsOf(tree)[tree.args.indexOf(right) - 1] === '=';
}
