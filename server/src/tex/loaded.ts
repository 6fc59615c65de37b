import { loadedMark, loadedPrefix, marking, type Definition, type Macros } from './macros';

export { loadedMark };

/** Notes that a package or class, such as `physics.sty`, is loaded. */
export function loading(file: string): Definition {
  return marking(loadedMark(file));
}

/** Names without folder or ending, sorted. */
export interface Loaded {
  /** The document's class, and those that a local class builds on. Empty if no `\documentclass` reaches the place. */
  readonly classes: readonly string[];
  readonly packages: readonly string[];
}

/** What is loaded where `macros` are in force, also through packages that are shipped or installed. */
export function loadedUnder(macros: Macros): Loaded {
  const files = macros.names().filter((name) => name.startsWith(loadedPrefix));
  const named = (ending: string): string[] =>
    files.filter((file) => file.endsWith(ending)).map((file) => file.slice(loadedPrefix.length, -ending.length));
  return { classes: named('.cls'), packages: named('.sty') };
}
