import { lacksHeads } from '../patterns/heads';
import { isIdentity, type Pattern } from '../patterns/pattern';
import { worthOfLetter } from '../patterns/profile';
import { hasUsualLetter } from '../patterns/slots';
import type { ReadPiece } from '../pieces';
import { anything, isApplied, member, unwritten, type Shape } from '../shapes/shape';
import { haveSameValue } from '../shapes/value';
import { stepsOfApplication } from './applications';
import { filled } from './families';
import { costOfOverlaps } from './fit';
import { goal, type Goal, type Setting, type Step } from './goal';
import { hasLetter } from './letters';
import { rankOf, slipsOfVariable, stepsOfProduct } from './products';
import { strainOf } from './strain';
import { stepsOfSum } from './sums';

/** What stands for each variable of a pattern. One that only stood among indices may have nothing. */
export type Values = readonly (Shape | undefined)[];

export interface Solution {
  readonly values: Values;
  readonly cost: number;
  /** A disagreement was passed over. */
  readonly hasSlip: boolean;
  /** A sum or an integral has other bounds than the entry's. */
  readonly hasOtherRange: boolean;
}

interface State extends Solution {
  /** The worth of the usual letters that its variables have gone without. */
  readonly forgone: number;
}

/** What a solution must meet to be of interest. */
export interface Bounds {
  readonly allowsSlip: boolean;
  readonly mostCost: number;
  /** The most that its cost and the letters that it goes without may come to. */
  readonly mostLoss: number;
  /** The loss of the best so far, with that for its slip. */
  lossToBeat: number;
}

/** A match with a disagreement is taken only if one without is far-fetched. */
export const costOfSlip = 2;

export interface Work {
  left: number;
}

const costOfRange = 1.5;
const rounding = 1e-9;

/** What is surest to fail, or has the fewest ways to go on, comes first. */
function priorityOf({ pattern, waits }: Goal): number {
  if (pattern.variables === 0) return waits === 'range' || waits === 'unwritten' ? 20 : 0;
  if (waits) return waits === 'values' ? 23 : waits === 'range' ? 21 : 22;
  if (pattern.op === 'variable') return 1;
  const { op, args } = pattern;
  if (op === 'apply') {
    if (pattern.name !== member || args[0]!.op !== 'variable') return 2;
    return args.some(({ variables }, at) => at > 0 && variables !== 0) ? 9 : 3;
  }
  let open = 0;
  let rank = Infinity;
  for (let i = 0; i < args.length; i++) {
    if (args[i]!.variables === 0) continue;
    open++;
    if (op === 'product') rank = Math.min(rank, rankOf(args[i]!));
  }
  if (op === 'sum') return open === 1 ? 2 : 8;
  return open === 1 && rank !== 4 && rank !== 3 ? 2 : 5 + rank + (rank > 2 ? 2 : 0);
}

function mostUrgent(goals: readonly Goal[]): number {
  let first = 0;
  for (let at = 0, lowest = Infinity; at < goals.length && goals.length > 1; at++) {
    const priority = priorityOf(goals[at]!);
    if (priority >= lowest) continue;
    lowest = priority;
    first = at;
  }
  return first;
}

function namesIn({ op, key, args }: Shape, names: number[] = []): number[] {
  if (op === 'name') names.push(key);
  for (let i = 0; i < args.length; i++) namesIn(args[i]!, names);
  return names;
}

/** Whether two shapes have nearly the same leaves, as they do after one slip. */
function areNear(a: Shape, b: Shape): boolean {
  const left = namesIn(a);
  const right = namesIn(b);
  const lone = left.filter((key) => !right.includes(key) || !right.splice(right.indexOf(key), 1));
  return lone.length + right.length <= 4;
}

/** Finds what can stand for the variables of a pattern, by trying each way to match each of its parts. */
export class Search {
  readonly #plain: Setting;
  readonly #slipping: Setting;

  constructor(
    private readonly pattern: Pattern,
    private readonly piece: ReadPiece,
    private readonly work: Work,
    private readonly bounds: Bounds,
    private readonly found: (solution: Solution) => void,
  ) {
    const { algebra } = piece.reader;
    this.#plain = { algebra, slots: pattern.slots, maySlip: false };
    this.#slipping = { algebra, slots: pattern.slots, maySlip: true };
  }

  /** No further step could find a better solution. */
  get isOver(): boolean {
    return this.work.left < 0 || this.bounds.lossToBeat < rounding;
  }

  from(step: Step): void {
    const values = this.pattern.slots.map(() => undefined);
    this.#take(step, [], { values, cost: 0, hasSlip: false, hasOtherRange: false, forgone: 0 });
  }

