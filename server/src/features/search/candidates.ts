import { contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import type { Card } from '../../indexing/catalogue/card';
import { catalogueOf } from '../../indexing/catalogue/catalogue';
import { leadsUnder, type Lead, type Section } from '../../indexing/catalogue/sections';
import { haveStandIns } from '../../indexing/confirm';
import { mentionAt } from '../../indexing/mentions';
import { mayAnswer, mayBeSameClaim } from '../../indexing/sameClaim';
import { groupBy } from '../../query/lists';
import type { Steps } from '../../query/pace';
import type { Form } from '../../workspace/form';
import type { Snapshot } from '../../workspace/snapshot';
import type { Inquiry } from './inquiry';
import type { Asked } from './statedMatch';

/** A formula that is not confirmed is listed as similar from this closeness on. */
export const leastCloseness = 0.5;

/** Solving for another symbol can change most operators. In a small formula that leaves too little to go by. */
const [leastFarCloseness, leastFarSize] = [0.25, 10];

const leastNearSize = 5;

/** How far a search looks beyond what its keys find. */
export interface Reach {
  /** How many different trees of the query's shape are evaluated, and how many more that share a value with it. */
  readonly sharingKey: number;
  /** How many of the model's nearest neighbours are evaluated, and the least cosine of one. */
  readonly neighbours: number;
  readonly leastCosine: number;
  /** How many of the formulas that share most operators are evaluated besides. */
  readonly lookAlikes: number;
  /** How many of the closest after those are tried with stand-ins alone. */
  readonly further: number;
  /** How many candidates are tried in vain with the definitions in force. */
  readonly substitutions: number;
  /** Takes what a finding would, and with as little work: one claim, and no neighbours with more or fewer variables. */
  readonly isQuick: boolean;
}

const searchReach: Reach = {
  sharingKey: Infinity,
  neighbours: 35,
  leastCosine: 0.3,
  lookAlikes: 25,
  further: 60,
  substitutions: 24,
  isQuick: false,
};

/** As many are evaluated without the model as with it. */
export function searchReachFor(snapshot: Snapshot, { form }: Asked): Reach {
  return snapshot.settings.model && catalogueOf(snapshot).cardOf(form).hasEmbedding
    ? searchReach
    : { ...searchReach, neighbours: 0, lookAlikes: 60 };
}

const hoverReach: Reach = {
  sharingKey: 8,
  neighbours: 6,
  leastCosine: 0.8,
  lookAlikes: 0,
  further: 0,
  substitutions: 6,
  isQuick: true,
};

/** What is near a tiny formula shares a key with it, and what is near a whole chain is near its result. */
export function hoverReachFor({ form: { size, isRelation, tree } }: Asked): Reach {
  if (isRelation && tree.args.length > 2) return { ...byKeysAlone(hoverReach), substitutions: 0 };
  return size < leastNearSize ? byKeysAlone(hoverReach) : hoverReach;
}

export function byKeysAlone(reach: Reach): Reach {
  return { ...reach, neighbours: 0, lookAlikes: 0, further: 0 };
}

/** How a tree of the catalogue stands to the query. */
interface Likeness {
  readonly card: Card;
  cosine: number;
  readonly overlap: number;
  readonly sharesKey: boolean;
}

/** The places of one standardized tree, which is judged once for them all. */
export interface Candidate extends Readonly<Likeness> {
  readonly form: Form;
  readonly leads: readonly Lead[];
  /** It is evaluated only if stand-ins match it. */
  readonly isFar: boolean;
}

/** High if either measure is: the cosine rests mostly on values, and the overlap on form alone. */
export function closenessOf({ cosine, overlap }: Likeness): number {
  return 1 - (1 - cosine) * (1 - overlap);
}

/** Whether a formula that turns out to have the query's value would also be what was asked for. */
export function isAboutSame(query: Form, found: Form, { isQuick }: Reach): boolean {
  return (isQuick ? mayBeSameClaim : mayAnswer)(query, found) || haveStandIns(query, found);
}

/** A name or a number, with whatever primes or subscripts it has. */
export function isLone(tree: Node): boolean {
  return tree.op === 'index' || tree.op === 'prime' ? !contains(tree, isOperation) : tree.args.length === 0;
}

function isOperation({ op, args }: Node): boolean {
  return args.length > 0 && op !== 'index' && op !== 'prime';
}

/** All that share a key with the query, then the few that are most like it. Only those are opened. */
export function* candidatesFor({ snapshot, sections }: Inquiry, query: Asked, reach: Reach): Steps<Candidate[]> {
  const own = catalogueOf(snapshot).cardOf(query.form);
  const keyed = groupBy(
    leadsUnder(own.keys, sections, ({ isRelation }) => isRelation === own.isRelation),
    ({ card }) => card.hash,
  );
  const rest = yield* nearTo(own, snapshot.settings.model && query.role !== 'step', keyed, sections, reach);
  const candidates: Candidate[] = [];
  function* take(count: number, meritOf: (each: Likeness) => number, least: number, isFar = false): Steps<void> {
    const ranked = (count > 0 ? [...rest.values()] : [])
      .filter((each) => meritOf(each) >= least)
      .sort((a, b) => meritOf(b) - meritOf(a));
    for (let i = 0, end = candidates.length + count; i < ranked.length && candidates.length < end; i++) {
      const { card } = ranked[i]!;
      rest.delete(card.hash);
      const leads = keyed.get(card.hash) ?? leadsUnder([card.shape], sections, ({ hash }) => hash === card.hash);
      const { form } = mentionAt(leads[0]!);
      if (card.hash === own.hash || mayMeet(query.form, form)) candidates.push({ ...ranked[i]!, form, leads, isFar });
      yield;
    }
  }
  // The query's own tree and letters come first, since not all may be taken.
  const meritOfKeyed = (each: Likeness): number =>
    closenessOf(each) + Number(each.card.hash === own.hash) + Number(each.card.signature === own.signature);
  yield* take(reach.sharingKey, (each) => (each.card.shape === own.shape ? meritOfKeyed(each) : -1), 0);
  yield* take(
    reach.sharingKey,
    (each) => (each.sharesKey && each.card.shape !== own.shape ? meritOfKeyed(each) : -1),
    0,
  );
  yield* take(reach.neighbours, ({ cosine, sharesKey }) => (sharesKey ? -1 : cosine), reach.leastCosine);
  yield* take(reach.lookAlikes, ({ overlap }) => overlap, leastCloseness);
  yield* take(query.form.size < leastFarSize ? 0 : reach.further, closenessOf, leastFarCloseness, true);
  return candidates;
}

/** By their hashes, in the order in which they are met. A card may have an embedding that this mention of it is not given. */
function* nearTo(
  query: Card,
  usesEmbeddings: boolean,
  keyed: ReadonlyMap<number, readonly Lead[]>,
  sections: readonly Section[],
  reach: Reach,
): Steps<Map<number, Likeness>> {
  const near = new Map<number, Likeness>();
  const overlapOf = (card: Card): number => (reach.lookAlikes > 0 ? query.overlapWith(card) : 0);
  for (const [hash, leads] of keyed) {
    const { card } = leads[0]!;
    const hasCosine = usesEmbeddings && leads.some(({ isEmbedded }) => isEmbedded);
    const cosine = hash === query.hash ? 1 : hasCosine ? query.cosineWith(card) : 0;
    near.set(hash, { card, cosine, overlap: overlapOf(card), sharesKey: true });
  }
  const meet = (card: Card, isEmbedded: boolean): void => {
    if (card.isRelation !== query.isRelation) return;
    const cosine = usesEmbeddings && isEmbedded ? query.cosineWith(card) : 0;
    const overlap = overlapOf(card);
    if (cosine < reach.leastCosine && overlap < leastFarCloseness) return;
    const known = near.get(card.hash);
    if (known) known.cosine = Math.max(known.cosine, cosine);
    else near.set(card.hash, { card, cosine, overlap, sharesKey: false });
  };
  const mayBeNear = (card: Card): boolean =>
    card.size < 3 * query.size && query.size < 3 * card.size && query.mayBeNear(card, reach.leastCosine);
  const looksFurther = reach.lookAlikes > 0 || (reach.neighbours > 0 && query.hasEmbedding);
  for (const section of looksFurther ? sections : []) {
    if (reach.isQuick) for (const { card } of leadsUnder([query.sort], [section], mayBeNear)) meet(card, true);
    else
      for (const entry of section.shelf.entries)
        entry?.cards.forEach((card, part) => meet(card, part < entry.embedded));
    yield;
  }
  return near;
}

function mayMeet(query: Form, form: Form): boolean {
  return isLone(query.tree) ? mayComeTo(form, query) : !isLone(form.tree) || mayComeTo(query, form);
}

/** Every letter is a renaming of every other, so a lone symbol is only what comes to it under its own name. */
function mayComeTo({ tree }: Form, lone: Form): boolean {
  const names = freeVariables(tree);
  return !isLone(tree) && freeVariables(lone.tree).every((name) => names.includes(name));
}
