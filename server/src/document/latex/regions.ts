import type { Span } from '../../tex/token';
import { delimiters, type Delimiter } from '../delimiters';
import { bodyStart, findCloser, type Surroundings } from '../mathEnd';
import type { Outline } from '../outline';
import type { Recorder } from '../recorder';
import { detached, type Source } from '../source';

/** The opener in `>{$}c<{$}`, which puts a table's column in math mode. */
const columnOpener = /(?<=[<>]\{)(?:\$|\\\()(?:\\[a-z]{1,20} ?){0,5}\}/y;
const afterParenthesis = /(?<=\(\s{0,9})\$/y;

/** Records the mathematics of one LaTeX file. Each method gives the offset at which text goes on. */
export class LatexRegions {
  /** Up to here the text is a drawing, in which `($…$)` computes a coordinate. */
  drawingEnd = 0;
  readonly #around: Surroundings;

  constructor(
    private readonly source: Source,
    private readonly recorder: Recorder,
    outline: Outline,
  ) {
    this.#around = {
      comment: (start, end) => outline.texComment(source.text, start, end),
      standsFor: (name) => {
        const role = recorder.role(name);
        return role && (role.closes ?? role.opens?.opener ?? (role.isBracket ? '' : name));
      },
    };
  }

  dollar(start: number): number {
    const { source } = this;
    if (start < this.drawingEnd && source.has(afterParenthesis, start)) {
      const coordinate = source.group(source.text.lastIndexOf('(', start), '(');
      if (coordinate && source.inside(coordinate).includes('(')) return coordinate.end;
    }
    const opener = source.text[start + 1] === '$' ? '$$' : '$';
    return this.open(delimiters.get(opener)!, start, start + opener.length);
  }

  /** `start` to `end` is the opener as written. */
  open(delimiter: Delimiter, start: number, end: number): number {
    const { source } = this;
    if (source.text[start - 1] === '{' && source.has(columnOpener, start)) return end;
    const from = bodyStart(source, delimiter, end);
    const closer = findCloser(source, from, delimiter, this.#around);
    if (closer) this.add(delimiter, start, closer.end, source.trim(from, closer.start));
    else this.recorder.problems.addAt(source.text, start, `${source.text.slice(start, end).trim()} is never closed`);
    return closer?.end ?? end;
  }

  /** A group that is the whole of a formula. */
  addGroup(delimiter: Delimiter, group: Span, start = group.start): number {
    this.add(delimiter, start, group.end, this.source.trim(group.start + 1, group.end - 1));
    return group.end;
  }

  add({ display, environment }: Delimiter, start: number, end: number, body: Span): void {
    const source = detached(this.source.text.slice(body.start, body.end));
    this.recorder.region({ start, end, body, source, display, environment, macros: this.recorder.macros });
  }
}
