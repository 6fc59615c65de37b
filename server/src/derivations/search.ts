import { isProcess } from '../claims/steps/sides';
import { attempt, Budget } from '../evaluate/budget';
import { habitsOf } from '../evaluate/sketch/habits';
import { looseEndsOf, unbalancedIn, type LooseEnds } from '../evaluate/sketch/looseEnds';
import { keyOfPiece, stemsIn } from '../evaluate/sketch/names';
import { Trial } from '../evaluate/sketch/trial';
import { nearbyIn } from '../evaluate/sketch/usage';
import type { Formula } from '../formula/formula';
import { plainLetter } from '../formula/parts';
import { contains, type Node } from '../formula/tree';
import { derivationLimits } from '../settings/limits/derivations';
import { statedPremisesOf, type Argument, type Premise } from './argument';
import type { Assertion } from './assertion';
import { likeliestOf, passedOver, unmatchedIn, type Attempt } from './attempts';
import { Choices } from './choices';
import { isBound, parametersIn } from './equation';
import { Kinship } from './kinship';
import type { Candidate, Cues } from './neighbourhood';
import { isToThePoint, leanest, needsClaim } from './relevance';
import { approximately, fitsSigns, holdsAsBound, leadingApproach, statedApproach } from './showing';
import { solutionsFor } from './solutions';
import { Stock } from './stock';

/** Where premises come from. */
export interface Sources {
  readonly close: readonly Candidate[];
  readonly cues: Cues;
  readonly about: (stem: string) => readonly Candidate[];
}

export interface Searched {
  readonly found?: { readonly argument: Argument; readonly isCoarse: boolean };
  /** The likeliest first. */
  readonly attempts: readonly Attempt[];
  /** The stems of the claim that no premise has. */
  readonly fresh: readonly string[];
  /** It needs no premise. */
  readonly isIdentity: boolean;
  readonly isCutShort: boolean;
}

interface State {
  /** One for each way to use its last premise. They are worked out only when their turn comes. */
  readonly arguments: () => readonly Argument[];
  readonly cost: number;
  /** What it is thought to cost once it is finished. */
  readonly estimate: number;
  /** Nothing more is to be added to it. */
  readonly isLast?: boolean;
}

/** Choosing and setting up one set of premises takes about as long as this many operations on numbers. */
const workOfSet = 3500;

/** No reader would fill in more than this. */
const mostCost = 4.3;

/** Looks for a few premises from which a claim follows, the likeliest sets first, led by the symbols that are left over. */
export class Search {
  readonly #budget: Budget;
  readonly #open: State[] = [];
  readonly #seen = new Set<string>();
  readonly #ids = new Map<object, number>();
  readonly #attempts: Attempt[] = [];
  readonly #choices: Choices;
  #fresh: readonly string[] = [];
  #isIdentity = false;

