import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { check } from '../../server/src/features/check';
import { symbolsIn } from '../../server/src/features/symbols';
import { resemblancesIn } from '../../server/src/indexing/restatements';
import { Pace } from '../../server/src/query/pace';
import { Form } from '../../server/src/workspace/form';
import { Model } from '../../server/src/workspace/model';
import { open, root } from '../fixture';

const r = String.raw;
const displays = (...formulas: string[]) => formulas.map((latex) => `\\[ ${latex} \\]\n\n`).join('');
const large = [r`w = (p + q)(p - q) e^{p + 2q} + \ln(3 p) + 5`, r`z = e^{x + 2y} x^2 - e^{x + 2y} y^2 + \ln(3 x) + 5`];

describe('the model', () => {
  async function loadsFor(text: string, work: typeof check | typeof symbolsIn) {
    const load = vi.fn(() => Promise.reject(new Error('none here')));
    await work((await open(text, new Model(load, () => {}))).snapshot);
    return load.mock.calls.length;
  }

  test('is loaded to check two large displays', async () => {
    expect(await loadsFor(displays(...large), check)).toBe(1);
  });

  test('is not loaded for one, nor for small ones, which are not reported in other letters', async () => {
    expect(await loadsFor(displays(large[0]), check)).toBe(0);
    expect(await loadsFor(displays(large[0], 'y = a x^2 + b x', 'z = p t^2 + q t'), check)).toBe(0);
  });

  test('is not loaded to read a project', async () => {
    expect(await loadsFor(displays(...large), symbolsIn)).toBe(0);
  });
});

describe('the values of a display', () => {
  const [energy, force, again] = [
    r`E = \frac{m v^2}{2} + m g h`,
    r`F = \frac{G M Q}{r^2} + b`,
    r`2E - m v^2 = 2 m g h`,
  ];

  test('are worked out once another is in its letters', async () => {
    const { project } = await open(displays(energy, force));
    const asked = vi.spyOn(Form.prototype, 'fingerprints', 'get');
    onTestFinished(() => asked.mockRestore());
    const restatedAfter = async (...formulas: string[]) => {
      asked.mockClear();
      project.open(`${root}/main.tex`, displays(...formulas));
      const { restatements } = await resemblancesIn(project.snapshot(), new Pace());
      return { restatements: restatements.length, valued: new Set(asked.mock.contexts).size };
    };
    expect(await restatedAfter(energy, force)).toEqual({ restatements: 0, valued: 0 });
    expect(await restatedAfter(energy, force, again)).toEqual({ restatements: 1, valued: 2 });
    expect(await restatedAfter(force, again)).toEqual({ restatements: 0, valued: 0 });
    expect(await restatedAfter(energy, force, again)).toMatchObject({ restatements: 1 });
  });

  test('meet those of one in which a further letter cancels', async () => {
    const { snapshot } = await open(displays(r`2A = a b \sin\gamma`, r`\frac{2A}{a b c} = \frac{\sin\gamma}{c}`));
    expect((await resemblancesIn(snapshot, new Pace())).restatements).toHaveLength(1);
  });
});
