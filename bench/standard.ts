// Standard formulas as books write them: how many are recognized, how rightly, and how many slips in them are caught.

import { existsSync, readFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { misquoted } from '../server/src/checks/misquoted';
import { PlacedFormula } from '../server/src/claims/claim';
import { opinionOf } from '../server/src/findings/judge';
import { breadthFirst } from '../server/src/formula/tree';
import { corePath } from '../server/src/host/disk';
import type { Project } from '../server/src/project/project';
import { recognize, type Recognition } from '../server/src/recognition/recognize';
import { placeOf, sourceOf, type Occurrence } from '../server/src/workspace/occurrence';
import type { Snapshot } from '../server/src/workspace/snapshot';
import { formulasOf, openBook, share, withModel } from './book';
import { Draws } from './planting/draws';
import { edited } from './planting/slips';
import { typosAt } from './planting/typos';

interface Labelled {
  readonly book: string;
  readonly file: string;
  readonly cell?: number;
  readonly line: number;
  readonly column: number;
  readonly names: readonly string[];
  readonly set: string;
}

const slipsInEach = 2;
/** One in so many of all formulas is recognized for a sample, which is listed to be read. */
const sampled = 20;

function misquotesAt(snapshot: Snapshot, occurrence: Occurrence): string[] {
  return misquoted.atFormula!(new PlacedFormula(snapshot, occurrence)).flatMap((suspicion) => {
    const { outcome } = opinionOf(snapshot, 'misquoted', suspicion);
    return typeof outcome === 'string' ? [] : outcome.message;
  });
}

/** For each of some slips in the recognized part, whether it is reported. */
function slipsCaught(project: Project, before: Occurrence, { span }: Recognition, draws: Draws): boolean[] {
  const { document, region, formula, formulas, passage } = before;
  // A notebook's cell is no file that could be given another text.
  if (document.language === 'notebook') return [];
  const nodes = breadthFirst(formula.tree).filter(({ start, end }) => start >= span.start && end <= span.end);
  const typos = nodes.flatMap((node) => typosAt(node, region.source, [])).filter(({ kind }) => kind !== 'lost term');
  return draws
    .shuffled(typos)
    .slice(0, slipsInEach)
    .map((typo) => {
      project.open(document.path, edited(before, [typo]));
      const snapshot = project.snapshot();
      const inRegion = snapshot
        .occurrencesIn(snapshot.document(document.path)!)
        .filter((each) => each.region.start === region.start);
      const after = inRegion[formulas.indexOf(formula)];
      const isCaught = after !== undefined && misquotesAt(snapshot, after).length > 0;
      project.open(document.path, passage.text);
      return isCaught;
    });
}

/** The labelled formulas of a book, or of the books in a folder. Each is listed with what it is taken for. */
export async function benchStandard(folder: string): Promise<void> {
  const lines = readFileSync(join(__dirname, 'standard/formulas.jsonl'), 'utf8').trim().split('\n');
  const rows = lines.map((line) => JSON.parse(line) as Labelled);
  const results: { set: string; withModel: boolean; without: boolean }[] = [];
  const slips: boolean[] = [];
  await withModel(async (model) => {
    for (const book of new Set(rows.map((row) => row.book))) {
      const path = basename(folder) === book ? folder : join(folder, book);
      if (!existsSync(path)) continue;
      const project = await openBook(path);
      const [snapshot, draws] = [project.snapshot(), new Draws(18)];
      for (const { set, names, ...place } of rows.filter((row) => row.book === book)) {
        const { occurrence } = snapshot.occurrenceAt({ ...place, file: corePath(join(path, place.file)) }) ?? {};
        const found = occurrence && (await recognize(snapshot, occurrence, model));
        const without = occurrence && (await recognize(snapshot, occurrence));
        results.push({ set, withModel: found !== undefined, without: without !== undefined });
        console.log(
          `  ${set} ${book}/${place.file}:${place.line} ${names[0]}: ${found?.form.entry.name ?? '-'}${found && !without ? ', by the model' : ''}`,
        );
        if (found) slips.push(...slipsCaught(project, occurrence, found, draws));
      }
    }
  });
  for (const set of [...new Set(results.map((each) => each.set)), 'all']) {
    const own = results.filter((each) => set === 'all' || each.set === set);
    const counted = (key: 'withModel' | 'without'): string => share(own.filter((each) => each[key]).length, own.length);
    console.log(`Recognized, ${set}: ${counted('withModel')}; without the model ${counted('without')}`);
  }
  console.log(`Slips in them reported as misquoted: ${share(slips.filter(Boolean).length, slips.length)}`);
}

/** Every misquote in a book, and what is recognized without the model in a random share of it. Both are to be read. */
export async function benchRecognitions(folder: string): Promise<void> {
  const snapshot = (await openBook(folder)).snapshot();
  const all = formulasOf(snapshot);
  const oneLine = (occurrence: Occurrence): string => sourceOf(occurrence).replace(/\s+/g, ' ');
  for (const occurrence of new Draws(19).shuffled(all).slice(0, Math.ceil(all.length / sampled))) {
    const found = await recognize(snapshot, occurrence);
    if (found) console.log(`  ${found.isPart ? 'contains' : 'is'} ${found.form.entry.name}: ${oneLine(occurrence)}`);
  }
  for (const occurrence of all) {
    const { file, line } = placeOf(occurrence);
    for (const message of misquotesAt(snapshot, occurrence))
      console.log(`  ${relative(folder, file)}:${line} ${message}`);
  }
}
