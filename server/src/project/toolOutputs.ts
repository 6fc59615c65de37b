import { posix } from 'node:path';
import { endingOf, languageOf } from '../document/language';
import { workspaceLimits } from '../settings/limits/workspace';
import { hasEntry, isInside, type FileSystem, type FolderEntry } from './fileSystem';

/** A folder that is being listed. */
export interface Folder {
  readonly files: FileSystem;
  readonly path: string;
  readonly entries: readonly FolderEntry[];
}

/** Names that only a tool gives a folder. */
const toolFolders = new Set([
  ...['.git', '.hg', '.svn', 'node_modules', '.venv', 'site-packages', '.ipynb_checkpoints', '.jupyter_cache'],
  ...['.doctrees', '.jekyll-cache', '.quarto', '_bookdown_files'],
]);

const venvFolder = /^(bin|etc|include|lib|lib64|local|man|scripts|share)$/i;
const sphinxBuilder = /^(doctrees|(dir|single)?html|latex|epub|json|markdown|text|jupyter_execute)$/;
const sphinxAssets = ['_downloads', '_images', '_sources', '_static'];

/** For each tool that builds a site or book: its settings files, the key there for its output, and its usual outputs. */
const generators = [
  { settings: /^(conf\.py|_toc\.yml|myst\.yml)$/, usual: ['_build'] },
  { settings: /^_config\.(ya?ml|toml)$/, key: ['destination'], usual: ['_site', 'vendor/bundle'] },
  {
    settings: /^_quarto(-.+)?\.ya?ml$/,
    key: ['project', 'output-dir'],
    usual: ['_site', '_book', '_manuscript', '_freeze'],
  },
  {
    settings: /^(_bookdown\.yml|index\.[Rr]md)$/,
    key: ['output_dir'],
    usual: ['_book', '_main.Rmd', '_main.md', '_main.tex'],
  },
  { settings: /^_site\.yml$/, key: ['output_dir'], usual: ['_site'] },
];

/** These tools also run without a settings file. Their usual folder is then known by something in it. */
const builtSites = new Map([
  ['_build', ['html', 'latex', 'doctrees', '.doctrees']],
  ['_site', ['index.html']],
  ['_book', ['search_index.json', 'search.json']],
]);

const marks = ['pyvenv.cfg', '.buildinfo', 'environment.pickle'];

/** Whether a file can change what counts as a tool's output. */
export function tellsOfOutputs(path: string): boolean {
  const name = posix.basename(path);
  const isMark = [...marks, ...marksOfSite(posix.dirname(path))].includes(name);
  return isMark || generators.some(({ settings }) => settings.test(name));
}

/**
 * Knows the environments and built sites below one folder, which are full of copies and of other people's documents.
 * They are told by what a tool left or was set to do, since an author may call a folder `env`, `docs` or `build` too.
 */
export class ToolOutputs {
  readonly #paths = new Set<string>();
  readonly #sphinxSites: string[] = [];

  /** The root was asked for, so it is read whatever it is. */
  constructor(private readonly root: string) {}

  has(path: string): boolean {
    return this.#paths.has(path) || toolFolders.has(posix.basename(path));
  }

  /** Learns what a folder shows, and gives the outputs that it names outside itself. */
  async lookAt(folder: Folder): Promise<string[]> {
    const { path, entries } = folder;
    const isBuiltSite = marksOfSite(path).some((name) => hasEntry(entries, name));
    const isWhollyMade = path !== this.root && (isEnvironment(entries) || isBuiltSite);
    const names = isWhollyMade
      ? entries.map(({ name }) => name)
      : [
          ...(hasEntry(entries, 'pyvenv.cfg') ? ['share'] : []),
          ...this.#sphinxPages(folder),
          ...(await sphinxBuilds(folder, path === this.root)),
          ...(await sphinxLatex(folder)),
          ...(await configuredOutputs(folder)),
        ];
    const outputs = names
      .map((name) => posix.join(path, name, '.'))
      .filter((output) => !isInside(output, path) && isInside(this.root, output));
    for (const output of outputs) this.#paths.add(output);
    return outputs.filter((output) => !isInside(path, output));
  }

