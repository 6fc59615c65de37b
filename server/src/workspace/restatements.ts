import type { Judgement } from '../equivalence/judgement';
import { treeHash } from '../formula/hash';
import type { Node } from '../formula/tree';
import { workspaceLimits } from '../settings/limits/workspace';
import { confirm, confirmUnder, haveSameVariables, isMatch, likelyVerdict, sameTree } from './confirm';
import { displaysOf, isResultOf, mainFormsOf, type Display } from './displays';
import type { Form } from './form';
import { type Nearness, Neighbours } from './neighbours';
import type { Pace } from './pace';
import { sourcesFirst } from './quotes';
import { restrictionsAt } from './restrictions';
import { mayBeSameClaim } from './sameClaim';
import type { Snapshot } from './snapshot';

/** The model's neighbours that are worth evaluating. */
const nearness: Nearness<Group> = {
  leastCosine: 0.6,
  count: workspaceLimits.candidates,
  areOfOneKind: ({ form: a }, { form: b }) => a.variableCount === b.variableCount && a.isRelation === b.isRelation,
};

/** The displays that state one standardized tree under conditions that agree, in order, with the first one's form. */
interface Group {
  readonly form: Form;
  readonly displays: Display[];
  /** Of the first display that has any. */
  restrictions: readonly Node[];
  /** Whether it is the result of any of them, and not only a step on the way. */
  isResult: boolean;
  /** Whether it can be met by its values and its embedding, and not only by its hash. */
  isIndexed: boolean;
}

/** A display that says what an earlier one said. */
export interface Restatement {
  readonly display: Display;
  /** Every display with the earlier tree, in reading order. For the same tree, `display` is among them. */
  readonly originals: readonly Display[];
  readonly sameTree: boolean;
  /** Only a step of the later display's chain restates the earlier. That is reported for the same tree alone. */
  readonly isStep: boolean;
  /** A renaming goes from the earlier names to the later. */
  readonly judgement: Judgement;
}

/** Has the model embed what `findRestatements` will ask it about. The caller can do other work meanwhile. */
export async function embedDisplays(snapshot: Snapshot, pace: Pace): Promise<void> {
  await snapshot.model?.embed(displaysOf(snapshot).flatMap(mainFormsOf), pace);
}

/** At most one for each display, in reading order. It depends on the snapshot alone, not on the edits that led to it. */
export async function findRestatements(snapshot: Snapshot, pace: Pace): Promise<Restatement[]> {
  const displays = await sourcesFirst(snapshot, displaysOf(snapshot), pace);
  const earlier = new EarlierDisplays(snapshot, displays.length);
  const restatements: Restatement[] = [];
  for (const display of displays) {
    let pairs: readonly Candidate[] = [];
    let found = snapshot.attempt(display.occurrence, () => {
      const candidates = earlier.add(display);
      const confirmed = candidates.repeated ?? earlier.confirmed(display, candidates.pairs);
      pairs = candidates.pairs;
      return confirmed;
    });
    if (!found && snapshot.settings.reportLikely) found = await earlier.likely(display, pairs);
    if (found) restatements.push(found);
    if (pace.due) await pace.rest();
  }
  return restatements;
}

interface Candidate {
  readonly group: Group;
  readonly form: Form;
  readonly renaming: boolean;
}

function restatement(display: Display, group: Group, form: Form, judgement: Judgement): Restatement {
  const isStep = !isResultOf(display, form);
  return { display, originals: group.displays, sameTree: judgement === sameTree, isStep, judgement };
}

/** The displays read so far, under every key by which a later one can meet them. */
class EarlierDisplays {
  readonly #byHash = new Map<string, Group[]>();
  readonly #byHashAndRestrictions = new Map<string, Group>();
  readonly #byValue = new Map<string, Group[]>();
  readonly #byShape = new Map<string, Group[]>();
  readonly #neighbours: Neighbours<Group>;

  constructor(
    private readonly snapshot: Snapshot,
    count: number,
  ) {
    this.#neighbours = new Neighbours(count, nearness);
  }

