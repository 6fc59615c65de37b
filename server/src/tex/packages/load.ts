import { loading } from '../loaded';
import { marking, type Definition, type Macros } from '../macros';
import { shippedPackage } from './catalogue';
import type { Packages } from './package';

const noPackages: Packages = new Map();

/** TeX reads a package once, so asking for it again leaves an author's redefinitions alone. */
function readMark(file: string): string {
  return `\\read@${file}`;
}

/** What loading a file from outside the project defines, through all that it loads and that is not read yet. */
function definitionsOnLoading(file: string, macros?: Macros, installed = noPackages): Definition[] {
  const seen = new Set<string>();
  const load = (each: string): Definition[] => {
    const found = shippedPackage(each) ?? installed.get(each);
    if (!found || seen.has(each) || macros?.get(readMark(each))) return [];
    seen.add(each);
    const own = found.definitions.length > 0 ? [marking(readMark(each)), ...found.definitions] : [];
    return [...found.loads.flatMap((inner) => [loading(inner), ...load(inner)]), ...own];
  };
  return load(file);
}

/** What `\usepackage{name}` defines where no file is looked for, as in Markdown. */
export function usingPackage(name: string): Definition[] {
  return [loading(`${name}.sty`), ...definitionsOnLoading(`${name}.sty`)];
}

/** Loads what is shipped or installed. The same question gets the same object, so what follows is not read again. */
export class PackageLoader {
  readonly #results = new WeakMap<Macros, Map<string, Macros>>();

  constructor(readonly installed = noPackages) {}

  has(file: string): boolean {
    return this.installed.has(file) || shippedPackage(file) !== undefined;
  }

  load(file: string, macros: Macros): Macros {
    const known = this.#results.get(macros) ?? new Map<string, Macros>();
    const after =
      known.get(file) ??
      definitionsOnLoading(file, macros, this.installed).reduce((before, each) => before.with(each), macros);
    this.#results.set(macros, known.set(file, after));
    return after;
  }
}
