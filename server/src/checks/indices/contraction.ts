import { isUsually, kindByFont } from '../../formula/letters/conventions';
import { factorsOf } from '../../formula/parts';
import { contains, isOp, sizeOf, type Node } from '../../formula/tree';
import { subjectIn } from '../../paragraphs/subjects';
import { groupBy } from '../../query/lists';
import { lineOf, type Mention } from '../letters/line';
import { letterOf } from '../repairs/marks';
import { isEquation } from './slip';

// The indices of a formula under the summation convention.

/** One index of a tensor. */
export interface Slot {
  readonly mention: Mention;
  readonly isUpper: boolean;
}

/** The letters that are indices in a file, and those among them whose height counts. */
export interface Alphabet {
  readonly letters: ReadonlySet<string>;
  /** A superscript that is made of the letters is no power, even where heights do not count. */
  readonly standsAbove: boolean;
  readonly raised: ReadonlySet<string>;
}

export type Fault =
  | { readonly is: 'thrice'; readonly slots: readonly Slot[] }
  | { readonly is: 'level'; readonly slots: readonly Slot[] }
  | { readonly is: 'unlike'; readonly terms: readonly Term[] };

export interface Term {
  readonly node: Node;
  readonly free: readonly Slot[];
  /** The pairs that it sums over. */
  readonly summed: readonly Slot[];
}

/** A change to one index, which is tried as a repair. */
export interface Change {
  readonly slot: Slot;
  readonly letter: string;
}

export function isSameSlot({ mention: a }: Slot, { mention: b }: Slot): boolean {
  return a.node === b.node && a.inLabel === b.inLabel && a.letter === b.letter;
}

/** A product or a sum whose indices cannot be told is undefined. */
export class Contraction {
  readonly faults: Fault[] = [];
  /** Each pair that is summed over, and each sum or equation with free indices that agree. */
  readonly pairs: (readonly [Slot, Slot])[] = [];
  agreements = 0;
  readonly slots: Slot[] = [];

  constructor(
    private readonly alphabet: Alphabet,
    private readonly change?: Change,
  ) {}

  letterOf(slot: Slot): string {
    return this.change && isSameSlot(slot, this.change.slot) ? this.change.letter : slot.mention.letter;
  }

  /** A term's free indices as one word, which is the same for terms that can be added. */
  signatureOf({ free }: Term): string {
    const words = free.map(
      (slot) => this.letterOf(slot) + (slot.isUpper && this.alphabet.raised.has(this.letterOf(slot)) ? '^' : ''),
    );
    return words.sort().join(' ');
  }