  substituted(shape: Shape, variable: Shape, value: Shape): Shape {
    const { algebra } = this.piece.reader;
    const change = (part: Shape): Shape | undefined => {
      if (!(part.variables & variable.variables)) return part;
      if (part.op === 'variable') return value;
      if (!isApplied(part, member) || part.args[0]!.key !== variable.key) return undefined;
      return filled(
        algebra,
        value,
        part.args.slice(1).map((arg) => algebra.mapped(arg, change)),
      );
    };
    return algebra.mapped(shape, change);
  }

  #isWithinBounds(cost: number, forgone: number, hasSlip: boolean): boolean {
    const { mostCost, mostLoss, lossToBeat } = this.bounds;
    const loss = cost + forgone;
    return cost <= mostCost && loss <= mostLoss + rounding && loss + (hasSlip ? costOfSlip : 0) < lossToBeat - rounding;
  }

  #take({ goals, binds, cost = 0, isSlip = false }: Step, others: readonly Goal[], state: State): void {
    if (--this.work.left < 0) return;
    let { values, forgone } = state;
    const hasSlip = state.hasSlip || isSlip;
    cost += state.cost;
    if (binds) {
      const at = binds[0].value;
      const slot = this.pattern.slots[at]!;
      cost += strainOf(binds[1], slot, this.piece.reader);
      if (hasUsualLetter(slot) && this.piece.letters.has(slot.letter) && !hasLetter(binds[1], slot.letter))
        forgone += worthOfLetter(slot.letter);
      if (this.#isWithinBounds(cost, forgone, hasSlip)) cost += costOfOverlaps(this.pattern, values, at, binds[1]);
    }
    if (!this.#isWithinBounds(cost, forgone, hasSlip)) return;
    const all: Goal[] = [];
    for (let i = 0; goals && i < goals.length; i++) {
      const each = goals[i]!;
      if (!each.waits && lacksHeads(each.target, each.pattern, this.bounds.allowsSlip && !hasSlip)) return;
      all.push(each);
    }
    for (let i = 0; i < others.length; i++) all.push(others[i]!);
    if (binds) {
      const variable = binds[0];
      const bound = values.slice();
      bound[variable.value] = binds[1];
      values = bound;
      for (let i = 0; i < all.length; i++) {
        const { pattern, target, waits } = all[i]!;
        if (pattern.variables & variable.variables)
          all[i] = goal(this.substituted(pattern, variable, binds[1]), target, waits);
      }
    }
    this.#solve(all, { values, cost, hasSlip, hasOtherRange: state.hasOtherRange, forgone });
  }

  #solve(goals: readonly Goal[], state: State): void {
    if (goals.length === 0) return this.found(state);
    const at = mostUrgent(goals);
    const current = goals[at]!;
    const others: Goal[] = [];
    // The variables that the other goals may give values to.
    let elsewhere = 0;
    for (let i = 0; i < goals.length; i++) {
      if (i === at) continue;
      others.push(goals[i]!);
      if (!goals[i]!.waits) elsewhere |= goals[i]!.pattern.variables;
    }
    const { pattern, target, waits } = current;
    const maySlip = this.bounds.allowsSlip && !state.hasSlip;
    const isMet =
      pattern.variables === 0 &&
      (waits === 'unwritten' ||
        (isIdentity(this.pattern) ? pattern.key === target.key : haveSameValue(pattern, target)));
    if (isMet || pattern === anything) return this.#solve(others, state);
    if (waits === 'unwritten')
      return this.#take(pattern.op === 'variable' ? { binds: [pattern, unwritten] } : {}, others, state);
    if (waits === 'range') {
      if (pattern.variables !== 0) this.#solve([goal(pattern, target), ...others], state);
      return this.#take({ cost: costOfRange }, others, { ...state, hasOtherRange: true });
    }
    if (pattern.variables === 0)
      return maySlip && areNear(pattern, target) ? this.#take({ isSlip: true }, others, state) : undefined;
    if (waits) return;
    const setting = maySlip ? this.#slipping : this.#plain;
    if (pattern.op === 'variable') {
      this.#take({ binds: [pattern, target] }, others, state);
      if (maySlip) for (const step of slipsOfVariable(pattern, target, setting)) this.#take(step, others, state);
      return;
    }
    const stepsOf = pattern.op === 'sum' ? stepsOfSum : pattern.op === 'product' ? stepsOfProduct : stepsOfApplication;
    for (const step of stepsOf(pattern, target, setting)) {
      this.#take(step, others, state);
      if (this.isOver) return;
    }
    // Where the forms differ, the other parts may say what its variables are.
    if ((pattern.variables & ~(elsewhere & ~anything.variables)) === 0)
      this.#take({ goals: [goal(pattern, target, 'values')], cost: 0.25 }, others, state);
  }
}
