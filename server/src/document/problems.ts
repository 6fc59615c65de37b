import { documentLimits } from '../settings/limits/documents';
import { exhausted } from './source';

/** What was left unread in one file. Past a limit, problems are only counted. */
export class Problems {
  readonly #listed: string[] = [];
  #count = 0;
  #stop: string | undefined;

  add(reason: string): void {
    if (this.#count++ < documentLimits.problemsPerFile) this.#listed.push(reason);
  }

  /** Names the line of an offset in `text`, and the cell if the text is one. */
  addAt(text: string, offset: number, reason: string, cell?: number): void {
    this.add(this.#count < documentLimits.problemsPerFile ? placed(text, offset, reason, cell) : reason);
  }

  /** Says where the budget for looking ahead ran out, however many problems came before. */
  stopAt(text: string, offset: number, cell?: number): void {
    this.#stop ??= placed(text, offset, exhausted, cell);
  }

  list(): string[] {
    const unlisted = this.#count - this.#listed.length;
    const more = unlisted > 0 ? `and ${unlisted.toLocaleString('en')} more` : undefined;
    return [...this.#listed, more, this.#stop].filter((problem) => problem !== undefined);
  }
}

function placed(text: string, offset: number, reason: string, cell: number | undefined): string {
  const line = text.slice(0, offset).split(/\r\n?|\n/).length;
  return `${cell === undefined ? '' : `cell ${cell}, `}line ${line}: ${reason}`;
}

export function tooLong(limit: number): string {
  return `longer than the limit of ${limit.toLocaleString('en')} characters`;
}
