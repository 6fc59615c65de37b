import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../server/src/features/check';
import { mistakeInWords } from '../../server/src/project/configuration';
import { Pace } from '../../server/src/query/pace';
import { Model } from '../../server/src/workspace/model';
import { findingsIn, open, reportOn, root, type Fixture } from '../fixture';

const r = String.raw;
const energy = r`\[ E = \frac{1}{2} m v^2 + m g h \]`;

async function namesIn(fixture: Fixture) {
  return (await open(fixture)).snapshot.documents.map(({ path }) => posix.relative(root, path));
}

test('each .gitignore applies below it, and the innermost decides', async () => {
  const files = { 'a.tex': '', 'old.tex': '', 'build/b.tex': '', 'part/old.tex': '', 'node_modules/c.md': '' };
  expect(await namesIn({ ...files, '.gitignore': 'build/\r\nold.tex\r\n', 'part/.gitignore': '!old.tex' })).toEqual([
    'a.tex',
    'part/old.tex',
  ]);
});

test('include and exclude choose the files', async () => {
  const files = { 'a.tex': '', 'book/b.tex': '', 'book/drafts/c.tex': '' };
  expect(await namesIn({ ...files, 'eqlens.json': '{ "include": ["book/**"], "exclude": ["drafts"] }' })).toEqual([
    'book/b.tex',
  ]);
});

test('a file that is left out still lends its macros', async () => {
  const fixture = {
    'eqlens.json': '{ "exclude": ["macros.tex"] }',
    'macros.tex': r`\newcommand{\kinetic}{\frac12 m v^2}`,
    'main.tex': `\\documentclass{book}\\input{macros}\\begin{document}${energy}\n\\[ E = \\kinetic + mgh \\]\\end{document}`,
  };
  expect(await findingsIn(fixture)).toEqual(['main.tex:2 duplicate']);
});

test('the settings give macros, a size floor and severities', async () => {
  const files = { 'a.tex': energy, 'b.md': r`$$E = \half{m v^2} + \potential$$`, 'defs.sty': r`\def\potential{mgh}` };
  const macros = { macros: { '\\half': r`\frac12 #1` }, macroFiles: ['defs.sty'] };
  const severitiesWith = async (settings: object) =>
    (await reportOn({ ...files, 'eqlens.json': JSON.stringify(settings) })).findings.map(({ severity }) => severity);
  expect(await severitiesWith({})).toEqual([]);
  expect(await severitiesWith(macros)).toEqual(['information']);
  expect(await severitiesWith({ ...macros, severity: { duplicate: 'error' } })).toEqual(['error']);
  expect(await severitiesWith({ ...macros, severity: { duplicate: 'off' } })).toEqual([]);
  expect(await severitiesWith({ ...macros, minSize: 50 })).toEqual([]);
});

test('declared matrices keep their order', async () => {
  const text = '\\[ M = A B + 2 x^2 + y \\]\n\\[ M = B A + 2 x^2 + y \\]';
  expect(await findingsIn(text)).toEqual(['main.tex:2 duplicate']);
  expect(await findingsIn({ 'main.tex': text, 'eqlens.json': '{ "symbols": { "matrices": ["A", "B"] } }' })).toEqual(
    [],
  );
});

test('a broken eqlens.json is named, and what can be read of it holds', async () => {
  const { project, snapshot } = await open({ 'eqlens.json': '{ "minSize": 50,, }', 'a.tex': energy + energy });
  expect(project.settingsMistakes.map(mistakeInWords)).toEqual([expect.stringMatching(/eqlens.json: not valid JSON/)]);
  expect(snapshot.settings.minSize).toBe(50);
});

test('an include from outside is followed only in a trusted workspace', async () => {
  const { project } = await open({
    '../shared/defs.tex': r`\def\potential{mgh}`,
    'main.tex': r`\documentclass{book}\input{../shared/defs}\begin{document}${energy} \[ E = \frac12 mv^2 + \potential \]\end{document}`,
  });
  expect((await check(project.snapshot())).findings).toHaveLength(1);
  project.trusted = false;
  await project.refresh();
  const { findings, skipped } = await check(project.snapshot());
  expect(findings).toEqual([]);
  expect(skipped).toContainEqual({ file: '/shared/defs.tex', reason: 'outside an untrusted workspace' });
});

test('an edit parses only the formula that it changed, and a macro only what uses it', async () => {
  const text = (body: string, last: string) => r`\def\k{${body}} $a + b$ $\k + c$ $${last}$`;
  const { project } = await open(text('1', 'x + y'));
  const formulas = () =>
    project
      .snapshot()
      .occurrencesIn(project.snapshot().documents[0])
      .map(({ formula }) => formula);
  const keptBy = (edited: string) => {
    const before = formulas();
    project.open(`${root}/main.tex`, edited);
    return formulas().map((formula, i) => formula === before[i]);
  };
  expect(keptBy(text('1', 'x + z'))).toEqual([true, true, false]);
  expect(keptBy(text('2', 'x + z'))).toEqual([true, false, true]);
});

test('a build into a folder that is left out calls for no refresh, but a file that is included from there does', async () => {
  const { project } = await open({ '.gitignore': 'out/', 'out/defs.tex': '', 'a.tex': r`\input{out/defs}` });
  const names = ['out/a.tex', 'out/defs.tex', 'b.tex', '_quarto.yml', '../elsewhere/b.tex'];
  const affected = await Promise.all(names.map((name) => project.isAffectedBy(posix.join(root, name))));
  expect(affected).toEqual([false, true, true, true, false]);
});

test('a refresh that finds nothing new keeps the snapshot', async () => {
  const { project, snapshot } = await open({ 'a.tex': energy, 'eqlens.json': r`{ "macros": { "\\R": "x" } }` });
  await project.refresh([root]);
  expect(project.snapshot()).toBe(snapshot);
});

test('a cancelled check stops, and the next one is whole', async () => {
  const { snapshot } = await open(energy.repeat(3));
  const pace = new Pace(AbortSignal.abort(new Error('stale')));
  Object.defineProperty(pace, 'due', { value: true });
  await expect(check(snapshot, pace)).rejects.toThrow('stale');
  expect((await check(snapshot)).findings).toHaveLength(2);
});

test('a model that cannot load is named once, and the check goes on', async () => {
  const notices: string[] = [];
  const model = new Model(
    () => Promise.reject(new Error('no runtime')),
    (notice) => notices.push(notice),
  );
  // Only large displays are work for the model.
  const twice = r`\[ E = \frac{1}{2} m (u^2 + v^2 + w^2) + m g h + \frac{1}{2} k x^2 \]`.concat('\n').repeat(2);
  expect(await findingsIn(twice, model)).toEqual(['main.tex:2 duplicate']);
  expect(await findingsIn(twice, model)).toEqual(['main.tex:2 duplicate']);
  expect(notices).toEqual(['Going on without the model: no runtime']);
});
