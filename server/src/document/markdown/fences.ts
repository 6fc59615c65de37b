import type { Span } from '../../tex/token';
import { delimiters } from '../delimiters';
import type { Source } from '../source';
import { equationsIn } from './equations';
import type { Mark } from './mark';

/** A whole fence of code or mathematics, or the one line that opens or closes a division. */
export interface Fence extends Span {
  readonly isTopLevel: boolean;
  readonly isCode: boolean;
}

const opening = /(`{3,}(?![^\n]*`)|~{3,}|:{3,})(.*)/y;
const mathInfo = /^(?:math|\{\.?math\}.*)$/;
/** A directive's options: a block of YAML, or lines such as `:label: name`. */
const options = /\r?\n[ \t>]*---(?:\r?\n[ \t>]*[\w-]+:.*)*\r?\n[ \t>]*---|(?:\s*\n[ \t>]*:[\w-]+:.*)*/y;
/** Fences that hold prose: MyST's directives, bookdown's theorems, Obsidian's admonitions and raw LaTeX. */
const proseInfo = new RegExp(
  `^(?:ad-\\w+|\\{(?:prf:\\w+|=(?:la)?tex|${`admonition attention caution danger error hint important note seealso tip
    warning topic margin sidebar dropdown toggle card grid grid-item grid-item-card tab-set tab-item tabbed figure
    table list-table epigraph div exercise solution theorem lemma corollary proposition conjecture definition example
    hypothesis proof remark block block2`.replace(/\s+/g, '|')})[\\s,}])`,
);
const divisionName = /#(\w+)-|\.([\w-]+)|(?:prf:|ad-)?([\w-]+)/;
/** Quarto names a theorem's kind by the start of its label. */
const quartoKinds: Readonly<Record<string, string>> = {
  thm: 'theorem',
  lem: 'lemma',
  cor: 'corollary',
  prp: 'proposition',
  cnj: 'conjecture',
  def: 'definition',
  exm: 'example',
  exr: 'exercise',
  sol: 'solution',
  rem: 'remark',
};

/** Reads the fence lines of one text, in order. */
export class Fences {
  readonly marks: Mark[] = [];
  readonly #divisions: { marker: string; mark: { end: number } }[] = [];

  constructor(private readonly source: Source) {}

  read(start: number): Fence | undefined {
    const { source } = this;
    const [line, marker = '', written = ''] = source.match(opening, start) ?? [];
    if (line === undefined) return undefined;
    const info = written.trim();
    const isTopLevel = start === 0 || /[\n\r]/.test(source.text[start - 1]!);
    const end = start + line.length;
    if (this.#readDivision(marker, info, start, end)) return { start, end, isTopLevel, isCode: false };

    const closer = this.#closer(marker, end, isTopLevel);
    const isMath = mathInfo.test(info);
    if (isMath) this.#readMath(start, end, info, closer);
    return { start, end: isMath && !closer ? end : (closer?.end ?? source.text.length), isTopLevel, isCode: !isMath };
  }

  #readDivision(marker: string, info: string, start: number, end: number): boolean {
    const isColons = marker.startsWith(':');
    const open = this.#divisions.at(-1);
    if (info === '' && open && marker.startsWith(isColons ? open.marker.slice(0, 3) : open.marker)) {
      this.#divisions.pop()!.mark.end = end;
    } else if (info.startsWith('{include}')) {
      this.marks.push({ kind: 'shortcode', start, end });
      return false;
    } else if (isColons ? !mathInfo.test(info) && !info.startsWith('{code') : proseInfo.test(info)) {
      if (info === '') return true;
      const [, label, ...names] = divisionName.exec(info) ?? [];
      const name =
        label === undefined ? names.join('') : Object.hasOwn(quartoKinds, label) ? quartoKinds[label]! : label;
      const mark = { kind: 'division' as const, name, start, end: this.source.text.length };
      this.marks.push(mark);
      this.#divisions.push({ marker, mark });
    } else {
      return false;
    }
    return true;
  }

  /** A fence inside a list or quote ends with it, at the first line that starts at the margin. */
  #closer(marker: string, from: number, isTopLevel: boolean): Span | undefined {
    const { source } = this;
    const pattern = isTopLevel ? topLevelCloser : innerCloser;
    for (let match = source.search(pattern, from); match; match = source.search(pattern, pattern.lastIndex)) {
      if (match[1] === undefined) return { start: match.index, end: match.index };
      if (match[1].startsWith(marker)) return { start: match.index, end: pattern.lastIndex };
    }
    return undefined;
  }

  #readMath(start: number, lineEnd: number, info: string, closer: Span | undefined): void {
    const { source } = this;
    if (!closer) {
      this.marks.push({ kind: 'problem', reason: 'a math fence is never closed', start, end: lineEnd });
      return;
    }
    const head = source.match(options, lineEnd)![0];
    const below = source.trim(Math.min(lineEnd + head.length, closer.start), closer.start);
    const label = /\b(?:label|name):[ \t]*(\S+)/.exec(head)?.[1];
    const bodies = info.startsWith('{math}') ? this.#equations(start, lineEnd, head, below) : [below];
    for (const [index, body] of bodies.entries()) {
      const span = { start: index === 0 ? start : body.start, end: bodies[index + 1]?.start ?? closer.end };
      const delimiter = delimiters.get('$$')!;
      this.marks.push({ kind: 'math', delimiter, ...span, body, label: index === 0 ? label : undefined });
    }
  }

  /** A directive may have its formula beside its name. With `nowrap`, its text goes to TeX as it is. */
  #equations(start: number, lineEnd: number, head: string, below: Span): Span[] {
    const { source } = this;
    if (below.start === below.end) return [source.trim(source.text.indexOf('}', start) + 1, lineEnd)];
    return /\bno-?wrap:/.test(head) ? [below] : equationsIn(source, below);
  }
}

const topLevelCloser = /\n {0,3}(`{3,}|~{3,}|:{3,})[ \t]*$/gm;
const innerCloser = /\n[ \t>]*(`{3,}|~{3,}|:{3,})[ \t]*$|\n(?=[^\s>])/gm;
