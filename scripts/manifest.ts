// Writes the settings into package.json and into the schema of eqlens.json, and lists the profiles of the library.
// Run it after changing a setting, an entry, or how entries are read.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { shippedLibrary } from '../server/src/library/library';
import { listOfProfiles } from '../server/src/recognition/patterns/listed';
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
void writeJson(join(repository, 'server/src/recognition/patterns/profiles.json'), listOfProfiles(shippedLibrary));
