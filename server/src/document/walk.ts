import { posix } from 'node:path';
import { documentLimits } from '../settings/limits/documents';
import type { Macros } from '../tex/macros';
import type { PackageLoader } from '../tex/packages/load';
import type { Document, MissingPackage, Problem, ScannedProject, Run } from './document';
import { inputFileOf, isPackage, loadedFileOf, type Include } from './includes';
import { isInPreamble } from './latex/documentBody';
import type { Plan } from './plan';
import { lineOf } from './problems';
import type { Cut, Follow, Recording } from './recorder';
import type { SourceFile } from './sourceFile';

/** The part of a file between two of its includes. */
interface Stretch {
  readonly path: string;
  readonly from: Cut;
  readonly to: Cut;
}

const startOfFile: Cut = { passage: 0, region: 0, offset: 0 };
const endOfFile: Cut = { passage: Infinity, region: 0, offset: 0 };

/** The reading of one root and of all that it includes. */
interface Journey {
  readonly root: string;
  /** The folder in which TeX would run. */
  readonly home: string;
  readonly stretches: Stretch[];
  readonly timesRead: Map<string, number>;
  /** The files that are being read, outermost first. */
  readonly trail: string[];
}

/** One pass through a project along its includes. The first journey to reach a file gives it its macros. */
export class Walk {
  /** By root, path and turn, for the next walk to reuse. */
  readonly recordings = new Map<string, Recording>();
  readonly missing = new Set<string>();
  /** The packages and classes that are loaded and that the project does not have. */
  readonly outside = new Set<string>();
  /** By root and name. */
  readonly #missingPackages = new Map<string, Omit<MissingPackage, 'line'> & { readonly cut: Cut }>();
  readonly #journeys: Journey[] = [];
  readonly #taken = new Set<string>();
  readonly #owned = new Map<string, Recording>();
  /** By path, why an include is not followed, with the place where that first happened. */
  readonly #refusals = new Map<string, Map<string, Cut>>();

  constructor(
    private readonly files: ReadonlyMap<string, SourceFile>,
    private readonly plan: Plan,
    private readonly packages: PackageLoader,
    private readonly earlier: ReadonlyMap<string, Recording>,
    /** How much may be scanned for the first time. */
    private budget: number,
  ) {}

  /** The budget ran out, so files were left out: the walk has only prepared the next one. */
  get isCutShort(): boolean {
    return this.budget < 0;
  }

  hasReached(path: string): boolean {
    return this.#taken.has(path);
  }

  /** Reads a file and all that it includes, as part of the document `root`. Gives the macros at its end. */
  start(path: string, macros: Macros, root = path): Macros {
    const journey: Journey = { root: path, home: posix.dirname(root), stretches: [], timesRead: new Map(), trail: [] };
    this.#journeys.push(journey);
    return this.#visit(journey, path, macros, journey.home);
  }

