import { plantCount, reportPlants, slipsAt, type Plant } from './plants';
import { verifyByDefinitions } from '../server/src/claims/byDefinitions';
import { PlacedFormula } from '../server/src/claims/claim';
import type { Link } from '../server/src/claims/link';
import { isName } from '../server/src/claims/steps/sides';
import { inForceAt } from '../server/src/definitions/inForce';
import { check, type Report } from '../server/src/features/check';
import { countStats } from '../server/src/features/stats';
import type { Node } from '../server/src/formula/tree';
import { type Occurrence } from '../server/src/workspace/occurrence';
import { openBook } from './book';
import { Draws } from './planting/draws';
import { slipIn, type PlantedSlip } from './planting/slips';

/** The side of a link that holds only with definitions put in. */
interface Result {
  readonly occurrence: Occurrence;
  readonly side: Node;
  readonly link: Link;
}

/** Counts what definitions add in a folder, then plants one wrong sign, constant or exponent in results that rest on them. */
export async function benchConflicts(folder: string): Promise<void> {
  const project = await openBook(folder);
  const report = await check(project.snapshot());
  const { displays, stepsVerified } = countStats(report);
  const plain = [...report.steps.keys()].flatMap(
    (occurrence) => new PlacedFormula(report.snapshot, occurrence).equalities,
  );
  const without = plain.filter(({ plainStep }) => plainStep.outcome === 'verified').length;
  console.log(`Steps verified: ${stepsVerified}, and ${without} without definitions`);
  console.log(`Conflicts: ${report.findings.filter(({ code }) => code === 'conflict').length} in ${displays} displays`);

  await reportPlants(plantsIn(report), project, folder);
}

function resultsIn(report: Report, occurrence: Occurrence): Result[] {
  if (slipsAt(report, occurrence) > 0) return [];
  return new PlacedFormula(report.snapshot, occurrence).equalities
    .filter(
      ({ link, plainStep, step }) =>
        !link.isContinued && plainStep.outcome !== 'verified' && step.outcome === 'verified',
    )
    .map(({ link }) => ({ occurrence, link, side: isName(link.right) ? link.left : link.right }));
}

/** With the definitions put in, an edit may change nothing. */
function stillHolds({ snapshot }: Report, { occurrence, link, side }: Result, { planted }: PlantedSlip): boolean {
  const changed = side === link.left ? { ...link, left: planted } : { ...link, right: planted };
  return verifyByDefinitions(changed, inForceAt(snapshot, occurrence)) !== undefined;
}

function plantsIn(report: Report): Plant[] {
  const { snapshot } = report;
  const results = snapshot.documents
    .filter(({ language }) => language !== 'notebook')
    .flatMap((document) => snapshot.occurrencesIn(document))
    .flatMap((occurrence) => resultsIn(report, occurrence));
  const draws = new Draws(8);
  const plants: Plant[] = [];
  for (const result of draws.shuffled(results)) {
    const slip = slipIn(result.occurrence, result.side, draws);
    if (
      slip &&
      !stillHolds(report, result, slip) &&
      plants.push({ occurrence: result.occurrence, side: result.side, slip }) === plantCount
    )
      break;
  }
  return plants;
}