  /** Indexes a display, and gives what it repeats exactly or else may restate, the surest first. */
  add(display: Display): { repeated?: Restatement; pairs: Candidate[] } {
    let repeated: Restatement | undefined;
    const pairs: Candidate[] = [];
    const mainForms = mainFormsOf(display);
    const restrictions = restrictionsAt(this.snapshot, display.occurrence);
    for (const form of display.forms) {
      const group = this.#groupFor(form, restrictions);
      if (group.displays.at(-1) === display) continue;
      group.displays.push(display);
      if (counts(group, display, form)) repeated ??= restatement(display, group, form, sameTree);
      group.isResult ||= isResultOf(display, form);
      if (!group.isIndexed && mainForms.includes(form)) pairs.push(...this.#index(group, form));
    }
    const worthy = pairs.filter((candidate) => isWorthEvaluating(candidate, display));
    return { repeated, pairs: worthy.sort((a, b) => Number(a.renaming) - Number(b.renaming)) };
  }

  confirmed(display: Display, pairs: readonly Candidate[]): Restatement | undefined {
    for (const candidate of pairs) {
      const judgement = this.#restricted(this.#judge(candidate), candidate, display);
      if (isMatch(judgement)) return restatement(display, candidate.group, candidate.form, judgement);
    }
    return undefined;
  }

  async likely(display: Display, pairs: readonly Candidate[]): Promise<Restatement | undefined> {
    const { model } = this.snapshot;
    for (const candidate of pairs.filter((each) => this.#judge(each).verdict === 'unknown')) {
      const { group, form } = candidate;
      if (await model?.isLikely((await model.scoresOf(form, [group.form]))[0]!)) {
        const ofTrees = likelyVerdict(group.form.tree, form.tree);
        const judgement = ofTrees && this.#restricted(ofTrees, candidate, display);
        if (judgement && isMatch(judgement)) return restatement(display, group, form, judgement);
      }
    }
    return undefined;
  }

  #groupFor(form: Form, restrictions: readonly Node[]): Group {
    const { tree, hash } = form;
    const key = restrictions.length > 0 ? [hash, ...restrictions.map(treeHash)].join() : hash;
    let group = this.#byHashAndRestrictions.get(key);
    if (group) return group;
    const agrees = (other: Group): boolean =>
      isMatch(confirmUnder(sameTree, { tree, restrictions: other.restrictions }, { tree, restrictions }));
    group = this.#byHash.get(hash)?.find(agrees);
    if (!group)
      join(this.#byHash, hash, (group = { form, displays: [], restrictions, isResult: false, isIndexed: false }));
    if (group.restrictions.length === 0) group.restrictions = restrictions;
    this.#byHashAndRestrictions.set(key, group);
    return group;
  }

  #restricted(ofTrees: Judgement, { group, form, renaming }: Candidate, { occurrence }: Display): Judgement {
    if (!isMatch(ofTrees)) return ofTrees;
    const later = { tree: form.tree, restrictions: restrictionsAt(this.snapshot, occurrence) };
    const judgement = confirmUnder(ofTrees, { tree: group.form.tree, restrictions: group.restrictions }, later);
    return renaming || judgement.verdict !== 'renamed' ? judgement : { verdict: 'unknown', evidence: 'none' };
  }

  #judge({ group, form, renaming }: Candidate): Judgement {
    return confirm(group.form, form, renaming, this.snapshot.settings.symbols);
  }

  #index(group: Group, form: Form): Candidate[] {
    const { minRenamedSize } = this.snapshot.settings;
    group.isIndexed = true;
    const alike = new Set(form.fingerprints.flatMap((key) => join(this.#byValue, key, group)));
    const isLarge = form.size >= minRenamedSize;
    const sameShape = isLarge ? join(this.#byShape, form.renamingHash, group) : [];
    const proposed = this.#proposed(group, form);
    return [
      ...Array.from(alike, (other) => ({ group: other, form, renaming: false })),
      ...sameShape.map((other) => ({ group: other, form, renaming: true })),
      ...proposed
        .map((other) => ({ group: other, form, renaming: isLarge && other.form.size >= minRenamedSize }))
        .filter(({ group: other, renaming }) => renaming || haveSameVariables(other.form.tree, form.tree)),
    ];
  }

  #proposed(group: Group, form: Form): Group[] {
    return this.snapshot.model && form.embedding ? this.#neighbours.add(group, form.embedding) : [];
  }
}

/** The rows of one display often repeat each other on purpose, and many chains set out from one definition. */
function counts(group: Group, display: Display, form: Form): boolean {
  const isElsewhere = group.displays[0]!.occurrence.region !== display.occurrence.region;
  return isElsewhere && (group.isResult || isResultOf(display, form));
}

function isWorthEvaluating({ group, form }: Candidate, display: Display): boolean {
  if (!isResultOf(display, form) || !counts(group, display, form)) return false;
  // Equations in one unknown from different files have the same solutions by chance.
  const isExercise = form.isRelation && form.variableCount === 1;
  if (isExercise && group.displays[0]!.occurrence.document !== display.occurrence.document) return false;
  return mayBeSameClaim(group.form, form);
}

/** The first members of a bucket, which the group then joins if there is room. */
function join(buckets: Map<string, Group[]>, key: string, group: Group): readonly Group[] {
  const members = buckets.get(key) ?? [];
  if (members.length < workspaceLimits.candidates) buckets.set(key, [...members, group]);
  return members;
}
