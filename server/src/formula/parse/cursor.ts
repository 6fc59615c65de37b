import { interned } from '../../query/perText';
import { formulaLimits } from '../../settings/limits/formula';
import type { Span } from '../../tex/token';
import { isRelationSign, spanOf, type Atom } from '../atoms/atom';
import type { Symbols } from '../letters/traits';
import { LimitExceeded } from '../limitExceeded';
import { makeNode, type Node, type Op } from '../tree';
import { usageOf, type Usage } from './usage';

/** What the parsers of one statement share. */
export class Parsing {
  /** The first reason why the statement is not understood. */
  problem: string | undefined = undefined;
  depth = 0;
  integrals = 0;
  /** Whether this is the script of a set or a matrix, where `m \times n` is a shape. */
  inShape = false;
  private surveyed: Usage | undefined = undefined;

  constructor(
    private readonly statement: readonly Atom[],
    readonly symbols: Symbols,
  ) {}

  /** Most statements never ask. */
  get usage(): Usage {
    return (this.surveyed ??= usageOf(this.statement));
  }
}

/** A place in a list of atoms. */
export class Cursor {
  position = 0;
  private relations: [first: number, last: number] | undefined;

  constructor(
    readonly atoms: readonly Atom[],
    readonly parsing: Parsing,
    /** Where a missing operand is, if the list is empty. */
    private readonly home: Span,
  ) {}

  peek(offset = 0): Atom | undefined {
    const at = this.position + offset;
    return at >= 0 && at < this.atoms.length ? this.atoms[at] : undefined;
  }

  take(): Atom {
    return this.atoms[this.position++]!;
  }

  isBetweenRelations(): boolean {
    this.relations ??= [this.atoms.findIndex(isRelationSign), this.atoms.findLastIndex(isRelationSign)];
    return this.relations[0] < this.position && this.position < this.relations[1];
  }

  /** A node for the atoms from `from` to here. */
  node(op: Op, name: string, args: readonly Node[], from: number): Node {
    return cover(op, name, args, from < this.position ? spanOf(this.atoms, from, this.position) : this.blank());
  }

  blank(): Node {
    return blankAt(this.peek(-1)?.end ?? this.peek()?.start ?? this.home.start);
  }

  complain(problem: string): void {
    this.parsing.problem ??= problem;
  }

  /** Counts a level of the tree that is being built, by recursion or by a loop. */
  descend(): void {
    if (++this.parsing.depth > formulaLimits.depth) throw new LimitExceeded('depth');
  }
}

export function blankAt(offset: number): Node {
  return makeNode('blank', '', undefined, { start: offset, end: offset });
}

/** A node whose span takes in its operands, which a macro may have put in any order. */
export function cover(op: Op, name: string, args: readonly Node[], span: Span = args[0]!): Node {
  let { start, end } = span;
  for (let i = 0; i < args.length; i++) {
    const arg = args[i]!;
    if (arg.start < start) start = arg.start;
    if (arg.end > end) end = arg.end;
  }
  return makeNode(op, interned(name), args, { start, end });
}

/** A number that the notation implies, such as the degree of a square root. It has no characters of its own. */
export function implied(value: number, offset: number): Node {
  return makeNode('number', String(value), undefined, { start: offset, end: offset });
}
