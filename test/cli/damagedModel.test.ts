import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, test } from 'vitest';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { editorOn, slip } from '../lsp/editor';
import { paper } from '../standardFormulas';
import { folderWith } from './command';

const files = { 'a.tex': paper, 'b.tex': slip };
const notice = 'Going on without the model: ';

/** A copy of the build, whose folder of models has come to harm. */
function buildWith(damage: (models: string) => void) {
  const [build, copy] = [inject('build'), folderWith({})];
  for (const name of readdirSync(build)) {
    if (name === 'node' || name === 'models') cpSync(join(build, name), join(copy, name), { recursive: true });
    else symlinkSync(join(build, name), join(copy, name), 'junction');
  }
  damage(join(copy, 'models'));
  return copy;
}

describe.each([
  ['is missing', (models: string) => rmSync(models, { recursive: true })],
  ['is cut short', (models: string) => truncateSync(join(models, 'encoder.onnx'), 1000)],
  ['has a manifest that is no JSON', (models: string) => writeFileSync(join(models, 'model.json'), '{"a')],
])('a model that %s is spoken of once, and all else works', (_, damage) => {
  test.each([
    [['check'], 1, 'b.tex:1:'],
    [['find', 'normal density'], 0, 'a.tex:3:18: the normal density'],
    [['explain', 'a.tex:3'], 0, 'It is the normal density'],
  ])('in eqlens %j', (args, status, words) => {
    const command = [join(buildWith(damage), 'node/eqlens.js'), ...args];
    const result = spawnSync(process.execPath, command, { cwd: folderWith(files), encoding: 'utf8' });
    expect(result).toMatchObject({ status, stdout: expect.stringContaining(words) });
    expect(result.stderr.split('\n').filter((line) => line.includes('model'))).toEqual([
      expect.stringContaining(notice),
    ]);
  });

  test('in the server', async () => {
    const modelFolder = join(buildWith(damage), 'models');
    const editor = await editorOn(files, { loadScorer: () => loadScorer({ modelFolder }) });
    expect(await editor.hover('a.tex', 'x - Wz')).toContain('the normal density');
    expect((await editor.request('eqlens/find', { latex: 'normal density' })).rows).toHaveLength(1);
    expect(editor.findings).toContain('b.tex:1 wrong-step');
    expect(editor.messages).toEqual([expect.stringContaining(notice)]);
  });
});
