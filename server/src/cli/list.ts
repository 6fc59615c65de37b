import { byPlace } from '../document/place';
import { listRegions, type ListedRegion } from '../features/list';
import { wantsJson, type Options } from './options';
import { notifySkipped, positionInWords, withRelativePath } from './output/places';
import { paceWithProgress } from './progress';
import { loadTargets } from './targets';
import { onOneLine, printJson, printLines } from './terminal';

export async function listCommand(paths: string[], options: Options): Promise<number> {
  const isJson = wantsJson(options);
  const targets = await loadTargets(paths, undefined);
  for (const { snapshot } of targets) await snapshot.readAll(paceWithProgress());
  const regions = targets
    .flatMap(({ snapshot, documents }) => documents.flatMap((document) => listRegions(snapshot, document)))
    .sort(byPlace);
  const skipped = targets.flatMap(({ snapshot, covers }) => snapshot.skipped.filter(({ file }) => covers(file)));
  if (isJson) {
    printJson({
      regions: regions.map((region) => ({
        ...withRelativePath(region),
        formulas: region.formulas.map(withRelativePath),
      })),
      skipped: skipped.map(withRelativePath),
    });
  } else {
    notifySkipped(skipped);
    printLines(regions.flatMap(regionLines));
  }
  return 0;
}

function regionLines(region: ListedRegion): string[] {
  return [
    `${positionInWords(region)}: ${region.display ? 'display' : 'inline'}: ${onOneLine(region.text)}`,
    ...region.formulas.map(
      ({ status, standardized, problem }) => `  ${status}: ${standardized}${problem ? ` (${problem})` : ''}`,
    ),
  ];
}
