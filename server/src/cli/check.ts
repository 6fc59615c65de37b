import { byPlace } from '../document/place';
import { checkOnThreads } from '../features/checkOnThreads';
import { refusedFormulas } from '../features/refusedFormulas';
import { countStats, noStats } from '../features/stats';
import { lackingIn } from '../features/unread/unread';
import { isWarning, type Finding } from '../findings/finding';
import type { Mistake } from '../findings/ignoreComments';
import { twinsInWords } from '../findings/twinFiles';
import { limitHeapGrowth } from '../host/engine';
import { otherCores } from '../host/threads/threads';
import { severities } from '../settings/settings';
import type { Model } from '../workspace/model';
import { byFile } from '../workspace/snapshot';
import { Thrift } from '../workspace/thrift';
import { choice, type Options } from './options';
import { githubLines } from './output/github';
import { notifySkipped, positionInWords, relativePath } from './output/places';
import { jsonOf, type Results } from './output/results';
import { sarifLog } from './output/sarif';
import { textLines } from './output/text';
import { paceWithProgress } from './progress';
import { loadTargets, type Target } from './targets';
import { notifyOfEach, printJson, printLines } from './terminal';

/** Percent. Where memory is short, garbage is collected sooner. */
const thriftyGrowth = 10;

const printers = {
  text: (results: Results, isListed: (finding: Finding) => boolean) => printLines(textLines(results, isListed)),
  json: (results: Results) => printJson(jsonOf(results)),
  sarif: (results: Results) => printJson(sarifLog(results)),
  github: (results: Results) => printLines(githubLines(results)),
};

export async function checkCommand(paths: string[], options: Options, model: Model | undefined): Promise<number> {
  const format = choice(options, 'format', ['text', 'json', 'sarif', 'github'], 'text');
  const failOn = choice(options, 'fail-on', [...severities, 'never'], 'warning');
  const failing = failOn === 'never' ? [] : severities.slice(0, severities.indexOf(failOn) + 1);
  const fails = ({ severity }: Finding): boolean => failing.includes(severity);
  const { results, mistakes } = await checkAll(await loadTargets(paths, model));
  if (format !== 'json') notifySkipped(results.skipped);
  printers[format](results, (finding) => options.notes === true || isWarning(finding) || fails(finding));
  notifyOfEach(mistakes.map((mistake) => ({ where: positionInWords(mistake), message: mistake.message })));

  if (mistakes.length > 0) return 2;
  return results.findings.some(fails) ? 1 : 0;
}

async function checkAll(targets: readonly Target[]): Promise<{ results: Results; mistakes: Mistake[] }> {
  const stats = noStats();
  const parts = [];
  for (const { project, snapshot, documents, covers } of targets) {
    const pace = paceWithProgress();
    const thrift = Thrift.of(snapshot, pace);
    if (thrift?.isTight) limitHeapGrowth(thriftyGrowth);
    const report = await checkOnThreads(project, otherCores, pace, thrift);
    const asked = <Item extends { file: string }>(items: readonly Item[]): Item[] =>
      items.filter(({ file }) => covers(file));
    countStats(report, documents, stats);
    const skipped = [...report.skipped, ...refusedFormulas(snapshot)].sort(byFile);
    const twins = report.twins.filter(({ later }) => covers(later.path));
    parts.push({ twins, findings: asked(report.findings), skipped: asked(skipped), mistakes: asked(report.mistakes) });
  }
  notifyOfEach(parts.flatMap((part) => part.twins).map((twins) => ({ message: twinsInWords(twins, relativePath) })));
  const results = {
    findings: parts.flatMap((part) => part.findings).sort(byPlace),
    skipped: parts.flatMap((part) => part.skipped),
    stats,
    lacking: lackingIn(targets),
    documents: new Map(
      targets.flatMap(({ documents }) => documents.map((document) => [document.path, document] as const)),
    ),
  };
  return { results, mistakes: parts.flatMap((part) => part.mistakes) };
}
