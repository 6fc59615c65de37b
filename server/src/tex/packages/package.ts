import type { Definition } from '../macros';

/** What loading a package or class does, as far as mathematics goes. */
export interface Package {
  /** Other files that it loads first, such as `amsmath.sty`. */
  readonly loads: readonly string[];
  readonly definitions: readonly Definition[];
}

/** By file name, such as `physics.sty`. */
export type Packages = ReadonlyMap<string, Package>;

/** A package as its manual describes it. What EqLens reads in any document, such as `\dfrac`, needs no definition. */
export interface Description {
  /** Names of packages, with blanks between them. */
  readonly loads?: string;
  /** LaTeX that gives each command the plain notation that it stands for. */
  readonly defines?: string;
}

/** Each key lists the names that share a description. */
export type Descriptions = Readonly<Record<string, Description>>;
