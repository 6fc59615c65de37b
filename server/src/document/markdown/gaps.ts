import { Source } from '../source';
import type { Passage } from '../document';
import { dialectOf } from './dialect';
import { cutIntoPieces } from './pieces';

/** YAML, TOML and Hugo's JSON, with the end of their last line. */
const frontMatter =
  /^\uFEFF?(?:(?:---[ \t]*\r?\n(?!\s*\n)[^]*?(?<=\n)(?:---|\.\.\.)|\+\+\+[ \t]*\r?\n[^]*?(?<=\n)\+\+\+|\{[ \t]*\r?\n\s*"[^]*?\n\})[ \t]*(?:\r?\n|$))?/;
/** Pandoc's title block, MultiMarkdown's and MkDocs' `Key: value`, and the heading that sites take for a page's title. */
const head = /(?:[ \t]*\r?\n)*(?:%|(?![Tt]able:)[\w-]+:\s|# |.+\r?\n=+[ \t]*$)/my;

const itemMarker = /^(?:[-*+]|\(?(?:\d{1,9}|[a-zA-Z#]|[ivxIVX]{2,6}|@[\w-]*)[.)])\s/;
const definition = /^(?:\S.*\r?\n(?:[ \t]*\r?\n)?)? {0,2}[:~][ \t]/;
const caption = /^(?:[Tt]able:|:(?!\p{P}))/u;
/** MyST's targets, and the attributes of MyST and kramdown. */
const namesNextBlock = /^(?:\(.*\)=|\{[:#.].*\})$/;
const tabStart = /^===[ !+]/;
const tableRule = /^[+|: ]{0,80}-[-+|: ]+$/m;
const dashes = /^ {0,3}-{3,}[- ]*$/;
/** Raw LaTeX, and the HTML that Pandoc reads as a whole. */
const rawMark = /\\(begin|end)\{|<(\/?)(?:table|[uod]l|textarea|figure|svg)\b/g;

/**
 * The offsets at which a block and a blank line can be put into Markdown without changing how the rest is rendered,
 * in any dialect. They lie between top-level blocks, and the first is below all that must come first.
 */
export function gapsIn(passage: Passage, path: string): number[] {
  const { text } = passage;
  const bodyStart = frontMatter.exec(text)![0].length;
  const source = new Source(text.replace(/^\uFEFF/, '\n'));
  const starts = blockStarts(source, bodyStart, passage, path);
  const holdsTable = tableRule.test(text.slice(bodyStart, starts[1]?.start));
  const gaps = source.has(head, bodyStart) && !holdsTable ? [] : [bodyStart];
  const divisions = passage.blocks.filter(({ kind }) => kind === 'environment').reverse();
  const open = new OpenBlocks();
  let divisionEnd = 0;
  for (const [index, { start, masked }] of starts.entries()) {
    while ((divisions.at(-1)?.start ?? Infinity) < start) divisionEnd = Math.max(divisionEnd, divisions.pop()!.end);
    const ahead = text.slice(start, starts[index + 2]?.start);
    if (open.endsBefore(ahead) && start >= divisionEnd && index > 0) gaps.push(start);
    open.read(text.slice(start, starts[index + 1]?.start), masked, ahead);
  }
  return gaps;
}

/** The first line that is not blank, and each line at the margin after a blank one, outside code and mathematics. */
function blockStarts(
  source: Source,
  from: number,
  passage: Passage,
  path: string,
): { start: number; masked: string }[] {
  const starts = [{ start: from + source.match(/(?:[ \t]*\r?\n)*/y, from)![0].length, masked: '' }];
  for (const { start, text, masked } of cutIntoPieces(source, from, dialectOf(passage, path)).pieces) {
    starts.at(-1)!.masked += masked;
    const end = start + text.length;
    const endsBlank = /\n[ \t]*\r?\n$/.test(text.slice(-100));
    if (endsBlank && end > starts[0]!.start && end < source.text.length) starts.push({ start: end, masked: '' });
  }
  return starts;
}

/** What the blocks so far have begun that a blank line does not end. */
class OpenBlocks {
  #isInList = false;
  #isInDefinitions = false;
  #isInTabs = false;
  #isInTable = false;
  #needsNext = false;
  #rawDepth = 0;

  endsBefore(next: string): boolean {
    if (this.#needsNext || this.#isInTable || this.#rawDepth > 0) return false;
    if (this.#isInList && itemMarker.test(next)) return false;
    if (this.#isInTabs && tabStart.test(next)) return false;
    return !caption.test(next) && !/^~[ \t]/.test(next) && !(this.#isInDefinitions && definition.test(next));
  }

  read(block: string, masked: string, ahead: string): void {
    const lines = block.trimEnd().split(/\r?\n/);
    const last = lines.at(-1)!;
    this.#isInList = lines.some((line) => itemMarker.test(line.trimStart()));
    this.#isInDefinitions = definition.test(ahead);
    this.#isInTabs = tabStart.test(block);
    // Pandoc's multiline table has blank lines between its rows, and a line of dashes at each end.
    const opensTable =
      lines.length > 1 && dashes.test(lines[0]!) && lines.some((line) => /^[- ]*- +-[- ]*$/.test(line));
    this.#isInTable = (this.#isInTable || opensTable) && !dashes.test(last);
    this.#needsNext = namesNextBlock.test(last) || (caption.test(block) && /\n\s*\n[^]*-{3}/.test(ahead));
    for (const [, command, slash] of masked.replace(/`[^`\n]*`/g, '').matchAll(rawMark)) {
      this.#rawDepth = Math.max(0, this.#rawDepth + (command === 'end' || slash === '/' ? -1 : 1));
    }
  }
}
