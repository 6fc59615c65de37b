import { relative } from 'node:path';
import { check, type Report } from '../server/src/features/check';
import type { Node } from '../server/src/formula/tree';
import type { Project } from '../server/src/project/project';
import { placeOf, type Occurrence } from '../server/src/workspace/occurrence';
import { share } from './book';
import { edited, type PlantedSlip } from './planting/slips';

export const plantCount = 100;

/** A slip that is put into one side of a formula. */
export interface Plant {
  readonly occurrence: Occurrence;
  readonly side: Node;
  readonly slip: PlantedSlip;
}

/** Lists the plants that draw no finding, and gives the share that do. */
export async function reportPlants(plants: readonly Plant[], project: Project, folder: string): Promise<void> {
  let reported = 0;
  for (let waiting = plants; waiting.length > 0;) {
    const round = [...new Map(waiting.map((plant) => [plant.occurrence.document, plant])).values()];
    const missed = await missedAmong(round, project);
    for (const { occurrence, side, slip } of missed) {
      const { file, line } = placeOf(occurrence, side);
      console.log(`  ${relative(folder, file)}:${line} ${slip.title}; not reported`);
    }
    reported += round.length - missed.length;
    waiting = waiting.filter((plant) => !round.includes(plant));
  }
  console.log(`Planted slips reported: ${share(reported, plants.length)}`);
}

const slipCodes = new Set(['conflict', 'wrong-step', 'near-miss', 'does-not-follow']);

/** The findings on the lines of a formula that say that something is wrong. */
export function slipsAt({ findings }: Report, occurrence: Occurrence): number {
  const place = placeOf(occurrence);
  return findings.filter(
    ({ code, file, line }) => slipCodes.has(code) && file === place.file && line >= place.line && line <= place.endLine,
  ).length;
}

/** The plants are in different files, so one check serves them all. */
async function missedAmong(plants: readonly Plant[], project: Project): Promise<Plant[]> {
  for (const { occurrence, slip } of plants) project.open(occurrence.document.path, edited(occurrence, slip.edits));
  const report = await check(project.snapshot());
  for (const { occurrence } of plants) project.open(occurrence.document.path, occurrence.passage.text);
  return plants.filter(({ occurrence }) => slipsAt(report, occurrence) === 0);
}
