// What of a formula may be a standard one, under each reading of its notation.

import type { Formula } from '../formula/formula';
import { joinSpans } from '../formula/spans';
import { breadthFirst, sizeOf, ungrouped, withArgs, type Node } from '../formula/tree';
import { recognitionLimits } from '../settings/limits/recognition';
import { buildOf, type Build } from './patterns/build';
import { headsOf, headsOfLink, hiddenHeadsIn } from './patterns/heads';
import { tallyOf, type Tally } from './patterns/tally';
import { Reader } from './shapes/reader';
import { allReadingsOf, strictReadingsOf, type Subject } from './shapes/readings';
import { isSymbol, letterIn, type Shape } from './shapes/shape';
import { linksOf, type Link, type Sign } from './shapes/statement';
import { Usage } from './shapes/usage';

/** A link, a side, or a part of a side. */
export interface Piece {
  /** Undefined for an expression, which is its only side. */
  readonly sign: Sign | undefined;
  readonly nodes: readonly Node[];
  readonly isPart: boolean;
  /** Whether it is stated as an equality, as an approximation, or as something else, such as a bound or a proportion. */
  readonly holds: 'exactly' | 'roughly' | 'otherwise';
}

function addLetters({ op, name, args }: Shape, letters: Set<string>): void {
  if (op === 'name') letters.add(letterIn(name));
  for (let i = 0; i < args.length; i++) addLetters(args[i]!, letters);
}

/** A piece under one reading. */
export class ReadPiece implements Piece {
  readonly sign: Sign | undefined;
  readonly nodes: readonly Node[];
  readonly isPart: boolean;
  readonly holds: Piece['holds'];
  /** With and without those that its letters may stand for. */
  readonly heads: number;
  readonly sureHeads: number;
  readonly tally: Tally;
  #letters: Set<string> | undefined;
  #build: Build | undefined;

  constructor(
    piece: Piece,
    readonly reader: Reader,
    readonly sides: readonly Shape[] = piece.nodes.map(reader.read),
  ) {
    this.sign = piece.sign;
    this.nodes = piece.nodes;
    this.isPart = piece.isPart;
    this.holds = piece.holds;
    this.sureHeads = headsOf(sides);
    this.heads =
      this.sureHeads | hiddenHeadsIn(sides[0]!) | (sides.length > 1 ? headsOfLink | hiddenHeadsIn(sides[1]!) : 0);
    this.tally = tallyOf(sides);
  }

  get build(): Build {
    return (this.#build ??= buildOf(this.sides));
  }

  get letters(): ReadonlySet<string> {
    if (!this.#letters) {
      this.#letters = new Set();
      for (const side of this.sides) addLetters(side, this.#letters);
    }
    return this.#letters;
  }
}

/** A smaller part of a side is too often like an entry by chance. */
const smallestPart = 10;

/** A product without its first factors, which may be an amplitude, and a sum without its first or last term. */
function withoutEnds(node: Node): Node[] {
  const { op, args } = node;
  const runs = op === 'mul' ? [args.slice(1), args.slice(2)] : op === 'add' ? [args.slice(1), args.slice(0, -1)] : [];
  return runs.filter(({ length }) => length > 1).map((run) => withArgs(node, run, joinSpans(run[0]!, run.at(-1)!)));
}

function piecesOf(tree: Node, withParts: boolean): Piece[] {
  const isSmall = (node: Node): boolean => sizeOf(node) <= recognitionLimits.sideSize;
  const links = linksOf(tree, recognitionLimits.sides).filter(({ left, right }) => isSmall(left) && isSmall(right));
  const sides = (tree.op === 'relation' ? tree.args.slice(0, recognitionLimits.sides) : [tree]).filter(isSmall);
  const howHolds = (own: readonly Link[]): Piece['holds'] =>
    own.some(({ isExact }) => isExact) ? 'exactly' : own.some(({ sign }) => sign === '=') ? 'roughly' : 'otherwise';
  const equalitiesOf = (side: Node): Link[] =>
    links.filter(({ sign, left, right }) => sign === '=' && (left === side || right === side));
  const parts = (withParts ? sides : []).flatMap((side) =>
    [...withoutEnds(ungrouped(side)), ...breadthFirst(ungrouped(side)).slice(1)].filter(
      (node) =>
        /^(?:mul|div|add|matrix|series|integral|bigOperator|pow|function)$/.test(node.op) &&
        sizeOf(node) >= smallestPart,
    ),
  );
  const objectives = (withParts ? sides : []).flatMap((side) =>
    /^\\(?:arg)?\s*(?:min|max)$/.test(side.name) && side.op === 'bigOperator' ? side.body : [],
  );
  return [
    ...links.map((link) => ({
      sign: link.sign,
      nodes: [link.left, link.right],
      isPart: false,
      holds: howHolds([link]),
    })),
    ...sides.map((side) => ({
      sign: undefined,
      nodes: [side],
      isPart: false,
      holds: side === tree ? ('exactly' as const) : howHolds(equalitiesOf(side)),
    })),
    // An objective is as much the point of a formula as a side is.
    ...objectives.map((body) => ({ sign: undefined, nodes: [body], isPart: false, holds: 'otherwise' as const })),
    ...parts
      .slice(0, recognitionLimits.parts)
      .map((part) => ({ sign: undefined, nodes: [part], isPart: true, holds: 'otherwise' as const })),
  ];
}

function isBare(side: Shape): boolean {
  return side.op === 'number' || (isSymbol(side) && side.args.length < 1);
}

/** The pieces of one formula. They are read for a subject when an entry of it first asks. */
export class Pieces {
  readonly #pieces: readonly Piece[];
  readonly #usage: Usage;
  readonly #read: Partial<Record<Subject, readonly ReadPiece[]>> = {};

  constructor(
    formula: Pick<Formula, 'tree'>,
    /** A name may be given to a part, or under a free reading. A warning may not. */
    private readonly purpose: 'naming' | 'warning',
  ) {
    this.#pieces = piecesOf(formula.tree, purpose === 'naming');
    this.#usage = new Usage(formula.tree);
  }

  /** Matrices have capitals, fonts or brackets, and tensors have indices. */
  get likelySubjects(): Subject[] {
    const { nodes } = this.#usage;
    const hasMatrices = nodes.some(
      ({ op, name }) => op === 'matrix' || /^\\?[A-Z]|^\\(?:math|bold|hat|bra|ket)|^(?:tr|transpose)$/.test(name),
    );
    const hasTensors = nodes.filter(({ op, name }) => op === 'index' || /[_^]/.test(name)).length > 1;
    return ['numbers', ...(hasMatrices ? ['matrices' as const] : []), ...(hasTensors ? ['tensors' as const] : [])];
  }

  about(subject: Subject): readonly ReadPiece[] {
    return (this.#read[subject] ??= this.#readFor(subject));
  }

  #readFor(subject: Subject): ReadPiece[] {
    const distinct: ReadPiece[] = [];
    const readingsOf = this.purpose === 'naming' ? allReadingsOf : strictReadingsOf;
    for (const reading of readingsOf(this.#usage, subject)) {
      const reader = new Reader(reading, this.#usage);
      for (const piece of this.#pieces) {
        const sides = piece.nodes.map(reader.read);
        const isSame = (other: ReadPiece): boolean =>
          other.sign === piece.sign && other.sides.every(({ key }, at) => key === sides[at]!.key);
        if (!sides.every(isBare) && !distinct.some(isSame)) distinct.push(new ReadPiece(piece, reader, sides));
      }
    }
    return distinct;
  }
}