  /** Call it once every file has been reached. */
  reading(): ScannedProject {
    const documents = new Map<string, Document>();
    for (const path of this.plan.paths) {
      const recording = this.#owned.get(path)!;
      const problems = Array.from(this.#refusals.get(path) ?? [], ([reason, { passage, offset }]): Problem => {
        const { text = '', cell } = recording.passages[passage] ?? {};
        return { reason, line: lineOf(text, offset), ...(cell !== undefined && { cell }) };
      });
      documents.set(path, this.files.get(path)!.document(recording, problems));
    }
    const runs = this.#journeys
      .sort((a, b) => (a.root < b.root ? -1 : 1))
      .flatMap(({ root, stretches }) => stretches.flatMap((each) => runsOf(documents.get(each.path)!, each, root)));
    const missingPackages = Array.from(this.#missingPackages.values(), ({ cut, ...missing }) => {
      const text = documents.get(missing.file)!.passages[cut.passage]?.text ?? '';
      return { ...missing, line: lineOf(text, cut.offset) };
    });
    return { documents: [...documents.values()], runs, missingPackages };
  }

  #visit(journey: Journey, path: string, macros: Macros, folder: string): Macros {
    if (this.isCutShort) return macros;
    const file = this.files.get(path)!;
    this.budget -= file.pendingWork;
    const turn = (journey.timesRead.get(path) ?? 0) + 1;
    journey.timesRead.set(path, turn);
    const owns = !this.#taken.has(path) && !this.#belongsElsewhere(journey, path);
    if (owns) this.#taken.add(path);

    // A file that has to be scanned after all asks again for the includes that were already followed.
    const answers: Macros[] = [];
    let from = startOfFile;
    const follow: Follow = (index, include, before, to) => {
      if (index < answers.length) return answers[index]!;
      if (owns) journey.stretches.push({ path, from, to });
      from = to;
      return (answers[index] = this.#include(journey, path, include, to, before, folder));
    };

    const key = `${journey.root}\0${path}\0${turn}`;
    journey.trail.push(path);
    const recording = file.read(macros, follow, this.earlier.get(key));
    journey.trail.pop();
    this.recordings.set(key, recording);
    if (owns) {
      this.#owned.set(path, recording);
      journey.stretches.push({ path, from, to: endOfFile });
    }
    return recording.after;
  }

  #belongsElsewhere({ trail }: Journey, path: string): boolean {
    const named = this.plan.namedRootOf(path);
    return named !== undefined && trail.length > 0 && !trail.includes(named) && !this.#taken.has(named);
  }

  #include(journey: Journey, parent: string, include: Include, cut: Cut, macros: Macros, folder: string): Macros {
    const own = posix.dirname(parent);
    const folders = include.folder === undefined ? [folder, journey.home, own] : [folder, own, journey.home];
    const { path = this.#namesakeOf(include), missing } = this.plan.index.find(include, folders);
    for (const each of missing) this.missing.add(each);
    if (path === undefined) return this.#loadFromOutside(journey, parent, include, cut, macros);
    if ((journey.timesRead.get(path) ?? 0) >= (isPackage(include) ? 1 : documentLimits.readsPerRoot)) return macros;

    const refusal = refusalOf(path, journey.trail);
    if (refusal === undefined) {
      return this.#visit(journey, path, macros, include.folder === undefined ? folder : posix.dirname(path));
    }
    const refusals = this.#refusals.get(parent) ?? new Map<string, Cut>();
    if (!refusals.has(refusal)) this.#refusals.set(parent, refusals.set(refusal, cut));
    return macros;
  }

  /** A build script may put any folder on TEXINPUTS, and a path may start with a macro that is not known. */
  #namesakeOf(include: Include): string | undefined {
    const path = include.ending === '' ? undefined : this.plan.index.onlyFileNamed(include);
    return path !== undefined && (isPackage(include) || this.files.get(path)!.macroFile) ? path : undefined;
  }

  #loadFromOutside({ root }: Journey, file: string, include: Include, cut: Cut, macros: Macros): Macros {
    const name = isPackage(include)
      ? loadedFileOf(include, macros)
      : isInPreamble(macros)
        ? inputFileOf(include)
        : undefined;
    if (name === undefined) return macros;
    this.outside.add(name);
    if (this.packages.has(posix.basename(name))) return this.packages.load(posix.basename(name), macros);
    const key = `${root}\0${name}`;
    if (!this.#missingPackages.has(key)) this.#missingPackages.set(key, { name, file, root, cut });
    return macros;
  }
}

function refusalOf(path: string, trail: readonly string[]): string | undefined {
  if (trail.includes(path)) {
    const cycle = [...trail.slice(trail.indexOf(path)), path];
    return `an include cycle is not followed: ${cycle.map((each) => posix.basename(each)).join(' → ')}`;
  }
  if (trail.length <= documentLimits.includeDepth) return undefined;
  return `${posix.basename(path)} is included deeper than the limit of ${documentLimits.includeDepth} files`;
}

function runsOf(document: Document, stretch: Stretch, root: string): Run[] {
  const runs: Run[] = [];
  for (let index = stretch.from.passage; index <= stretch.to.passage && index < document.passages.length; index++) {
    const passage = document.passages[index]!;
    const { region: from, offset: start } = index === stretch.from.passage ? stretch.from : startOfFile;
    const { region: to, offset: end } =
      index === stretch.to.passage ? stretch.to : { region: passage.regions.length, offset: passage.text.length };
    if (from < to || passage.directives.some((directive) => start <= directive.start && directive.start < end)) {
      runs.push({ document, passage, from, to, start, end, root });
    }
  }
  return runs;
}
