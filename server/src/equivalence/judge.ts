import { Budget } from '../evaluate/budget';
import { unknown, type Decision } from '../evaluate/outcome';
import type { Pairing } from '../evaluate/pairingTest';
import { treeHash } from '../formula/hash';
import { contains, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { evaluationLimits } from '../settings/limits/evaluation';
import { compareExpressions } from './expressions';
import type { Evidence, Judgement } from './judgement';
import { keyTest } from './keyTest';
import { isStatement } from './links';
import type { JudgeOptions } from './options';
import { multiplesOfPi, otherReadings, type Reading } from './readings';
import { haveRelatives } from './relatives';
import { renamingOfTree, RenamingSearch } from './renaming';
import { compareStatements } from './statements';

const plainReading: Reading = { options: {} };
const noMatch = 'no match was found';

function asNamed(a: Node, b: Node, options: JudgeOptions): Decision {
  return isStatement(a) && isStatement(b) ? compareStatements(a, b, options) : compareExpressions(a, b, options);
}

function isPlainExpression(tree: Node): boolean {
  return !contains(tree, ({ op }) => op === 'relation' || op === 'fragment' || op === 'text' || op === 'operator');
}

function assuming({ assumption }: Reading): Pick<Judgement, 'assumptions'> {
  return assumption ? { assumptions: [assumption] } : {};
}

export function renamedBy(pairing: Pairing, evidence: Evidence): Judgement {
  const changes = pairing.filter(([from, to]) => from !== to).sort(([x], [y]) => (x < y ? -1 : 1));
  return { verdict: 'renamed', evidence, renaming: Object.fromEntries(changes) };
}

function undecided(reason: string): Judgement {
  return { verdict: 'unknown', evidence: 'none', reason };
}

function refuted(decision: Exclude<Decision, { kind: 'equal' }>, reading: Reading, options: JudgeOptions): Judgement {
  if (decision.kind === 'unknown') return undecided(decision.reason);
  if (!decision.conclusive) return undecided('it depends on notation whose value cannot be computed');
  if (options.unexplained) return { verdict: 'different', evidence: 'numeric' };
  const { counterexample, agreeWhenPositive, isOfDerivatives } = decision.explain();
  const assumptions = [
    ...(reading.assumption ? [reading.assumption] : []),
    ...(agreeWhenPositive ? ['They agree for positive values.'] : []),
    ...(isOfDerivatives ? ['The values are those of the derivatives.'] : []),
  ];
  return {
    verdict: 'different',
    evidence: 'numeric',
    ...(counterexample && { counterexample }),
    ...(assumptions.length > 0 && { assumptions }),
  };
}

function inOrder(a: Node, b: Node, given: JudgeOptions): Judgement {
  const { thoroughVerdictWork, verdictWork, matchWork } = evaluationLimits;
  const work = given.thorough ? thoroughVerdictWork : given.matchOnly ? matchWork : verdictWork;
  const options = { ...given, budget: new Budget(work) };
  const readings = [plainReading, ...otherReadings([a, b], options)];
  // Keys know of no other reading, and of no assumption.
  const mayMatch = given.matchOnly && !given.assumptions?.length ? keyTest(b) : () => true;
  const decide = (tree: Node, reading: Reading): Decision =>
    reading !== plainReading || mayMatch(tree)
      ? asNamed(tree, b, { ...options, ...reading.options })
      : unknown(noMatch);
  const decisions: Exclude<Decision, { kind: 'equal' }>[] = [];
  for (const reading of readings) {
    const decision = decide(a, reading);
    if (decision.kind === 'equal') return { verdict: 'equivalent', evidence: 'numeric', ...assuming(reading) };
    decisions.push(decision);
  }
  if (options.renaming) {
    const ofTree = renamingOfTree(a, b);
    if (ofTree) return renamedBy(ofTree, 'standard-form');
    for (const reading of readings) {
      const asRead = { ...options, ...reading.options };
      const search = new RenamingSearch(a, b, asRead, (renamed) => decide(renamed, reading).kind === 'equal');
      const pairing = search.run();
      if (pairing) return { ...renamedBy(pairing, 'numeric'), ...assuming(reading) };
      if (search.isCutShort) return undecided('they do not match as named, and there are too many renamings to try');
    }
  }
  if (options.matchOnly) return undecided(noMatch);
  if (decisions[0]!.kind === 'unequal' && decisions[0]!.conclusive && haveRelatives(a, b))
    return undecided('it depends on how symbols of the same letter are related');
  // An author who writes a lone i mostly means the unit, and would not know what to make of "i = 2".
  const shown = readings[1]?.options.imaginaryUnit === 'i' ? 1 : 0;
  const judgement = refuted(decisions[shown]!, readings[shown]!, options);
  const integers = judgement.verdict === 'different' && options.thorough ? multiplesOfPi([a, b]) : [];
  if (integers.length === 0 || asNamed(a, b, { ...options, ...readings[shown]!.options, integers }).kind !== 'equal')
    return judgement;
  const assumption = `They agree for whole values of ${integers.join(' and ')}.`;
  return { ...judgement, assumptions: [...(judgement.assumptions ?? []), assumption] };
}

/** The same verdict with its two formulas exchanged. */
export function reversed(judgement: Judgement): Judgement {
  const { renaming, counterexample } = judgement;
  if (renaming) {
    const pairing = Object.entries(renaming).map(([from, to]) => [to, from] as const);
    return { ...judgement, ...renamedBy(pairing, judgement.evidence) };
  }
  if (!counterexample) return judgement;
  return { ...judgement, counterexample: { at: counterexample.at, a: counterexample.b, b: counterexample.a } };
}

function reversedHints(hints: NonNullable<JudgeOptions['hints']>): Map<string, string[]> {
  const ranked = [...hints].flatMap(([from, names]) => names.map((to, rank) => ({ from, to, rank })));
  const result = new Map<string, string[]>();
  for (const { from, to } of ranked.sort((x, y) => x.rank - y.rank)) result.set(to, [...(result.get(to) ?? []), from]);
  return result;
}

/** The verdict on two standardized trees. It is the same whichever comes first. */
export function judge(a: Node, b: Node, options: JudgeOptions): Judgement {
  const [hashOfA, hashOfB] = [treeHash(a), treeHash(b)];
  if (hashOfA === hashOfB) return { verdict: 'equivalent', evidence: 'standard-form' };
  if ((isStatement(a) && isPlainExpression(b)) || (isStatement(b) && isPlainExpression(a)))
    return { verdict: 'different', evidence: 'syntax' };
  const surplus = freeVariables(a).length - freeVariables(b).length;
  if (surplus < 0 || (surplus === 0 && hashOfA < hashOfB)) return inOrder(a, b, options);
  return reversed(inOrder(b, a, { ...options, ...(options.hints && { hints: reversedHints(options.hints) }) }));
}
