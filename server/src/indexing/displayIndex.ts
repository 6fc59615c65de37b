import type { Steps } from '../query/pace';
import { queryCounts } from '../query/query';
import type { Settings } from '../settings/settings';
import type { Span } from '../tex/token';
import type { Snapshot } from '../workspace/snapshot';
import { isResultOf, type Display, type Runs } from './displays';
import { regroup } from './groups';
import { Leaders } from './leaders';
import { matchOf, repetitionIn } from './matching';
import { Buckets, type Candidate, type Indexed, type Keys, type Member } from './members';
import { outlineKeyOf } from './outlines';

/** The fewest displays that are filed at once, and the most turns that filing them all takes. */
const [smallestBatch, mostBatches] = [200, 200];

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
 * The displays of a project, and which restates which. It is updated by difference: an edit takes out and puts in the
 * displays that changed, and only those that meet them are looked at again.
 */
export class DisplayIndex {
  readonly #all: Indexed[] = [];
  /** The displays of `#all`, unless an update is under way or was given up. */
  #runs: Runs | undefined = [];
  readonly #stale: Indexed[] = [];
  readonly #restating = new Set<Indexed>();
  readonly #byTree = new Buckets<string>();
  readonly #leaders: Leaders;
  readonly #byOutline = new Buckets<string>();
  /** The outlines that several statements share. */
  readonly #sharedOutlines = new Set<string>();
  #updates = 0;

  /** `planeCount` is that of the buckets of embeddings. */
  constructor(
    private readonly settings: Settings,
    readonly planeCount: number,
  ) {
    this.#leaders = new Leaders(settings.minRenamedSize, planeCount, ({ owner }) => this.#markStale(owner));
  }

  get all(): readonly Indexed[] {
    return this.#all;
  }

