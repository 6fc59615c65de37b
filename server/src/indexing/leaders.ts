import { workspaceLimits } from '../settings/limits/workspace';
import type { Form } from '../workspace/form';
import { areSameLetters, Company, lettersOf } from './letters';
import { Buckets, isBefore, type Candidate, type Keys, type Member } from './members';
import { bucketsOf, closestTo } from './neighbours';
import { bagOf, bucketsOfBag, mostAlike } from './subtrees';

type Key = string | number;

const none: readonly never[] = [];

/**
 * The statements that stand for their groups, under every key by which a later one can meet an earlier. Each meets only
 * the first few members of its buckets, so the work stays linear among near copies.
 */
export class Leaders {
  readonly #byValue = new Buckets<string>();
  readonly #byKey = new Buckets<Key>();
  readonly #company = new Company<Member>(({ keys }) => keys!.letters);
  /** Those that have yet to look for company, and those that have it and lack their values. The first comes last. */
  #arrived: Member[] = [];
  #accompanied: Member[] = [];

  /** `touch` is told of each member whose candidates may have changed. */
  constructor(
    private readonly minRenamedSize: number,
    private readonly planeCount: number,
    private readonly touch: (member: Member) => void,
  ) {}

  /** All but the values. Only a large form is reported in other letters. */
  keysOf(form: Form): Keys {
    const [letters, isLarge] = [lettersOf(form), form.size >= this.minRenamedSize];
    const bag = isLarge ? bagOf(form.plain) : none;
    return {
      letters,
      values: undefined,
      shape: isLarge ? [form.renamingHash] : none,
      bag,
      subtrees: isLarge ? bucketsOfBag(bag, this.planeCount) : none,
      embedding: isLarge && form.embedding ? bucketsOf(form.embedding, this.planeCount) : none,
    };
  }

  add(member: Member, keys: Keys): void {
    member.keys = keys;
    for (const key of likenessKeys(keys)) this.#byKey.add(key, member);
    this.#company.add(member);
    this.#arrived.push(member);
    this.changed(member);
  }

  remove(member: Member): void {
    const { keys } = member;
    if (!keys) return;
    this.changed(member);
    for (const key of likenessKeys(keys)) this.#byKey.remove(key, member);
    for (const key of keys.values ?? none) this.#byValue.remove(key, member);
    this.#company.remove(member);
    member.keys = undefined;
  }

  /** Its group has changed for those that meet it. */
  changed(member: Member): void {
    for (const key of likenessKeys(member.keys!)) {
      const members = this.#byKey.get(key);
      const last = members[reachOf(key) - 1];
      if (!last || !isBefore(last, member)) this.#touchAfter(member, members);
    }
    this.#valuesChanged(member);
  }

  /** The next member that needs its values. All must have been given them before candidates are asked for. */
  nextWithoutValues(): Member | undefined {
    if (this.#arrived.length > 0) {
      const joined = [...new Set(this.#arrived)]
        .filter(({ keys }) => keys)
        .flatMap((member) =>
          this.#company.joinedBy(
            member,
            member.owner.members.filter(({ keys }) => keys),
          ),
        );
      [this.#arrived, this.#accompanied] = [[], this.#accompanied.concat(joined.reverse())];
    }
    for (let member; (member = this.#accompanied.pop());) if (member.keys && !member.keys.values) return member;
    return undefined;
  }

  giveValues(member: Member, values: readonly string[]): void {
    member.keys!.values = new Set(values).size < values.length ? [...new Set(values)] : values;
    for (const key of member.keys!.values) this.#byValue.add(key, member);
    this.#valuesChanged(member);
  }

  candidatesFor(later: Member): Candidate[] {
    const { keys, form } = later;
    if (!keys) return [];
    const candidates: Candidate[] = [];
    const propose = (members: Iterable<Member>, renaming: boolean, by: Candidate['by']): void => {
      for (const earlier of members) candidates.push({ later, earlier, renaming, by });
    };
    propose(this.#metByValues(later), false, 'key');
    if (keys.shape.length === 0) return candidates;
    propose(this.#met(later, keys.shape, new Set()), true, 'key');
    const near = this.#met(later, keys.embedding, new Set());
    const close = closestTo(form, near);
    propose(close, true, 'embedding');
    const others = this.#met(later, keys.subtrees, new Set());
    for (const member of near) others.add(member);
    for (const member of close) others.delete(member);
    const ofSort = [...others].filter((other) => other.form.isRelation === form.isRelation);
    propose(
      mostAlike(keys.bag, ofSort, (other) => other.keys!.bag),
      true,
      'subtrees',
    );
    return candidates;
  }

  #met(later: Member, keys: readonly Key[], met: Set<Member>): Set<Member> {
    for (const key of keys) {
      const members = this.#byKey.get(key);
      for (let i = 0; i < reachOf(key) && members[i] !== later; i++) met.add(members[i]!);
    }
    return met;
  }

  /** Those in other letters, or of its own display, may have no values. So they never count, whether they have or not. */
  #metByValues(later: Member): Set<Member> {
    const [met, letters] = [new Set<Member>(), later.keys!.letters];
    for (const key of later.keys!.values ?? none) {
      const members = this.#byValue.get(key);
      for (let i = 0, left = workspaceLimits.candidates; left > 0 && members[i]!.owner !== later.owner; i++) {
        if (!areSameLetters(letters, members[i]!.keys!.letters)) continue;
        met.add(members[i]!);
        left--;
      }
    }
    return met;
  }

  #valuesChanged(member: Member): void {
    const [letters] = member.keys!.letters;
    for (const key of member.keys!.values ?? none) {
      const members = this.#byValue.get(key);
      // Nobody meets one that has enough before it in its very letters.
      let ahead = 0;
      for (let i = 0; ahead < workspaceLimits.candidates && members[i] !== member; i++)
        if (members[i]!.keys!.letters[0] === letters) ahead++;
      if (ahead < workspaceLimits.candidates) this.#touchAfter(member, members);
    }
  }

  #touchAfter(member: Member, members: readonly Member[]): void {
    for (let i = members.length - 1; members[i] !== member; i--) this.touch(members[i]!);
  }
}

/** Buckets of the two kinds are numbered apart, so no key is there twice. */
function likenessKeys({ shape, subtrees, embedding }: Keys): readonly Key[] {
  return shape.length === 0 ? none : [...shape, ...subtrees, ...embedding];
}

function reachOf(key: Key): number {
  return typeof key === 'number' ? workspaceLimits.neighbours : workspaceLimits.candidates;
}
