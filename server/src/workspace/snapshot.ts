import type { Document, Passage, Problem, ProjectReading, Region, Run } from '../document/document';
import { problemAt } from '../document/problems';
import type { Settings } from '../settings/settings';
import { reasonOf } from './fileSystem';
import type { Model } from './model';
import type { Occurrence, ReadRegion } from './occurrence';
import type { Pace } from './pace';
import { countWhile, offsetAt, passageAt, type Position } from './place';
import type { Readings } from './readings';

export interface Skipped extends Problem {
  readonly file: string;
}

export function byFile(a: Skipped, b: Skipped): number {
  return a.file < b.file ? -1 : Number(a.file > b.file);
}

/** Occurrences that are read one after another, with no include between them. */
export interface Stretch {
  /** The path of the root document through which they are reached. */
  readonly root: string;
  readonly occurrences: readonly Occurrence[];
}

export interface SnapshotParts {
  readonly reading: ProjectReading;
  readonly settings: Settings;
  readonly model: Model | undefined;
  readonly readings: Readings;
  /** Shared by the snapshots of a workspace, so that an unchanged document is read once. */
  readonly occurrences: WeakMap<Document, readonly Occurrence[]>;
  readonly skipped: readonly Skipped[];
  /** The workspace has more documents, whose readings must be kept. */
  readonly isPart?: boolean;
}

/** A workspace at one moment. It never changes, so work on it can be paused and is safe against later edits. */
export class Snapshot {
  /** In path order. */
  readonly documents: readonly Document[];
  readonly settings: Settings;
  /** Absent when it is switched off. */
  readonly model: Model | undefined;
  #stretches: readonly Stretch[] | undefined;
  readonly #failures = new Map<Region, Skipped>();

  constructor(private readonly parts: SnapshotParts) {
    this.documents = parts.reading.documents;
    this.settings = parts.settings;
    this.model = parts.settings.model ? parts.model : undefined;
  }

  /** Every region once, in reading order. Unlike `stretches`, it parses nothing. */
  get runs(): readonly Run[] {
    return this.parts.reading.runs;
  }

  /** Some of the documents by themselves and without the model, for a first answer while the rest is being read. */
  only(paths: ReadonlySet<string>): Snapshot {
    const documents = this.documents.filter(({ path }) => paths.has(path));
    const runs = this.runs.filter(({ document }) => paths.has(document.path));
    return new Snapshot({ ...this.parts, reading: { documents, runs }, model: undefined, skipped: [], isPart: true });
  }

  /** Files and parts of files that were not read, and why. */
  get skipped(): Skipped[] {
    const problems = this.documents.flatMap(({ path, problems }) => problems.map((each) => ({ file: path, ...each })));
    const all = [...this.parts.skipped, ...problems, ...this.#failures.values()];
    return all.sort(byFile);
  }

  /** Does some work on one formula. If that throws, the formula is listed as skipped and costs nothing else. */
  attempt<Result>({ document, passage, region }: ReadRegion, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      const reason = `EqLens failed on this formula (${reasonOf(error)})`;
      this.#failures.set(region, {
        file: document.path,
        ...problemAt(passage.text, region.start, reason, passage.cell),
      });
      return undefined;
    }
  }

  /** What its regions have been read as. It is shared by the snapshots of a workspace. */
  get readings(): Readings {
    return this.parts.readings;
  }

  document(path: string): Document | undefined {
    const found = this.documents[countWhile(this.documents, (document) => document.path < path)];
    return found?.path === path ? found : undefined;
  }

  read(document: Document, passage: Passage, region: Region): ReadRegion {
    return { document, passage, region, formulas: this.parts.readings.formulasOf(region) };
  }

  /** Parses every formula, in slices. After it, nothing else here takes long. */
  async readAll(pace: Pace): Promise<void> {
    for (const [done, document] of this.documents.entries()) {
      if (this.hasRead(document)) continue;
      pace.report({ phase: 'reading', done, total: this.documents.length });
      const found: Occurrence[][] = [];
      for (const passage of document.passages) {
        const inPassage: Occurrence[] = [];
        for (const region of passage.regions) {
          this.#collect(document, passage, region, inPassage);
          if (pace.due) await pace.rest();
        }
        found.push(inPassage);
      }
      if (!this.hasRead(document)) this.parts.occurrences.set(document, found.flat());
    }
    if (this.parts.isPart) return;
    this.parts.readings.sweep(() => this.documents.flatMap(({ passages }) => passages.flatMap((p) => p.regions)));
  }

  /** In document order. The same array for as long as the document does not change, so it can key a cache. */
  occurrencesIn(document: Document): readonly Occurrence[] {
    const known = this.parts.occurrences.get(document);
    if (known) return known;
    const found: Occurrence[] = [];
    for (const passage of document.passages) {
      for (const region of passage.regions) this.#collect(document, passage, region, found);
    }
    this.parts.occurrences.set(document, found);
    return found;
  }

  /** Whether `occurrencesIn` would answer without parsing. */
  hasRead(document: Document): boolean {
    return this.parts.occurrences.has(document);
  }

  /** Every occurrence once, in reading order. */
  get stretches(): readonly Stretch[] {
    return (this.#stretches ??= this.runs.map(({ document, passage, from, to, root }) => {
      const all = this.occurrencesIn(document);
      const before = (index: number): number => {
        const start = passage.regions[index]?.start ?? Infinity;
        return countWhile(all, (o) =>
          o.passage === passage ? o.region.start < start : o.passage.cell! < passage.cell!,
        );
      };
      return { root, occurrences: all.slice(before(from), before(to)) };
    }));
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
    const [occurrence] = this.#occurrencesOf(document, passage, region).sort((a, b) => distance(a) - distance(b));
    return occurrence && { occurrence, offset };
  }

  #occurrencesOf(document: Document, passage: Passage, region: Region): Occurrence[] {
    const known = this.parts.occurrences.get(document);
    if (known) return known.filter((occurrence) => occurrence.region === region);
    const found: Occurrence[] = [];
    this.#collect(document, passage, region, found);
    return found;
  }

  #collect(document: Document, passage: Passage, region: Region, into: Occurrence[]): void {
    const formulas = this.parts.readings.formulasOf(region);
    for (const formula of formulas) into.push({ document, passage, region, formulas, formula });
  }
}
