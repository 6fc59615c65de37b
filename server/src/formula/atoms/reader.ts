import { formulaLimits } from '../../settings/limits/formula';
import type { Span, Token } from '../../tex/token';
import { LimitExceeded } from '../limitExceeded';
import { bracketSizes, discarded, invisible, spaces } from '../notation/layout';
import { fontSwitches } from '../notation/symbols';
import { callsWithArguments, joinSpans } from '../spans';
import { makeAtom, spanOf, type Atom, type AtomKind, type Spacing } from './atom';
import { matchBrackets } from './brackets';
import { readCharacter } from './characters';
import { readCommand } from './commands';
import { withCompounds } from './compounds';
import { emitStack } from './constructs';

export interface Remark extends Span {
  readonly text: string;
}

/** What reading a region finds besides its atoms. */
export interface RegionNotes {
  readonly labels: Remark[];
  readonly tags: Remark[];
  readonly problems: Remark[];
  /** The macros that could not be expanded in full. */
  readonly unexpanded: Remark[];
  /** Each run of italic letters that the source itself has. */
  readonly runs: Remark[];
  /** Each uncertainty of a number, with all that gives it its size. */
  readonly uncertainties: string[];
  /** Stretches of source that no span should cut through. */
  readonly wholes: Span[];
  tokens: number;
  nesting: number;
}

export type CommandReader = (reader: AtomReader, command: Token) => void;

const generalizedFractions = new Map([
  ['\\over', '\\frac'],
  ['\\choose', '\\binom'],
  ['\\brack', '\\brack'],
  ['\\brace', '\\brace'],
  ['\\atop', ''],
]);

/** Reads tokens into atoms, as TeX builds a math list. Braces that only group leave no trace. */
export class AtomReader {
  position = 0;
  out: Atom[] = [];
  font = '';
  space: Spacing = 'none';
  size = '';
  /** Brackets opened and not closed, which decides whether a comma can be part of a number. */
  openBrackets = 0;

  constructor(
    public tokens: readonly Token[],
    readonly notes: RegionNotes,
  ) {
    this.spend(tokens.length);
  }

  private spend(tokens: number): void {
    this.notes.tokens += tokens;
    if (this.notes.tokens > formulaLimits.tokens) throw new LimitExceeded('tokens');
  }

  complain(text: string, span: Span): void {
    this.notes.problems.push({ text, start: span.start, end: span.end });
  }

  /** A token that is still to be read, if there are that many. Reading outside an array is slow. */
  ahead(offset = 0): Token | undefined {
    const position = this.position + offset;
    return position < this.tokens.length ? this.tokens[position] : undefined;
  }

  /** The next token that is not a space. */
  peek(): Token | undefined {
    let offset = 0;
    while (this.ahead(offset)?.kind === 'space') offset++;
    return this.ahead(offset);
  }

  take(): Token | undefined {
    while (this.ahead()?.kind === 'space') this.position++;
    return this.position < this.tokens.length ? this.tokens[this.position++] : undefined;
  }

  takeIf(text: string): boolean {
    return this.peek()?.text === text && this.take() !== undefined;
  }

  /** From a token to the last one taken. */
  since(first: Span): Span {
    return joinSpans(first, this.tokens[this.position - 1] ?? first);
  }

  emit(kind: AtomKind, text: string, span: Span, args?: Atom[][]): Atom {
    const atom = makeAtom(kind, text, span, args);
    atom.spaceBefore = this.space;
    if (kind === 'sign') atom.size = this.size;
    this.space = 'none';
    this.size = '';
    this.out.push(atom);
    return atom;
  }

  readAll(): void {
    while (this.position < this.tokens.length) {
      this.readUntilClosed();
      const stray = this.take();
      if (stray?.text === '\\end') this.rawArgument();
      if (stray) this.complain(`${stray.text} closes nothing`, stray);
    }
  }

  /** Reads up to a closing brace or an `\end`, and leaves that to the caller. */
  readUntilClosed(): void {
    const first = this.out.length;
    const { font } = this;
    let fraction: { token: Token; at: number } | undefined;
    for (let token = this.ahead(); token; token = this.ahead()) {
      if (token.kind === 'close' || token.text === '\\end') break;
      this.position++;
      if (token.kind === 'command' && generalizedFractions.has(token.text)) fraction = { token, at: this.out.length };
      else this.read(token);
    }
    this.font = font;
    if (fraction) this.formFraction(fraction.token, first, fraction.at);
  }

  private formFraction(bar: Token, first: number, at: number): void {
    const span = spanOf(this.out.slice(first).toSpliced(at - first, 0, makeAtom('empty', '', bar)));
    const below = this.out.splice(at);
    const parts = [this.out.splice(first), below].map((part) => withCompounds(matchBrackets(part)));
    const name = generalizedFractions.get(bar.text)!;
    if (name) this.emit('construct', name, span, parts);
    else emitStack(this, parts, span);
  }

  private read(token: Token): void {
    if (token.kind === 'space') {
      if (this.space === 'none') this.space = 'blank';
      return;
    }
    if (++this.notes.nesting > formulaLimits.nesting) throw new LimitExceeded('nesting');
    if (token.kind === 'command') readCommand(this, token);
    else if (token.kind === 'open') this.readGroup(token);
    else readCharacter(this, token);
    this.notes.nesting--;
  }