  /** Sites are often built into a `docs` that holds their sources too. A notebook is copied beside its page. */
  #sphinxPages({ path, entries }: Folder): string[] {
    const isSite = hasEntry(entries, '.buildinfo');
    if (isSite && !hasEntry(entries, 'conf.py')) this.#sphinxSites.push(path);
    const assets = isSite ? sphinxAssets : [];
    if (!this.#sphinxSites.some((site) => isInside(site, path))) return assets;
    const pages = entries.filter(({ name }) => name.endsWith('.html'));
    return [...assets, ...pages.map(({ name }) => name.replace(/html$/, 'ipynb'))];
  }
}

/** `python -m venv .` makes an environment among an author's files. Its packages are then known by their folder's name. */
function isEnvironment(entries: readonly FolderEntry[]): boolean {
  const isOwn = ({ name, kind }: FolderEntry): boolean =>
    kind === 'folder' ? !venvFolder.test(name) : languageOf(name) !== undefined;
  return hasEntry(entries, 'conda-meta', 'folder') || (hasEntry(entries, 'pyvenv.cfg') && !entries.some(isOwn));
}

function marksOfSite(folder: string): string[] {
  return builtSites.get(posix.basename(folder)) ?? [];
}

/** `sphinx-build -M` and Sphinx's Makefile give each format a folder, beside that of the parsed sources. */
async function sphinxBuilds({ files, path, entries }: Folder, isRoot: boolean): Promise<string[]> {
  if (!hasEntry(entries, 'doctrees', 'folder')) return [];
  if (!(await files.kindOf(posix.join(path, 'doctrees/environment.pickle')))) return [];
  // Among the sources, a `latex` or a `text` may be the author's.
  if (isRoot || hasEntry(entries, 'conf.py')) return ['doctrees'];
  return entries.map(({ name }) => name).filter((name) => sphinxBuilder.test(name));
}

/** Sphinx writes its packages beside its LaTeX, and signs the first line. */
async function sphinxLatex({ files, path, entries }: Folder): Promise<string[]> {
  if (!hasEntry(entries, 'sphinx.sty')) return [];
  const generated: string[] = [];
  for (const { name, kind } of entries) {
    if (kind !== 'file' || endingOf(name) !== '.tex') continue;
    const text = await files.readText(posix.join(path, name)).catch(() => '');
    if (text.startsWith('%% Generated by Sphinx')) generated.push(name);
  }
  const packages = entries.map(({ name }) => name).filter((name) => /^sphinx\w*\.(sty|cls)$/.test(name));
  return generated.length > 0 ? [...generated, ...packages] : [];
}

async function configuredOutputs({ files, path, entries }: Folder): Promise<string[]> {
  const outputs: string[] = [];
  for (const { name, kind } of entries) {
    const generator = kind === 'file' ? generators.find(({ settings }) => settings.test(name)) : undefined;
    if (!generator) continue;
    outputs.push(...generator.usual);
    if (!generator.key || !/\.ya?ml$/.test(name)) continue;
    // ProjectSettings that cannot be read are for their own tool to complain of.
    const named = await settingIn(files, posix.join(path, name), generator.key).catch(() => undefined);
    if (typeof named === 'string' && !/^([/\\]|[a-z]:)/i.test(named)) outputs.push(named.replaceAll('\\', '/'));
  }
  return outputs;
}

async function settingIn(files: FileSystem, path: string, key: readonly string[]): Promise<unknown> {
  const text = (await files.readText(path)).slice(0, workspaceLimits.toolSettingsLength);
  if (!text.includes(key.at(-1)!)) return undefined;
  const { parseDocument } = await import('yaml');
  return parseDocument(text, { uniqueKeys: false, prettyErrors: false }).getIn(key);
}
