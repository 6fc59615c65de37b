import { isDeepStrictEqual } from 'node:util';
import type { Document, Language } from '../document/document';
import { DocumentSet } from '../document/documentSet';
import { readPreamble } from '../document/preamble';
import { Library, shippedLibrary } from '../library/library';
import { emptyPools } from '../paragraphs/paragraph';
import type { Pace } from '../query/pace';
import { configuredBy, nothingConfigured } from '../symbols/configured';
import { noMacros, type Macros } from '../tex/macros';
import type { Packages } from '../tex/packages/package';
import type { Model } from '../workspace/model';
import { Snapshot } from '../workspace/snapshot';
import type { PreviewMacros } from './previewMacros';
import { defaultSettings, type ProjectSettings } from './settingsSchema';

export interface Source {
  readonly text: string;
  /** For a path whose ending does not say. */
  readonly language?: Language;
  /** It is read for its macros and includes, but its formulas are neither indexed nor checked. */
  readonly supporting?: boolean;
}

/** All that decides how a workspace is read, as plain data. */
export interface Contents {
  readonly sources: ReadonlyMap<string, Source>;
  readonly configuration: Parameters<Workspace['configure']>;
  readonly installed: Packages;
}

/** The texts of a project, and what has been read from them so far. It never touches a file. */
export class Workspace {
  readonly #documents = new DocumentSet();
  readonly #sources = new Map<string, Source>();
  readonly #skipped = new Map<string, string>();
  #settings = defaultSettings;
  #preambles: unknown;
  #configuration: Contents['configuration'] = [defaultSettings, []];
  #installed: Packages = new Map();
  readonly #pools = emptyPools();
  #configured = nothingConfigured;
  #library = shippedLibrary;
  #snapshot: Snapshot | undefined;
  #revision = 0;

  constructor(private readonly model?: Model) {}

  /** A copy of another, as for a thread of its own. */
  static of({ sources, configuration, installed }: Contents): Workspace {
    const workspace = new Workspace();
    workspace.configure(...configuration);
    workspace.setInstalled(installed);
    for (const [path, source] of sources) workspace.set(path, source);
    return workspace;
  }

  get contents(): Contents {
    return { sources: this.#sources, configuration: this.#configuration, installed: this.#installed };
  }

  /** Every path that has a text, or a reason for having none. */
  get paths(): string[] {
    return [...this.#sources.keys(), ...this.#skipped.keys()];
  }

  get revision(): number {
    return this.#revision;
  }

  get library(): Library {
    return this.#library;
  }

  sourceOf(path: string): Source | undefined {
    return this.#sources.get(path);
  }

  set(path: string, source: Source): void {
    const old = this.#sources.get(path);
    const sameText = old?.text === source.text && old.language === source.language;
    if (sameText && !old.supporting === !source.supporting) return;
    this.#skipped.delete(path);
    this.#sources.set(path, source);
    if (!sameText) this.#documents.set(path, source.text, source.language);
    this.#changed();
  }

  delete(path: string): void {
    if (this.#sources.delete(path)) this.#documents.delete(path);
    else if (!this.#skipped.delete(path)) return;
    this.#changed();
  }

  /** Records a file or folder that could not be read. */
  skip(path: string, reason: string): void {
    if (this.#skipped.get(path) === reason) return;
    this.delete(path);
    this.#skipped.set(path, reason);
    this.#changed();
  }

  /** The macros of `preambles` hold in every document. What is given again unchanged costs nothing. */
  configure(settings: ProjectSettings, preambles: readonly string[], preview?: PreviewMacros): void {
    this.#configuration = [settings, preambles, preview];
    const hasNewSymbols = !isDeepStrictEqual(settings.symbols, this.#settings.symbols);
    const hasNewEntries = !isDeepStrictEqual(settings.library, this.#settings.library);
    if (!isDeepStrictEqual(settings, this.#settings)) {
      this.#settings = settings;
      this.#changed();
    }
    const { everywhere, byFolder = new Map<string, string>() } = preview ?? {};
    if (hasNewSymbols || hasNewEntries || !isDeepStrictEqual([preambles, everywhere, byFolder], this.#preambles)) {
      this.#preambles = [preambles, everywhere, byFolder];
      const after = (first: string | undefined): Macros =>
        preambles.reduce(
          (macros, text) => readPreamble(text, macros),
          first ? readPreamble(first, noMacros) : noMacros,
        );
      this.#configured = configuredBy(settings.symbols, after(everywhere));
      this.#library = settings.library.length > 0 ? new Library(settings.library, after(everywhere)) : shippedLibrary;
      this.#documents.setMacros(
        after(everywhere),
        new Map([...byFolder].map(([folder, text]) => [folder, after(text)])),
      );
      this.#changed();
    }
  }

  /** Finds the math regions in slices, so that the next `snapshot` has little left to do. */
  async scan(pace: Pace): Promise<void> {
    const steps = this.#documents.scan();
    while (!steps.next().done) await pace.rest();
  }

  /** Paths that documents include and that have no text here. */
  missingIncludes(): string[] {
    this.snapshot();
    return this.#documents.missingIncludes();
  }

  /** Packages and classes that documents load and that have no text here. */
  outsidePackages(): string[] {
    return this.#documents.outsidePackages();
  }

  setInstalled(packages: Packages): void {
    this.#installed = packages;
    if (this.#documents.setInstalled(packages)) this.#changed();
  }

  /** The same object until something changes. */
  snapshot(): Snapshot {
    if (this.#snapshot) return this.#snapshot;
    const { documents, runs, missingPackages } = this.#documents.read();
    const checked = (document: Document): boolean => !this.#sources.get(document.path)?.supporting;
    return (this.#snapshot = new Snapshot({
      scanned: {
        documents: documents.filter(checked),
        runs: runs.filter((run) => checked(run.document)),
        missingPackages,
      },
      settings: this.#settings,
      model: this.model,
      configured: this.#configured,
      library: this.#library,
      pools: this.#pools,
      skipped: [...this.#skipped].map(([file, reason]) => ({ file, reason })),
    }));
  }

  #changed(): void {
    this.#snapshot = undefined;
    this.#revision++;
  }
}
