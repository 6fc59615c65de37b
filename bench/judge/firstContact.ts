import { relative } from 'node:path';
import { check } from '../../server/src/features/check';
import { sourceOf } from '../../server/src/workspace/occurrence';
import { openBook, share } from '../book';
import { labelAt, labelsOf } from './labels';
import { folderOf, works } from './works';

/** Shorter formulas are mostly one symbol, and are always understood. */
const longFormula = 20;

const restatements = new Set(['duplicate', 'equivalent']);

interface Verdict {
  readonly isWarning: boolean;
  readonly isReal: boolean | undefined;
}

function inWords(verdicts: readonly Verdict[]): string {
  const realAmong = (some: readonly Verdict[]): string =>
    share(some.filter(({ isReal }) => isReal).length, some.length);
  const [warnings, notes] = [true, false].map((wanted) =>
    realAmong(verdicts.filter(({ isWarning }) => isWarning === wanted)),
  );
  return `real warnings ${warnings}, real notes ${notes}, not labelled ${verdicts.filter(({ isReal }) => isReal === undefined).length}`;
}

/** Checks the works of a round, holds the findings against their labels, and lists those that have none. */
export async function benchRound(round: number, within: string): Promise<void> {
  const verdicts: Verdict[] = [];
  for (const work of works.filter((each) => each.round === round)) {
    const [folder, labels] = [folderOf(work, within), labelsOf(work.name)];
    const { findings, snapshot } = await check((await openBook(folder)).snapshot());
    const own = findings
      .filter(({ code }) => !restatements.has(code))
      .map((finding) => {
        const label = labelAt(labels, folder, finding, finding.code);
        if (!label) console.log(`  ${relative(within, finding.file)}:${finding.line} ${finding.message}`);
        return { isWarning: finding.severity === 'warning', isReal: label?.isReal };
      });
    const long = snapshot.documents
      .flatMap((document) => snapshot.occurrencesIn(document))
      .filter((occurrence) => sourceOf(occurrence).length >= longFormula);
    const understood = long.filter(({ formula }) => formula.status === 'understood');
    console.log(`${work.name}: ${inWords(own)}; understood ${share(understood.length, long.length)}`);
    verdicts.push(...own);
  }
  console.log(`Round ${round}: ${inWords(verdicts)}`);
}
