import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { noMacros, type Macros } from '../tex/macros';
import { PackageLoader } from '../tex/packages/load';
import type { Packages } from '../tex/packages/package';
import type { Language, ScannedProject } from './document';
import { isStyleFile, languageOf } from './language';
import { Lender } from './macroFiles';
import { Plan } from './plan';
import type { Recording } from './recorder';
import { SourceFile } from './sourceFile';
import { Walk } from './walk';

/** Characters of LaTeX that take some tens of milliseconds to scan. */
const workPerStep = 500_000;
/** Each step passes all files again, so among very many it has to do more to be worth that. */
const workPerFile = 200;

/** The texts of a project. What it reads from them depends on the texts alone, never on the order of the edits. */
export class DocumentSet {
  readonly #files = new Map<string, SourceFile>();
  #macros = noMacros;
  #macrosOfFolder: ReadonlyMap<string, Macros> = new Map();
  readonly #lender = new Lender();
  #packages = new PackageLoader();
  #plan: Plan | undefined;
  #recordings: ReadonlyMap<string, Recording> = new Map();
  #missing: string[] = [];
  #outside: string[] = [];
  #reading: ScannedProject | undefined;

  set(path: string, text: string, language: Language = languageOf(path) ?? 'latex'): void {
    const previous = this.#files.get(path);
    if (previous?.text === text && previous.language === language) return;
    const file = new SourceFile(path, text, language, previous);
    this.#files.set(path, file);
    if (previous?.language !== language || !isDeepStrictEqual(previous.links, file.links)) this.#plan = undefined;
    this.#reading = undefined;
  }

  delete(path: string): void {
    if (this.#files.delete(path)) this.#plan = this.#reading = undefined;
  }

  /** The macros that are in force before any document's own. A root in one of some folders starts with other ones. */
  setMacros(macros: Macros, ofFolder: ReadonlyMap<string, Macros> = new Map()): void {
    if (macros.equals(this.#macros) && ofFolder.size + this.#macrosOfFolder.size === 0) return;
    this.#macros = macros;
    this.#macrosOfFolder = ofFolder;
    this.#reading = undefined;
  }

  /** The packages of the TeX installation. Tells whether they make a difference. */
  setInstalled(installed: Packages): boolean {
    const before = this.#packages.installed;
    if (installed === before || installed.size + before.size === 0) return false;
    this.#packages = new PackageLoader(installed);
    this.#reading = undefined;
    return true;
  }

  /** Does the work of `read` in short steps. Anything may be set, deleted or read between two of them. */
  *scan(): Generator<void> {
    while (!this.#readWithin(workPerStep + this.#files.size * workPerFile)) yield;
  }

  read(): ScannedProject {
    return this.#readWithin(Infinity)!;
  }

  /** Paths that an include may mean and that have no text here. Most are packages of the TeX installation. */
  missingIncludes(): string[] {
    this.read();
    return this.#missing;
  }

  /** The packages and classes that are loaded and have no text here, such as `amsmath.sty`. */
  outsidePackages(): string[] {
    this.read();
    return this.#outside;
  }

  /** Markdown gets its macros from a template or a script, and a LaTeX fragment from a root that is not here. */
  #lacksPreamble(root: string, plan: Plan): boolean {
    const file = this.#files.get(root)!;
    return file.text.includes('\\') && (file.language !== 'latex' || !(plan.roots.includes(root) || isStyleFile(root)));
  }

  #readWithin(budget: number): ScannedProject | undefined {
    if (this.#reading) return this.#reading;
    const plan = (this.#plan ??= new Plan(this.#files));
    const walk = new Walk(this.#files, plan, this.#packages, this.#recordings, budget);
    let lend: ((macros: Macros) => Macros) | undefined;
    const macrosBefore = (root: string): Macros => {
      const macros = this.#macrosOfFolder.get(posix.dirname(root)) ?? this.#macros;
      if (!this.#lacksPreamble(root, plan)) return macros;
      return (lend ??= this.#lender.from(plan.paths.map((path) => this.#files.get(path)!.macroFile)))(macros);
    };
    const macrosOfRoot = new Map(plan.roots.map((root) => [root, walk.start(root, macrosBefore(root))]));
    for (const path of plan.outermostFirst) {
      if (walk.isCutShort) break;
      if (walk.hasReached(path)) continue;
      const { language, links } = this.#files.get(path)!;
      const guess = language === 'latex' && !links.isWhole ? plan.nearestRootOf(path) : undefined;
      const root = plan.namedRootOf(path) ?? guess ?? path;
      walk.start(path, macrosOfRoot.get(root) ?? macrosBefore(root), root);
    }
    if (walk.isCutShort) return undefined;
    this.#recordings = walk.recordings;
    this.#missing = [...walk.missing];
    this.#outside = [...walk.outside];
    return (this.#reading = walk.reading());
  }
}
