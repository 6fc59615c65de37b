import { noMacros, undisputed, type Definition, type Macros } from '../tex/macros';
import { isStandard } from '../tex/standardCommands';
import type { Language } from './document';
import { endingOf } from './language';
import { lastingDefinitions, Recorder, type Recording } from './recorder';

const defining = /\\(?:(?:re)?newcommand|providecommand|def|DeclareMathOperator)\b/g;
/** A file with more text than this for each definition is not worth a scan. */
const charactersPerDefinition = 400;
/** A page of Markdown that has fewer defines them for itself, though it may not use them yet. */
const fewestInMarkdown = 3;
const definitionsPerFormula = 10;

/** Undefined if the file has formulas of its own to speak of, or is a published package or a class. */
export function definitionsOfMacroFile(
  { path, text, language }: { path: string; text: string; language: Language },
  scan: (recorder: Recorder) => Recording,
): Definition[] | undefined {
  const count = text.match(defining)?.length ?? 0;
  if (count < (language === 'latex' ? 1 : fewestInMarkdown) || text.length > count * charactersPerDefinition)
    return undefined;
  if (endingOf(path) === '.cls' || text.includes('\\ProvidesPackage')) return undefined;
  const recording = scan(new Recorder(noMacros, (_index, _include, macros) => macros));
  const formulas = recording.passages.reduce((sum, { regions }) => sum + regions.length, 0);
  if (formulas * definitionsPerFormula > count) return undefined;
  const names = new Set(lastingDefinitions(recording).map(({ name }) => name));
  return [...names]
    .filter((name) => /^\\[a-zA-Z]+$/.test(name) && !isStandard(name))
    .map((name) => ({ name, meaning: recording.after.get(name)!, mode: 'local' }));
}

type MacroFile = readonly Definition[];

/** Lends what a project's files of macros agree on to the documents whose preamble is not known. */
export class Lender {
  #files: readonly MacroFile[] = [];
  #lend = (macros: Macros): Macros => macros;

  /** The same files give the same function, and that gives the same object for the same macros. */
  from(candidates: readonly (MacroFile | undefined)[]): (macros: Macros) => Macros {
    const files = candidates.filter((file) => file !== undefined);
    if (files.length === this.#files.length && files.every((file, at) => file === this.#files[at])) return this.#lend;
    this.#files = files;
    const agreed = undisputed(files.flat());
    const results = new WeakMap<Macros, Macros>();
    return (this.#lend = (macros) => {
      if (!results.has(macros)) {
        const lacking = agreed.filter(({ name }) => !macros.get(name));
        results.set(
          macros,
          lacking.reduce((before, each) => before.with(each), macros),
        );
      }
      return results.get(macros)!;
    });
  }
}
