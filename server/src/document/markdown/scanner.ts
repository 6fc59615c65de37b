import { documentLimits } from '../../settings/limits/documents';
import { definitionReaders } from '../../tex/definitions';
import { definitionsIn } from '../../tex/preamble';
import { TokenStream } from '../../tex/tokenStream';
import type { Cell } from '../notebook';
import { Outline } from '../outline';
import { tooLong } from '../problems';
import type { Recorder } from '../recorder';
import { detached, Source } from '../source';
import { dialectOf, type Dialect } from './dialect';
import { extensionsLoadedBy } from './extensions';
import { readFrontMatter } from './frontMatter';
import type { Mark } from './mark';
import type { PieceCache } from './pieceCache';
import { cutIntoPieces } from './pieces';
import { shortcodesIn } from './shortcodes';

/** Quarto's `{#eq-line}` and MyST's `(line)`, after the closer. */
const trailingLabel = /\s{0,9}\{#(eq[^\s{}]{0,200})[^{}\n]{0,200}\}|[ \t]{1,9}\(([a-zA-Z][\w:.-]{0,200})\)[ \t]*$/my;
/** bookdown writes its label inside the formula. */
const bookdownLabel = /\(\\#eq:[\w/:-]{1,200}\)/g;
const commentMarks = /^(?:<!--|%+|\{ *\/\*)|(?:-->|%%|\*\/\s*\})$/g;
const mayDefine = /\\(?:\w*(?:command|environment)|[gex]?def|let|Declare\w+)\b/i;
const quotePrefix = /(?<=^[ \t]{0,80}>.{0,2000})/my;

/** Finds the mathematics, definitions and includes of a Markdown file or cell. */
export function scanMarkdown(cell: Cell, recorder: Recorder, cache: PieceCache, path: string): void {
  new MarkdownScanner(cell, recorder).run(cache, dialectOf(cell, path));
}

class MarkdownScanner {
  readonly #source: Source;
  readonly #outline: Outline;
  /** The end of the last definition outside mathematics, whose body holds no formulas. */
  #definitionEnd = 0;

  constructor(
    private readonly cell: Cell,
    private readonly recorder: Recorder,
  ) {
    // With a line end in place of a byte order mark, the first line starts as every other does.
    this.#source = new Source(cell.text.replace(/^\uFEFF/, '\n'));
    this.#outline = new Outline(cell.text.length);
  }

  run(cache: PieceCache, dialect: Dialect): void {
    const { cell, recorder } = this;
    const { end, preambles, files, isTooLong } = readFrontMatter(cell.text);
    if (isTooLong) recorder.problems.add(`its front matter is ${tooLong(documentLimits.frontMatterLength)}`);
    for (const name of files) recorder.include({ name, ending: '' }, 0);
    for (const preamble of preambles) this.#define(preamble);

    const { pieces, marks } = cutIntoPieces(this.#source, end, dialect);
    if (this.#source.isExhausted) recorder.problems.stopAt(cell.text, pieces.pop()?.start ?? 0, cell.cell);
    for (const piece of pieces) for (const mark of cache.marksOf(piece)) marks.push(moved(mark, piece.start));
    for (const mark of marks.sort((a, b) => a.start - b.start)) this.#read(mark);
    recorder.endPassage({ ...cell, blocks: this.#outline.blocks, directives: this.#outline.directives });
  }

  #read(mark: Mark): void {
    const { text, cell } = this.cell;
    const { start, end } = mark;
    if (start < this.#definitionEnd) return;
    switch (mark.kind) {
      case 'math':
        return this.#math(mark);
      case 'heading':
        return this.#outline.section(mark.level, mark.title, start);
      case 'item':
        return void this.#outline.open('item', '', start, end);
      case 'division':
        return void this.#outline.open('environment', mark.name, start, end);
      case 'comment':
        return this.#outline.comment(text.slice(start, end).replace(commentMarks, ''), start, end);
      case 'shortcode':
        return shortcodesIn(text.slice(start, end)).forEach((include) => this.recorder.include(include, end));
      case 'definition':
        return this.#bareDefinition(start);
      case 'problem':
        return this.recorder.problems.addAt(text, start, mark.reason, cell);
    }
  }

  /** As in MathJax and Pandoc, a definition holds for the rest of the file, wherever it stands. */
  #define(code: string): boolean {
    const { definitions, hasMore } = definitionsIn(code);
    for (const definition of definitions) this.recorder.define(definition);
    return hasMore;
  }

  #bareDefinition(start: number): void {
    if (this.#source.isExhausted) return;
    const stream = new TokenStream(this.cell.text, start, true);
    const definitions = definitionReaders.get(stream.next()!.text)?.(stream);
    this.#source.spendTokens(stream.work);
    if (definitions) this.#definitionEnd = stream.end;
    for (const definition of definitions ?? []) this.recorder.define(definition);
  }

  #math(mark: Mark & { kind: 'math' }): void {
    const { recorder } = this;
    const { start, end, delimiter } = mark;
    const written = this.cell.text.slice(mark.body.start, mark.body.end);
    const isQuoted = /\n/.test(this.cell.text.slice(start, end)) && this.#source.has(quotePrefix, start);
    const unquoted = isQuoted ? this.#withoutQuoteMarks(mark) : written;
    const bare = unquoted.replace(bookdownLabel, (label) => ' '.repeat(label.length));
    const source = detached(bare.trim());
    const bodyStart = mark.body.start + bare.length - bare.trimStart().length;
    for (const definition of extensionsLoadedBy(source)) recorder.define(definition);
    const defines = mayDefine.test(source);
    if (!defines || definitionsIn(source).hasMore) {
      const { display, environment } = delimiter;
      const body = { start: bodyStart, end: bodyStart + source.length };
      const region = { start, end, body, source, display, environment, macros: recorder.macros };
      const label = display ? (mark.label ?? this.#labelOf(written, end)) : undefined;
      recorder.region(label === undefined ? region : { ...region, label });
    }
    if (defines) this.#define(source);
  }

  #labelOf(body: string, end: number): string | undefined {
    return this.#source.match(trailingLabel, end)?.slice(1).join('') ?? body.match(bookdownLabel)?.[0].slice(3, -1);
  }

  #withoutQuoteMarks({ start, body }: Mark & { kind: 'math' }): string {
    const blanked = this.cell.text.slice(start, body.end).replace(/\n[ \t>]+/g, (marks) => marks.replaceAll('>', ' '));
    return blanked.slice(body.start - start);
  }
}

function moved(mark: Mark, by: number): Mark {
  const span = { start: mark.start + by, end: mark.end + by };
  if (mark.kind !== 'math') return { ...mark, ...span };
  return { ...mark, ...span, body: { start: mark.body.start + by, end: mark.body.end + by } };
}