  /** Those that have a match, in order. */
  get restating(): Indexed[] {
    return [...this.#restating].sort((a, b) => a.rank - b.rank);
  }

  /** The statements that may be one edit apart, in order. */
  get lookAlikes(): (readonly Member[])[] {
    return Array.from(this.#sharedOutlines, (key) => this.#byOutline.get(key));
  }

  /** What a display may restate, those in its own letters first. */
  candidatesOf({ members }: Indexed): Candidate[] {
    const all = members.flatMap((member) => this.#leaders.candidatesFor(member));
    return all.sort((a, b) => Number(a.renaming) - Number(b.renaming));
  }

  /** It may be given up at any pause. False if another update has taken over meanwhile. */
  *update(snapshot: Snapshot, runs: Runs): Steps<boolean> {
    const turn = ++this.#updates;
    const steps = this.#bringUpTo(snapshot, runs);
    while (!steps.next().done) {
      yield;
      if (turn !== this.#updates) return false;
    }
    return true;
  }

  *#bringUpTo(snapshot: Snapshot, runs: Runs): Steps<void> {
    const changes = this.#changesTo(runs);
    this.#runs = undefined;
    for (const { start, end, added } of changes) {
      const batch = Math.max(smallestBatch, Math.ceil(added.length / mostBatches));
      for (let done = 0; done === 0 || done < added.length; done += batch) {
        const [prepared, keys] = [[] as Indexed[], new Map<Member, Keys>()];
        for (const display of added.slice(done, done + batch)) {
          prepared.push(this.#prepared(snapshot, display, keys));
          yield;
        }
        this.#replace(snapshot, { start: start + done, end: done === 0 ? end : start + done }, prepared, keys);
        yield* this.#giveValues(snapshot);
      }
    }
    this.#runs = runs;
    yield* this.#giveValues(snapshot);
    for (let indexed; (indexed = this.#stale.pop()); yield) if (!indexed.isRemoved) this.#examine(snapshot, indexed);
  }

  *#giveValues(snapshot: Snapshot): Steps<void> {
    for (let member; (member = this.#leaders.nextWithoutValues()); yield) {
      const { form, owner } = member;
      this.#leaders.giveValues(member, snapshot.attempt(owner.display.occurrence, () => form.fingerprints) ?? []);
    }
  }

  /** Where the index differs from some runs, the last place first. Runs that it has already are not entered. */
  #changesTo(runs: Runs): Change[] {
    const old = this.#runs;
    if (old?.length !== runs.length) return this.#changeWithin(0, this.#all.length, runs.flat());
    const changes: Change[] = [];
    for (let i = runs.length - 1, end = this.#all.length; i >= 0; end -= old[i--]!.length)
      if (runs[i] !== old[i]) changes.push(...this.#changeWithin(end - old[i]!.length, end, runs[i]!));
    return changes;
  }

  /** The one stretch in which a part of the index and some displays differ. All around it get their present places. */
  #changeWithin(start: number, end: number, displays: readonly Display[]): Change[] {
    const all = this.#all;
    let [from, to] = [0, displays.length];
    while (start < end && from < to && isSame(all[start]!.display, displays[from]!))
      all[start++]!.display = displays[from++]!;
    while (start < end && from < to && isSame(all[end - 1]!.display, displays[to - 1]!))
      all[--end]!.display = displays[--to]!;
    return start < end || from < to ? [{ start, end, added: displays.slice(from, to) }] : [];
  }

  /** Works out its keys, so that filing it is quick and cannot fail. */
  #prepared(snapshot: Snapshot, display: Display, keys: Map<Member, Keys>): Indexed {
    const owner: Indexed = { display, rank: 0, members: [], match: undefined, isStale: false, isRemoved: false };
    snapshot.attempt(display.occurrence, () => {
      owner.members = display.forms.map((form, position) => {
        const outline = isResultOf(display, form) ? outlineKeyOf(form.tree) : undefined;
        const member: Member = { owner, form, position, outline, group: undefined, keys: undefined };
        void [form.hash, form.variableCount];
        if (display.mainForms.includes(form)) keys.set(member, this.#leaders.keysOf(form));
        return member;
      });
    });
    return owner;
  }

  #replace(snapshot: Snapshot, { start, end }: Span, added: readonly Indexed[], keys: ReadonlyMap<Member, Keys>): void {
    const [all, trees] = [this.#all, new Set<string>()];
    const refile = (member: Member, change: 'add' | 'remove'): void => {
      const { outline } = member;
      this.#byTree[change](member.form.hash, member);
      trees.add(member.form.hash);
      if (outline === undefined) return;
      this.#byOutline[change](outline, member);
      this.#sharedOutlines[this.#byOutline.get(outline).length > 1 ? 'add' : 'delete'](outline);
    };
    for (const removed of all.slice(start, end).reverse()) {
      removed.isRemoved = true;
      this.#restating.delete(removed);
      for (const member of removed.members) {
        this.#leaders.remove(member);
        refile(member, 'remove');
      }
    }
    all.splice(start, end - start, ...added);
    const movedEnd = added.length === end - start ? end : all.length;
    for (let rank = start; rank < movedEnd; rank++) all[rank]!.rank = rank;
    for (const { members } of added) for (const member of members) refile(member, 'add');
    for (const tree of trees) {
      const members = this.#byTree.get(tree);
      const leading = regroup(snapshot, members);
      for (const member of members) {
        this.#markStale(member.owner);
        if (!leading.has(member)) this.#leaders.remove(member);
        else if (member.keys) this.#leaders.changed(member);
        else this.#leaders.add(member, keys.get(member) ?? this.#leaders.keysOf(member.form));
      }
    }
  }

  #markStale(indexed: Indexed): void {
    if (!indexed.isStale) this.#stale.push(indexed);
    indexed.isStale = true;
  }

  #examine(snapshot: Snapshot, indexed: Indexed): void {
    queryCounts.runs++;
    indexed.isStale = false;
    indexed.match =
      repetitionIn(indexed) ??
      snapshot.attempt(indexed.display.occurrence, () => {
        for (const candidate of this.candidatesOf(indexed)) {
          const match = matchOf(candidate, this.settings);
          if (match) return match;
        }
        return undefined;
      });
    this.#restating[indexed.match ? 'add' : 'delete'](indexed);
  }
}

/** Some displays in the place of a stretch of the index. */
interface Change extends Span {
  readonly added: readonly Display[];
}
