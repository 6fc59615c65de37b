import { interned } from '../../query/perText';
import type { Span } from '../../tex/token';
import { isInfix, isRelation } from '../notation/operators';

export type AtomKind =
  | 'number'
  /** A letter with its font and accents, or a command of unknown meaning. */
  | 'symbol'
  /** An upright name, without its command: "sin", "Var", "km". */
  | 'word'
  | 'text'
  | 'unit'
  /** An operator, a relation, punctuation, or a bracket without a partner. */
  | 'sign'
  /** A command with its arguments: a fraction, a root, an accent over more than a letter. */
  | 'construct'
  /** Two brackets, as in "( )", and what lies between them. A missing bracket is a point. */
  | 'fence'
  | 'environment'
  /** "\\" between rows, "&" between cells, or "\quad" for any wide space. */
  | 'break'
  /** The bearer of scripts that follow nothing. */
  | 'empty';

/** "row" is before a relation that starts a row of a chain. */
export type Spacing = 'none' | 'blank' | 'thin' | 'negative' | 'row';

/** One thing that a reader sees on the line, with its scripts. Spelling, size and colour are gone. */
export class Atom {
  // They are only declared, so that the constructor writes each field once.
  declare kind: AtomKind;
  declare text: string;
  declare args: Atom[][];
  declare sub: Atom[] | undefined;
  declare sup: Atom[] | undefined;
  declare primes: number;
  declare start: number;
  declare end: number;
  /** Where it ends without its scripts, and where its subscript does. */
  declare nucleusEnd: number;
  declare subEnd: number;
  declare spaceBefore: Spacing;
  /** For a bracket, a value of `bracketSizes`; "prose" for the end of a row that a sentence follows; "column" in an array. */
  declare size: string;
  /** A word that its author marked as acting on what follows. */
  declare isOperator: boolean;
  /** The braces or command that open just before it, and those that close just after it. */
  declare opens: Span | undefined;
  declare closes: Span | undefined;

  constructor(kind: AtomKind, text: string, args: Atom[][], { start, end }: Span) {
    this.kind = kind;
    this.text = text;
    this.args = args;
    this.sub = this.sup = this.opens = this.closes = undefined;
    this.primes = 0;
    this.start = start;
    this.end = this.nucleusEnd = this.subEnd = end;
    this.spaceBefore = 'none';
    this.size = '';
    this.isOperator = false;
  }

  /** What lies inside a fence or an environment, or the first argument of a command. */
  get content(): Atom[] {
    return this.args[0]!;
  }
}

const noArgs: Atom[][] = [];

export function makeAtom(kind: AtomKind, text: string, span: Span, args: Atom[][] = noArgs): Atom {
  return new Atom(kind, kind === 'sign' ? text : interned(text), args, span);
}

/** A copy with some fields changed. */
export function changed(atom: Atom, fields: Partial<Atom>): Atom {
  return Object.assign(new Atom(atom.kind, atom.text, atom.args, atom), atom, fields);
}

/** The atom at a position, if there is one. Reading outside an array is slow. */
export function atomAt(atoms: readonly Atom[], position: number): Atom | undefined {
  return position >= 0 && position < atoms.length ? atoms[position] : undefined;
}

/** The span of some atoms in a row. */
export function spanOf(atoms: readonly Atom[], from = 0, to = atoms.length): Span {
  let { start, end } = atoms[from]!;
  // What a macro wrote has the span of its whole call, wherever it stands among the macro's arguments.
  for (let i = from + 1; i < to; i++) {
    start = Math.min(start, atoms[i]!.start);
    end = Math.max(end, atoms[i]!.end);
  }
  return { start, end };
}

export function isSign(atom: Atom | undefined, text: string): boolean {
  return atom?.kind === 'sign' && atom.text === text;
}

export function isSignIn(atom: Atom | undefined, signs: { has(text: string): boolean }): boolean {
  return atom?.kind === 'sign' && signs.has(atom.text);
}

export function isComma(atom: Atom | undefined): boolean {
  return atom?.kind === 'sign' && (atom.text === ',' || atom.text === ';');
}

export function isFence(atom: Atom | undefined, brackets: string): boolean {
  return atom?.kind === 'fence' && atom.text === brackets;
}

export function isBreak(atom: Atom | undefined, text: string): boolean {
  return atom?.kind === 'break' && atom.text === text;
}

export function isRelationSign(atom: Atom | undefined): boolean {
  return atom?.kind === 'sign' && isRelation(atom.text);
}

export function isInfixSign(atom: Atom | undefined): boolean {
  return atom?.kind === 'sign' && isInfix(atom.text);
}

export function hasScripts(atom: Atom): boolean {
  return atom.sub !== undefined || atom.sup !== undefined || atom.primes > 0;
}

/** Whether any atom, at any depth, passes the test. */
export function someAtom(atoms: readonly Atom[] | undefined, test: (atom: Atom) => boolean): boolean {
  return (atoms ?? []).some(
    (atom) =>
      test(atom) ||
      someAtom(atom.sub, test) ||
      someAtom(atom.sup, test) ||
      atom.args.some((arg) => someAtom(arg, test)),
  );
}

export function splitAtoms(atoms: readonly Atom[], isSeparator: (atom: Atom) => boolean): Atom[][] {
  const parts: Atom[][] = [[]];
  for (const atom of atoms) {
    if (isSeparator(atom)) parts.push([]);
    else parts.at(-1)!.push(atom);
  }
  return parts;
}
