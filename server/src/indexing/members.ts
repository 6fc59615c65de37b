import type { Judgement } from '../equivalence/judgement';
import type { Node } from '../formula/tree';
import { countWhile } from '../query/lists';
import type { Form } from '../workspace/form';
import type { Display } from './displays';
import type { Letters } from './letters';
import type { Bag } from './subtrees';

/** A display in the index. It stays there, with what was found for it, through edits that only move it. */
export interface Indexed {
  display: Display;
  /** Its position among all. */
  rank: number;
  members: readonly Member[];
  /** The first of its candidates that it restates. */
  match: Match | undefined;
  /** Something has come or gone that may change that. */
  isStale: boolean;
  isRemoved: boolean;
}

/** One statement of a display. */
export interface Member {
  readonly owner: Indexed;
  readonly form: Form;
  /** Its position among the display's. */
  readonly position: number;
  /** Of an equation that is its display's result. */
  readonly outline: string | undefined;
  group: Group | undefined;
  /** The keys under which it stands for its group, if it does. */
  keys: Keys | undefined;
}

/** By values, by shape, by small subtrees, and by the model's embedding. With them, candidates are found without a tree. */
export interface Keys {
  readonly letters: Letters;
  /** It has none until another member is in its letters. */
  values: readonly string[] | undefined;
  readonly shape: readonly string[];
  readonly bag: Bag;
  readonly subtrees: readonly number[];
  readonly embedding: readonly number[];
}

/** The displays that state one standardized tree under conditions that agree, in order, with the first one's form. */
export interface Group {
  readonly form: Form;
  readonly owners: Indexed[];
  /** Of the first display that has any. */
  restrictions: readonly Node[];
  /** The first of which it is the result, and not only a step on the way. */
  firstResult: Indexed | undefined;
}

export interface Candidate {
  /** The statement of the later display, and the one that stands for the earlier group. */
  readonly later: Member;
  readonly earlier: Member;
  readonly renaming: boolean;
  /** What brought the two together. One that only has like subtrees is evaluated if stand-ins match it. */
  readonly by: 'key' | 'embedding' | 'subtrees';
}

export interface Match extends Candidate {
  readonly judgement: Judgement;
}

const none: readonly never[] = [];

export function isBefore(a: Member, b: Member): boolean {
  return (a.owner.rank - b.owner.rank || a.position - b.position) < 0;
}

/** Members by key, each bucket in reading order. */
export class Buckets<Key> {
  /** Most have one member, and a list for each would be the greater part of the index. */
  readonly #members = new Map<Key, Member | Member[]>();

  get(key: Key): readonly Member[] {
    const members = this.#members.get(key);
    return members ? (Array.isArray(members) ? members : [members]) : none;
  }

  /** How many members of a bucket come before one. */
  positionOf(key: Key, member: Member): number {
    const members = this.get(key);
    if (members.length === 0 || isBefore(members.at(-1)!, member)) return members.length;
    return countWhile(members, (other) => isBefore(other, member));
  }

  add(key: Key, member: Member): void {
    const members = this.#members.get(key);
    if (!members) this.#members.set(key, member);
    else if (!Array.isArray(members))
      this.#members.set(key, isBefore(members, member) ? [members, member] : [member, members]);
    else if (isBefore(members.at(-1)!, member)) members.push(member);
    else members.splice(this.positionOf(key, member), 0, member);
  }

  remove(key: Key, member: Member): void {
    const members = this.#members.get(key)!;
    if (Array.isArray(members) && members.length > 1) members.splice(this.positionOf(key, member), 1);
    else this.#members.delete(key);
  }
}
