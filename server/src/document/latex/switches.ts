import { commands } from '../../tex/commandTable';
import { isConditional } from '../../tex/conditionals';
import type { Span } from '../../tex/token';
import type { Recorder } from '../recorder';
import type { Source } from '../source';

interface Branch {
  /** Whether TeX takes it; undefined if that is not known. */
  readonly taken: boolean | undefined;
  /** The test is written out as `\iftrue` or `\iffalse`, so the other branch is never typeset. */
  readonly isFixed: boolean;
  readonly isInsideUntaken: boolean;
}

/** A conditional that takes its two branches as arguments. */
interface Choice {
  readonly untaken: Span | undefined;
  readonly end: number;
}

const choosers = new Set(commands('iftoggle ifbool ifthenelse'));
const conditionalOrComment = /\\(?:if[a-zA-Z@]*|else|fi|newif\s*\\[a-zA-Z@]+)(?![a-zA-Z@])|\\[\\%]|%.*/g;
const zero = /\s*0(?![0-9])/y;
const operand = /\s*(\\[a-zA-Z@]+)/y;
const operands = /\s*(\\[a-zA-Z@]+|\\?[^])\s*(\\[a-zA-Z@]+|\\?[^])/y;
const isUndefined = /^\\@?undefined$/;

/**
 * The conditionals that are open at a place in a LaTeX file. Only text under `\iffalse` is passed over: both branches
 * of an author's own switch are typeset in some edition.
 */
export class Switches {
  readonly #open: Branch[] = [];
  #choice: Choice | undefined;
  #at = 0;

  constructor(
    private readonly source: Source,
    private readonly recorder: Recorder,
  ) {}

  moveTo(offset: number): void {
    this.#at = offset;
    if (this.#choice && offset >= this.#choice.end) this.#choice = undefined;
  }

  get isInsideAny(): boolean {
    return this.#open.length > 0 || this.#choice !== undefined;
  }

  /** Whether this edition leaves the place out. */
  get isUntaken(): boolean {
    const untaken = this.#choice?.untaken;
    if (untaken && untaken.start <= this.#at && this.#at < untaken.end) return true;
    const branch = this.#open.at(-1);
    return branch !== undefined && (branch.taken === false || branch.isInsideUntaken);
  }

  /** Where text goes on after a command that ends at `from`; undefined if it has no part in a conditional. */
  read(name: string, from: number): number | undefined {
    if (name === '\\fi' || name === '\\else') {
      const branch = this.#open.pop();
      if (!branch || name === '\\fi') return from;
      return this.#enter(branch.taken === undefined ? undefined : !branch.taken, branch.isFixed, from);
    }
    if (choosers.has(name)) this.#choice ??= this.#readChoice(from);
    if (!isConditional(name) || this.source.text[from] === '{') return undefined;
    if (name === '\\iftrue' || name === '\\iffalse') return this.#enter(name === '\\iftrue', true, from);
    if (name === '\\if' && this.source.has(zero, from)) return this.#enter(false, true, from);
    if (name === '\\ifx' || name === '\\ifdefined') return this.#testDefinition(name, from);
    const macro = this.recorder.meaning(name);
    if (macro && !macro.builtIn) return undefined;
    return this.#enter(macro && macro.body[0]!.text === '\\iftrue', false, from);
  }

  #readChoice(from: number): Choice | undefined {
    const { source } = this;
    const test = source.group(from);
    const yes = test && source.group(test.end);
    const no = yes && source.group(yes.end);
    if (!no) return undefined;
    const name = source.inside(test).replace(/^\\boolean\{(.*)\}$/, '$1');
    const value = this.recorder.meaning(`\\if${name}`)?.body[0]?.text;
    return { untaken: value === undefined ? undefined : value === '\\iftrue' ? no : yes, end: no.end };
  }

  /** A name that the project lacks may come from a package, so only "it is defined" is ever certain. */
  #testDefinition(test: string, from: number): number {
    const [written = '', ...names] = this.source.match(test === '\\ifx' ? operands : operand, from) ?? [];
    const tested = names.filter((name) => !isUndefined.test(name));
    const isDefined = tested.length === 1 && this.recorder.meaning(tested[0]!) !== undefined;
    return this.#enter(isDefined ? test === '\\ifdefined' : undefined, false, from + written.length);
  }

  #enter(taken: boolean | undefined, isFixed: boolean, from: number): number {
    this.#open.push({ taken, isFixed, isInsideUntaken: this.isUntaken });
    return isFixed && !taken ? this.#branchEnd(from) : from;
  }

  /** The offset of this branch's `\else` or `\fi`. While there is none, nothing is switched off. */
  #branchEnd(from: number): number {
    const { source } = this;
    let depth = 0;
    for (let match = source.search(conditionalOrComment, from); match;) {
      const [name] = match;
      const end = match.index + name.length;
      if (isConditional(name) && source.text[end] !== '{') depth++;
      else if (name === '\\fi' ? depth-- === 0 : name === '\\else' && depth === 0) return match.index;
      match = source.search(conditionalOrComment, end);
    }
    return from;
  }
}
