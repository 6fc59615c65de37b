import { describe, expect, it } from 'vitest';
import { editorOn, energy, energyReordered, uriOf } from './editor';

const restated = { 'a.tex': energy, 'b.tex': energyReordered };
const switchedOff = { severity: { duplicate: 'off' } };

describe('settings', () => {
  it('of the editor apply without a restart, and eqlens.json overrules them', async () => {
    const editor = await editorOn(restated);
    editor.settings = { eqlens: { ...switchedOff, trace: { server: 'off' } } };
    await editor.notify('workspace/didChangeConfiguration', { settings: null });
    expect(editor.findings).toEqual([]);
    await editor.changeOnDisk('eqlens.json', '{ "severity": { "duplicate": "error" } }');
    expect(editor.diagnostics.get('b.tex')[0].severity).toBe(1);
  });

  it('may be pushed by an editor that cannot be asked', async () => {
    const editor = await editorOn(restated, { capabilities: {} });
    await editor.notify('workspace/didChangeConfiguration', { settings: { eqlens: switchedOff } });
    expect(editor.findings).toEqual([]);
  });

  it("include the macros of VS Code's Markdown preview", async () => {
    const files = { 'a.tex': energy, 'b.md': String.raw`$$ E = \half m v^2 + m g h $$` };
    const settings = { 'markdown.math.macros': { '\\half': '\\frac{1}{2}', '\\odd': ['x', 1] } };
    expect((await editorOn(files, { settings })).findings).toEqual(['b.md:1 duplicate']);
    expect((await editorOn(files)).findings).not.toContain('b.md:1 duplicate');
  });

  it('with a mistake are shown once, however often the project is checked', async () => {
    const editor = await editorOn({ ...restated, 'eqlens.json': '{ "minSise": 3 }' });
    await editor.edit('a.tex');
    await editor.request('eqlens/checkWorkspace');
    expect(editor.messages).toEqual([expect.stringContaining('"minSise" is not a setting')]);
    expect(editor.findings).toContain('b.tex:1 duplicate');
  });

  it('cannot put a command link in the message about them', async () => {
    const editor = await editorOn({ 'eqlens.json': '{ "[Fix](command:workbench.action.quit)": 1 }' });
    expect(editor.messages).toEqual([expect.not.stringContaining('](command:')]);
  });
});

describe('a mistake in eqlens.json', () => {
  const off = '"severity": { "duplicate": "off" }';

  it.each([
    ['an unknown key', `{\n${off},\n  "minSise": 3\n}`, '"minSise"', /is not a setting/],
    ['a wrong value', `{\n${off},\n  "minSize": "3"\n}`, '"minSize"', /expected number/],
    ['a wrong item', `{\n${off},\n  "exclude": ["old", 5]\n}`, '5', /expected string/],
    ['a missing macro file', `{\n${off},\n  "macroFiles": ["defs.tex"]\n}`, '"defs.tex"', /no such file/],
    ['a missing comma', `{\n  "minSize": 3\n${off}\n}`, '"severity"', /not valid JSON: comma expected/],
    ['a comment', `{\n// quiet\n${off}\n}`, '// quiet', /cannot hold comments/],
    ['a single backslash', `{\n${off},\n"macros": { "E": "\\mathcal E" }\n}`, '"\\mathcal E"', /written twice/],
  ])('is marked until it is mended, and the rest holds: %s', async (_, text, marked, message) => {
    const editor = await editorOn({ ...restated, 'eqlens.json': text });
    await editor.edit('a.tex');
    expect(editor.diagnostics.get('b.tex') ?? []).toEqual([]);
    expect(editor.diagnostics.get('eqlens.json')).toMatchObject([
      { range: editor.at('eqlens.json', marked).range, message: expect.stringMatching(message) },
    ]);
    const [row] = await editor.request('eqlens/overview', {});
    expect(row).toMatchObject({ title: 'Mistake in the settings', spot: { uri: uriOf('eqlens.json') } });
    await editor.changeOnDisk('eqlens.json', `{ ${off} }`);
    expect([editor.findings, editor.status.settingsMistakes]).toEqual([[], []]);
  });
});

describe("a mistake in the editor's settings", () => {
  const settings = { eqlens: { ...switchedOff, minSize: 0 } };

  it('leaves the others on, and stays in the status and the view', async () => {
    const editor = await editorOn(restated, { settings });
    await editor.edit('a.tex');
    expect(editor.findings).toEqual([]);
    expect(editor.status.settingsMistakes).toEqual([expect.stringContaining('"minSize"')]);
    expect((await editor.request('eqlens/overview', {}))[0]).toMatchObject({ opensSettings: 'eqlens.' });
  });

  it('stays on the open file in an editor that has no such view', async () => {
    const editor = await editorOn(restated, { settings, options: { views: false } });
    await editor.edit('a.tex');
    expect(editor.diagnostics.get('a.tex')).toMatchObject([{ message: expect.stringContaining('"minSize"') }]);
    editor.settings = {};
    await editor.notify('workspace/didChangeConfiguration', { settings: null });
    expect(editor.diagnostics.get('a.tex')).toEqual([]);
  });
});
