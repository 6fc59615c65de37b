import type { Value } from './values';

/** Under an average or another linear operator, the symbols that vary take other values in each copy. */
export interface Copy {
  readonly label: string;
  /** With the label, it decides what varies. */
  readonly key?: string;
  readonly varies: (name: string) => boolean;
  /** A copy hides those around it that are of the same measure. */
  readonly measure?: string;
}

export type Held = readonly (readonly [name: string, value: Value])[];

/** A name that has been given a value, or a copy, inside all that is `outer`. */
export interface Frame {
  readonly name: string;
  readonly given: Value | Copy;
  readonly isCopy: boolean;
  /** The bits of the names that it bears on. */
  mask: number;
  readonly outer: Frame | undefined;
}

const nameBits = 29;
const depthBit = 1 << nameBits;

/** Whether two surroundings are the same to whatever asks only for the names in a mask. */
export function areAlike(a: Frame | undefined, b: Frame | undefined, mask: number): boolean {
  for (; a !== b; a = a.outer, b = b.outer) {
    while (a && (a.mask & mask) === 0) a = a.outer;
    while (b && (b.mask & mask) === 0) b = b.outer;
    if (!a || !b) return a === b;
    if (a.given !== b.given || a.name !== b.name) return false;
  }
  return true;
}

/** The binders and the copies around the node in hand. It notes which names were asked for. */
export class Surroundings {
  innermost: Frame | undefined;
  /** The bits of the names that were asked for. Names may share a bit. */
  asked = 0;
  binders = 0;
  copies = 0;
  readonly #bits = new Map<string, number>();
  #knownCopies: Map<string, Copy> | undefined;

  #bitOf(name: string): number {
    let bit = this.#bits.get(name);
    if (bit === undefined) {
      this.#bits.set(name, (bit = 1 << (this.#bits.size % nameBits)));
      for (let frame = this.innermost; frame; frame = frame.outer)
        if (frame.isCopy && (frame.given as Copy).varies(name)) frame.mask |= bit;
    }
    return bit;
  }

  /** The number of binders, for a value that depends on it. */
  askDepth(): number {
    this.asked |= depthBit;
    return this.binders;
  }

  heldValue(name: string): Value | undefined {
    const bit = this.#bitOf(name);
    this.asked |= bit;
    for (let frame = this.innermost; frame; frame = frame.outer)
      if (frame.mask & bit && frame.name === name) return frame.given as Value;
    return undefined;
  }

  copyOf(name: string): string {
    const bit = this.#bitOf(name);
    this.asked |= bit;
    if (this.copies === 0) return '';
    const labels: string[] = [];
    const measures: string[] = [];
    for (let frame = this.innermost; frame; frame = frame.outer) {
      if (!frame.isCopy || (frame.mask & bit) === 0) continue;
      const { label, measure, varies } = frame.given as Copy;
      if (!varies(name) || (measure !== undefined && measures.includes(measure))) continue;
      labels.push(label);
      if (measure !== undefined) measures.push(measure);
    }
    return labels.length === 1 ? labels[0]! : labels.sort().join('');
  }

  holding<Result>(held: Held, translate: () => Result): Result {
    const outer = this.innermost;
    // Of two values for one name the first counts.
    for (let i = held.length - 1; i >= 0; i--) {
      const name = held[i]![0];
      const mask = this.#bitOf(name) | depthBit;
      this.innermost = { name, given: held[i]![1], isCopy: false, mask, outer: this.innermost };
    }
    this.binders++;
    try {
      return translate();
    } finally {
      this.binders--;
      this.innermost = outer;
    }
  }

  inCopy<Result>(copy: Copy, translate: () => Result): Result {
    const key = `${copy.label}\n${copy.key ?? ''}`;
    const known = (this.#knownCopies ??= new Map<string, Copy>());
    const given = known.get(key) ?? known.set(key, copy).get(key)!;
    const outer = this.innermost;
    let mask = 0;
    this.#bits.forEach((bit, name) => (mask |= copy.varies(name) ? bit : 0));
    this.innermost = { name: '', given, isCopy: true, mask, outer };
    this.copies++;
    try {
      return translate();
    } finally {
      this.copies--;
      this.innermost = outer;
    }
  }
}
