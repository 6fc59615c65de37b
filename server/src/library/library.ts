import { libraryLimits } from '../settings/limits/library';
import { noMacros, type Macros } from '../tex/macros';
import type { LibraryEntry } from './entry';
import { formsOfShipped, readEntry, type StandardForm } from './forms';
import { keyOfName } from './names';
import { shippedSubjects } from './shipped';

export type ListedEntry = Pick<LibraryEntry, 'name' | 'aliases' | 'denoted' | 'varies'>;

/** Why one of a project's entries is left out. */
export interface EntryFault {
  /** Its position in the project's list. */
  readonly index: number;
  readonly message: string;
}

/** In JSON `"\frac"`, `"\beta"` and `"\theta"` are valid, and start with a form feed, a backspace and a tab. */
const swallowedBackslash = /(?<!\\)(?:\\\\)*(\\[bfnrt][a-zA-Z]+)/;

/** The standard formulas that a project knows: its own, and the shipped ones whose names those do not take. */
export class Library {
  readonly faults: EntryFault[] = [];
  readonly own: StandardForm[] = [];
  readonly #ownNames = new Set<string>();
  #entries: readonly ListedEntry[] | undefined;

  constructor(written: readonly unknown[], macros: Macros) {
    let count = 0;
    for (const [index, entry] of written.entries()) {
      const { name, conventions } = Object(entry) as Record<string, unknown>;
      const title = typeof name === 'string' && name.trim() ? `The entry "${name}"` : 'An entry without a name';
      count += 1 + (Array.isArray(conventions) ? Math.min(conventions.length, libraryLimits.conventions) : 0);
      const isPastLimit = count > libraryLimits.ownForms;
      const message = isPastLimit
        ? `${title} and any after it are left out: the limit is ${libraryLimits.ownForms} formulas, with conventions.`
        : this.#add(entry, title, macros);
      if (message) this.faults.push({ index, message });
      if (isPastLimit) break;
    }
  }

  /** For their names, which takes no parsing. */
  get entries(): readonly ListedEntry[] {
    return (this.#entries ??= [
      ...new Set(this.own.map(({ entry }) => entry)),
      ...(Object.values(shippedSubjects()).flat() as LibraryEntry[]).filter((entry) => !this.isOwn(entry)),
    ]);
  }

  /** Those of one of `entries`. */
  formsOf(entry: ListedEntry): readonly StandardForm[] {
    return this.isOwn(entry) ? this.own.filter((form) => form.entry === entry) : formsOfShipped(entry as LibraryEntry);
  }

  formsNamed(isWanted: (name: string) => boolean): StandardForm[] {
    return this.entries.flatMap((entry) => (isWanted(entry.name) ? this.formsOf(entry) : []));
  }

  isOwn({ name }: ListedEntry): boolean {
    return this.#ownNames.size > 0 && this.#ownNames.has(keyOfName(name));
  }

  /** Takes in an entry, or says what is wrong with it. */
  #add(written: unknown, title: string, macros: Macros): string | undefined {
    const [, command] = swallowedBackslash.exec(JSON.stringify(written) ?? '') ?? [];
    if (command) return `${title}: in JSON the backslash of ${command} must be written twice.`;
    const { forms, problem } = readEntry(written, macros);
    if (problem) return problem;
    const { entry } = forms[0]!;
    if (forms.some(({ tree }) => tree.args.length === 0)) return `${title}: a lone symbol or number is no formula.`;
    if (this.isOwn(entry)) return `${title}: an earlier entry has the same name.`;
    this.#ownNames.add(keyOfName(entry.name));
    this.own.push(...forms);
    return undefined;
  }
}

export const shippedLibrary = new Library([], noMacros);