  termOf(node: Node): Term | undefined {
    const { op, name, args } = node;
    const none: Term = { node, free: [], summed: [] };
    switch (op) {
      case 'number':
        return none;
      case 'constant':
        return name.endsWith('dots') ? undefined : none;
      case 'symbol':
        // A vector has the index that it does not show.
        if (kindByFont(name) === 'vector' || kindByFont(name) === 'matrix') return undefined;
        return this.#product(node, [], this.#slotsIn(node, false, true));
      case 'group':
      case 'neg':
      case 'plusMinus':
      case 'prime':
      case 'differential':
        return this.#product(node, [this.termOf(node.operand)]);
      case 'add':
        return this.#alike(node);
      case 'relation':
        // Several things may be listed as zero.
        // And a tensor may have the same components at another height.
        if (
          new Set(
            args.map((side) =>
              lineOf(side)
                .mentions.filter(({ role }) => role === 'plain')
                .map(({ letter }) => letter)
                .join(),
            ),
          ).size === 1 &&
          args.every((side) => sizeOf(side) < 4)
        )
          return undefined;
        return isEquation(node) && (args.length <= 3 || !isOp(args.at(-1), 'number', '0'))
          ? this.#alike(node)
          : undefined;
      case 'mul':
        return this.#product(
          node,
          args.map((arg) => this.termOf(arg)),
        );
      case 'div':
        return this.#product(node, [this.termOf(node.numerator), this.#scalar(node.denominator)]);
      case 'index':
        // The parser does not keep the heights of the indices of Kronecker's delta.
        if (node.base.name === '\\delta' && args.some((index) => this.alphabet.raised.has(index.name)))
          return undefined;
        return args.slice(1).every((index) => index.args.length === 0 || index.op === 'mul')
          ? this.#product(
              node,
              [this.termOf(node.base)],
              args.slice(1).flatMap((index) => this.#slotsIn(index, false)),
            )
          : undefined;
      case 'pow':
        return this.#raised(node);
      case 'call':
        return this.#called(node);
      case 'derivative':
        return this.#product(
          node,
          args.flatMap((arg, i) => (i === 0 ? [this.termOf(arg)] : i % 2 ? [this.#flipped(arg)] : [])),
        );
      case 'integral':
        return this.#product(node, [this.termOf(node.body), this.#scalar(node.variable)]);
      case 'operator':
        if (name === '\\partial^')
          return this.#product(node, [this.termOf(node.right)], this.#slotsIn(node.left, true));
        return name.startsWith('^{')
          ? this.#product(node, [this.termOf(node.base)], this.#slotsIn(node, true, true))
          : undefined;
      case 'root':
      case 'function':
        if (/^(?:conj|adjoint|re|im|expectation|laplacian)$/.test(name))
          return this.#product(node, [this.termOf(node.operand)]);
        return name !== 'bigO' && args.every((arg) => this.#scalar(arg)) ? none : undefined;
      case 'list':
        return name === '\\langle \\rangle' || name === '[ ]'
          ? this.#product(
              node,
              args.map((arg) => this.termOf(arg)),
            )
          : undefined;
      default:
        return undefined;
    }
  }

  /** A derivative acts on its argument, and a tensor before brackets is a factor. Another function keeps no index of it. */
  #called(node: Node): Term | undefined {
    const { callee, args, guessed } = node;
    const isDerivative = contains(callee, ({ name }) => /^(?:\\partial|\\nabla|D)(?:_|$)/.test(name));
    if (isDerivative || (guessed && args.length === 2 && !subjectIn(node.argument)))
      return this.#product(
        node,
        args.map((arg) => this.termOf(arg)),
      );
    const isWord = /^\\math(?:rm|bb)/.test(letterOf(callee).name) || !subjectIn(node);
    return isWord ? undefined : this.#product(node, [this.termOf(callee)]);
  }

  #slotsIn(node: Node, isUpper: boolean, isLabel = false): Slot[] {
    const isOwn = (each: Mention): boolean =>
      isLabel ? each.node === node && each.inLabel !== undefined : each.inLabel === undefined;
    const letters = lineOf(node).mentions.filter(isOwn);
    // A label such as `mid,kid` only happens to have such letters.
    const isWord =
      isLabel &&
      letters.length > 2 &&
      letters.some(({ letter }) => /^[a-hr-z]$/.test(letter) && !this.alphabet.letters.has(letter));
    const mentions = isWord ? [] : letters.filter(({ letter }) => this.alphabet.letters.has(letter));
    const slots = mentions.map((mention) => ({ mention, isUpper }));
    this.slots.push(...slots);
    return slots;
  }

  #raised(node: Node): Term | undefined {
    const { base, exponent } = node;
    const marks = factorsOf(exponent);
    const isLetter = base.op !== 'number' && base.name !== 'e' && base.op !== 'group';
    const isIndex = ({ op, name }: Node): boolean =>
      op === 'symbol' && this.alphabet.standsAbove && this.alphabet.letters.has(name);
    // The indices of another kind, such as those of colour, are judged apart.
    const isOfOtherKind = ({ name }: Node): boolean => /^[a-f]$/.test(name) || isUsually(name, 'Greek index');
    if (
      isLetter &&
      marks.some(({ op }) => op === 'symbol') &&
      marks.every(
        (mark) =>
          mark.op === 'number' || isIndex(mark) || (isOfOtherKind(mark) && !this.alphabet.letters.has(mark.name)),
      )
    )
      return this.#product(node, [this.termOf(base)], this.#slotsIn(exponent, true));
    // A square of something with an index may be summed or not.
    const isPower = !isLetter && !subjectIn(exponent);
    const isScalar =
      this.#scalar(base) && (isPower || !contains(exponent, ({ name }) => this.alphabet.letters.has(name)));
    return isScalar ? { node, free: [], summed: [] } : undefined;
  }

  /** What is summed inside it stays there. */
  #scalar(node: Node): Term | undefined {
    const term = node.op === 'blank' ? { node, free: [] } : this.termOf(node);
    return term?.free.length === 0 ? { node, free: [], summed: [] } : undefined;
  }

  #flipped(node: Node): Term | undefined {
    // The parser takes the index of `\partial_\alpha` for a variable.
    if (this.alphabet.letters.has(node.name)) return this.#product(node, [], this.#slotsIn(node, false));
    const term = this.termOf(node);
    return term && { ...term, free: term.free.map((slot) => ({ ...slot, isUpper: !slot.isUpper })) };
  }

  #product(node: Node, factors: readonly (Term | undefined)[], own: readonly Slot[] = []): Term | undefined {
    if (factors.includes(undefined)) return undefined;
    const terms = factors as Term[];
    const [free, summed] = [[] as Slot[], terms.flatMap((term) => (term.node.op === 'group' ? [] : term.summed))];
    const earlier = [...summed];
    for (const [letter, slots] of groupBy([...terms.flatMap((term) => term.free), ...own], (slot) =>
      this.letterOf(slot),
    )) {
      const all = [...earlier.filter((slot) => this.letterOf(slot) === letter), ...slots];
      if (all.length > 2) {
        this.faults.push({ is: 'thrice', slots: all });
        return undefined;
      }
      const [first, second] = slots as [Slot, Slot?];
      if (!second) free.push(first);
      else {
        summed.push(first, second);
        this.pairs.push([first, second]);
        if (first.isUpper === second.isUpper && this.alphabet.raised.has(letter))
          this.faults.push({ is: 'level', slots });
      }
    }
    return { node, free, summed };
  }

  #hasIndex(node: Node): boolean {
    return lineOf(node).mentions.some(
      ({ letter, role }) => role !== 'plain' && role !== 'argument' && this.alphabet.letters.has(letter),
    );
  }

  #alike(node: Node): Term | undefined {
    // A number is the value of every component.
    const terms = node.args.flatMap((arg) => (lineOf(arg).mentions.length > 0 ? (this.termOf(arg) ?? []) : []));
    const [first] = terms;
    // A side without any index gives the value of a component, or lists them all.
    if (node.op === 'relation' && terms.some((term) => !this.#hasIndex(term.node))) return undefined;
    if (terms.some((term) => this.signatureOf(term) !== this.signatureOf(first!))) {
      this.faults.push({ is: 'unlike', terms });
      return undefined;
    }
    if (terms.length > 1 && first!.free.length > 0) this.agreements++;
    return first && { node, free: first.free, summed: [] };
  }
}
