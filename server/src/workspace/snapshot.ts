import type { Document, MissingPackage, Problem, Region, Run, ScannedProject } from '../document/document';
import { offsetAt, passageAt, type Position } from '../document/place';
import { problemAt } from '../document/problems';
import type { Library } from '../library/library';
import { regionsIn, sweep, type Pools } from '../paragraphs/paragraph';
import { reasonOf } from '../query/failure';
import { countWhile } from '../query/lists';
import type { Pace } from '../query/pace';
import { query } from '../query/query';
import type { Settings } from '../settings/settings';
import type { Configured } from '../symbols/configured';
import type { Stretch } from '../symbols/stretch';
import { tableOf } from '../symbols/table';
import type { Model } from './model';
import { inRegion, type Occurrence } from './occurrence';
import { ReadingOrder, type Root } from './readingOrder';
import { occurrencesOf, tablesFrom } from './tables';

export interface Skipped extends Problem {
  readonly file: string;
}

export function byFile(a: Skipped, b: Skipped): number {
  return a.file < b.file ? -1 : Number(a.file > b.file);
}

export interface SnapshotParts {
  readonly scanned: ScannedProject;
  readonly settings: Settings;
  readonly configured: Configured;
  readonly library: Library;
  readonly model: Model | undefined;
  /** Shared by the snapshots of a workspace, so that what an edit left alone is read once. */
  readonly pools: Pools;
  readonly skipped: readonly Skipped[];
  /** The workspace has more documents. */
  readonly isPart?: boolean;
}

/** The regions on which EqLens itself has failed. They go with their document, as the results that they are missing from do. */
const failuresIn = query<Document, Map<Region, Skipped>>(() => new Map(), { lasts: true });

/** A workspace at one moment. It never changes, so work on it can be paused and is safe against later edits. */
export class Snapshot {
  /** In path order. */
  readonly documents: readonly Document[];
  readonly settings: Settings;
  readonly configured: Configured;
  readonly library: Library;
  readonly pools: Pools;
  readonly isPart: boolean;
  /** Absent when it is switched off. */
  readonly model: Model | undefined;
  readonly answers = new Map<object, unknown>();
  /** How often `attempt` has failed. */
  failures = 0;
  #order: ReadingOrder | undefined;
  readonly #readRoots = new Set<Root>();

  constructor(private readonly parts: SnapshotParts) {
    this.documents = parts.scanned.documents;
    this.settings = parts.settings;
    this.configured = parts.configured;
    this.library = parts.library;
    this.pools = parts.pools;
    this.isPart = parts.isPart ?? false;
    this.model = parts.settings.model ? parts.model : undefined;
  }

  get regionCount(): number {
    return this.runs.reduce((count, { from, to }) => count + to - from, 0);
  }

  get runs(): readonly Run[] {
    return this.parts.scanned.runs;
  }

  get order(): ReadingOrder {
    return (this.#order ??= new ReadingOrder(this.parts.scanned.runs));
  }

  /** Some of the documents by themselves and without the model, for a first answer while the rest is being read. */
  only(paths: ReadonlySet<string>): Snapshot {
    const documents = this.documents.filter(({ path }) => paths.has(path));
    const runs = this.runs.filter(({ document }) => paths.has(document.path));
    return this.partWith(documents, runs);
  }

  /** The same for any documents, in path order. */
  partWith(documents: readonly Document[], runs: readonly Run[], pools = this.pools): Snapshot {
    return new Snapshot({
      ...this.parts,
      scanned: { ...this.parts.scanned, documents, runs },
      model: undefined,
      pools,
      skipped: [],
      isPart: true,
    });
  }

  /** As much as can answer a question about one file at once: all but the other files of its root that are not read yet. */
  readyFor(path: string): Snapshot {
    const document = this.document(path);
    const isUnread = (stretch: Stretch): boolean => stretch.document !== document && !tableOf.has(stretch);
    const unread = new Set(
      document &&
        this.#rootOf(document)
          ?.stretches.filter(isUnread)
          .map((stretch) => stretch.document),
    );
    if (unread.size === 0) return this;
    return this.only(new Set(this.documents.filter((each) => !unread.has(each)).map((each) => each.path)));
  }

  /** Files and parts of files that were not read, and why. */
  get skipped(): Skipped[] {
    const problems = this.documents.flatMap((document) => [
      ...document.problems.map((each) => ({ file: document.path, ...each })),
      ...(failuresIn.has(document) ? failuresIn(document).values() : []),
    ]);
    return [...this.parts.skipped, ...problems].sort(byFile);
  }

  /** Packages and classes that were found nowhere, and that are neither shipped nor known to have no mathematics. */
  get missingPackages(): readonly MissingPackage[] {
    return this.parts.scanned.missingPackages;
  }

  /** Does some work on one formula. If that throws, the formula is listed as skipped and costs nothing else. */
  attempt<Result>({ document, passage, region }: Occurrence, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      this.failures++;
      const reason = `EqLens failed on this formula (${reasonOf(error)})`;
      failuresIn(document).set(region, {
        file: document.path,
        ...problemAt(passage.text, region.start, reason, passage.cell),
      });
      return undefined;
    }
  }

  document(path: string): Document | undefined {
    const found = this.documents[countWhile(this.documents, (document) => document.path < path)];
    return found?.path === path ? found : undefined;
  }

  /** Reads every formula, in slices. After it, nothing else here takes long. */
  async readAll(pace: Pace): Promise<void> {
    const seen = new Set<Document>();
    // Root by root, so that the trees of one are not needed again for its tables.
    for (const { stretches } of this.order.roots) {
      for (const { document } of stretches) {
        const done = seen.size;
        if (seen.add(document).size === done || regionsIn.has(document)) continue;
        pace.report({ phase: 'reading', done, total: this.documents.length });
        await pace.finish(regionsIn.inSteps(this.pools, document));
      }
      await pace.finish(tablesFrom.inSteps(this, stretches[0]!));
    }
    if (!this.isPart) sweep(this.pools, this.documents);
  }

  /** In document order. It reads the files of the same root first, if need be. */
  occurrencesIn(document: Document): readonly Occurrence[] {
    return occurrencesOf(this, document);
  }

  /** Whether `occurrencesIn` would answer without parsing. */
  hasRead(document: Document): boolean {
    const root = this.#rootOf(document);
    if (root && !this.#readRoots.has(root) && root.stretches.every(tableOf.has)) this.#readRoots.add(root);
    return !root || this.#readRoots.has(root);
  }

  /** The formula at a position, or the nearest in the region there, with the position as an offset in its source. */
  occurrenceAt(position: Position): { occurrence: Occurrence; offset: number } | undefined {
    const document = this.document(position.file);
    const passage = document && passageAt(document, position);
    if (!document || !passage) return undefined;
    const inPassage = offsetAt(passage, position);
    const region = passage.regions[countWhile(passage.regions, ({ start }) => start <= inPassage) - 1];
    if (!region || inPassage > region.end) return undefined;
    const offset = inPassage - region.body.start;
    const distance = ({ formula }: Occurrence): number => Math.max(formula.start - offset, offset - formula.end, 0);
    const [occurrence] = inRegion(this.occurrencesIn(document), passage, region).sort(
      (a, b) => distance(a) - distance(b),
    );
    return occurrence && { occurrence, offset };
  }

  #rootOf(document: Document): Root | undefined {
    const [stretch] = this.order.stretchesIn(document);
    return stretch && this.order.placeOf(stretch)!.root;
  }
}
