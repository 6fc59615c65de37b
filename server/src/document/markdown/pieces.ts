import type { Span } from '../../tex/token';
import type { Source } from '../source';
import type { Dialect } from './dialect';
import { Fences } from './fences';
import type { Mark } from './mark';
import { PercentComments } from './percentComments';
import { isEvidentTex, measures } from './spans';

/** A run of top-level blocks that parses the same by itself as in its file. */
export interface Piece {
  readonly start: number;
  readonly text: string;
  /** As long as the text, with the lines that are not Markdown overwritten, so that they start and end no block. */
  readonly masked: string;
}

const fenceLine = /(?<fence>```|~~~|:::)(?<=^[ \t>]{0,80}(?:(?:[-*+]|\d{1,9}[.)])[ \t]{1,4})?...)/;
const blockStart = /(?<cut>\n[ \t]*\r?\n(?=\S)|\n(?=[-*+] |\d{1,9}\. |#{1,6} ))/;
const codeSpan = /(?<ticks>`(?<!``)`{0,2})(?!`).{1,500}?(?<!`)\k<ticks>(?!`)/;
const inlineMath = /\$[^$\n`]{1,500}\$(?!(?<=\s\$)\$)/;
/** Inline TeX that wraps goes on in its next line, even if that starts with `+` or `>`, as Pandoc has it. */
const wrappedMath = /(?<wrapped>\$(?=[^\s$\d](?:[^$\n`]{0,300}\n){1,5}[^$\n`]{0,300}[^\s$`]\$))/;
const multiLine = /(?<long>\$\$|\\\[|\\\\\[|\\begin|<!--|<pre|<script|<style|\{%|\{ {0,9}\/\*)/;
const percentSign = /(?<percent>%)(?:(?=%)|(?<=^[ \t>]{0,80}%))/;
/** Markdown takes one backslash away, and MathJax the other. Before `$$` the two end a line. */
const escapedDollar = /(?<escaped>\\\\\$(?!\$))/;
/** Outside notebooks the two may be a backslash before a formula, unless none can follow. */
const opensNoFormula = /[\s\d][^$\n]{0,300}$|[^$\n]{0,300}\\\\\$/my;
const landmark = new RegExp(
  [fenceLine, blockStart, codeSpan, multiLine, percentSign, escapedDollar, inlineMath, wrappedMath, /\\[\\$`]/]
    .map(({ source }) => source)
    .join('|'),
  'gm',
);

/**
 * Cuts a text from `from` on into pieces, leaving out top-level code. The marks are those of its fenced mathematics,
 * divisions and percent comments.
 */
export function cutIntoPieces(source: Source, from: number, dialect: Dialect): { pieces: Piece[]; marks: Mark[] } {
  const cutter = new Cutter(source.text, from);
  const fences = new Fences(source);
  const percent = new PercentComments(source, dialect);
  const comments: Mark[] = [];
  let at = from;
  for (let match = source.search(landmark, at); match; match = source.search(landmark, at)) {
    const { index: start, groups } = match;
    at = start + match[0].length;
    if (groups!.cut) {
      cutter.leaveOut({ start: at, end: at });
    } else if (groups!.fence) {
      const fence = fences.read(start);
      at = fence?.end ?? at;
      if (fence?.isTopLevel) cutter.leaveOut(fence);
      else if (fence && !fence.isCode) cutter.mask(fence, '#');
    } else if (groups!.long) {
      const mark = measures[source.text[start]!]!(source, start);
      at = mark?.end ?? at;
      if (mark) cutter.mask({ start: start + 1, end: mark.end }, 'x');
    } else if (groups!.percent) {
      const pair = percent.pair(start);
      const comment = pair ?? percent.line(start);
      if (!comment) continue;
      cutter.mask(comment, pair ? 'x' : '#');
      if (comment.kind === 'comment') comments.push(comment);
      at = comment.end;
    } else if (groups!.escaped) {
      if (dialect.isNotebook || source.has(opensNoFormula, at)) cutter.mask({ start, end: at }, 'x');
      else at--;
    } else if (groups!.wrapped) {
      const mark = measures.$!(source, start)!;
      if (mark.kind !== 'math' || !isEvidentTex(source.text.slice(start, mark.end))) continue;
      cutter.mask({ start: start + 1, end: (at = mark.end) }, 'x');
    }
  }
  cutter.leaveOut({ start: source.text.length, end: source.text.length });
  return { pieces: cutter.pieces, marks: [...fences.marks, ...comments] };
}

class Cutter {
  readonly pieces: Piece[] = [];
  #masked = '';

  constructor(
    private readonly text: string,
    private start: number,
  ) {}

  /** Ends the present piece, and starts the next one after the span. */
  leaveOut({ start, end }: Span): void {
    const text = this.text.slice(this.start, start);
    if (text !== '')
      this.pieces.push({ start: this.start, text, masked: this.#masked + text.slice(this.#masked.length) });
    this.start = end;
    this.#masked = '';
  }

  /** Overwrites a span with `first` and then spaces: a letter continues a paragraph, and `#` is a block of its own. */
  mask({ start, end }: Span, first: string): void {
    this.#masked +=
      this.text.slice(this.start + this.#masked.length, start) + first.padEnd(end - start, first === '#' ? ' ' : first);
  }
}
