import { documentLimits } from '../settings/limits/documents';
import type { Problem } from './document';
import { exhausted } from './source';

/** What was left unread in one file. Past a limit, problems are only counted. */
export class Problems {
  readonly #listed: Problem[] = [];
  #count = 0;
  #stop: Problem | undefined;

  add(problem: Problem | string): void {
    if (this.#count++ >= documentLimits.problemsPerFile) return;
    this.#listed.push(typeof problem === 'string' ? { reason: problem } : problem);
  }

  /** Names the line of an offset in `text`, and the cell if the text is one. */
  addAt(text: string, offset: number, reason: string, cell?: number): void {
    this.add(this.#count < documentLimits.problemsPerFile ? problemAt(text, offset, reason, cell) : reason);
  }

  /** Says where the budget for looking ahead ran out, however many problems came before. */
  stopAt(text: string, offset: number, cell?: number): void {
    this.#stop ??= problemAt(text, offset, exhausted, cell);
  }

  list(): Problem[] {
    const unlisted = this.#count - this.#listed.length;
    const more = unlisted > 0 ? { reason: `and ${unlisted.toLocaleString('en')} more` } : undefined;
    return [...this.#listed, more, this.#stop].filter((problem) => problem !== undefined);
  }
}

export function problemAt(text: string, offset: number, reason: string, cell: number | undefined): Problem {
  const line = lineOf(text, offset);
  if (cell === undefined) return { reason: `line ${line}: ${reason}`, line };
  return { reason: `cell ${cell}, line ${line}: ${reason}`, line, cell };
}

export function lineOf(text: string, offset: number): number {
  return text.slice(0, offset).split(/\r\n?|\n/).length;
}

export function tooLong(limit: number): string {
  return `longer than the limit of ${limit.toLocaleString('en')} characters`;
}
