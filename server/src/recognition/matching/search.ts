import { isIdentity, type Pattern } from '../patterns/pattern';
import { powersOf } from '../shapes/algebra';
import type { Reader } from '../shapes/reader';
import { anything, isApplied, member, partsOf, unwritten, type Shape } from '../shapes/shape';
import { haveSameValue } from '../shapes/value';
import { stepsOfApplication } from './applications';
import { filled } from './families';
import type { Goal, Setting, Step } from './goal';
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

export interface Work {
  left: number;
}

const costOfRange = 1.5;

/** What is surest to fail, or has the fewest ways to go on, comes first. */
function priorityOf({ pattern, waits }: Goal): number {
  if (pattern.variables === 0) return waits === 'range' || waits === 'unwritten' ? 20 : 0;
  if (waits) return waits === 'values' ? 23 : waits === 'range' ? 21 : 22;
  if (pattern.op === 'variable') return 1;
  const open = (pattern.op === 'sum' ? pattern.args : powersOf(pattern)).filter(({ variables }) => variables !== 0);
  if (pattern.op === 'sum') return open.length === 1 ? 2 : 8;
  const rank = Math.min(...open.map(rankOf));
  if (pattern.op === 'apply' && rank > 0) return pattern.args.slice(1).some(({ variables }) => variables !== 0) ? 9 : 3;
  return open.length === 1 && rank !== 4 && rank !== 3 ? 2 : 5 + rank + (rank > 2 ? 2 : 0);
}

/** Whether two shapes have nearly the same leaves, as they do after one slip. */
function areNear(a: Shape, b: Shape): boolean {
  const leavesOf = (shape: Shape): string[] => partsOf(shape).flatMap(({ op, key }) => (op === 'name' ? key : []));
  const [left, right] = [leavesOf(a), leavesOf(b)];
  const lone = left.filter((key) => !right.includes(key) || !right.splice(right.indexOf(key), 1));
  return lone.length + right.length <= 4;
}

/** Finds what can stand for the variables of a pattern, by trying each way to match each of its parts. */
export class Search {
  constructor(
    private readonly pattern: Pattern,
    private readonly reader: Reader,
    private readonly work: Work,
    /** The highest cost that is of interest. It may be lowered as solutions are found. */
    public allowance: number,
    private readonly allowsSlip: boolean,
    private readonly found: (solution: Solution) => void,
  ) {}

  from(step: Step): void {
    this.#take(step, [], {
      values: this.pattern.slots.map(() => undefined),
      cost: 0,
      hasSlip: false,
      hasOtherRange: false,
    });
  }

  substituted(shape: Shape, variable: Shape, value: Shape): Shape {
    const { algebra } = this.reader;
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

  #take({ goals = [], binds, cost = 0, isSlip = false }: Step, others: readonly Goal[], state: Solution): void {
    if (--this.work.left < 0) return;
    let { values } = state;
    let all = [...goals, ...others];
    cost += state.cost + (binds ? strainOf(binds[1], this.pattern.slots[binds[0].value]!, this.reader) : 0);
    if (cost > this.allowance) return;
    if (binds) {
      const [variable, value] = binds;
      values = values.with(variable.value, value);
      all = all.map((each) =>
        each.pattern.variables & variable.variables
          ? { pattern: this.substituted(each.pattern, variable, value), target: each.target, waits: each.waits }
          : each,
      );
    }
    this.#solve(all, { values, cost, hasSlip: state.hasSlip || isSlip, hasOtherRange: state.hasOtherRange });
  }

  #solve(goals: readonly Goal[], state: Solution): void {
    if (goals.length === 0) return this.found(state);
    const priorities = goals.map(priorityOf);
    const at = priorities.indexOf(Math.min(...priorities));
    const [current, others] = [goals[at]!, goals.toSpliced(at, 1)];
    const { pattern, target, waits } = current;
    const maySlip = this.allowsSlip && !state.hasSlip;
    const isMet =
      pattern.variables === 0 &&
      (waits === 'unwritten' ||
        (isIdentity(this.pattern) ? pattern.key === target.key : haveSameValue(pattern, target)));
    if (isMet || pattern === anything) return this.#solve(others, state);
    if (waits === 'unwritten')
      return this.#take(pattern.op === 'variable' ? { binds: [pattern, unwritten] } : {}, others, state);
    if (waits === 'range') {
      if (pattern.variables !== 0) this.#solve([{ pattern, target }, ...others], state);
      return this.#take({ cost: costOfRange }, others, { ...state, hasOtherRange: true });
    }
    if (pattern.variables === 0)
      return maySlip && areNear(pattern, target) ? this.#take({ isSlip: true }, others, state) : undefined;
    if (waits) return;
    for (const step of this.#stepsOf(current, { algebra: this.reader.algebra, slots: this.pattern.slots, maySlip })) {
      if (this.work.left < 0) return;
      this.#take(step, others, state);
    }
    // Where the forms differ, the other parts may say what its variables are.
    const elsewhere = others.reduce((bits, other) => bits | (other.waits ? 0 : other.pattern.variables), 0);
    if (pattern.op !== 'variable' && (pattern.variables & ~(elsewhere & ~anything.variables)) === 0)
      this.#take({ goals: [{ ...current, waits: 'values' }], cost: 0.25 }, others, state);
  }

  #stepsOf({ pattern, target }: Goal, setting: Setting): Iterable<Step> {
    if (pattern.op === 'variable')
      return [{ binds: [pattern, target] }, ...(setting.maySlip ? slipsOfVariable(pattern, target, setting) : [])];
    if (pattern.op === 'sum') return stepsOfSum(pattern, target, setting);
    return (pattern.op === 'product' ? stepsOfProduct : stepsOfApplication)(pattern, target, setting);
  }
}
