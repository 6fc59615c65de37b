import { posix } from 'node:path';
import { loadedMark, type Macros } from '../tex/macros';
import { endingOf, isStyleFile, languageOf } from './language';

/** A request to read another file, as the author wrote it. */
export interface Include {
  readonly name: string;
  /** What the name may leave out: `.tex`, `.sty` or `.cls`; empty in Markdown. */
  readonly ending: string;
  /** The file has that ending, whether or not the name does. Otherwise, as for `\input`, it may have any. */
  readonly needsEnding?: boolean;
  /** The folder of `\import` or `\subfile`, from which the file's own includes count as well. */
  readonly folder?: string;
}

/** TeX loads a package or class once, however often it is asked for. */
export function isPackage({ ending }: Include): boolean {
  return ending === '.sty' || ending === '.cls';
}

/** The package or class that an include loads, with its ending. One in a branch that is not taken has no mark in `macros`. */
export function loadedFileOf(include: Include, macros: Macros): string | undefined {
  const { name, ending } = include;
  if (!isPackage(include) || !mayBeSource(include, name) || !macros.get(loadedMark(name + ending))) return undefined;
  return endingOf(name) === ending ? name : name + ending;
}

/** The file that an `\input` names, with its ending. */
export function inputFileOf(include: Include): string | undefined {
  const { name, ending } = include;
  if (ending !== '.tex' || !mayBeSource(include, name)) return undefined;
  return endingOf(name) === '' ? name + ending : name;
}

/** Markdown also includes programs and data. A name with a macro left in it, or a pipe, is of no file. */
function mayBeSource({ name, ending }: Include, path: string): boolean {
  if (ending === '') return languageOf(path) !== undefined || isStyleFile(path);
  return name !== '' && !/[\\#|]/.test(name);
}

/** A folder and all that lie above it, nearest first. */
export function foldersUpFrom(folder: string): string[] {
  const parent = posix.dirname(folder);
  return parent === folder || parent === '.' ? [folder] : [folder, ...foldersUpFrom(parent)];
}

/** The paths that an include may mean when it counts from one of `folders`, likeliest first. */
export function candidatePaths(
  { name, ending, needsEnding, folder = '' }: Include,
  folders: readonly string[],
): string[] {
  const written = posix.join(folder, name);
  const isWhole = endingOf(name) === ending || ending === '';
  const names = isWhole ? [written] : needsEnding ? [written + ending] : [written + ending, written];
  const joined = [...new Set(folders)].flatMap((base) => names.map((each) => posix.join(base, each)));
  return /^(\/|[a-z]:\/)/i.test(written) ? [...names, ...joined] : joined;
}

/** Finds files as Windows and macOS do, where neither case nor the encoding of accents matters. */
export class PathIndex {
  readonly #paths: ReadonlySet<string>;
  readonly #byFoldedPath = new Map<string, string>();
  readonly #byFoldedName = new Map<string, string[]>();
  readonly #found = new Map<string, Lookup>();

  /** The paths come sorted, so that ties are broken the same way each time. */
  constructor(paths: readonly string[]) {
    this.#paths = new Set(paths);
    for (const path of paths.toReversed()) this.#byFoldedPath.set(folded(path), path);
    for (const path of paths) {
      const name = folded(posix.basename(path));
      if (!this.#byFoldedName.get(name)?.push(path)) this.#byFoldedName.set(name, [path]);
    }
  }

  /** Tries `folders`, then those above the first, from which a build script may run TeX. */
  find(include: Include, folders: readonly string[]): Lookup {
    const key = [include.name, include.ending, include.needsEnding, include.folder, ...folders].join('\0');
    let lookup = this.#found.get(key);
    if (!lookup) {
      if (this.#found.size > rememberedLookups) this.#found.clear();
      this.#found.set(key, (lookup = this.#look(include, folders)));
    }
    return lookup;
  }

  /** The one file that has the include's name, in whatever folder. */
  onlyFileNamed({ name, ending }: Include): string | undefined {
    const base = posix.basename(name);
    const namesakes = this.#byFoldedName.get(folded(endingOf(base) === ending ? base : base + ending));
    return namesakes?.length === 1 ? namesakes[0] : undefined;
  }

  #look(include: Include, folders: readonly string[]): Lookup {
    const near = candidatePaths(include, folders);
    const path = this.#first(near);
    if (path !== undefined) return { path, missing: [] };
    const above = this.#first(candidatePaths(include, foldersUpFrom(folders[0]!)));
    return {
      path: above,
      missing: near.filter((each) => mayBeSource(include, each)),
    };
  }

  #first(candidates: readonly string[]): string | undefined {
    for (const candidate of candidates) {
      const path = this.#paths.has(candidate) ? candidate : this.#byFoldedPath.get(folded(candidate));
      if (path !== undefined) return path;
    }
    return undefined;
  }
}

export interface Lookup {
  readonly path: string | undefined;
  /** Paths that would be taken instead, if they were there. */
  readonly missing: readonly string[];
}

/** Bounds what typing file names can add over a long session. */
const rememberedLookups = 100_000;

function folded(path: string): string {
  return path.normalize().toLowerCase();
}
