import type { Source } from '../source';
import type { Dialect } from './dialect';
import type { Mark } from './mark';

const aloneOnItsLine = /(?<=^[ \t>]{0,80})%%[ \t]*$/my;
const speaksToEqLens = /%%\s{0,9}eqlens-/y;
const startsLine = /(?<=^[ \t>]{0,80})%/my;
const inIndentedCode = /(?<=^(?: {4}|\t)[ \t]{0,80})%/my;
const followsNumber = /(?<=\d[ \t\r]{0,9}\n[ \t>]{0,80})%/y;
const pandocTitle = /^\n?(?:%.*\r?\n(?: +\S.*\r?\n)*){0,3}/;

/** Reads the comments of one text that start with a percent sign, in order. */
export class PercentComments {
  readonly #titleEnd: number;

  constructor(
    private readonly source: Source,
    private readonly dialect: Dialect,
  ) {
    this.#titleEnd = pandocTitle.exec(source.text)![0].length;
  }

  /** Obsidian's. Two stray `%%` are common enough that only a block of it spans paragraphs. */
  pair(start: number): Mark | undefined {
    const { source } = this;
    if (source.text[start + 1] !== '%') return undefined;
    if (!this.dialect.hasPercentPairs && !source.has(speaksToEqLens, start)) return undefined;
    const end = source.after('%%', start + 2);
    if (end === undefined) return undefined;
    const isStray = !source.has(aloneOnItsLine, start) && /\n[ \t\r>]*\n/.test(source.text.slice(start, end));
    return isStray ? undefined : { kind: 'comment', start, end };
  }

  /** MyST's. One that is indented like code may be an example, and so says nothing to EqLens. */
  line(start: number): Mark | undefined {
    const { source } = this;
    const { percentLines } = this.dialect;
    if (percentLines === 'none' || !source.has(startsLine, start)) return undefined;
    if (percentLines === 'likely' && this.#mayBeText(start)) return undefined;
    const end = source.lineEnd(start);
    return { kind: source.has(inIndentedCode, start) ? 'hidden' : 'comment', start, end };
  }

  /** Elsewhere a line starts so in Pandoc's title, with a cell magic, or where "50 %" is wrapped. */
  #mayBeText(start: number): boolean {
    return start < this.#titleEnd || this.source.text[start + 1] === '%' || this.source.has(followsNumber, start);
  }
}
