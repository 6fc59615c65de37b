import { createMacro, type Definition, type Macros } from './macros';

/** LaTeX notes each package and class that it loads in a macro with this prefix, and so does EqLens. */
const prefix = '\\ver@';
const mark = createMacro([], []);

/** The name of the macro that tells whether `file`, such as `physics.sty`, is loaded. */
export function loadedMark(file: string): string {
  return prefix + file.slice(file.lastIndexOf('/') + 1);
}

export function loading(file: string): Definition {
  return { name: loadedMark(file), meaning: mark, mode: 'local' };
}

/** Names without folder or ending, sorted. */
export interface Loaded {
  /** The document's class, and those that a local class builds on. Empty if no `\documentclass` reaches the place. */
  readonly classes: readonly string[];
  readonly packages: readonly string[];
}

/** What the project's own files have asked for where `macros` are in force. Installed packages are not looked into. */
export function loadedUnder(macros: Macros): Loaded {
  const files = macros.names().filter((name) => name.startsWith(prefix));
  const named = (ending: string): string[] =>
    files.filter((file) => file.endsWith(ending)).map((file) => file.slice(prefix.length, -ending.length));
  return { classes: named('.cls'), packages: named('.sty') };
}
