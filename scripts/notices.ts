import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Metafile } from 'esbuild';
import { repository } from './bundles';

const packageFolder = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Packages from which a build takes data, and no code. */
const drawnOn = ['node_modules/wink-eng-lite-web-model'];

/** A package's own licence files, or the name of its licence if it ships none. */
function termsOf(folder: string, { license, repository }: { license: string; repository?: { url?: string } }): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  const texts = files.map((name) => readFileSync(join(folder, name), 'utf8').trim());
  return texts.join('\n\n') || `Licence: ${license}. Its text is with the source: ${repository?.url}`;
}

/** Writes the licences of the packages that went into the bundles, each text once. */
export function writeNotices(out: string, bundles: readonly Metafile[]): void {
  const inputs = bundles.flatMap(({ inputs }) => Object.keys(inputs)).concat(drawnOn);
  const folders = new Set(inputs.flatMap((path) => (path.includes(':') ? [] : (packageFolder.exec(path) ?? []))));
  const packagesByTerms = new Map<string, string[]>();
  for (const folder of [...folders].sort().map((each) => join(repository, each))) {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const terms = termsOf(folder, manifest);
    packagesByTerms.set(terms, [...(packagesByTerms.get(terms) ?? []), `${manifest.name} ${manifest.version}`]);
  }
  const sections = Array.from(packagesByTerms, ([terms, packages]) => `${packages.join('\n')}\n\n${terms}\n`);
  const lead = 'EqLens includes the following software, under these terms.\n';
  writeFileSync(join(out, 'THIRD-PARTY-NOTICES.txt'), [lead, ...sections].join(`\n${'-'.repeat(80)}\n\n`));
}
