import { corePath, disk } from '../server/src/host/disk';
import { loadScorer } from '../server/src/host/model/loadScorer';
import { Model } from '../server/src/workspace/model';
import { Pace } from '../server/src/workspace/pace';
import { Project } from '../server/src/workspace/project';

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
