import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { parseFormula } from '../../server/src/formula/read';
import { breadthFirst, makeNode } from '../../server/src/formula/tree';
import { loadScorer, shippedModelFolder } from '../../server/src/host/model/loadScorer';
import type { Scorer } from '../../server/src/model/scorer';
import { modelLimits } from '../../server/src/settings/limits/model';
import { similarity } from '../../server/src/workspace/model';

const tex = String.raw;
const treeOf = (latex: string) => parseFormula(latex).standardized;

function sumWithNodes(count: number) {
  const terms = Array.from({ length: count - 1 }, (_, i) => makeNode('symbol', `x_{${i}}`));
  return makeNode('add', '', terms);
}

describe('the shipped model', () => {
  let scorer: Scorer;
  const score = async (a: string, b: string) => (await scorer.score([[treeOf(a), treeOf(b)]]))[0]!;
  beforeAll(async () => {
    scorer = await loadScorer();
  });
  afterAll(() => scorer.close());

  it.each([
    ['(x + 3)^2', 't^2 + 6 t + 9', 't^2 + 6 t - 9'],
    [tex`\frac{a}{b} + 1`, tex`\frac{p + q}{q}`, tex`\frac{p + 1}{q}`],
    [tex`\int x^2 \, dx`, tex`\frac{u^3}{3} + C`, tex`\frac{u^3}{2} + C`],
    [
      tex`\frac{f(x + h) - f(x)}{h}`,
      tex`\frac{g(a + b)}{b} - \frac{g(a)}{b}`,
      tex`\frac{g(a + b)}{b} + \frac{g(a)}{b}`,
    ],
  ])('takes %s for %s, and not for %s', async (formula, form, slip) => {
    expect(await score(formula, form)).toBeGreaterThan(0.5);
    expect(await score(formula, slip)).toBeLessThan(0.5);
  });

  it("lets the evaluator's point decide what its own samples cannot", async () => {
    const [a, b] = [tex`\mathbf{A} \mathbf{B} + \mathbf{A}`, tex`\mathbf{B} \mathbf{A} + \mathbf{A}`].map(treeOf);
    const scores = await scorer.score([
      [a, b, true],
      [a, b, false],
    ]);
    expect(scores.map((each) => each! > 0.5)).toEqual([true, false]);
  });

  it('outlines a formula that quotes another, with a slip, nearer to it than to a third', async () => {
    const trees = [
      tex`\frac{1}{\sqrt{2 \pi (s^2 + t^2)}} \exp(-\frac{(y_i + a b)^2}{2 (s^2 + t^2)})`,
      tex`\frac{1}{\sqrt{2 \pi v}} e^{-\frac{(x - m)^2}{2 v}}`,
      tex`\frac{1}{2 b} e^{-\frac{|x - m|}{b}}`,
    ].map(treeOf);
    const [quote, quoted, other] = (await scorer.outline(trees)) as Float32Array[];
    expect(similarity(quote, quoted)).toBeGreaterThan(similarity(quote, other));
  });

  it('embeds a rewritten and renamed formula nearer than a look-alike', async () => {
    const trees = [tex`E = \frac{1}{2} m v^2`, tex`2 K = u^2 M`, tex`E = \frac{1}{2} m v^3`].map(treeOf);
    const [formula, form, lookAlike] = (await scorer.embed(trees)) as Float32Array[];
    expect(similarity(formula, formula)).toBeCloseTo(1, 5);
    expect(similarity(formula, form)).toBeGreaterThan(similarity(formula, lookAlike));
  });

  it('answers in the order of the question, whatever the sizes', async () => {
    const trees = [sumWithNodes(200), treeOf('x'), sumWithNodes(90), treeOf('a + b')];
    const together = await scorer.embed(trees);
    for (const [i, tree] of trees.entries())
      expect(similarity((await scorer.embed([tree]))[0]!, together[i]!)).toBeCloseTo(1, 4);
  });

  it('says which variable is which', async () => {
    const [a, b] = [treeOf(tex`x^2 + \sin y`), treeOf(tex`\sin p + q q`)];
    const { matches } = (await scorer.align(a, b))!;
    const partnerOf = (name: string) =>
      breadthFirst(b)[matches.find((match) => breadthFirst(a)[match.a].name === name)!.b].name;
    expect([partnerOf('x'), partnerOf('y')]).toEqual(['q', 'p']);
  });

  it.each([
    tex`\frobnicate{x} \boxtimes \aleph`,
    '☃ + 𝔛',
    tex`\frac{`,
    '',
    '9'.repeat(400),
    'x^{'.repeat(30) + '}'.repeat(30),
  ])('gives a probability for odd input, case %#', async (latex) => {
    expect(await score(latex, 'x + 1')).toSatisfy((value: number) => value >= 0 && value <= 1);
  });

  it('takes a tree up to its limit, and answers null past it', async () => {
    const [largest, tooLarge] = [sumWithNodes(modelLimits.nodes), sumWithNodes(modelLimits.nodes + 1)];
    const scores = await scorer.score([
      [largest, tooLarge],
      [largest, largest],
    ]);
    expect(scores.map((each) => each && Number.isFinite(each))).toEqual([null, true]);
    expect(await scorer.embed([tooLarge])).toEqual([null]);
    expect(await scorer.align(tooLarge, largest)).toBeNull();
  });

  it('finishes the work in hand when it is closed, and takes no more', async () => {
    const working = scorer.embed([treeOf('x + 1')]);
    await scorer.close();
    expect((await working)[0]).toBeInstanceOf(Float32Array);
    await expect(scorer.embed([treeOf('x')])).rejects.toThrow('closed');
  });
});

describe('loading', () => {
  function copyOfModel() {
    const folder = mkdtempSync(join(tmpdir(), 'eqlens-model-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    for (const name of ['model.json', 'encoder.onnx', 'comparator.onnx'])
      cpSync(join(shippedModelFolder, name), join(folder, name));
    return folder;
  }

  it('refuses weights that were trained with another vocabulary', async () => {
    const modelFolder = copyOfModel();
    const manifest = JSON.parse(readFileSync(join(modelFolder, 'model.json'), 'utf8'));
    manifest.input.vocabulary.reverse();
    writeFileSync(join(modelFolder, 'model.json'), JSON.stringify(manifest));
    await expect(loadScorer({ modelFolder })).rejects.toThrow('another vocabulary');
  });

  it('refuses a graph that does not belong to the vocabulary beside it', async () => {
    const modelFolder = copyOfModel();
    appendFileSync(join(modelFolder, 'encoder.onnx'), '\0');
    await expect(loadScorer({ modelFolder })).rejects.toThrow('encoder.onnx is not the file');
  });

  it('names a file that is missing', async () => {
    const modelFolder = copyOfModel();
    rmSync(join(modelFolder, 'model.json'));
    await expect(loadScorer({ modelFolder })).rejects.toThrow('model.json');
  });
});
