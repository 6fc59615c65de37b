import { documentLimits } from '../../settings/limits/documents';
import { isConditional } from '../../tex/conditionals';
import type { Span } from '../../tex/token';
import type { Recorder } from '../recorder';
import type { Source } from '../source';
import { branchingOutcome, choosingOutcome } from './outcomes';

interface Branch {
  /** Whether TeX takes it; undefined if that is not known. */
  readonly taken: boolean | undefined;
  /** The test is written out in constants, so the other branch is never typeset. */
  readonly isFixed: boolean;
  readonly isInsideUntaken: boolean;
}

/** A conditional that takes its two branches as arguments. */
interface Choice {
  readonly untaken: Span | undefined;
  readonly isFixed: boolean;
  readonly end: number;
}

const conditionalOrComment = /\\(?:if[a-zA-Z@]*|else|fi|newif\s*\\[a-zA-Z@]+)(?![a-zA-Z@])|\\[\\%]|%.*/g;
const afterUnless = /(?<=\\unless\s{0,9})/y;

/**
 * The conditionals that are open at a place in a LaTeX file. Only text under a constant test such as `\iffalse`
 * is passed over: both branches of an author's own switch are typeset in some edition.
 */
export class Switches {
  readonly #open: Branch[] = [];
  /** Outermost first. */
  readonly #choices: Choice[] = [];
  #at = 0;

  constructor(
    private readonly source: Source,
    private readonly recorder: Recorder,
  ) {}

  moveTo(offset: number): void {
    this.#at = offset;
    while (offset >= (this.#choices.at(-1)?.end ?? Infinity)) this.#choices.pop();
  }

  /** The end of the argument that starts at `offset`, if it is a branch that no edition takes. */
  hiddenUntil(offset: number): number | undefined {
    this.moveTo(offset);
    const choice = this.#choices.at(-1);
    return choice?.isFixed && choice.untaken?.start === offset ? choice.untaken.end : undefined;
  }

  get isInsideAny(): boolean {
    return this.#open.length > 0 || this.#choices.length > 0;
  }

  /** Whether this edition leaves the place out. */
  get isUntaken(): boolean {
    if (this.#choices.some(({ untaken }) => untaken && untaken.start <= this.#at && this.#at < untaken.end))
      return true;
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
    if (this.#choices.length < documentLimits.groupDepth) this.#readChoice(name, from);
    const { source, recorder } = this;
    if (!isConditional(name) || source.text[from] === '{') return undefined;
    const macro = recorder.meaning(name);
    if (macro && !macro.builtIn) return undefined;
    const { holds, isFixed, end } = macro
      ? { holds: macro.body[0]!.text === '\\iftrue', isFixed: false, end: from }
      : branchingOutcome(source, recorder, name, from);
    return this.#enter(
      holds === undefined ? holds : holds !== source.has(afterUnless, from - name.length),
      isFixed,
      end,
    );
  }

  #readChoice(name: string, from: number): void {
    const { source } = this;
    const outcome = choosingOutcome(source, this.recorder, name, from);
    const yes = outcome && source.group(outcome.end);
    const no = yes && source.group(yes.end);
    if (!no) return;
    const { holds, isFixed } = outcome;
    this.#choices.push({ untaken: holds === undefined ? undefined : holds ? no : yes, isFixed, end: no.end });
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
