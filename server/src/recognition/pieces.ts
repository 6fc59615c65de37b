// What of a formula may be a standard one, under each reading of its notation.

import type { Formula } from '../formula/formula';
import { joinSpans } from '../formula/spans';
import { breadthFirst, sizeOf, ungrouped, withArgs, type Node } from '../formula/tree';
import { recognitionLimits } from '../settings/limits/recognition';
import { headsOf, possibleHeadsOf } from './patterns/heads';
import { tallyOf, type Tally } from './patterns/tally';
import { Reader } from './shapes/reader';
import { allReadingsOf, strictReadingsOf, type Subject } from './shapes/readings';
import { isSymbol, letterIn, partsOf, type Shape } from './shapes/shape';
import { linksOf, type Link, type Sign } from './shapes/statement';
import { usageIn, type Usage } from './shapes/usage';

/** A link, a side, or a part of a side. */
export interface Piece {
  /** Undefined for an expression, which is its only side. */
  readonly sign: Sign | undefined;
  readonly nodes: readonly Node[];
  readonly isPart: boolean;
  /** Whether it is stated as an equality, as an approximation, or as something else, such as a bound or a proportion. */
  readonly holds: 'exactly' | 'roughly' | 'otherwise';
}

export interface ReadPiece extends Piece {
  readonly reader: Reader;
  readonly sides: readonly Shape[];
  /** With and without those that its letters may stand for. */
  readonly heads: number;
  readonly sureHeads: number;
  readonly tally: Tally;
  readonly letters: ReadonlySet<string>;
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

export function readPiece(piece: Piece, reader: Reader): ReadPiece {
  const sides = piece.nodes.map(reader.read);
  const names = sides.flatMap((side) => partsOf(side)).filter(({ op }) => op === 'name');
  return {
    ...piece,
    reader,
    sides,
    heads: possibleHeadsOf(sides),
    sureHeads: headsOf(sides),
    tally: tallyOf(sides),
    letters: new Set(names.map(({ name }) => letterIn(name))),
  };
}

/** The pieces of one formula. They are read for a subject when an entry of it first asks. */
export class Pieces {
  readonly #pieces: readonly Piece[];
  readonly #usage: Usage;
  readonly #read: Partial<Record<Subject, readonly ReadPiece[]>> = {};

  constructor(
    private readonly formula: Pick<Formula, 'tree'>,
    /** A name may be given to a part, or under a free reading. A warning may not. */
    private readonly purpose: 'naming' | 'warning',
  ) {
    this.#pieces = piecesOf(formula.tree, purpose === 'naming');
    this.#usage = usageIn(formula.tree);
  }

  /** Matrices have capitals, fonts or brackets, and tensors have indices. */
  get likelySubjects(): Subject[] {
    const nodes = breadthFirst(this.formula.tree);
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
    const distinct = new Map<string, ReadPiece>();
    const readingsOf = this.purpose === 'naming' ? allReadingsOf : strictReadingsOf;
    for (const reading of readingsOf(this.formula.tree, subject, this.#usage)) {
      const reader = new Reader(reading, this.#usage);
      for (const piece of this.#pieces) {
        const read = readPiece(piece, reader);
        const key = `${read.sign} ${read.sides.map((side) => side.key).join(' ')}`;
        if (
          !distinct.has(key) &&
          !read.sides.every((side) => side.op === 'number' || (isSymbol(side) && side.args.length < 1))
        )
          distinct.set(key, read);
      }
    }
    return [...distinct.values()];
  }
}
