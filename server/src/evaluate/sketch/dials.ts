import { maskOf, type Node } from '../../formula/tree';
import type { Scalar } from '../numbers/complex';
import { add, Member, zero, type Term } from '../term';
import { Nudge } from './atoms';
import { averageIn } from './averages';
import { isArithmetic, nameIn, type Equality } from './names';
import type { Scope } from './scope';
import type { Question } from './trial';
import type { Usage } from './usage';

// A dial is a zero that is added to the value of a node. To turn it is to put another value in that node's place, so an
// edit can be tried without translating what lies above it.

export class Dial extends Nudge {
  /** Under a derivative it is a function, and each of its slopes that is needed has a dial too. */
  readonly slopes: (Dial | undefined)[] = [];
  readonly term: Term;

  constructor(
    readonly nudges: readonly Nudge[],
    dials: Dials,
  ) {
    super();
    // What is constant without it must stay so.
    this.mask = 0;
    const slopeBy = (at: number): Term =>
      (this.slopes[at] ??= dials.isFinished ? undefined : new Dial(nudges, dials))?.term ?? zero;
    this.term = nudges.length > 0 ? new Member(this, nudges, slopeBy) : this;
  }
}

/** A node has one value in each scope that it is evaluated in. A real one has no dial for an imaginary part. */
export interface Instance {
  readonly scope: Scope;
  /** Without its own dials. */
  readonly value: Scalar;
  readonly re: Dial;
  readonly im: Dial | undefined;
}

const symbolMask = maskOf('symbol');

/** The dials on the nodes of one equation of a question. */
export class Dials {
  readonly instances = new Map<Node, Instance[]>();
  /** What is translated from now on gets none. */
  isFinished = false;
  readonly #solvedPieces: readonly Node[];

  constructor(
    equation: Equality,
    { goal, uses }: Question,
    private readonly usage: Usage,
  ) {
    this.#solvedPieces = uses.flatMap(({ pivot }) => pivot ?? []);
    const repeated: Node[] = [];
    this.#choose(equation.left, false, repeated);
    this.#choose(equation.right, false, repeated);
    // An edit is to one place, and the links of a chain share their sides.
    for (const other of [goal, ...uses.map((use) => use.equation)])
      if (other !== equation) repeated.push(other.left, other.right);
    for (const node of repeated) this.#drop(node);
  }

  /** The value of a node, with dials if it is to have any. */
  fitted(node: Node, scope: Scope, value: Scalar): Scalar {
    const instances = this.isFinished ? undefined : this.instances.get(node);
    if (!instances) return value;
    const re = new Dial(scope.nudges, this);
    const im = value.im === zero ? undefined : new Dial(scope.nudges, this);
    instances.push({ scope, value, re, im });
    return { re: add(value.re, re.term), im: im ? add(value.im, im.term) : zero };
  }

  /** Takes the nodes that act through their values alone. `arePiecesBound` where a piece may be known by its writing. */
  #choose(written: Node, arePiecesBound: boolean, repeated: Node[]): void {
    if (this.instances.has(written)) repeated.push(written);
    this.instances.set(written, []);
    if (written.args.length === 0) return;
    const node = this.usage.read(written);
    const isKnownByWriting =
      !isArithmetic(node) && (arePiecesBound || this.#solvedPieces.some(({ op }) => op === written.op));
    const bindsPiece = node.op === 'derivative' && node.args.some((arg, at) => at % 2 === 1 && arg.op !== 'symbol');
    for (const operand of isKnownByWriting ? [] : plainOperandsOf(node))
      this.#choose(operand, arePiecesBound || bindsPiece, repeated);
  }

  #drop(node: Node): void {
    this.instances.delete(node);
    for (let i = 0; i < node.args.length; i++) this.#drop(node.args[i]!);
  }
}

/** Not the arguments of a name, which select an atom, nor bounds and simple exponents, whose form matters. */
function plainOperandsOf(node: Node): readonly Node[] {
  const average = averageIn(node);
  if (average) return [average.body];
  if (nameIn(node)) return [];
  switch (node.op) {
    case 'pow':
      return node.exponent.args.length > 0 && node.exponent.mask & symbolMask ? node.args : [node.base];
    case 'root':
    case 'derivative':
    case 'series':
    case 'integral':
    case 'limit':
    case 'at':
    case 'bigOperator':
      return [node.body];
    case 'cases':
      return node.args.map((row) => row.first);
    case 'call':
    case 'differential':
      return [];
    default:
      return node.args;
  }
}
