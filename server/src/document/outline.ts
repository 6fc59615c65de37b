import type { Block, Directive } from './document';

type OpenBlock = { -readonly [Key in keyof Block]: Block[Key] };

/** Collects the blocks and directives of a passage. What is never closed runs to the end of the text. */
export class Outline {
  readonly blocks: OpenBlock[] = [];
  readonly directives: Directive[] = [];
  readonly #sections: { block: OpenBlock; level: number }[] = [];

  constructor(private readonly length: number) {}

  /** The caller sets the block's `end` when it finds it. */
  open(kind: Block['kind'], name: string, start: number, end = this.length): { end: number } {
    const block = { kind, name, start, end };
    this.blocks.push(block);
    return block;
  }

  /** A smaller level is a higher rank. */
  section(level: number, title: string, start: number): void {
    while ((this.#sections.at(-1)?.level ?? -Infinity) >= level) this.#sections.pop()!.block.end = start;
    this.open('section', title, start);
    this.#sections.push({ block: this.blocks.at(-1)!, level });
  }

  /** The same for a comment that runs from its percent sign to `end`, which it gives back. */
  texComment(text: string, start: number, end: number): number {
    const isKnown = start <= (this.directives.at(-1)?.start ?? -1);
    const comment = text.slice(start, end);
    if (!isKnown && comment.includes('eqlens-')) this.comment(comment.replace(/^%+/, ''), start, end);
    return end;
  }

  /** Keeps a comment if it speaks to EqLens. `text` is without the comment's marks. */
  comment(text: string, start: number, end: number): void {
    if (/^\s*eqlens-/.test(text)) this.directives.push({ text: text.trim(), start, end });
  }
}
