import type { Block, Document, Passage } from '../document/document';
import { inDocument } from '../document/place';
import { countWhile } from '../query/lists';
import { perText } from '../query/perText';
import { query } from '../query/query';
import { commandBlocksIn } from './commandBlocks';

/**
 * A stretch of a document that keeps its definitions to itself: an example, a proof, or a problem with its hint,
 * answer and solution. Or one part of such a stretch, whose definitions come first there and last beyond it.
 */
export interface Scope {
  readonly kind: 'problem' | 'part';
  readonly start: number;
  end: number;
  readonly parent: Scope | undefined;
  /** Part (b) of a solution goes on from part (b) of its question. */
  readonly continues?: Scope;
}

const problemNames =
  /example|exercise|problem|question|proof|beispiel|aufgabe|übung|beweis|exemple|exercice|preuve|exemplo|^(eg|ex|exa|exm|exr|exer|exo|exc|prob|bsp|bew|pf)\*?$/i;
const answerNames = /^(answer|ans|exsol|antwort|réponse|resposta)s?\*?$/i;
const solutionNames = /^(solution|sol|soln|lösung|loesung|solução)s?\*?$/i;
const hintNames = /^(hint|hinweis)s?\*?$/i;
const problemTitles =
  /^[\W\d]*(worked )?((example|exercise|problem|question|proof|exemple|exercice|exemplo|exercício)s?\b(?! (of|with|statement|setting|formulation)\b)|beispiel|aufgabe|übung|beweis|例|习题|练习)/i;

export function isAnswer(block: Block): boolean {
  return answerNames.test(block.name);
}

export function isSolution(block: Block): boolean {
  return solutionNames.test(block.name);
}

export function isChapter({ kind, start }: Block, { text }: Passage): boolean {
  return kind === 'section' && text.startsWith('\\chapter', start);
}

const namesReply = perText((name) => answerNames.test(name) || solutionNames.test(name) || hintNames.test(name));
const namesProblem = perText((name) => problemNames.test(name));

function isReply({ name }: Block): boolean {
  return namesReply(name);
}

/** A paper has one section "Problem", which says what all the rest is about. A sheet of problems has several, or solutions. */
function isStatementOfPaper(block: Block, { blocks }: Passage): boolean {
  const isOfSheet = (other: Block): boolean =>
    other !== block && (isReply(other) || (other.kind === 'section' && isProblem(other)));
  return block.kind === 'section' && /^problem$/i.test(block.name.trim()) && !blocks.some(isOfSheet);
}

function isProblem({ kind, name }: Block): boolean {
  return kind === 'section' ? problemTitles.test(name) : namesProblem(name);
}

/** What is known of a scope while the blocks inside it are read. */
interface Open {
  readonly scope: Scope;
  /** A section of exercises, whose items are problems of their own. */
  readonly listsProblems: boolean;
  firstList?: Scope[];
  list?: Scope[];
}

/** The scopes and headings of a document. Places are offsets in the document. */
export class Scopes {
  /** In order of their starts. */
  readonly #scopes: Scope[] = [];
  readonly #headings: number[] = [];
  readonly #chapters: number[] = [];
  /** The scopes around the block being read, outermost first, and the last that ended before it. */
  readonly #open: Open[] = [];
  #closed: Open | undefined;

  constructor(document: Document) {
    for (const passage of document.passages) {
      const commands = document.language === 'latex' ? commandBlocksIn(passage.text) : [];
      const blocks =
        commands.length > 0 ? [...passage.blocks, ...commands].sort((a, b) => a.start - b.start) : passage.blocks;
      for (const block of blocks) this.#read(block, passage);
    }
  }

  /** The innermost scope around a place. */
  at(place: number): Scope | undefined {
    let scope = this.#scopes[countWhile(this.#scopes, ({ start }) => start <= place) - 1];
    while (scope && scope.end <= place) scope = scope.parent;
    return scope;
  }

