// Writes the settings into package.json and into the schema of eqlens.json, and lists the profiles, statements and outlines
// of the library. Run it after changing a setting, an entry, how entries are read, or the model.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { loadScorer } from '../server/src/host/model/loadScorer';
import { shippedLibrary } from '../server/src/library/library';
import { listOfProfiles, listOfStatements } from '../server/src/recognition/patterns/listed';
import { outlineLineOf } from '../server/src/recognition/retrieval';
import { Model } from '../server/src/workspace/model';
import { repository } from './bundles';
import { configurationSchema, manifestSettings } from './settingsFiles';

async function writeJson(filepath: string, value: object): Promise<void> {
  writeFileSync(filepath, await format(JSON.stringify(value), { ...(await resolveConfig(filepath)), filepath }));
}

async function writeOutlines(): Promise<void> {
  const scorer = await loadScorer();
  const model = new Model(
    () => Promise.resolve(scorer),
    (notice) => {
      throw new Error(notice);
    },
  );
  const lines: Record<string, string> = {};
  for (const entry of shippedLibrary.entries)
    lines[entry.name] = await outlineLineOf(shippedLibrary.formsOf(entry), model);
  await scorer.close();
  await writeJson(join(repository, 'server/src/recognition/outlines.json'), lines);
}

const manifestPath = join(repository, 'package.json');
const manifest = JSON.parse(readFileSync(manifestPath, 'utf8'));
manifest.contributes.configuration = manifestSettings();
void writeJson(manifestPath, manifest);
void writeJson(join(repository, 'schemas', 'eqlens.schema.json'), configurationSchema());
void writeJson(join(repository, 'server/src/recognition/patterns/profiles.json'), listOfProfiles(shippedLibrary));
void writeJson(join(repository, 'server/src/recognition/patterns/statements.json'), listOfStatements(shippedLibrary));
void writeOutlines();
