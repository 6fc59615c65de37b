import { afterAll, expect, test } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { Library, shippedLibrary } from '../../server/src/library/library';
import outlines from '../../server/src/recognition/outlines.json';
import { alikeToModel, outlineLineOf, unpacked } from '../../server/src/recognition/retrieval';
import { noMacros } from '../../server/src/tex/macros';
import { Model, similarity } from '../../server/src/workspace/model';

const r = String.raw;
const model = new Model(loadScorer, expect.unreachable);
afterAll(() => model.close());

test('the listed outlines are those of the entries; `npm run manifest` lists them anew', async () => {
  expect(Object.keys(outlines)).toEqual(shippedLibrary.entries.map(({ name }) => name));
  const stale = [];
  for (const entry of shippedLibrary.entries) {
    const [listed, made] = [outlines[entry.name], await outlineLineOf(shippedLibrary.formsOf(entry), model)].map(
      (line) => line.split(' ').map(unpacked),
    );
    // Processors round differently, so the bytes need not be the same.
    const agrees = (outline, at) => similarity(outline, listed[at]) >= 0.99 * similarity(outline, outline);
    if (listed.length !== made.length || !made.every(agrees)) stale.push(entry.name);
  }
  expect(stale).toEqual([]);
}, 120_000);

test('the model retrieves a shipped entry and a project’s own, in other letters', async () => {
  const own = { name: 'cost of a walk', latex: r`\frac{a^3 \tanh b}{1 + a b^2}`, symbols: {} };
  const namesFor = async (latex) =>
    (await alikeToModel(parseFormula(latex), new Library([own], noMacros), model)).map(({ entry }) => entry.name);
  expect(await namesFor(r`\frac{1}{s\sqrt{2\pi}} \exp(-(y - W z)^2 / (2 s^2))`)).toContain('normal density');
  expect(await namesFor(r`C = \frac{\tanh(v) u_i^3}{u_i v^2 + 1}`)).toContain(own.name);
});
