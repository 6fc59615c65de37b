import type { Language } from '../document/document';
import { isStyleFile, languageOf } from '../document/language';
import { isSiteSettings, macrosOfSite } from '../document/markdown/siteSettings';
import { reasonOf } from '../query/failure';
import { Pace } from '../query/pace';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Model } from '../workspace/model';
import type { Snapshot } from '../workspace/snapshot';
import { readConfiguration, type Configuration, type SettingsMistake } from './configuration';
import { isInside, type FileSystem } from './fileSystem';
import { InstalledPackages } from './installed/installedPackages';
import type { TexTree } from './installed/texTree';
import { isReadable, Lister, steersListing, type Listing } from './listing';
import { readPreviewMacros } from './previewMacros';
import { Workspace, type Contents, type Source } from './workspace';

const filesAtOnce = 16;

export interface ProjectOptions {
  readonly files: FileSystem;
  /** The folders that are read whole. There are none for a file that is open by itself. */
  readonly folders: readonly string[];
  /** Files that are checked even if .gitignore leaves them out. */
  readonly namedFiles?: readonly string[];
  /** The folder of eqlens.json; by default the first of `folders`. */
  readonly root?: string;
  readonly model?: Model;
  /** Where packages that the folders lack are looked for. */
  readonly texTree?: TexTree;
}

interface OpenSource extends Source {
  /** It has no name of its own yet, so no pattern is meant for it. */
  readonly isUnsaved: boolean;
}

/**
 * Keeps a workspace equal to some folders on disk, with the editor's open texts laid over them.
 * Its asynchronous methods take turns, so they may be called without waiting for one another.
 */
