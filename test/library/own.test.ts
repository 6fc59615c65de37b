import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hoverAt } from '../../server/src/features/hover';
import { shippedForms } from '../../server/src/library/forms';
import { libraryLimits } from '../../server/src/settings/limits/library';
import { open, root } from '../fixture';
import { factors } from '../standardFormulas';

const r = String.raw;
const cost = { name: 'cost of a walk', latex: r`\frac{a^3}{1 + b^2}`, symbols: { a: { is: 'number' } } };

async function libraryOf(settings: object | string) {
  const text = typeof settings === 'string' ? settings : JSON.stringify(settings, null, 1);
  const opened = await open({ 'eqlens.json': text, 'a.tex': '$x$' });
  const forms = opened.snapshot.library.formsNamed(() => true);
  const own = forms.filter((form) => !shippedForms().includes(form));
  return { ...opened, forms, own: own.map(({ entry }) => entry.name), mistakes: opened.project.settingsMistakes };
}

test('a project’s entries come before the shipped ones', async () => {
  const { forms, own, mistakes } = await libraryOf({ library: [cost] });
  expect([own, mistakes]).toEqual([['cost of a walk'], []]);
  expect(forms.slice(1)).toEqual(shippedForms());
});

test('an entry may use the project’s macros', async () => {
  const { forms } = await libraryOf({
    macros: { '\\cube': '#1^3' },
    library: [cost, { ...cost, name: 'other', latex: r`\frac{\cube{a}}{1 + b^2}` }],
  });
  expect(forms[1]!.tree).toMatchObject({ op: 'div', args: [{ op: 'pow' }, { op: 'add' }] });
});

test('an entry takes the place of the shipped one with its name', async () => {
  const { forms } = await libraryOf({ library: [{ ...cost, name: 'The Normal Density' }] });
  expect(forms.filter(({ entry }) => /^(the )?normal density$/i.test(entry.name))).toMatchObject([
    { latex: cost.latex },
  ]);
});

test('the entries are read again only when they or the macros change', async () => {
  const { project, texts, snapshot } = await libraryOf({ library: [cost] });
  const after = async (settings: object) => {
    texts.set(`${root}/eqlens.json`, JSON.stringify(settings));
    await project.refresh([`${root}/eqlens.json`]);
    return project.snapshot().library.own;
  };
  expect(await after({ library: [cost], minSize: 3 })).toBe(snapshot.library.own);
  expect((await after({ library: [{ ...cost, name: 'new' }] }))[0]!.entry.name).toBe('new');
  expect(await after({})).toEqual([]);
});

describe('a faulty entry is named at its place, and all else holds', () => {
  const faulty = { ...cost, name: 'faulty' };
  test.each([
    [{ ...faulty, latex: r`\frac{a}{` }, /^The entry "faulty": its LaTeX is not understood: /],
    [{ ...faulty, latex: undefined }, /^The entry "faulty": "latex": /],
    [{ ...faulty, latex: 'a' }, /^The entry "faulty": a lone symbol/],
    [{ ...faulty, latex: '\frac{a}{2}' }, /^The entry "faulty": in JSON the backslash of \\frac must be written twice/],
    [{ ...faulty, latex: 'a+'.repeat(libraryLimits.latexLength) }, /^The entry "faulty": "latex": .*2000/],
    [{ ...faulty, alias: [] }, /^The entry "faulty": .*"alias"/],
    [{ ...faulty, symbols: { a: { is: 'nice' } } }, /^The entry "faulty": the words "nice", said of a, are not/],
    [{ ...faulty, symbols: { z: { is: 'number' } } }, /^The entry "faulty": z is listed, but/],
    [{ ...faulty, conventions: [{ name: 'halved', latex: '{' }] }, /^The entry "faulty", convention "halved": /],
    [{ ...cost, name: 'Cost of a walk' }, /^The entry "Cost of a walk": an earlier entry has the same name/],
    [{ ...cost, name: 7 }, /^An entry without a name: "name": /],
    [null, /^An entry without a name: /],
    ['x^2', /^An entry without a name: /],
  ])('%#', async (entry, message) => {
    const settings = { minSize: 4, library: [cost, entry, { ...cost, name: 'last' }] };
    const { own, mistakes, snapshot } = await libraryOf(settings);
    expect([own, snapshot.settings.minSize]).toEqual([['cost of a walk', 'last'], 4]);
    const line = typeof entry === 'object' && entry ? 14 : 13;
    expect(mistakes).toMatchObject([{ message: expect.stringMatching(message), place: { line }, isMinor: true }]);
  });
});

test('a library that is no list costs no other setting', async () => {
  const { own, mistakes, snapshot } = await libraryOf({ library: cost, minSize: 4 });
  expect([own, snapshot.settings.minSize]).toEqual([[], 4]);
  expect(mistakes).toMatchObject([{ message: expect.stringMatching(/^"library": .*array/) }]);
});

test('the entries past the limit are left out, which is said once', async () => {
  const conventions = [{ name: 'doubled', latex: '2a^3' }];
  const library = Array.from({ length: libraryLimits.ownForms }, (_, i) => ({ ...cost, name: `n${i}`, conventions }));
  const { own, mistakes } = await libraryOf({ library });
  expect(own).toHaveLength(libraryLimits.ownForms);
  expect(mistakes.map(({ message }) => message)).toEqual([
    'The entry "n250" and any after it are left out: the limit is 500 formulas, with conventions.',
  ]);
});

test('the example of the manual is read, and recognized in other letters', async () => {
  const manual = readFileSync(new URL('../../docs/standard-formulas.md', import.meta.url), 'utf8');
  const { snapshot, cursor } = await open({
    'eqlens.json': /```json\n([^`]*)```/.exec(manual)![1]!,
    'a.tex': r`By the Cross model, \[ \eta = ‸\frac{\eta_1 - \eta_2}{(\tau g)^m + 1} + \eta_2 \]`,
  });
  expect((await hoverAt(snapshot, cursor))!.formula!.standard).toMatchObject({ name: 'Cross model' });
});

test.each([
  r`a = b = c + 1`,
  r`a < b^2`,
  r`\begin{cases} a & x > 0 \\ b & \text{else} \end{cases}`,
  r`\{ x \in A : x > a \}`,
  r`\forall x \exists y \; f(x) = y`,
  r`a_1 + \dots + a_n`,
  r`a + b + c + d + f + g + h + k + l + m + n + p + q + r + s + t + u + v + w`,
  r`\frac{a}{0} + 0^0`,
  r`f : A \to B`,
  r`\foo{a}{b} + \text{words}`,
  r`a - a`,
  r`(a, b)`,
  r`2 + 2`,
])('the odd entry %s costs the shipped ones nothing', async (latex) => {
  const { snapshot, cursor } = await open({
    'eqlens.json': JSON.stringify({ library: [{ name: 'Gaussian noise', latex, symbols: {} }] }),
    'a.tex': factors.replace('Wz', '‸Wz'),
  });
  expect((await hoverAt(snapshot, cursor))!.formula!.standard).toMatchObject({ name: 'normal density' });
});
