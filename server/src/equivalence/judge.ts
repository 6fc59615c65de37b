import { attempt, Budget } from '../evaluate/budget';
import { toStatedOrder } from '../evaluate/expansions';
import { Grounds } from '../evaluate/options';
import { beyondRemainder, uncomputed, unknown, type Decision } from '../evaluate/outcome';
import { Survey } from '../evaluate/survey/survey';
import { renamingHash, treeHash } from '../formula/hash';
import { hasTraits, orderedFactorsIn, varyingSymbolsIn, withoutTraits, withTraitsOf } from '../formula/letters/marks';
import { hasResearchNotation } from '../formula/letters/research';
import { printLatex } from '../formula/print';
import { standardize } from '../formula/standardize';
import { contains, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { evaluationLimits } from '../settings/limits/evaluation';
import { compareExpressions } from './expressions';
import { multiplesOfPi, otherInterpretations, type Interpretation } from './interpretations';
import { isMatch, renamedBy, reversed, type Judgement } from './judgement';
import { keyTest } from './keyTest';
import { isStatement } from './links';
import { renamingIntoKinds } from './openKinds';
import type { JudgeOptions } from './options';
import { haveRelatives } from './relatives';
import { changesMeaning, renamingOfTree, RenamingSearch } from './renaming';
import { byStandIns } from './standIns/verdict';
import { compareStatements } from './statements';

const asWritten: Interpretation = { options: {} };
const noMatch = 'no match was found';

function asNamed(a: Node, b: Node, options: JudgeOptions): Decision {
  return isStatement(a) && isStatement(b) ? compareStatements(a, b, options) : compareExpressions(a, b, options);
}

function isPlainExpression(tree: Node): boolean {
  return !contains(tree, ({ op }) => op === 'relation' || op === 'fragment' || op === 'text' || op === 'operator');
}

function assuming({ assumption }: Interpretation): Pick<Judgement, 'assumptions' | 'guesses'> {
  return assumption ? { assumptions: [assumption], guesses: [assumption.slice(0, -1)] } : {};
}

/** A verdict with the guesses and the equations of the text that it rests on. */
function onGrounds(judgement: Judgement, { guesses, premises }: Grounds): Judgement {
  if (judgement.verdict === 'unknown' || guesses.size + premises.size === 0) return judgement;
  const used = new Set([...premises].map((premise) => `${printLatex(premise)}, as the text says.`));
  return {
    ...judgement,
    assumptions: [...(judgement.assumptions ?? []), ...[...guesses].map((guess) => `${guess}.`), ...used],
    ...(guesses.size > 0 && { guesses: [...(judgement.guesses ?? []), ...guesses] }),
  };
}

function undecided(reason: string): Judgement {
  return { verdict: 'unknown', evidence: 'none', reason };
}

function refuted(
  decision: Exclude<Decision, { kind: 'equal' }>,
  interpretation: Interpretation,
  options: JudgeOptions,
): Judgement {
  if (decision.kind === 'unknown') return undecided(decision.reason);
  if (!decision.conclusive) return undecided(decision.doubt ?? uncomputed);
  if (options.unexplained) return { verdict: 'different', evidence: 'numeric' };
  const { counterexample, agreeWhenPositive, isOfDerivatives, isOfExpansion } = decision.explain();
  const assumptions = [
    ...(interpretation.assumption ? [interpretation.assumption] : []),
    ...(agreeWhenPositive ? ['They agree for positive values.'] : []),
    ...(isOfDerivatives ? ['The values are those of the derivatives.'] : []),
    ...(isOfExpansion ? [beyondRemainder] : []),
    ...(Object.keys(counterexample?.at ?? {}).some((name) => name.startsWith('the other '))
      ? ['The values are the changes from one point to the other.']
      : []),
  ];
  return {
    verdict: 'different',
    evidence: 'numeric',
    ...(counterexample && { counterexample }),
    ...(assumptions.length > 0 && { assumptions }),
  };
}

/** Among indices, fields or operators each letter has its part, so the many renamings that were not tried are far-fetched. */
function isOwnNotation(a: Node, b: Node, { facts }: JudgeOptions): boolean {
  const hasMembers = [a, b].every((tree) => contains(tree, ({ op }) => op === 'index' || op === 'series'));
  return (
    facts !== undefined ||
    hasMembers ||
    attempt(
      () => new Survey([a, b], {}).isStructured,
      () => false,
    )
  );
}

/** A guess or an equation has said how a mean or a derivative comes from its letter. */
function relatesThem({ guesses, premises }: Grounds): boolean {
  return guesses.size + premises.size > 0;
}

function inOrder(a: Node, b: Node, given: JudgeOptions): Judgement {
  const { thoroughVerdictWork, verdictWork, matchWork } = evaluationLimits;
  const work = given.thorough ? thoroughVerdictWork : given.matchOnly ? matchWork : verdictWork;
  const options = { ...given, budget: new Budget(work) };
  const interpretations = [asWritten, ...otherInterpretations([a, b], options)];
  // Keys know of no other interpretation, and of no assumption.
  const mayMatch = given.matchOnly && !given.assumptions?.length ? keyTest(b) : () => true;
  const groundsOf = new Map<Interpretation, Grounds>();
  const decide = (tree: Node, interpretation: Interpretation): Decision => {
    const grounds = new Grounds();
    if (tree === a) groundsOf.set(interpretation, grounds);
    return interpretation !== asWritten || mayMatch(tree)
      ? asNamed(tree, b, { ...options, ...interpretation.options, grounds })
      : unknown(noMatch);
  };
  const decisions: Exclude<Decision, { kind: 'equal' }>[] = [];
  for (const interpretation of interpretations) {
    const decision = decide(a, interpretation);
    if (decision.kind === 'equal')
      return onGrounds(
        { verdict: 'equivalent', evidence: 'numeric', ...assuming(interpretation) },
        groundsOf.get(interpretation)!,
      );
    decisions.push(decision);
  }
  if (options.renaming) {
    const ofTree = renamingOfTree(a, b);
    if (ofTree && !changesMeaning(a, b, ofTree)) return renamedBy(ofTree, 'standard-form');
    for (const interpretation of interpretations) {
      const asRead = { ...options, ...interpretation.options };
      const search = new RenamingSearch(a, b, asRead, (renamed) => decide(renamed, interpretation).kind === 'equal');
      const pairing = search.run();
      if (pairing && !changesMeaning(a, b, pairing))
        return { ...renamedBy(pairing, 'numeric'), ...assuming(interpretation) };
      if (search.isCutShort && !isOwnNotation(a, b, options))
        return undecided('they do not match as named, and there are too many renamings to try');
    }
  }
  if (options.matchOnly) return undecided(noMatch);
  if (
    decisions[0]!.kind === 'unequal' &&
    decisions[0]!.conclusive &&
    haveRelatives(a, b) &&
    !relatesThem(groundsOf.get(asWritten)!)
  )
    return undecided('it depends on how symbols of the same letter are related');
  // An author who writes a lone i mostly means the unit, and would not know what to make of "i = 2".
  const shown = interpretations[1]?.options.imaginaryUnit === 'i' ? 1 : 0;
  const judgement = onGrounds(
    refuted(decisions[shown]!, interpretations[shown]!, options),
    groundsOf.get(interpretations[shown]!)!,
  );
  const integers = judgement.verdict === 'different' && options.thorough ? multiplesOfPi([a, b]) : [];
  if (
    integers.length === 0 ||
    asNamed(a, b, { ...options, ...interpretations[shown]!.options, integers }).kind !== 'equal'
  )
    return judgement;
  const assumption = `They agree for whole values of ${integers.join(' and ')}.`;
  return { ...judgement, assumptions: [...(judgement.assumptions ?? []), assumption] };
}

function reversedHints(hints: NonNullable<JudgeOptions['hints']>): Map<string, string[]> {
  const ranked = [...hints].flatMap(([from, names]) => names.map((to, rank) => ({ from, to, rank })));
  const result = new Map<string, string[]>();
  for (const { from, to } of ranked.sort((x, y) => x.rank - y.rank)) result.set(to, [...(result.get(to) ?? []), from]);
  return result;
}

/** The verdict on two standardized trees. It is the same whichever comes first. */
export function judge(a: Node, b: Node, options: JudgeOptions): Judgement {
  if (!options.renaming) return withSharedTraits(a, b, options);
  const standIns = (): Judgement | undefined => byStandIns(a, b, options, withSharedTraits);
  // Among matrices and fields each renaming is slow to try in full.
  if ([a, b].some(hasResearchNotation) && renamingHash(a) !== renamingHash(b))
    return standIns() ?? withKindsOpen(a, b, options);
  const evaluated = withKindsOpen(a, b, options);
  return isMatch(evaluated) ? evaluated : (standIns() ?? evaluated);
}

function withKindsOpen(a: Node, b: Node, options: JudgeOptions): Judgement {
  const judgement = withSharedTraits(a, b, options);
  const isFirstKnown = hasTraits(a);
  if (isMatch(judgement) || isFirstKnown === hasTraits(b)) return judgement;
  const [open, known] = isFirstKnown ? [b, a] : [a, b];
  const found = renamingIntoKinds(open, known, options, eitherWay);
  if (!found) return judgement;
  const renamed = { ...found.judgement, ...renamedBy(found.pairing, found.judgement.evidence) };
  return isFirstKnown ? reversed(renamed) : renamed;
}

function withSharedTraits(first: Node, second: Node, options: JudgeOptions): Judgement {
  // What is known of a symbol in one formula holds in both.
  const [a, b] = [withTraitsOf(second, first), withTraitsOf(first, second)];
  const judgement = eitherWay(a, b, options);
  if (judgement.verdict !== 'unknown' || !(hasTraits(a) || hasTraits(b)) || options.facts?.statements.length)
    return judgement;
  // A vector beside symbols of unknown kind has no value. Numbers show as much, where order and dependence play no part.
  if ([a, b].some((tree) => orderedFactorsIn(tree).length + varyingSymbolsIn(tree).length > 0)) return judgement;
  const forNumbers = eitherWay(standardize(withoutTraits(a)), standardize(withoutTraits(b)), options);
  return forNumbers.verdict === 'unknown' ? judgement : forNumbers;
}

function eitherWay(first: Node, second: Node, given: JudgeOptions): Judgement {
  const [a, b] = toStatedOrder(first, second, given.facts);
  const options = { ...given, expansion: b };
  const [hashOfA, hashOfB] = [treeHash(a), treeHash(b)];
  if (hashOfA === hashOfB) return { verdict: 'equivalent', evidence: 'standard-form' };
  if ((isStatement(a) && isPlainExpression(b)) || (isStatement(b) && isPlainExpression(a)))
    return { verdict: 'different', evidence: 'syntax' };
  const surplus = freeVariables(a).length - freeVariables(b).length;
  if (surplus < 0 || (surplus === 0 && hashOfA < hashOfB)) return inOrder(a, b, options);
  return reversed(inOrder(b, a, { ...options, ...(options.hints && { hints: reversedHints(options.hints) }) }));
}
