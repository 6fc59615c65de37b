import { attempt, Budget } from '../evaluate/budget';
import { looseEndsOf, type LooseEnds } from '../evaluate/sketch/looseEnds';
import { Trial } from '../evaluate/sketch/trial';
import type { Nearby } from '../evaluate/sketch/usage';
import { derivationLimits } from '../settings/limits/derivations';
import { isSweeping, type Addition, type Tried } from './addition';
import { Agenda } from './agenda';
import { argumentOf, withUses, type Argument, type Premise } from './argument';
import type { Assertion } from './assertion';
import { attemptOf, likeliestOf, passedOver, type Attempt } from './attempts';
import { Choices } from './choices';
import { isBound, parametersIn, type Equation } from './equation';
import { Kinship } from './kinship';
import { NearbyEquations } from './nearby';
import { isAffordable, isWorthTrying } from './odds';
import { profileOf, type Profile } from './profile';
import { isToThePoint, leanest, needsClaim } from './relevance';
import { approximately, fitsSigns, holdsAsBound } from './showing';
import { solutionsFor } from './solutions';
import type { Sources } from './sources';
import { Stock } from './stock';
import { Visited } from './visited';

interface Found {
  readonly argument: Argument;
  readonly isCoarse: boolean;
}

export interface Searched {
  readonly found: Found | undefined;
  /** The likeliest first. */
  readonly attempts: readonly Attempt[];
  /** The stems of the claim that no premise has. */
  readonly fresh: readonly string[];
  /** It needs no premise. */
  readonly isIdentity: boolean;
  readonly isCutShort: boolean;
}

/** What can be done next. Its arguments are worked out only when its turn comes. */
type Task =
  | { readonly kind: 'add'; readonly to: Tried; readonly addition: Addition }
  | { readonly kind: 'try'; readonly argument: Argument; readonly cost: number }
  | { readonly kind: 'solve'; readonly claim: Equation; readonly cost: number };

/** How many sets of premises have been evaluated since the process started. */
export const searchCounts = { sets: 0 };

/** Choosing and setting up one set of premises takes about as long as this many operations on numbers. */
function workOf(isCoarse: boolean): number {
  return isCoarse ? 10_500 : 3500;
}

/** No reader would fill in more than this. */
const mostCost = 4.3;

/** What it is thought to cost to put a claim into an equation, beyond that equation, and the least that one costs. */
const [costOfPuttingIn, leastCost] = [0.7, 0.4];

/** Looks for a few premises from which a claim follows, the likeliest sets first, led by the symbols that are left over. */
export class Search {
  readonly #budget: Budget;
  readonly #agenda = new Agenda<Task>();
  readonly #visited = new Visited();
  readonly #attempts: Attempt[] = [];
  /** The equations of the claim that were seen to fail with no premise. */
  readonly #unaided: Equation[] = [];
  readonly #kinship: Kinship;
  readonly #stock: Stock;
  readonly #choices: Choices;
  readonly #nearby: Nearby;
  #found: Found | undefined;
  #fresh: readonly string[] = [];
  #isIdentity = false;
  /** A set was left out because the budget no longer covered it. */
  #hasLeftOut = false;

  constructor(
    private readonly assertion: Assertion,
    private readonly sources: Sources,
    work: number,
  ) {
    this.#budget = new Budget(work);
    this.#kinship = new Kinship(assertion, sources);
    this.#stock = new Stock(assertion, sources, this.#kinship);
    this.#choices = new Choices(sources, this.#kinship, this.#stock);
    this.#nearby = new NearbyEquations(assertion.equations.concat(sources.close.map(({ equation }) => equation)));
    assertion.equations.forEach((claim, cost) => {
      this.#agenda.add({ kind: 'try', argument: argumentOf(claim, claim, [], 'beside', this.#nearby), cost }, cost);
      if (!isBound(claim)) this.#agenda.add({ kind: 'solve', claim, cost }, cost + leastCost + costOfPuttingIn);
    });
  }

