import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { equivalentsOf, find, prepareSearch, type Match } from '../../server/src/features/find';
import { readTyped } from '../../server/src/features/search/typedFormula';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { catalogueOf } from '../../server/src/indexing/catalogue/catalogue';
import { Pace } from '../../server/src/query/pace';
import { Model } from '../../server/src/workspace/model';
import { placeOf } from '../../server/src/workspace/occurrence';
import type { Snapshot } from '../../server/src/workspace/snapshot';
import { open, root } from '../fixture';

const r = String.raw;
const model = new Model(loadScorer, (notice) => expect.fail(notice));
afterAll(() => model.close());

const path = `${root}/main.tex`;
const textOf = (formulas: readonly string[]) => formulas.map((latex) => `$${latex}$\n\n`).join('');
const numbered = (count: number) => Array.from({ length: count }, (_, i) => `y = x^2 + ${i + 2}`);
const inWords = ({ kind, occurrence, span }: Match) => `${kind} ${JSON.stringify(placeOf(occurrence, span))}`;

async function answerIn(snapshot: Snapshot, latex: string) {
  return (await find(snapshot, { formula: readTyped(snapshot, latex).standardized, limit: Infinity })).map(inWords);
}

test('an edit makes a new shelf only for the formulas around it', async () => {
  const formulas = numbered(600);
  const { project } = await open(textOf(formulas));
  const shelvesNow = async () => {
    const snapshot = project.snapshot();
    await prepareSearch(snapshot, new Pace());
    return catalogueOf(snapshot)
      .sectionsIn(snapshot, snapshot.documents[0])
      .map(({ shelf }) => shelf);
  };
  const before = await shelvesNow();
  project.open(path, textOf(formulas.toSpliced(300, 0, 'y = x^3')));
  const after = await shelvesNow();
  expect(before.length).toBeGreaterThan(3);
  expect(after.filter((shelf) => !before.includes(shelf))).toHaveLength(1);
  const cardsOn = (shelves) => new Set(shelves.flatMap(({ entries }) => entries.flatMap(({ cards }) => cards))).size;
  expect(cardsOn([...before, ...after]) - cardsOn(before)).toBe(2);
});

test('after any edits a search gives the answers of a fresh start, in the same order', async () => {
  const some = fc.constantFrom(
    '(x+1)^2',
    't^2 + 2t + 1',
    'y = x^2 + 2x + 1 = (1+x)^2',
    r`\sqrt{x^2 + 2x + 1}`,
    'x^2 + 2x',
    'x',
  );
  const edit = fc.record({
    at: fc.nat(300),
    removed: fc.constantFrom(0, 1, 140),
    added: fc.array(some, { maxLength: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 3, maxLength: 3 }), async (edits) => {
      const formulas = Array.from({ length: 300 }, (_, i) => (i % 50 === 0 ? '(1+x)^2' : `z_{${i % 7}}`));
      const { project } = await open(textOf(formulas), model);
      for (const { at, removed, added } of edits) {
        await answerIn(project.snapshot(), 'x^2 + 2x + 1');
        formulas.splice(at, removed, ...added);
        project.open(path, textOf(formulas));
      }
      const fresh = await open(textOf(formulas), model);
      expect(await answerIn(project.snapshot(), 'x^2 + 2x + 1')).toEqual(
        await answerIn(fresh.snapshot, 'x^2 + 2x + 1'),
      );
    }),
    { seed: 5, numRuns: 8 },
  );
});

test('a hover in a file that is not catalogued yet looks only at the formulas near it, and loads no model', async () => {
  const idle = new Model(() => expect.fail('The model was loaded.'), expect.fail);
  const { snapshot, cursor } = await open(textOf(['‸a^2 - b^2', '(a-b)(a+b)', ...numbered(200), '(a+b)(a-b)']), idle);
  const { occurrence } = snapshot.occurrenceAt(cursor)!;
  expect((await equivalentsOf(snapshot, occurrence)).map((match) => placeOf(match.occurrence).line)).toEqual([3]);
});

test('a hover counts the places of a small formula in all their letters', async () => {
  const calls = [...'fgh'].flatMap((name) => [...'stuvwxyz'].map((letter) => `${name}(${letter})`));
  const { snapshot, cursor } = await open(textOf(['‸f(x)', ...calls]));
  await prepareSearch(snapshot, new Pace());
  expect(await equivalentsOf(snapshot, snapshot.occurrenceAt(cursor)!.occurrence)).toHaveLength(calls.length);
});