export class Project {
  /** The editor's `eqlens.*` settings. Like `trusted`, it takes effect at the next `load` or `refresh`. */
  editorSettings: unknown;
  /** LaTeX Workshop's `newcommandFile`. */
  previewFile: string | undefined;
  /** If false, nothing outside the folders is read and TeX is not asked, whatever a document or a link points to. */
  trusted = true;
  readonly #workspace: Workspace;
  readonly #installed: InstalledPackages | undefined;
  readonly #open = new Map<string, OpenSource>();
  #settingsFiles: readonly string[] = [];
  #missingIncludes: readonly string[] = [];
  #configuration: Configuration | undefined;
  #listing: Listing | undefined;
  #listed = new Set<string>();
  #turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: ProjectOptions) {
    const { files, folders, root = folders[0] ?? '/', model, texTree } = options;
    this.#workspace = new Workspace(model);
    this.#installed = texTree && new InstalledPackages(files, texTree, root);
  }

  /** What is wrong in eqlens.json or the editor's settings. The faulty values are not used. */
  get settingsMistakes(): readonly SettingsMistake[] {
    const configuration = this.#configuration;
    return configuration
      ? [...configuration.mistakes, ...this.#workspace.library.faults.map(configuration.mistakeOf)]
      : [];
  }

  /** The files in its folders that are read. */
  get listed(): ReadonlySet<string> {
    return this.#listed;
  }

  /** Every file that was read, or would be if it were there. */
  get inputs(): string[] {
    return [
      ...this.#workspace.paths,
      ...this.#settingsFiles,
      ...this.#missingIncludes,
      ...(this.#installed?.paths ?? []),
    ];
  }

  /** Whether a file's macros come from the file system, even while it is open. */
  borrows(path: string): boolean {
    return this.#settingsFiles.includes(path) || (!this.#open.has(path) && !!this.#workspace.sourceOf(path));
  }

  get contents(): Contents {
    return this.#workspace.contents;
  }

  /** It grows with each change that the next snapshot will show, and by one with an edit. */
  get revision(): number {
    return this.#workspace.revision;
  }

  openText(path: string): string | undefined {
    return this.#open.get(path)?.text;
  }

  snapshot(): Snapshot {
    return this.#workspace.snapshot();
  }

  /** Reads everything again. */
  load(pace = new Pace()): Promise<void> {
    return this.#inTurn(() => this.#synchronize(() => true, pace));
  }

  /** Follows the settings, and files or folders that were created, changed or deleted at these paths. */
  refresh(changed: readonly string[] = [], pace = new Pace()): Promise<void> {
    return this.#inTurn(() => this.#synchronize((path) => changed.some((folder) => isInside(folder, path)), pace));
  }

  /** Whether a change on disk at this path calls for `refresh`. A path with no known ending may be a folder. */
  async isAffectedBy(path: string): Promise<boolean> {
    if (path.includes('/.git/')) return false;
    if (this.inputs.some((known) => isInside(path, known))) return true;
    const { files, folders } = this.options;
    if (!folders.some((folder) => isInside(folder, path)) || this.#listing?.leavesOut(path)) return false;
    return isReadable(path) || steersListing(path) || isSiteSettings(path) || (await files.kindOf(path)) === 'folder';
  }

  /** Sets the text of a file that is open in the editor. If its includes may have changed, call `followIncludes`. */
  open(path: string, text: string, language?: Language, isUnsaved = false): void {
    this.#open.set(path, { text, language, isUnsaved });
    this.#workspace.set(path, { text, language, supporting: !this.#isChecked(path) });
  }

  /** Goes back to what is on disk. */
  close(path: string): Promise<void> {
    this.#open.delete(path);
    return this.refresh([path]);
  }

  /** Loads the files that documents include from outside the listing, for their macros. */
  followIncludes(): Promise<void> {
    return this.#inTurn(() => this.#followIncludes(new Pace()));
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#turn.then(work);
    this.#turn = done.catch(() => {});
    return done;
  }

  async #synchronize(isStale: (path: string) => boolean, pace: Pace): Promise<void> {
    const { files, folders, namedFiles = [], root = folders[0] } = this.options;
    const readMacroFile = (path: string): Promise<string> => this.#readIfAllowed(path);
    const configuration = await readConfiguration(files, root, this.editorSettings, readMacroFile);
    const listing = await new Lister(files, configuration.isExcluded, this.trusted).list(folders);
    const preview = await readPreviewMacros(
      this.previewFile,
      root,
      [...listing.files, ...this.#open.keys()],
      readMacroFile,
    );
    const sites = await this.#readSites(listing);
    this.#configuration = configuration;
    this.#settingsFiles = [...configuration.files, ...preview.files];
    this.#listing = listing;
    this.#installed?.forget(isStale);
    this.#listed = new Set([...listing.files, ...namedFiles]);
    this.#workspace.configure(configuration.settings, configuration.preambles, preview);

    for (const path of this.#workspace.paths)
      if (!this.#listed.has(path) && !this.#open.has(path) && !sites.has(path)) this.#workspace.delete(path);
    for (const [path, text] of sites) this.#workspace.set(path, { text, language: 'latex', supporting: true });
    for (const { file, reason } of listing.skipped) if (!this.#open.has(file)) this.#workspace.skip(file, reason);
    for (const [path, { text, language, isUnsaved }] of this.#open) this.open(path, text, language, isUnsaved);

    const listed = [...this.#listed];
    for (let done = 0; done < listed.length; done += filesAtOnce) {
      pace.report({ phase: 'loading', done, total: listed.length });
      await Promise.all(listed.slice(done, done + filesAtOnce).map((path) => this.#load(path, isStale(path))));
      if (pace.due) await pace.rest();
    }
    await this.#followIncludes(pace);
  }

  /** The macros in the settings of sites, which then serve as any file of macros does. */
  async #readSites({ files, siteSettings }: Listing): Promise<Map<string, string>> {
    const sites = new Map<string, string>();
    const hasPages = files.some((path) => (languageOf(path) ?? 'latex') !== 'latex');
    for (const path of hasPages ? siteSettings : []) {
      const macros = macrosOfSite(path, await this.options.files.readText(path).catch(() => ''));
      if (macros !== '' && !this.#open.has(path)) sites.set(path, macros);
    }
    return sites;
  }

  async #load(path: string, isStale: boolean): Promise<void> {
    const known = isStale ? undefined : this.#workspace.sourceOf(path);
    const supporting = !this.#isChecked(path);
    try {
      const text = known?.text ?? (await this.options.files.readText(path));
      if (!this.#open.has(path)) this.#workspace.set(path, { text, supporting });
    } catch (error) {
      if (!this.#open.has(path)) this.#workspace.skip(path, reasonOf(error));
    }
  }

  async #followIncludes(pace: Pace): Promise<void> {
    for (let round = 0; round < workspaceLimits.includeRounds; round++) {
      await this.#workspace.scan(pace);
      this.#missingIncludes = this.#workspace.missingIncludes();
      const loaded = await Promise.all(this.#missingIncludes.map((path) => this.#loadIncluded(path)));
      if (!loaded.includes(true)) break;
    }
    if (!this.#installed) return;
    const wanted = this.trusted ? this.#workspace.outsidePackages() : [];
    this.#workspace.setInstalled(await this.#installed.get(wanted));
  }

  async #loadIncluded(path: string): Promise<boolean> {
    if (this.#listed.has(path) || (await this.options.files.kindOf(path)) !== 'file') return false;
    try {
      const text = await this.#readIfAllowed(path);
      if (!this.#open.has(path)) this.#workspace.set(path, { text, supporting: true });
      return true;
    } catch (error) {
      if (!this.#open.has(path)) this.#workspace.skip(path, reasonOf(error));
      return false;
    }
  }

  async #readIfAllowed(path: string): Promise<string> {
    const { files, folders } = this.options;
    if (!this.trusted) {
      const [target, ...inside] = await Promise.all([path, ...folders].map((each) => files.realPath(each)));
      if (!inside.some((folder) => isInside(folder, target!))) throw new Error('outside an untrusted workspace');
    }
    return files.readText(path);
  }

  #isChecked(path: string): boolean {
    const configuration = this.#configuration;
    if (!configuration || this.#open.get(path)?.isUnsaved) return true;
    return !configuration.isExcluded(path) && (isStyleFile(path) || configuration.isIncluded(path));
  }
}
