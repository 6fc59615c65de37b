import { isDeepStrictEqual } from 'node:util';
import { documentLimits } from '../settings/limits/documents';
import type { Definition, Macros } from '../tex/macros';
import { changeBetween } from './change';
import type { Document, Language, Problem } from './document';
import { isStyleFile } from './language';
import { rescanned } from './latex/rescan';
import { scanLatex } from './latex/scanner';
import { keepsLinks, linksOfLatex, linksOfMarkdown, type Links } from './links';
import { definitionsOfMacroFile } from './macroFiles';
import { PieceCache } from './markdown/pieceCache';
import { scanMarkdown } from './markdown/scanner';
import { readNotebook, refused, type Contents } from './notebook';
import { tooLong } from './problems';
import { Recorder, type Follow, type Recording } from './recorder';
import { withLineFeeds } from './source';

/** About how much longer Markdown takes to scan than as much LaTeX. */
const markdownCost = 4;

/** One text of one file, with what was last read from it. */
export class SourceFile {
  readonly links: Links;
  readonly #contents: Contents;
  /** Kept only once the file has been edited: most never are, and their pieces would double their memory. */
  readonly #pieces: PieceCache | undefined;
  readonly #recordings = new WeakSet<Recording>();
  #latest: Recording | undefined;
  #macroFile: { readonly definitions: readonly Definition[] | undefined } | undefined;
  #document: Document | undefined;

  /** What is unchanged since the file's `previous` text is not parsed again. */
  constructor(
    readonly path: string,
    readonly text: string,
    readonly language: Language,
    previous?: SourceFile,
  ) {
    this.#contents = contentsOf(text, language);
    const texts = this.#contents.cells.map((cell) => cell.text);
    const [before, after] = [previous?.language === language ? previous.#contents.cells[0]?.text : undefined, texts[0]];
    if (language === 'latex' && before !== undefined && after !== undefined) {
      const change = changeBetween(before, after);
      this.links = keepsLinks(before, after, change) ? previous!.links : linksOfLatex(after);
      this.#latest = previous!.#latest && rescanned(previous!.#latest, after, change);
      if (this.#latest) this.#recordings.add(this.#latest);
    } else {
      this.links = language === 'latex' ? linksOfLatex(after ?? '') : linksOfMarkdown(texts);
    }
    this.#pieces = previous && (previous.#pieces ?? new PieceCache());
  }

  /** What the first scan will cost, in characters of LaTeX; nothing once it is done. */
  get pendingWork(): number {
    const length = this.#latest ? 0 : this.#contents.cells.reduce((sum, { text }) => sum + text.length, 0);
    return this.language === 'latex' ? length : length * markdownCost;
  }

  /** Its definitions, if it is a file of macros and not of text. */
  get macroFile(): readonly Definition[] | undefined {
    this.#macroFile ??= {
      definitions: this.links.isWhole ? undefined : definitionsOfMacroFile(this, (recorder) => this.#scan(recorder)),
    };
    return this.#macroFile.definitions;
  }

  /** Does the least that gives the right result: nothing, new macros for `earlier`'s regions, or a scan. */
  read(macros: Macros, follow: Follow, earlier: Recording | undefined): Recording {
    const known = earlier && this.#recordings.has(earlier) ? earlier : this.#latest;
    if (known && stillHolds(known, macros, follow)) return known;

    const successors = (earlier ?? known)?.successors;
    const replayed = known && new Recorder(macros, follow, successors).replay(known);
    const recording = replayed ?? this.#scan(new Recorder(macros, follow, successors));
    this.#recordings.add(recording);
    return (this.#latest = recording);
  }

  /** The same object as last time if nothing in it differs. */
  document({ passages, problems }: Recording, includeProblems: readonly Problem[]): Document {
    const all = [...problems, ...includeProblems];
    if (this.#document?.passages !== passages || !isDeepStrictEqual(this.#document.problems, all)) {
      this.#document = { path: this.path, language: this.language, passages, problems: all };
    }
    return this.#document;
  }

  #scan(recorder: Recorder): Recording {
    for (const problem of this.#contents.problems) recorder.problems.add(problem);
    const pieces = this.#pieces ?? new PieceCache();
    for (const cell of this.#contents.cells) {
      if (this.language === 'latex') scanLatex(cell.text, recorder, isStyleFile(this.path));
      else scanMarkdown(cell, recorder, pieces, this.path);
    }
    pieces.dropUnused();
    return recorder.finish();
  }
}

function stillHolds({ before, inclusions }: Recording, macros: Macros, follow: Follow): boolean {
  return (
    before === macros &&
    inclusions.every((each, index) => follow(index, each.include, each.before, each.cut) === each.after)
  );
}

/** One stray zero byte leaves a text readable. */
const zeroBytes = /\0[^]{0,15}\0/;

function contentsOf(text: string, language: Language): Contents {
  const limit = language === 'notebook' ? documentLimits.notebookLength : documentLimits.fileLength;
  if (text.length > limit) return refused(tooLong(limit));
  if (text.includes('\0') && zeroBytes.test(text)) {
    return refused('it holds zero bytes, so it is a binary file or UTF-16: save it as UTF-8 text');
  }
  if (language === 'notebook') return readNotebook(text);
  return { cells: [{ text: withLineFeeds(text) }], problems: [] };
}