  private readGroup(open: Token): void {
    const first = this.out.length;
    this.readBraces(open);
    const next = this.peek()?.text;
    if (this.out.length > first) this.markWrapped(first, open);
    else if (next === '^' || next === '_') this.emit('empty', '', this.since(open));
  }

  private readBraces(open: Token): void {
    this.readUntilClosed();
    if (this.ahead()?.kind === 'close') this.position++;
    else this.complain('a brace is not closed', open);
  }

  /** Notes that the atoms from `first` on stood inside something that began at `opener` and has just ended. */
  markWrapped(first: number, opener: Span): void {
    if (first >= this.out.length) return;
    const whole = this.since(opener);
    this.out[first]!.opens = this.out.at(-1)!.closes = whole;
    this.notes.wholes.push(whole);
  }

  /** Reads other tokens as if they stood here. */
  readInPlace(tokens: readonly Token[]): void {
    const { tokens: outer, position } = this;
    this.spend(tokens.length);
    this.tokens = tokens;
    this.position = 0;
    this.readAll();
    this.tokens = outer;
    this.position = position;
  }

  /** What `read` emits, as a list of its own with its brackets matched. */
  apart(read: (reader: AtomReader) => void): Atom[] {
    const { out, space, size, openBrackets } = this;
    this.out = [];
    this.space = 'none';
    this.size = '';
    read(this);
    const atoms = withCompounds(matchBrackets(this.out));
    this.out = out;
    this.space = space;
    this.size = size;
    this.openBrackets = openBrackets;
    return atoms;
  }

  private startsArgument(): boolean {
    const next = this.peek();
    if (next && next.kind !== 'close' && next.text !== '\\end' && next.text !== '&') return true;
    this.complain('an argument is missing', this.tokens[this.position - 1]!);
    return false;
  }

  argumentInPlace(): void {
    if (!this.startsArgument()) return;
    const next = this.peek()!;
    if (next.kind === 'open') this.readBraces(this.take()!);
    else if (next.kind === 'command' && !next.expanded) this.read(this.take()!);
    else if (next.kind === 'command' && this.tokens[this.position - 1]!.start === next.start) this.read(this.take()!);
    else this.readInPlace(this.rawArgument());
  }

  /**
   * What a script or a plain root takes. TeX expands a bare macro first, and takes the first thing that it wrote:
   * if `\n` stands for `n+1`, then `x^\n` is `x^n+1`.
   */
  field(): Atom[] {
    const next = this.peek();
    if (!next?.expanded || next.kind === 'open' || next.kind === 'close' || startsNoField(next)) return this.argument();
    return this.apart(() => (next.kind === 'command' ? this.read(this.take()!) : this.readInPlace([this.take()!])));
  }

  argument(): Atom[] {
    return this.apart(readArgument);
  }

  /** An argument's tokens. A macro given without braces is one argument, however many tokens it became. */
  rawArgument(): Token[] {
    if (!this.startsArgument()) return [];
    const before = this.tokens[this.position - 1]!;
    const first = this.take()!;
    if (first.kind === 'open') return this.tokensUntil('}');
    const from = this.position - 1;
    const isInside = (token?: Token): boolean => !!token && token.start >= first.start && token.end <= first.end;
    if (first.expanded && !isInside(before)) while (isInside(this.ahead())) this.position++;
    return this.tokens.slice(from, this.position);
  }

  rawOption(): Token[] | undefined {
    return this.takeIf('[') ? this.tokensUntil(']') : undefined;
  }

  /** The tokens before `closer`, which is consumed too. Each `opener` among them awaits a closer of its own. */
  tokensUntil(closer: string, opener?: string): Token[] {
    const from = this.position;
    for (let depth = 0, awaited = 0; this.position < this.tokens.length; this.position++) {
      const token = this.tokens[this.position]!;
      if (depth <= 0 && token.text === closer && awaited-- === 0) return this.tokens.slice(from, this.position++);
      if (token.kind === 'open') depth++;
      else if (token.kind === 'close') depth--;
      else if (depth <= 0 && token.text === opener) awaited++;
    }
    this.complain('an argument is not closed', this.tokens[from - 1]!);
    return this.tokens.slice(from);
  }
}

/** TeX stops with an error at these, so the macro is taken as its author meant it. */
function startsNoField({ text }: Token): boolean {
  return (
    ['&', '\\begin', '\\end'].includes(text) ||
    [bracketSizes, fontSwitches, invisible, spaces, discarded].some((table) => table.has(text))
  );
}

function readArgument(reader: AtomReader): void {
  reader.argumentInPlace();
}

/** A region's atoms. Throws `LimitExceeded`. */
export function readAtoms(tokens: readonly Token[]): { atoms: Atom[]; notes: RegionNotes } {
  const reader = new AtomReader(tokens, {
    labels: [],
    tags: [],
    problems: [],
    unexpanded: [],
    runs: [],
    uncertainties: [],
    wholes: callsWithArguments(tokens),
    tokens: 0,
    nesting: 0,
  });
  return { atoms: reader.apart(() => reader.readAll()), notes: reader.notes };
}