  /** How many headings stand before a place. */
  sectionAt(place: number): number {
    return countWhile(this.#headings, (start) => start <= place);
  }

  chapterAt(place: number): number {
    return countWhile(this.#chapters, (start) => start <= place);
  }

  /** Up to this place, the scope and the section stay those of an earlier one. */
  nextChangeAfter(place: number): number {
    const next = this.#scopes[countWhile(this.#scopes, ({ start }) => start <= place)];
    const [heading, chapter] = [this.#headings[this.sectionAt(place)], this.#chapters[this.chapterAt(place)]];
    return Math.min(next?.start ?? Infinity, this.at(place)?.end ?? Infinity, heading ?? Infinity, chapter ?? Infinity);
  }

  hasHeadingBetween(from: number, to: number): boolean {
    return (this.#headings[countWhile(this.#headings, (start) => start <= from)] ?? Infinity) <= to;
  }

  #read(block: Block, passage: Passage): void {
    const start = inDocument(passage, block.start);
    if (block.kind === 'section' && !isReply(block)) this.#noteHeading(start);
    if (isChapter(block, passage)) this.#chapters.push(start);
    while (this.#open.length > 0 && this.#open.at(-1)!.scope.end <= start) this.#closed = this.#open.pop();
    const around = this.#open.at(-1);
    // In a notebook, a section goes on through the cells after its own.
    const runsOn = block.kind === 'section' && passage.cell !== undefined && block.end >= passage.text.trimEnd().length;
    const span = { start, end: runsOn && !around ? Infinity : inDocument(passage, block.end), parent: around?.scope };

    if (block.kind === 'item') {
      if (around?.listsProblems) this.#enter({ kind: 'problem', ...span }, false);
      else if (around) this.#enterPart(span, around, passage);
    } else if (isReply(block) && this.#follows(block, passage)) {
      this.#closed!.scope.end = span.end;
      this.#open.push(this.#closed!);
    } else if (
      (isProblem(block) && !isStatementOfPaper(block, passage)) ||
      (isReply(block) && (!around || around.listsProblems))
    ) {
      this.#enter({ kind: 'problem', ...span }, block.kind === 'section' && /(s|en|习题|练习)\W*$/.test(block.name));
    }
  }

  #noteHeading(start: number): void {
    this.#headings.push(start);
    const outermost = this.#open[0]?.scope;
    if (outermost?.end === Infinity) outermost.end = start;
  }

  /** Whether a block comes right after a problem, with no mathematics between them. */
  #follows(block: Block, passage: Passage): boolean {
    const before = this.#closed?.scope;
    if (before?.kind !== 'problem' || before.parent !== this.#open.at(-1)?.scope) return false;
    const lastRegion = passage.regions[countWhile(passage.regions, ({ start }) => start < block.start) - 1];
    const hasMathBetween = lastRegion !== undefined && inDocument(passage, lastRegion.start) >= before.end;
    return !hasMathBetween && !this.hasHeadingBetween(before.end, inDocument(passage, block.start));
  }

  #enterPart(span: Omit<Scope, 'kind'>, around: Open, passage: Passage): void {
    const [previous, origin] = [around.list?.at(-1), inDocument(passage, 0)];
    const gap = previous && passage.text.slice(Math.max(0, previous.end - origin), span.start - origin);
    if (gap?.trim() !== '') around.list = [];
    const list = around.list!;
    around.firstList ??= list;
    const part: Scope = { kind: 'part', ...span, continues: around.firstList[list.length] };
    list.push(part);
    this.#enter(part, false);
  }

  #enter(scope: Scope, listsProblems: boolean): void {
    this.#scopes.push(scope);
    this.#open.push({ scope, listsProblems });
  }
}

/** The example, problem or proof that a scope is or belongs to. */
export function problemOf(scope: Scope | undefined): Scope | undefined {
  return scope?.kind === 'part' ? problemOf(scope.parent) : scope;
}

/** Whether a scope is another, or one of its parts. */
export function isPartOf(scope: Scope | undefined, whole: Scope): boolean {
  return scope === whole || (scope?.kind === 'part' && isPartOf(scope.parent, whole));
}

export const scopesOf = query((document: Document) => new Scopes(document));
