import { erasing, isDefined, loadedMark, type Macros, marking } from '../../tex/macros';
import { makingShortVerb, shortVerbsOfClasses } from '../../tex/shortVerbs';
import type { Recorder } from '../recorder';
import type { Source } from '../source';
import type { Nesting } from './nesting';

const insideDocument = '\\in@document';
const insidePreamble = '\\in@preamble';
const keepsPreambles = '\\sub@preambles';
/** These end an included document's definitions with it. */
const groupingPackages = ['subfiles.sty', 'standalone.sty'];
const asksForPreambles = /\bsubpreambles(?!\s*=\s*false)[^]*standalone/;
const beginningOrComment = /\\begin\s{0,20}\{document\}|\\[\\%]|%.*/g;

/** The same macros for a file that stands by itself, though the text that made them began a document. */
export function outsideAnyDocument(macros: Macros): Macros {
  return macros.get(insideDocument) ? macros.with(erasing(insideDocument, 'global')) : macros;
}

/** Between `\documentclass` and `\begin{document}`. */
export function isInPreamble(macros: Macros): boolean {
  return isDefined(insidePreamble, (name) => macros.get(name));
}

/**
 * Where a file's `document` environment begins and ends. Of a whole document inside another, as subfiles, standalone and
 * docmute allow, TeX reads the body alone.
 */
export class DocumentBody {
  #state: 'outside' | 'own' | 'inAnother' = 'outside';

  constructor(
    private readonly source: Source,
    private readonly recorder: Recorder,
    private readonly nesting: Nesting,
  ) {}

  /** Told of each command that loads a package, as it is written. */
  notePackage(call: string): void {
    if (asksForPreambles.test(call)) this.nesting.define(marking(keepsPreambles));
  }

  /** Told of a `\documentclass` whose preamble is read. */
  beginPreamble(): void {
    this.nesting.define(marking(insidePreamble));
  }

  /** Where text goes on after a `\documentclass` that ends at `from`, if its preamble is not read. */
  preambleEnd(from: number): number | undefined {
    if (this.#state !== 'outside' || !this.#has(insideDocument) || this.#has(keepsPreambles)) return undefined;
    let match = this.source.search(beginningOrComment, from);
    while (match && !match[0].startsWith('\\begin'))
      match = this.source.search(beginningOrComment, match.index + match[0].length);
    return match?.index;
  }

  begin(): void {
    if (this.#state !== 'outside') return;
    this.nesting.define(erasing(insidePreamble));
    this.#state = this.#has(insideDocument) ? 'inAnother' : 'own';
    if (this.#state === 'inAnother') {
      if (groupingPackages.some((file) => this.#has(loadedMark(file)))) this.nesting.openBrace(true);
      return;
    }
    this.nesting.define(marking(insideDocument));
    for (const [file, characters] of shortVerbsOfClasses) {
      if (!this.#has(loadedMark(file))) continue;
      for (const character of characters)
        makingShortVerb(character, 'global').forEach((each) => this.nesting.define(each));
    }
  }

  /** A file that takes the macros from here on without being included is a document by itself. */
  end(): void {
    if (this.#state !== 'inAnother') this.recorder.define(erasing(insideDocument, 'global'));
  }

  #has(mark: string): boolean {
    return isDefined(mark, (name) => this.recorder.meaning(name));
  }
}
