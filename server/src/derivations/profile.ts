import { habitsOf, type Habits } from '../evaluate/sketch/habits';
import { nameIn, type Equality } from '../evaluate/sketch/names';
import { isUsually } from '../formula/letters/conventions';
import { maskOf, type Mask, type Node, type Op } from '../formula/tree';
import { perText } from '../query/perText';
import { query } from '../query/query';
import { givesNumber, stemOfHead } from './equation';

/** Stems past this many in one equation have no bit, and are taken to stand several times. */
const mostBits = 30;

/** The operators for which a sketch brings in numbers of their own. Those of one row may cancel one another. */
const kinds: readonly (readonly Op[])[] = [
  ['integral'],
  ['limit'],
  ['series', 'bigOperator'],
  ['matrix', 'list'],
  ['cases'],
  ['operator'],
  ['text'],
];
const bitOfKind = new Map(kinds.flatMap((ops, bit) => ops.map((op) => [op, 1 << bit] as const)));

/** The kinds of notation that can be worked out, and so may stand in one place only. */
export const workable = 0b111;

/** Only a derivative or a binder can tell for which symbol an equation was solved. */
const binders: Mask = maskOf(
  'integral',
  'series',
  'limit',
  'at',
  'bigOperator',
  'derivative',
  'differential',
  'prime',
  'call',
);

const partOf = perText((stem) => ({
  mayBeKnown: isUsually(stem, 'imaginary unit') || isUsually(stem, 'identity') || /^\\[a-z]+\{0\}$/.test(stem),
  isIndex: isUsually(stem, 'index'),
}));

/** What the search asks of an equation over and over, without evaluating it. */
export class Profile {
  readonly habits: Habits;
  readonly stems: readonly string[];
  readonly stemOfHead: string | undefined;
  readonly givesNumber: boolean;
  readonly hasBinder: boolean;
  /** The kinds of notation on each side, as bits. */
  readonly leftNotation: number;
  readonly rightNotation: number;
  // Each of these has a bit for each of the stems. A known one may be the imaginary unit, an identity or a zero.
  #seen = 0;
  #repeated = 0;
  #arguments = 0;
  #known = 0;
  #bound = 0;

  constructor(sides: Equality) {
    this.habits = habitsOf(sides);
    this.stems = Array.from(this.habits.stems);
    this.stemOfHead = stemOfHead(sides);
    this.givesNumber = givesNumber(sides);
    this.hasBinder = ((sides.left.mask | sides.right.mask) & binders) !== 0;
    this.leftNotation = this.#visit(sides.left, false);
    this.rightNotation = this.#visit(sides.right, false);
    this.stems.forEach((stem, at) => {
      const part = partOf(stem);
      if (part.mayBeKnown) this.#known |= bitAt(at);
      if (part.isIndex) this.#bound |= bitAt(at);
    });
    this.habits.parameters.forEach((letters) => {
      for (const { name } of letters) this.#bound |= bitAt(this.stems.indexOf(name));
    });
  }

  get hasDerivative(): boolean {
    return this.habits.derivatives.length + this.habits.primed.size > 0;
  }

  has(stem: string): boolean {
    return this.habits.stems.has(stem);
  }

  hasOnce(stem: string): boolean {
    return (this.#seen & ~this.#repeated & bitAt(this.stems.indexOf(stem))) !== 0;
  }

  hasAsArgument(stem: string): boolean {
    return (this.#arguments & bitAt(this.stems.indexOf(stem))) !== 0;
  }

  /** Whether the stem at a position is neither an index nor a letter that a function is written with. */
  isFreeAt(at: number): boolean {
    return (this.#bound & bitAt(at)) === 0;
  }

  /** Whether the stem at a position stands once as a plain value, so that only another equation can cancel it. */
  isLoneAt(at: number): boolean {
    return (this.#seen & ~this.#repeated & ~this.#arguments & ~this.#known & bitAt(at)) !== 0;
  }

  /** Notes the names in a tree, and gives its notation. */
  #visit(node: Node, isArgument: boolean): number {
    const { op, args } = node;
    const name = op === 'symbol' ? undefined : nameIn(node);
    const stem = op === 'symbol' ? node.name : name?.stem;
    let notation = 0;
    if (stem === undefined) {
      notation = bitOfKind.get(op) ?? 0;
      for (let i = 0; i < args.length; i++) notation |= this.#visit(args[i]!, isArgument);
      return notation;
    }
    const bit = bitAt(this.stems.indexOf(stem));
    this.#repeated |= this.#seen & bit;
    this.#seen |= bit;
    if (isArgument) this.#arguments |= bit;
    if (!name) return 0;
    for (const index of name.indices) notation |= this.#visit(index, true);
    for (const arg of name.args) notation |= this.#visit(arg, true);
    return notation;
  }
}

function bitAt(position: number): number {
  return position < 0 || position >= mostBits ? 0 : 1 << position;
}

export const profileOf = query((sides: Equality) => new Profile(sides));
