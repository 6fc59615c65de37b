import type { Macros } from '../tex/macros';
import type { Span } from '../tex/token';

export type Language = 'latex' | 'markdown' | 'notebook';

/** A stretch of mathematics. Its span includes the delimiters and counts from the start of its passage. */
export interface Region extends Span {
  /** What stands between the delimiters, trimmed. */
  readonly body: Span;
  /** The body's text, with Markdown's quote marks and bookdown's labels blanked. Spans of tokens and trees count from its start. */
  readonly source: string;
  readonly display: boolean;
  /** `align`, `equation` and so on, without a star; empty for other delimiters. */
  readonly environment: string;
  /** A label written outside the body, such as Quarto's `{#eq-line}` or MyST's `:label:`. */
  readonly label?: string;
  /** The macros in force. Regions with no definition between them share one object. */
  readonly macros: Macros;
}

/** A section with all that it contains, a text environment or fenced div, or a list item. */
export interface Block extends Span {
  readonly kind: 'section' | 'environment' | 'item';
  /** A section's title as written, or an environment's name (`example`, `proof`, `answer`); empty for an item. */
  readonly name: string;
}

/** A comment that starts with `eqlens-`. */
export interface Directive extends Span {
  /** The comment without its marks, trimmed: `eqlens-ignore duplicate, near-miss`. */
  readonly text: string;
}

/** A text in which offsets and lines count: a whole file, or one Markdown cell of a notebook. */
export interface Passage {
  /** Counts all of a notebook's cells from 1. */
  readonly cell?: number;
  readonly text: string;
  /** How many lines of the file are left out above the text, if that is only an extract. */
  readonly linesAbove?: number;
  readonly regions: readonly Region[];
  /** In order of their starts, outer before inner. */
  readonly blocks: readonly Block[];
  readonly directives: readonly Directive[];
}

/** Something that was left unread. */
export interface Problem {
  /** Whole in itself: it starts with the place, if there is one. */
  readonly reason: string;
  /** Counts from 1, within the cell if there is one. */
  readonly line?: number;
  readonly cell?: number;
}

export interface Document {
  /** Absolute, with forward slashes. */
  readonly path: string;
  readonly language: Language;
  readonly passages: readonly Passage[];
  /** What was left unread and why: an unclosed `$` with its line, an include cycle, a limit, broken JSON. */
  readonly problems: readonly Problem[];
}

/** The text between two includes of one passage, if it holds a directive or the regions `from` up to `to`. */
export interface Run extends Span {
  readonly document: Document;
  readonly passage: Passage;
  readonly from: number;
  readonly to: number;
  /** The path of the root document through which it was reached; its own path if there is none. */
  readonly root: string;
}

/** A package, a class or an `\input` of the preamble that is loaded, and of whose commands nothing is known. */
export interface MissingPackage {
  /** With its ending, as in `lab.sty` and `styles/thesis.cls`. */
  readonly name: string;
  /** The file and line that load it. */
  readonly file: string;
  readonly line: number;
  /** The document for which it is loaded, as in a `Run`. */
  readonly root: string;
}

export interface ScannedProject {
  /** In path order. A document whose text and macros did not change is the same object as in the last reading. */
  readonly documents: readonly Document[];
  /** Every region once: in reading order where includes give one, else in path order. */
  readonly runs: readonly Run[];
  /** Once for each root that loads it. */
  readonly missingPackages: readonly MissingPackage[];
}
