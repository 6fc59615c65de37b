import { areSameItems } from '../query/lists';
import type { Steps } from '../query/pace';
import type { Form } from '../workspace/form';
import type { Snapshot } from '../workspace/snapshot';
import type { Display } from './displays';
import { keysFiled, keysSought, lettersOf } from './letters';

/** 2 for a label that its document can refer to, 1 for a tag or for LaTeX's label in Markdown, 0 for no name. */
export function labelRankOf({ occurrence: { document, region, formula } }: Display): number {
  if (region.label !== undefined) return 2;
  if (formula.label === undefined) return 0;
  return document.language === 'latex' && region.source.includes('\\label') ? 2 : 1;
}

const bestRank = 2;

/** A hash, a set of letters, or a set of letters and a value. */
type Key = string | number;

/** If they fail, the index says so when it asks for them. */
function valuesOf(form: Form): readonly string[] {
  try {
    return form.fingerprints;
  } catch {
    return [];
  }
}

/** All that matters of a labelled display, which an edit may move. */
interface Source {
  readonly forms: readonly Form[];
  /** The position of its root. */
  readonly root: number;
  readonly rank: number;
}

/** The labelled displays of a project, under the keys by which restatements meet. */
export class Sources {
  readonly #all: Source[] = [];
  readonly #positions: ReadonlyMap<string, number>;
  /** For each rank, the last root in which a display of that rank has the key. */
  readonly #lastRoots = new Map<Key, number[]>();
  /** Their values are worked out when a display in their letters asks. */
  readonly #byLetters = new Map<number, [Form, Source][]>();

  private constructor(
    private readonly roots: readonly string[],
    private readonly minRenamedSize: number,
  ) {
    this.#positions = new Map(roots.map((root, position) => [root, position]));
  }

  static *of(snapshot: Snapshot, roots: readonly string[], labelled: readonly Display[]): Steps<Sources> {
    const sources = new Sources(roots, snapshot.settings.minRenamedSize);
    for (const display of labelled) {
      snapshot.attempt(display.occurrence, () => sources.#add(display));
      yield;
    }
    return sources;
  }

  areOf(roots: readonly string[], labelled: readonly Display[]): boolean {
    const isSame = ({ forms, root, rank }: Source, i: number): boolean =>
      areSameItems(forms, labelled[i]!.forms) &&
      roots[root] === labelled[i]!.root &&
      rank === labelRankOf(labelled[i]!);
    return areSameItems(roots, this.roots) && labelled.length === this.#all.length && this.#all.every(isSame);
  }

  /** Whether one in a later root, and with a better label, shares a key with a display. */
  *isQuotedBy(snapshot: Snapshot, display: Display): Steps<boolean> {
    const { occurrence, mainForms } = display;
    const [root, rank] = [this.#positions.get(display.root)!, labelRankOf(display)];
    if (rank === bestRank) return false;
    const isOfSource = (key: Key): boolean =>
      this.#lastRoots.get(key)?.some((last, itsRank) => itsRank > rank && last > root) ?? false;
    if (snapshot.attempt(occurrence, () => this.#treeKeysOf(display).some(isOfSource))) return true;
    for (const form of mainForms) {
      for (const letters of snapshot.attempt(occurrence, () => keysSought(lettersOf(form)).filter(isOfSource)) ?? []) {
        while (this.#giveValues(letters)) yield;
        if (valuesOf(form).some((value) => isOfSource(`${letters} ${value}`))) return true;
      }
    }
    return false;
  }

  #add(display: Display): void {
    const source = { forms: display.forms, root: this.#positions.get(display.root)!, rank: labelRankOf(display) };
    this.#all.push(source);
    for (const key of this.#treeKeysOf(display)) this.#file(key, source);
    for (const form of display.mainForms) {
      for (const letters of keysFiled(lettersOf(form))) {
        this.#file(letters, source);
        if (!this.#byLetters.get(letters)?.push([form, source])) this.#byLetters.set(letters, [[form, source]]);
      }
    }
  }

  /** To one more of those in some letters. False if none was left. */
  #giveValues(letters: number): boolean {
    const [form, source] = this.#byLetters.get(letters)!.pop() ?? [];
    for (const value of form ? valuesOf(form) : []) this.#file(`${letters} ${value}`, source!);
    return form !== undefined;
  }

  #file(key: Key, { root, rank }: Source): void {
    const lastRoots = this.#lastRoots.get(key) ?? this.#lastRoots.set(key, [-1, -1, -1]).get(key)!;
    lastRoots[rank] = Math.max(lastRoots[rank]!, root);
  }

  #treeKeysOf({ forms, mainForms }: Display): string[] {
    const large = mainForms.filter(({ size }) => size >= this.minRenamedSize);
    return [...forms.map(({ hash }) => hash), ...large.map(({ renamingHash }) => renamingHash)];
  }
}
