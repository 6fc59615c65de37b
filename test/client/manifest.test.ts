import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { listFiles, PackageManager } from '@vscode/vsce';
import { expect, it } from 'vitest';
import manifest from '../../package.json';
import schema from '../../schemas/eqlens.schema.json';
import { configurationSchema, manifestSettings } from '../../scripts/settingsFiles';

it('the settings in the manifest and the schema of eqlens.json are current (else: npm run manifest)', () => {
  expect(manifest.contributes.configuration).toEqual(manifestSettings());
  expect(schema).toEqual(configurationSchema());
});

it('every file that the manifest names is there, and is packaged', async () => {
  const paths = JSON.stringify([manifest.icon, manifest.contributes]).match(/\w[\w/.-]+\/[\w.-]+\.(png|svg|json)\b/g);
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
  const packaged = await listFiles({ packageManager: PackageManager.None });
  expect(paths.filter((path) => !packaged.includes(path))).toEqual([]);
});

it('every grammar is contributed', () => {
  const grammars = readdirSync('syntaxes').map((name) => {
    const { scopeName } = JSON.parse(readFileSync(`syntaxes/${name}`, 'utf8'));
    return expect.objectContaining({ scopeName, path: `./syntaxes/${name}` });
  });
  expect(manifest.contributes.grammars).toEqual(expect.arrayContaining(grammars));
});
