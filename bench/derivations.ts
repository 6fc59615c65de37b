import { relative } from 'node:path';
import { check, type Report } from '../server/src/features/check';
import { groupBy } from '../server/src/query/lists';
import { placeOf } from '../server/src/workspace/occurrence';
import { plantCount, reportPlants, slipsAt, type Plant } from './plants';
import { openBook, share } from './book';
import { Draws } from './planting/draws';
import { slipIn } from './planting/slips';

/** Says what became of the claims in a folder, lists those that follow, and plants a slip in some of these. */
export async function benchDerivations(folder: string): Promise<void> {
  const project = await openBook(folder);
  const report = await check(project.snapshot());
  const claims = [...report.claims].flatMap(([occurrence, own]) => own.map((claim) => ({ occurrence, ...claim })));
  for (const { occurrence, right, reason } of claims.filter(({ state }) => state === 'derived')) {
    const { file, line } = placeOf(occurrence, right);
    console.log(`  ${relative(folder, file)}:${line} ${reason}`);
  }
  for (const [state, some] of groupBy(claims, (claim) => claim.state))
    console.log(`${state}: ${share(some.length, claims.length)}`);
  await reportPlants(plantsIn(report), project, folder);
}

function plantsIn(report: Report): Plant[] {
  const draws = new Draws(15);
  const derived = [...report.claims].flatMap(([occurrence, claims]) => {
    const isOpen =
      occurrence.region.display && occurrence.document.language !== 'notebook' && slipsAt(report, occurrence) === 0;
    return claims.flatMap(({ state, right }) => (isOpen && state === 'derived' ? { occurrence, side: right } : []));
  });
  return draws
    .shuffled(derived)
    .flatMap(({ occurrence, side }) => {
      const slip = slipIn(occurrence, side, draws);
      return slip ? { occurrence, side, slip } : [];
    })
    .slice(0, plantCount);
}
