import { contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { haveStandIns } from '../../indexing/confirm';
import type { Mention } from '../../indexing/mentions';
import { mayAnswer, mayBeSameClaim } from '../../indexing/sameClaim';
import type { Form } from '../../workspace/form';
import { entriesWithKeyAmong, keysOf, type Catalogue, type Entry } from './catalogue';
import { cosineOf, overlapOf } from './likeness';

/** A formula that is not confirmed is listed as similar from this closeness on. */
export const leastCloseness = 0.5;

/** Solving for another symbol can change most operators. In a small formula that leaves too little to go by. */
const [leastFarCloseness, leastFarSize] = [0.25, 10];

/** How far a search looks beyond what its keys find. */
export interface Reach {
  /** How many of the model's nearest neighbours are evaluated, and the least cosine of one. */
  readonly neighbours: number;
  readonly leastCosine: number;
  /** How many of the formulas that share most operators are evaluated besides. */
  readonly lookAlikes: number;
  /** How many of the closest after those are tried with stand-ins alone. */
  readonly further: number;
  /** How many candidates are tried in vain with the definitions in force. */
  readonly substitutions: number;
  /** Someone waits, and is shown no verdict on a look-alike: only what the model finds likely is refuted. */
  readonly isQuick: boolean;
  /** Takes what a finding would, and with as little work: one claim, and no neighbours with more or fewer variables. */
  readonly asFindings?: boolean;
}

const searchReach: Reach = {
  neighbours: 35,
  leastCosine: 0.3,
  lookAlikes: 25,
  further: 60,
  substitutions: 24,
  isQuick: false,
};

/** As many are evaluated without the model as with it. */
export function searchReachFor({ embedding }: Form): Reach {
  return embedding ? searchReach : { ...searchReach, neighbours: 0, lookAlikes: 60 };
}

/** The mentions of one standardized tree, which is judged once for them all. */
export interface Candidate {
  readonly form: Form;
  readonly mentions: Mention[];
  readonly cosine: number;
  readonly overlap: number;
  readonly sharesKey: boolean;
  /** It is evaluated only if stand-ins match it. */
  readonly isFar?: boolean;
}

/** High if either measure is: the cosine rests mostly on values, and the overlap on form alone. */
export function closenessOf({ cosine, overlap }: Candidate): number {
  return 1 - (1 - cosine) * (1 - overlap);
}

/** Whether a formula that turns out to have the query's value would also be what was asked for. */
export function isAboutSame(query: Form, found: Form, { asFindings }: Reach): boolean {
  return (asFindings ? mayBeSameClaim : mayAnswer)(query, found) || haveStandIns(query, found);
}

/** A name or a number, with whatever primes or subscripts it has. */
export function isLone(tree: Node): boolean {
  return tree.op === 'index' || tree.op === 'prime' ? !contains(tree, isOperation) : tree.args.length === 0;
}

function isOperation({ op, args }: Node): boolean {
  return args.length > 0 && op !== 'index' && op !== 'prime';
}

/** All that share a key with the query, then the few that are most like it. */
export function candidatesFor(query: Form, catalogues: readonly Catalogue[], reach: Reach): Candidate[] {
  let rest = [...nearTo(query, catalogues, reach)];
  const take = (count: number, merit: (candidate: Candidate) => number, least: number): Candidate[] => {
    const best = new Set(
      rest
        .filter((candidate) => merit(candidate) >= least)
        .sort((a, b) => merit(b) - merit(a))
        .slice(0, count),
    );
    rest = rest.filter((candidate) => !best.has(candidate));
    return [...best];
  };
  return [
    ...take(Infinity, (each) => (each.sharesKey ? closenessOf(each) : -1), 0),
    ...take(reach.neighbours, ({ cosine }) => cosine, reach.leastCosine),
    ...take(reach.lookAlikes, ({ overlap }) => overlap, leastCloseness),
    ...take(query.size < leastFarSize ? 0 : reach.further, closenessOf, leastFarCloseness).map((each) => ({
      ...each,
      isFar: true,
    })),
  ];
}

function nearTo(query: Form, catalogues: readonly Catalogue[], reach: Reach): Iterable<Candidate> {
  const byHash = new Map<string, Candidate>();
  const sharingKey = entriesWithKeyAmong(keysOf(query), catalogues);
  const isQueryLone = isLone(query.tree);
  const { variableCount } = query;
  const isInReach = (entry: Entry): boolean =>
    !reach.asFindings || entry.variableCount === variableCount || sharingKey.has(entry);
  const looksFurther = reach.neighbours + reach.lookAlikes > 0;
  for (const entry of looksFurther ? catalogues.flatMap(({ entries }) => entries.filter(isInReach)) : sharingKey) {
    const { form, mentions } = entry;
    const sharesKey = sharingKey.has(entry);
    const isQuery = sharesKey && form.hash === query.hash;
    const cosine = isQuery ? 1 : cosineOf(query, form);
    const overlap = reach.lookAlikes > 0 ? overlapOf(query, form) : 0;
    if (!sharesKey && cosine < reach.leastCosine && overlap < leastFarCloseness) continue;
    if (!isQuery && (isQueryLone ? !mayComeTo(form, query) : isLone(form.tree) && !mayComeTo(query, form))) continue;
    const candidate = byHash.get(form.hash) ?? { form, mentions: [], cosine, overlap, sharesKey };
    byHash.set(form.hash, candidate);
    for (const mention of mentions) candidate.mentions.push(mention);
  }
  return byHash.values();
}

/** Every letter is a renaming of every other, so a lone symbol is only what comes to it under its own name. */
function mayComeTo({ tree }: Form, lone: Form): boolean {
  const names = freeVariables(tree);
  return !isLone(tree) && freeVariables(lone.tree).every((name) => names.includes(name));
}
