import { Chance } from '../models/training/generator/chance';
import { edited } from '../models/training/generator/edits';
import { repairsUnder } from '../server/src/checks/repairs/repair';
import { areEqual } from '../server/src/evaluate/compare';
import { check, type Report } from '../server/src/features/check';
import { freeVariables } from '../server/src/formula/variables';
import { Pace } from '../server/src/query/pace';
import { derivationLimits } from '../server/src/settings/limits/derivations';
import { statementsOf, type Form } from '../server/src/workspace/form';
import { similarity, type Model } from '../server/src/workspace/model';
import type { Occurrence } from '../server/src/workspace/occurrence';
import { formulasOf, openBook, share, withModel } from './book';

const firstFew = 3;

/** Whether the model would help to choose the premises of a derivation, or the repairs to try. */
export async function benchRanking(folder: string): Promise<void> {
  const snapshot = (await openBook(folder)).snapshot();
  const report = await check(snapshot);
  const equations = formulasOf(snapshot).filter(({ formula }) => formula.tree.op === 'relation');
  await withModel(async (model) => {
    await rankPremises(report, equations, model);
    await timeRepairs(report, model);
  });
}

function formOf({ formula }: Occurrence): Form {
  return statementsOf(formula)[0]!;
}

function sharedSymbols(a: Form, b: Form): number {
  const [inA, inB] = [freeVariables(a.tree), freeVariables(b.tree)];
  return inA.filter((name) => inB.includes(name)).length / Math.max(1, new Set([...inA, ...inB]).size);
}

function cosine({ embedding: a }: Form, { embedding: b }: Form): number {
  return a && b ? similarity(a, b) : 0;
}

async function rankPremises(report: Report, equations: readonly Occurrence[], model: Model): Promise<void> {
  await model.embed(equations.map(formOf), new Pace());
  const claims = equations.flatMap((claim, at) => {
    const premises = report.claims.get(claim)?.flatMap((each) => each.premises ?? []) ?? [];
    const earlier = equations.slice(Math.max(0, at - derivationLimits.nearFormulas), at).reverse();
    return earlier.some((each) => premises.includes(each)) ? { claim: formOf(claim), premises, earlier } : [];
  });
  const orders: Record<string, (claim: Form, other: Form, distance: number) => number> = {
    'nearness and shared symbols': (claim, other, distance) => sharedSymbols(claim, other) - Math.log1p(distance) / 10,
    'those and the embedding': (claim, other, distance) =>
      sharedSymbols(claim, other) - Math.log1p(distance) / 10 + cosine(claim, other) / 2,
    'the embedding alone': cosine,
  };
  for (const [name, weigh] of Object.entries(orders)) {
    const early = claims.filter(({ claim, premises, earlier }) =>
      earlier
        .map((other, distance) => ({ other, weight: weigh(claim, formOf(other), distance) }))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, firstFew)
        .some(({ other }) => premises.includes(other)),
    );
    console.log(`A premise is among the first ${firstFew}, by ${name}: ${share(early.length, claims.length)}`);
  }
}

async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

/** To rank repairs the model must score each, and that has to cost less than to try them all. */
async function timeRepairs(report: Report, model: Model): Promise<void> {
  const chance = new Chance(3);
  const steps = [...report.claims.values()]
    .flat()
    .filter(({ left, right, state }) => state === 'verified' && areEqual(left, right));
  const slips = steps.flatMap(({ left, right }) => {
    const slip = edited(right, chance);
    return slip && !areEqual(left, slip) ? [[slip, left] as const] : [];
  });
  if (slips.length === 0) return;
  const searching = await cpuTime(() => slips.map(([slip, left]) => repairsUnder(slip, left, {}, {})));
  const scoring = await cpuTime(() => model.score(slips));
  console.log(
    `For ${slips.length} slips, the whole search for a repair costs as much as ${(searching / scoring).toFixed(1)} scores each`,
  );
}
