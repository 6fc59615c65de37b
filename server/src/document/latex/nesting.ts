import { documentLimits } from '../../settings/limits/documents';
import type { Definition } from '../../tex/macros';
import type { Outline } from '../outline';
import type { Recorder } from '../recorder';

interface Level {
  /** Undefined for braces and `\begingroup`. */
  readonly environment: string | undefined;
  /** Whether definitions end with it. The braces of an argument, as of `\AtBeginDocument`, are not a group. */
  readonly isGroup: boolean;
  readonly block?: { end: number };
  item?: { end: number };
  /** The recorder hears of a group only once something in it changes the macros. */
  isRecorded?: boolean;
}

const argumentBraces: Level = { environment: undefined, isGroup: false };

/** The braces, environments and list items that are open at a place in a LaTeX file. */
export class Nesting {
  readonly #levels: Level[] = [];
  readonly #file: Level = { environment: '', isGroup: false };

  constructor(
    private readonly recorder: Recorder,
    private readonly outline: Outline,
  ) {}

  openBrace(isGroup: boolean): void {
    this.#levels.push(isGroup ? { environment: undefined, isGroup } : argumentBraces);
  }

  closeBrace(at: number): void {
    if (this.#levels.length > 0 && this.#levels.at(-1)!.environment === undefined) this.#pop(at, at);
  }

  begin(environment: string, start: number): void {
    this.#levels.push({ environment, isGroup: true, block: this.outline.open('environment', environment, start) });
  }

  /** Also ends what was left open inside the environment. */
  end(environment: string, start: number, end: number): void {
    const index = this.#innermost((level) => level.environment === environment);
    if (index !== undefined) while (this.#levels.length > index) this.#pop(start, end);
  }

  item(start: number): void {
    const index = this.#innermost((level) => level.environment !== undefined);
    const list = index === undefined ? this.#file : this.#levels[index]!;
    if (list.item) list.item.end = start;
    list.item = this.outline.open('item', '', start);
  }

  define(definition: Definition): void {
    this.recordGroup();
    this.recorder.define(definition);
  }

  /** Makes the next change of macros end with the innermost group. */
  recordGroup(): void {
    const index = this.#innermost((level) => level.isGroup);
    const group = index === undefined ? undefined : this.#levels[index]!;
    if (!group || group.isRecorded || this.recorder.depth >= documentLimits.groupDepth) return;
    group.isRecorded = true;
    this.recorder.beginGroup();
  }

  #innermost(test: (level: Level) => boolean): number | undefined {
    const outermost = Math.max(0, this.#levels.length - documentLimits.groupDepth);
    for (let index = this.#levels.length - 1; index >= outermost; index--) if (test(this.#levels[index]!)) return index;
    return undefined;
  }

  #pop(start: number, end: number): void {
    const { block, item, isRecorded } = this.#levels.pop()!;
    if (item) item.end = start;
    if (block) block.end = end;
    if (isRecorded) this.recorder.endGroup();
  }
}