  run(): Searched {
    for (let task; (task = this.#agenda.take()) && !this.#isOver;) {
      if (task.kind === 'add') this.#add(task);
      else if (task.kind === 'try') this.#try(task.argument, task.cost, undefined, false);
      else this.#addSolutions(task.claim, task.cost);
    }
    const found = this.#found;
    return {
      found,
      attempts: this.#isIdentity
        ? []
        : likeliestOf(found ? passedOver(found.argument, this.#attempts) : this.#attempts),
      fresh: this.#fresh,
      isIdentity: this.#isIdentity,
      isCutShort: !found && (this.#budget.isSpent || this.#hasLeftOut),
    };
  }

  get #isOver(): boolean {
    return this.#found !== undefined || this.#isIdentity || !this.#covers(false);
  }

  #covers(isCoarse: boolean): boolean {
    const isCovered = this.#budget.covers(workOf(isCoarse));
    this.#hasLeftOut ||= !isCovered;
    return isCovered;
  }

  #addSolutions(claim: Equation, before: number): void {
    for (const { goal, uses, cost } of solutionsFor(claim, this.sources, this.#kinship, this.#stock)) {
      const argument = argumentOf(claim, goal.equation, uses, goal.tie, this.#nearby);
      const total = before + cost;
      if (isWorthTrying(argument, { cost: total, left: costOfPuttingIn, depth: 0, isSweeping: false }))
        this.#agenda.add({ kind: 'try', argument, cost: total }, total + costOfPuttingIn);
    }
  }

  #add(task: Task & { kind: 'add' }): void {
    const { to, addition } = task;
    const { candidate } = addition;
    if (!this.#covers(to.sketch.isCoarse)) return;
    const { uses } = to.argument;
    const cost = to.cost + addition.cost;
    const isLast = isSweeping(addition);
    const prospect = { cost, left: addition.left, depth: uses.length, isSweeping: isLast };
    if (candidate) {
      // It is judged at its best, before its symbols are looked up and its pivot is sought.
      const { equation, tie } = candidate;
      if (!isWorthTrying(withUses(to.argument, uses.concat({ equation, tie, pivot: equation.left })), prospect)) return;
      this.#choices.settle(addition, to);
      if (addition.left > prospect.left) return this.#offer(task, this.#agenda.turn);
    }
    for (const more of this.#choices.waysOf(addition, to)) {
      const argument = withUses(to.argument, uses.concat(more));
      const isJudged = candidate !== undefined && more[0]!.pivot !== undefined;
      if (!this.#isOver && (isJudged || isWorthTrying(argument, prospect))) this.#try(argument, cost, to, isLast);
    }
  }

  #offer(task: Task & { kind: 'add' }, turn?: number): void {
    const { to, addition } = task;
    const [cost, depth] = [to.cost + addition.cost, to.argument.uses.length];
    const estimate = cost + addition.left - 0.25 * depth;
    if (estimate <= mostCost && isAffordable(cost, addition.left, depth)) this.#agenda.add(task, estimate, turn);
  }

  #try(argument: Argument, cost: number, parent: Tried | undefined, isLast: boolean): void {
    const goal = profileOf(argument.goal);
    const premises = argument.uses.map(({ equation }) => profileOf(equation));
    if (!this.#visited.add(argument, goal, premises) || (!isLast && this.#visited.wouldBeIdle(argument))) return;
    this.#found = attempt(
      () => this.#visit(argument, goal, premises, cost, parent?.sketch.isCoarse ?? false, isLast),
      () => undefined,
    );
  }

  #visit(
    given: Argument,
    goal: Profile,
    premises: readonly Profile[],
    cost: number,
    wasCoarse: boolean,
    isLast: boolean,
  ): Found | undefined {
    const { claim, uses } = given;
    // What is coarse stays so with more premises, and is paid for before it is made.
    this.#budget.spend(workOf(wasCoarse));
    searchCounts.sets++;
    let argument = given;
    let trial = new Trial(given, this.#budget);
    if (trial.sketch.isCoarse && !wasCoarse) this.#budget.spend(workOf(true) - workOf(false));
    const isIdle = ({ equation, pivot }: Premise): boolean => pivot !== undefined && !trial.sketch.used.has(equation);
    const last = uses.at(-1);
    if (last && !isLast && last.equation !== claim && isIdle(last)) {
      this.#visited.noteIdle(given);
      return undefined;
    }
    let ends = looseEndsOf(trial);
    if (trial.sketch.couldWorkOut && ends.hasStrayNotation && ends.lone.length === 0) {
      argument = { ...given, worksOut: true };
      ends = looseEndsOf((trial = new Trial(argument, this.#budget)));
    }
    if (isLast)
      argument = withUses(
        argument,
        uses.filter((use) => use.equation === claim || !isIdle(use)),
      );
    if (uses.length === 0) this.#testUnaided(claim, trial, ends);
    if (this.#isIdentity) return undefined;
    const isWhole =
      (given.goal !== claim || argument.uses.some(({ equation }) => equation.formula)) &&
      !argument.uses.some((use) => use.equation === claim && isIdle(use));
    const shown = isWhole && fitsSigns(argument) ? this.#test(argument, goal, trial, ends, cost) : undefined;
    if (shown) return this.#ifRelevant(shown, trial);
    if (isLast || uses.length >= derivationLimits.premises) return undefined;
    const to = { argument: given, goal, premises, sketch: trial.sketch, ends, cost };
    if (uses.length > 0 && (!isAffordable(cost, 0, uses.length) || !this.#covers(to.sketch.isCoarse))) return undefined;
    const { additions, fresh } = this.#choices.after(to);
    if (uses.length === 0 && this.#fresh.length === 0) this.#fresh = fresh;
    for (const addition of additions) this.#offer({ kind: 'add', to, addition });
    return undefined;
  }

  #testUnaided(claim: Equation, trial: Trial, { lone }: LooseEnds): void {
    const isOwnLink = claim === this.assertion.equations[0];
    if (lone.length === 0 && isOwnLink && !isBound(claim) && !trial.sketch.usage.hasMatrices)
      this.#isIdentity = trial.verdict() === 'holds';
    else if (lone.length > 0) this.#unaided.push(claim);
  }

  /** The argument as it holds, if it does. One that nearly does is kept as an attempt. */
  #test(argument: Argument, goal: Profile, trial: Trial, ends: LooseEnds, cost: number): Argument | undefined {
    const { lone, hasStrayNotation } = ends;
    // A derivative does away with a constant or two.
    const mayHold = lone.length === 0 || (goal.hasDerivative && lone.length <= 2 && !hasStrayNotation);
    const verdict = mayHold ? trial.verdict() : 'fails';
    if (verdict === 'holds') return holdsAsBound(argument, trial) ? argument : undefined;
    const inLimit = approximately(argument, trial, ends, this.sources.cues);
    if (inLimit || (verdict === 'unsure' && !trial.sketch.isCoarse)) return inLimit;
    const failed = attemptOf(argument, trial, ends, this.sources.cues, cost, verdict === 'unsure');
    if (failed) this.#attempts.push(failed);
    return undefined;
  }

  #ifRelevant(shown: Argument, trial: Trial): Found | undefined {
    if (!needsClaim(shown, this.#budget)) return undefined;
    const isLean = shown.uses.length === 1 && !shown.approach && this.#unaided.includes(shown.goal);
    if (isLean) this.#budget.renew();
    const lean = isLean ? shown : leanest(shown, this.#budget);
    const isKept = lean.uses.length === trial.question.uses.length;
    return isToThePoint(lean, this.#budget, isKept ? trial : undefined)
      ? { argument: lean, isCoarse: trial.sketch.isCoarse }
      : undefined;
  }
}

/** A claim gets less if no word promises a derivation, and so do running text and formulas in x and y alone. */
export function workFor({ equations }: Assertion, { cues, close }: Sources): number {
  const isPromised = cues.derives || close.some(({ tie }) => tie === 'cited');
  return (
    derivationLimits.work *
    (isPromised ? 1 : 0.6) *
    (cues.isDisplay ? 1 : 0.4) *
    (parametersIn(equations).size > 1 ? 1 : 0.15)
  );
}
