import { afterAll, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver';
import { find } from '../../server/src/features/find';
import { readTyped } from '../../server/src/features/search/typedFormula';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { findProgress } from '../../server/src/lsp/protocol';
import { queryCounts } from '../../server/src/query/query';
import { Model } from '../../server/src/workspace/model';
import { placeOf } from '../../server/src/workspace/occurrence';
import { open } from '../fixture';
import { editorOn } from './editor';

const r = String.raw;
const model = new Model(loadScorer, (notice) => expect.fail(notice));
afterAll(() => model.close());

const lines = (formulas: string[]) => formulas.map((latex) => `$${latex}$\n`).join('');
const text = lines([
  'v = u + a t',
  r`a = \frac{v - u}{t}`,
  r`p = \frac{q - w}{s}`,
  r`y + b = b + k + m x`,
  'v = u - 2 a t',
  r`e^x x^2 - e^x y^2`,
  r`(p + q)(p - q) e^{p}`,
  r`z = 1 + e^x x^2 - e^x y^2`,
  r`\sin 2t + \cos^2 t`,
  r`1 - \sin^2 w + 2 \sin w \cos w`,
]);

const linesIn = ({ rows }) =>
  rows.flatMap(({ id, children }) => children.map(({ spot }) => `${id} ${spot.range.start.line + 1}`));

it.each(['v = u + a t', 'e^x x^2 - e^x y^2', r`\sin 2t + \cos^2 t`, 'a t'])(
  'gives the answers of the command for %s, the quick ones first',
  async (latex) => {
    const { snapshot } = await open(text, model);
    const matches = await find(snapshot, { formula: readTyped(snapshot, latex).standardized, limit: Infinity });
    const expected = matches.map(({ kind, occurrence }) => `${kind} ${placeOf(occurrence).line}`);

    const [editor, partial] = [await editorOn(text, { loadScorer }), []];
    editor.connection.onProgress(findProgress, 'token', (found) => partial.push(found));
    const whole = await editor.request('eqlens/find', { latex, partialResultToken: 'token' });
    expect(linesIn(whole)).toEqual(expected);
    expect(whole.isPartial).toBeUndefined();
    expect(partial[0].isPartial).toBe(true);
    expect(expected).toEqual(expect.arrayContaining(partial.flatMap(linesIn)));

    const other = await editorOn(text, { loadScorer });
    expect(linesIn(await other.request('eqlens/find', { latex }))).toEqual(expected);
  },
);

it('stops when it is cancelled', async () => {
  const many = Array.from(
    { length: 120 },
    (_, i) => r`y = \frac{a x^2 + ${i + 2} b}{c + \sin(d x)} + \int_0^x e^{k t} \, dt`,
  );
  const editor = await editorOn(lines(many));
  const latex = r`y = \frac{a x^2 - b}{c + \sin(d x)} + \int_0^x e^{k t} \, dt`;
  const cancellation = new CancellationTokenSource();
  editor.connection.onProgress(findProgress, 'token', () => cancellation.cancel());
  const before = queryCounts.runs;
  const request = editor.request('eqlens/find', { latex, partialResultToken: 'token' }, cancellation.token);
  await expect(request).rejects.toThrow('Cancelled');
  await editor.settled();
  const cancelled = queryCounts.runs - before;
  await editor.request('eqlens/find', { latex });
  expect(cancelled).toBeLessThan((queryCounts.runs - before) / 4);
});