  constructor(
    private readonly assertion: Assertion,
    private readonly sources: Sources,
    /** A copy of the claim that is not to be used. */
    banned?: Formula,
  ) {
    const isPromised = sources.cues.derives || sources.close.some(({ tie }) => tie === 'cited');
    this.#budget = new Budget(
      derivationLimits.work *
        (isPromised ? 1 : 0.6) *
        (sources.cues.isDisplay ? 1 : 0.4) *
        (parametersIn(assertion.equations).size > 1 ? 1 : 0.15),
    );
    const usable = banned ? without(banned, sources) : sources;
    const kinship = new Kinship(assertion, usable);
    const stock = new Stock(assertion, usable, kinship);
    this.#choices = new Choices(usable, kinship, stock);
    const nearby = nearbyIn([...assertion.equations, ...usable.close.map(({ equation }) => equation)]);
    assertion.equations.forEach((claim, at) => {
      this.#open.push({
        arguments: () => [{ claim, goal: claim, uses: [], tie: 'beside', nearby }],
        cost: at,
        estimate: at,
      });
      for (const [argument, cost] of solutionsFor(claim, usable, kinship, stock))
        this.#open.push({ arguments: () => [{ ...argument, nearby }], cost: at + cost, estimate: at + cost + 0.7 });
    });
  }

  run(): Searched {
    let found: Searched['found'];
    while (!found && !this.#isIdentity && this.#open.length > 0 && !this.#budget.isSpent) {
      const state = this.#open.sort((a, b) => b.estimate - a.estimate).pop()!;
      for (const argument of state.arguments())
        if (this.#isNew(argument))
          found ??= attempt(
            () => this.#visit(argument, state),
            () => undefined,
          );
    }
    const attempts = this.#isIdentity
      ? []
      : likeliestOf(found ? passedOver(found.argument, this.#attempts) : this.#attempts);
    return {
      found,
      attempts,
      fresh: this.#fresh,
      isIdentity: this.#isIdentity,
      isCutShort: !found && this.#budget.isSpent,
    };
  }

  #isNew({ goal, uses }: Argument): boolean {
    const idOf = (thing: object | undefined): number =>
      thing ? (this.#ids.get(thing) ?? this.#ids.set(thing, this.#ids.size + 1).size) : 0;
    // Only a derivative or a binder can tell for which symbol an equation was solved.
    const heedsPivots = [goal, ...uses.map(({ equation }) => equation)].some(
      ({ left, right }) => contains(left, isBinder) || contains(right, isBinder),
    );
    const keyOf = ({ equation, pivot }: Premise): string =>
      heedsPivots
        ? `${idOf(equation)} ${idOf(pivot)}`
        : equation.move === 'naming'
          ? [equation.left, equation.right].map(keyOfPiece).sort().join()
          : String(idOf(equation));
    const key = [idOf(goal), ...uses.map(keyOf).sort()].join();
    return !this.#seen.has(key) && Boolean(this.#seen.add(key));
  }

  #visit(given: Argument, { cost, isLast }: State): Searched['found'] {
    this.#budget.spend(workOfSet);
    let [argument, trial] = [given, new Trial(given, this.#budget)];
    const isIdle = ({ equation, pivot }: Premise): boolean => pivot !== undefined && !trial.sketch.used.has(equation);
    const [last] = given.uses.slice(-1);
    if (trial.sketch.isCoarse) this.#budget.spend(2 * workOfSet);
    if (last && isIdle(last) && last.equation !== given.claim && !isLast) return undefined;
    let ends = looseEndsOf(trial);
    if (trial.sketch.couldWorkOut && ends.hasStrayNotation && ends.lone.length === 0) {
      argument = { ...given, worksOut: true };
      ends = looseEndsOf((trial = new Trial(argument, this.#budget)));
    }
    if (isLast)
      argument = { ...argument, uses: argument.uses.filter((use) => !isIdle(use) || use.equation === given.claim) };
    if (
      given.uses.length === 0 &&
      given.claim === this.assertion.equations[0] &&
      !isBound(given.claim) &&
      ends.lone.length === 0
    )
      this.#isIdentity = !trial.sketch.usage.hasMatrices && trial.verdict() === 'holds';
    const isWhole =
      statedPremisesOf(argument).length > 0 &&
      !argument.uses.some((use) => use.equation === argument.claim && isIdle(use));
    const shown = isWhole && fitsSigns(argument) ? this.#test(argument, trial, ends, cost) : undefined;
    if (shown) {
      const lean = needsClaim(shown, this.#budget) ? leanest(shown, this.#budget) : undefined;
      return lean && isToThePoint(lean, this.#budget) ? { argument: lean, isCoarse: trial.sketch.isCoarse } : undefined;
    }
    if (isLast) return undefined;
    const { steps, fresh } = this.#choices.after(argument, trial, ends);
    if (given.uses.length === 0 && this.#fresh.length === 0) this.#fresh = fresh;
    for (const step of given.uses.length < derivationLimits.premises ? steps : []) {
      const total = cost + step.cost;
      const estimate = total + step.left - 0.25 * given.uses.length;
      if (estimate <= mostCost)
        this.#open.push({
          arguments: () => step.ways().map((uses) => ({ ...given, uses: [...given.uses, ...uses] })),
          cost: total,
          estimate,
          isLast: step.isLast,
        });
    }
    return undefined;
  }

  #test(argument: Argument, trial: Trial, ends: LooseEnds, cost: number): Argument | undefined {
    const { lone } = ends;
    const verdict =
      lone.length === 0 || habitsOf(argument.goal).derivatives.length + habitsOf(argument.goal).primed.size > 0
        ? trial.verdict()
        : 'fails';
    if (verdict === 'holds') return holdsAsBound(argument, trial) ? argument : undefined;
    const inLimit = approximately(argument, trial, ends, this.sources.cues);
    if (inLimit) return inLimit;
    const { isCoarse, isIdle, isUnfaithful } = trial.sketch;
    if (lone.length > 2 || (verdict === 'unsure' && !isCoarse)) return undefined;
    const unmatched = unmatchedIn(argument);
    const isOneSided = [argument.goal.left, argument.goal.right].some((side) => stemsIn(side).length === 0);
    // A letter that only the premises of `... = 0` have may be a factor of the whole.
    const ownLetters = [...habitsOf(argument.claim).stems].map(plainLetter);
    const unbalanced = isOneSided
      ? unmatched.filter((letter) => ownLetters.includes(letter))
      : unbalancedIn(trial, ends);
    const rank =
      cost +
      lone.length +
      0.8 * Math.min(unbalanced.length, 5) +
      (isOneSided ? 0.2 : 0.5) * unmatched.length +
      Number(ends.hasStrayNotation);
    const approach = statedApproach(argument, ends, this.sources.cues) ?? leadingApproach(argument, trial, ends);
    this.#attempts.push({
      argument: { ...argument, approach },
      // What only the premises have may drop out in a limit.
      lone: approach?.isLimit ? lone.filter((stem) => habitsOf(argument.claim).stems.has(stem)) : lone,
      stray: unbalanced,
      unmatched,
      hasStrayNotation: ends.hasStrayNotation,
      isCoarse,
      isUnfaithful: isUnfaithful || isIdle || verdict === 'unsure',
      rank,
    });
    return undefined;
  }
}

export function without(formula: Formula, { close, cues, about }: Sources): Sources {
  const others = (candidates: readonly Candidate[]): Candidate[] =>
    candidates.filter(({ equation }) => equation.formula !== formula);
  return { close: others(close), cues, about: (stem) => others(about(stem)) };
}

function isBinder(node: Node): boolean {
  return isProcess(node) || /^(?:derivative|differential|prime|call)$/.test(node.op);
}
