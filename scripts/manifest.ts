// Writes the settings into package.json and into the schema of eqlens.json. Run it after changing a setting.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { repository } from './bundles';
import { configurationSchema, manifestSettings } from './settingsFiles';

async function writeJson(filepath: string, value: object): Promise<void> {
  writeFileSync(filepath, await format(JSON.stringify(value), { ...(await resolveConfig(filepath)), filepath }));
}

const manifestPath = join(repository, 'package.json');
const manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
manifest.contributes.configuration = manifestSettings();
void writeJson(manifestPath, manifest);
void writeJson(join(repository, 'schemas', 'eqlens.schema.json'), configurationSchema());
