import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadScorer } from '../server/src/host/model/loadScorer';
import type { Scorer } from '../server/src/model/scorer';
import { Model } from '../server/src/workspace/model';
import { openBook } from './book';
import { halves, readPlants, type Plant } from './restatements/plants';
import { embedWith, isReportable, outcomeOfFind, outcomesOfCheck, planted, type Outcome } from './restatements/trial';
import { valuesAlone } from './restatements/valuesAlone';

type Searches = Readonly<Record<string, Scorer | undefined>>;

const withoutNetwork: Searches = { 'no model': undefined, values: valuesAlone };

interface Result {
  readonly search: string;
  readonly by: 'find' | 'check';
  readonly text: 'latex' | 'lookAlike';
  readonly plant: Plant;
  readonly outcome: Outcome;
}

/** Plants restatements of the papers in a folder, and then look-alikes of those, and counts what each search makes of them. */
export async function benchRestatements(folder: string): Promise<void> {
  const plants = readPlants();
  const papers = new Set(plants.map(({ book }) => book).filter((book) => existsSync(join(folder, book))));
  if (papers.size === 0) return console.log('None of the papers of restatements/papers.jsonl is in this folder.');
  const network = await loadScorer();
  const model = new Model(() => Promise.resolve(network), console.error);
  const results: Result[] = [];
  for (const book of papers) {
    const ofPaper = plants.filter((plant) => plant.book === book);
    results.push(...(await tried(join(folder, book), ofPaper, withoutNetwork)));
    results.push(...(await tried(join(folder, book), ofPaper, { network }, model)));
  }
  await network.close();
  for (const name of new Set(results.map(({ search }) => search))) {
    console.log(`\n${name}`);
    console.table(Object.fromEntries(rowsOf(results.filter(({ search }) => search === name))));
  }
}

/** The searches share one project, and so its verdicts. */
export async function tried(
  folder: string,
  plants: readonly Plant[],
  searches: Searches,
  model?: Model,
): Promise<Result[]> {
  const project = await openBook(folder, model);
  const results: Result[] = [];
  for (const text of ['latex', 'lookAlike'] as const) {
    const all = await planted(project, folder, plants, (plant) => plant[text]);
    const large = all.filter(isReportable);
    for (const [search, scorer] of Object.entries(searches)) {
      await embedWith(project.snapshot(), scorer);
      for (const each of all)
        results.push({ search, by: 'find', text, plant: each.plant, outcome: await outcomeOfFind(each) });
      const outcomes = await outcomesOfCheck(project.snapshot(), large);
      large.forEach(({ plant }, i) => results.push({ search, by: 'check', text, plant, outcome: outcomes[i]! }));
    }
  }
  return results;
}

function* rowsOf(results: readonly Result[]): Iterable<[string, Record<string, number>]> {
  for (const by of ['find', 'check']) {
    for (const half of [...halves, undefined]) {
      const chosen = results.filter((each) => each.by === by && (!half || each.plant.half === half));
      const count = (text: Result['text'], ...outcomes: Outcome[]): number =>
        chosen.filter((each) => each.text === text && (outcomes.length === 0 || outcomes.includes(each.outcome)))
          .length;
      yield [
        `${by}, ${half ?? 'all'}`,
        {
          planted: count('latex'),
          confirmed: count('latex', 'confirmed'),
          likely: count('latex', 'likely'),
          'not proposed': count('latex', 'not proposed'),
          'not confirmed': count('latex', 'not confirmed'),
          'look-alikes': count('lookAlike'),
          'wrongly confirmed': count('lookAlike', 'confirmed'),
          'wrongly likely': count('lookAlike', 'likely'),
        },
      ];
    }
  }
}
