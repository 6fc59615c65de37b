import { treeHash } from '../formula/hash';
import { isOp, type Node } from '../formula/tree';
import type { Steps } from '../query/pace';
import { query, queryCounts } from '../query/query';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Span } from '../tex/token';
import type { Form } from '../workspace/form';
import type { Snapshot } from '../workspace/snapshot';
import { haveSameVariables } from './confirm';
import { isResultOf, type Display } from './displays';
import { regroup } from './groups';
import { isWorthEvaluating, matchFrom, repetitionIn, verdictOnTrees } from './matching';
import { Buckets, type Candidate, type Indexed, type Keys, type Member } from './members';
import { bucketsOf, closestTo } from './neighbours';
import { mostAlike, subtreesOf } from './subtrees';

/** The fewest displays that are filed at once, and the most turns that filing them all takes. */
const [smallestBatch, mostBatches] = [200, 50];

type Key = string | number;

/** Equal for equations with one left side, whose right sides differ at most in signs, numbers and letters. */
const outlineKeyOf = query(({ tree }: Form) => `${treeHash(tree.left)} ${roughOutlineOf(tree.right)}`);

/** Whether two displays say the same in the same file, wherever they stand in it. */
function isSame(a: Display, b: Display): boolean {
  if (a === b) return true;
  const isInSameFile = a.occurrence.document.path === b.occurrence.document.path && a.root === b.root;
  return (
    a.occurrence.formula === b.occurrence.formula &&
    a.restrictions === b.restrictions &&
    a.assumptions === b.assumptions &&
    isInSameFile
  );
}

/**
 * The displays of a project, under every key by which a later one can meet an earlier. It is updated by difference: an
 * edit takes out and puts in the displays that changed, and only those that meet them are looked at again.
 */
export class DisplayIndex {
  #all: Indexed[] = [];
  readonly #stale: Indexed[] = [];
  readonly #byTree = new Buckets<string>();
  readonly #byKey = new Buckets<Key>();
  readonly #byOutline = new Buckets<string>();
  /** The outlines that several statements share. */
  readonly #sharedOutlines = new Set<string>();
  #updates = 0;

  /** `planeCount` is that of the buckets of embeddings. */
  constructor(
    private readonly minRenamedSize: number,
    readonly planeCount: number,
  ) {}

  get all(): readonly Indexed[] {
    return this.#all;
  }

  /** The statements that may be one edit apart, in order. */
  get lookAlikes(): (readonly Member[])[] {
    return Array.from(this.#sharedOutlines, (key) => this.#byOutline.get(key));
  }

  /** It may be given up at any pause. False if another update has taken over meanwhile. */
  *update(snapshot: Snapshot, displays: readonly Display[]): Steps<boolean> {
    const turn = ++this.#updates;
    const batch = Math.max(smallestBatch, Math.ceil(displays.length / mostBatches));
    for (let change; (change = this.#differenceFrom(displays));) {
      const added: Indexed[] = [];
      for (const display of change.added.slice(0, batch)) {
        added.push(this.#prepared(snapshot, display));
        yield;
        if (turn !== this.#updates) return false;
      }
      this.#replace(snapshot, change, added);
    }
    for (let indexed; (indexed = this.#stale.pop());) {
      if (!indexed.isRemoved) this.#examine(snapshot, indexed);
      yield;
      if (turn !== this.#updates) return false;
    }
    return true;
  }

  /** The one stretch in which the index and the displays differ. All around it get their present places. */
  #differenceFrom(displays: readonly Display[]): (Span & { added: readonly Display[] }) | undefined {
    const all = this.#all;
    let [start, end, freshEnd] = [0, all.length, displays.length];
    for (; start < end && start < freshEnd && isSame(all[start]!.display, displays[start]!); start++)
      all[start]!.display = displays[start]!;
    while (start < end && start < freshEnd && isSame(all[end - 1]!.display, displays[freshEnd - 1]!))
      all[--end]!.display = displays[--freshEnd]!;
    return start < end || start < freshEnd ? { start, end, added: displays.slice(start, freshEnd) } : undefined;
  }

  /** Works out all its keys, so that filing it is quick and cannot fail. */
  #prepared(snapshot: Snapshot, display: Display): Indexed {
    const owner: Indexed = {
      display,
      rank: 0,
      members: [],
      candidates: [],
      match: undefined,
      isStale: false,
      isRemoved: false,
    };
    snapshot.attempt(display.occurrence, () => {
      for (const form of display.mainForms) this.#keysOf(form);
      const members = display.forms.map((form, position) => ({
        owner,
        form,
        position,
        group: undefined,
        keys: undefined,
      }));
      for (const member of members) void [member.form.hash, outlineKeyOfMember(member)];
      owner.members = members;
    });
    return owner;
  }

  #keysOf(form: Form): Keys {
    const { planeCount } = this;
    const isLarge = form.size >= this.minRenamedSize;
    // A rewriting changes subtrees more than values, so their buckets are wider. They are numbered below zero.
    const subtrees = isLarge ? bucketsOf(subtreesOf(form), Math.max(0, planeCount - 2)).map((key) => -1 - key) : [];
    return {
      values: form.fingerprints,
      shape: isLarge ? [form.renamingHash] : [],
      subtrees,
      embedding: form.embedding ? bucketsOf(form.embedding, planeCount) : [],
    };
  }

  #replace(snapshot: Snapshot, { start, end }: Span, added: readonly Indexed[]): void {
    const trees = new Set<string>();
    const refile = (member: Member, change: 'add' | 'remove'): void => {
      const outline = outlineKeyOfMember(member);
      this.#byTree[change](member.form.hash, member);
      trees.add(member.form.hash);
      if (outline === undefined) return;
      this.#byOutline[change](outline, member);
      this.#sharedOutlines[this.#byOutline.get(outline).length > 1 ? 'add' : 'delete'](outline);
    };
    for (const removed of this.#all.slice(start, end).reverse()) {
      removed.isRemoved = true;
      for (const member of removed.members) {
        this.#setLeading(member, false);
        refile(member, 'remove');
      }
    }
    this.#all = this.#all.slice(0, start).concat(added, this.#all.slice(end));
    for (let rank = start; rank < this.#all.length; rank++) this.#all[rank]!.rank = rank;
    for (const { members } of added) for (const member of members) refile(member, 'add');
    for (const tree of trees) {
      const members = this.#byTree.get(tree);
      const leaders = regroup(snapshot, members);
      for (const member of members) {
        this.#markStale(member.owner);
        this.#setLeading(member, leaders.has(member));
      }
    }
  }

  /** Files a member under its keys or takes it out. Either way its group has changed for those that meet it. */
  #setLeading(member: Member, leads: boolean): void {
    const [led, keys] = [member.keys !== undefined, member.keys ?? (leads ? this.#keysOf(member.form) : undefined)];
    if (!keys) return;
    for (const key of new Set<Key>([...keys.values, ...keys.shape, ...keys.subtrees, ...keys.embedding])) {
      if (!led) this.#byKey.add(key, member);
      const position = this.#byKey.positionOf(key, member);
      if (position < reachOf(key))
        for (const later of this.#byKey.get(key).slice(position + 1)) this.#markStale(later.owner);
      if (!leads) this.#byKey.remove(key, member);
    }
    member.keys = leads ? keys : undefined;
  }

  #markStale(indexed: Indexed): void {
    if (!indexed.isStale) this.#stale.push(indexed);
    indexed.isStale = true;
  }

  #examine(snapshot: Snapshot, indexed: Indexed): void {
    queryCounts.runs++;
    Object.assign(indexed, { isStale: false, candidates: [], match: repetitionIn(indexed) });
    if (indexed.match) return;
    snapshot.attempt(indexed.display.occurrence, () => {
      const all = indexed.members.flatMap((member) => this.#candidatesFor(member)).filter(isWorthEvaluating);
      indexed.candidates = all.sort((a, b) => Number(a.renaming) - Number(b.renaming));
      for (const candidate of all) if ((indexed.match = matchFrom(candidate, verdictOnTrees(candidate)))) break;
    });
  }

  /** Each statement meets only the first few members of its buckets, so the work stays linear among near copies. */
  #candidatesFor(later: Member): Candidate[] {
    const { keys, form } = later;
    if (!keys) return [];
    const met = (some: readonly Key[]): Set<Member> =>
      new Set(
        some.flatMap((key) =>
          this.#byKey.get(key).slice(0, Math.min(reachOf(key), this.#byKey.positionOf(key, later))),
        ),
      );
    const isLarge = ({ size }: Form): boolean => size >= this.minRenamedSize;
    const close = closestTo(form, met(keys.embedding));
    const others = isLarge(form) ? [...met([...keys.subtrees, ...keys.embedding])] : [];
    const far = mostAlike(
      form,
      others.filter((earlier) => isLarge(earlier.form) && !close.includes(earlier)),
    );
    return [
      ...Array.from(met(keys.values), (earlier) => ({ later, earlier, renaming: false })),
      ...Array.from(met(keys.shape), (earlier) => ({ later, earlier, renaming: true })),
      ...close
        .map((earlier) => ({ later, earlier, renaming: isLarge(form) && isLarge(earlier.form) }))
        .filter(({ earlier, renaming }) => renaming || haveSameVariables(earlier.form.tree, form.tree)),
      ...far.map((earlier) => ({ later, earlier, renaming: true, isFar: true })),
    ];
  }
}

function reachOf(key: Key): number {
  return typeof key === 'number' ? workspaceLimits.neighbours : workspaceLimits.candidates;
}

function outlineKeyOfMember({ owner, form }: Member): string | undefined {
  return isOp(form.tree, 'relation', '=') && isResultOf(owner.display, form) ? outlineKeyOf(form) : undefined;
}

/** Equal for trees that differ only in signs, letters, numbers, and whether a number is there as factor or exponent. */
function roughOutlineOf(tree: Node): string {
  const { op, name, args } = tree;
  if (op === 'number' || op === 'symbol') return '';
  if (op === 'neg' || (op === 'pow' && tree.exponent.op === 'number')) return roughOutlineOf(tree.operand);
  const operands = (op === 'mul' ? args.filter((arg) => arg.op !== 'number') : args).map(roughOutlineOf);
  if (op === 'mul' && operands.length === 1) return operands[0]!;
  return `${op}${name}(${(op === 'add' || op === 'mul' ? operands.sort() : operands).join()})`;
}
