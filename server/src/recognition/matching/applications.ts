// Functions and operators, each with the other ways in which authors write it.

import { conditional, eventsOf, isProbabilityLetter, literal } from '../patterns/slots';
import {
  anything,
  applied,
  binders,
  compound,
  isApplied,
  isCalled,
  isSymmetric,
  letterIn,
  member,
  nameShape,
  one,
  stemOf,
  unwritten,
  type Shape,
} from '../shapes/shape';
import { stepsOfFamily } from './families';
import { goal, type Goal, type Setting, type Step } from './goal';

const calledLetters: Readonly<Record<string, RegExp>> = {
  expectation: /^E$/,
  variance: /^(?:V|Var)$/i,
  covariance: /^Cov$/i,
};

/** A part of a formula as the operator of that name, if it can be taken so. */
function seenAs(name: string, target: Shape): Shape | undefined {
  const { args } = target;
  if (isApplied(target, name)) return target;
  if (isApplied(target, member) && Object.hasOwn(calledLetters, name))
    return calledLetters[name]!.test(letterIn(args[0]!.name)) && isCalled(target)
      ? applied(name, ...args.slice(target.value))
      : undefined;
  if (name === 'grad')
    return isApplied(target, 'derivative') && args[2]!.key === one.key ? applied(name, args[0]!) : undefined;
  if (name === 'derivative') return isApplied(target, 'grad') ? applied(name, args[0]!, unwritten, one) : undefined;
  if (name !== 'laplacian') return undefined;
  const [, operand] = /^\\Delta ?(.+)/.exec(stemOf(target).name) ?? [];
  if (operand && target.op === 'name') return applied(name, nameShape(operand));
  return operand && isApplied(target, member)
    ? applied(name, compound('apply', member, args.with(0, nameShape(operand)), target.value))
    : undefined;
}

/** A quick test of a factor's base against that of a pattern. */
export function mayStandFor(target: Shape, pattern: Shape, maySlip: boolean): boolean {
  if (pattern.op === 'variable') return true;
  if (pattern.variables === 0) return target.key === pattern.key;
  if (pattern.op !== 'apply') return target.op === pattern.op;
  if (pattern.name === member || pattern.name === literal) return target.op === 'apply' || target.op === 'name';
  return pattern.name === conditional
    ? isApplied(target, member)
    : maySlip || seenAs(pattern.name, target) !== undefined;
}

function pairwise(patterns: readonly Shape[], targets: readonly Shape[]): Goal[] {
  return patterns.map((pattern, at) => goal(pattern, targets[at]!));
}

function isSameWord(a: string, b: string): boolean {
  const [first, second] = [letterIn(a), letterIn(b)];
  return first === second || (first.length > 2 && first[0] !== '\\' && first.toLowerCase() === second.toLowerCase());
}

export function* stepsOfApplication(pattern: Shape, given: Shape, setting: Setting): Generator<Step> {
  const { name } = pattern;
  const { algebra, maySlip } = setting;
  const args = pattern.args.at(-1) === anything ? pattern.args.slice(0, -1) : pattern.args;
  if (name === member && args[0]!.op === 'variable') return yield* stepsOfFamily(pattern, given, setting);
  if (name === literal) {
    if (given.op === 'name' && isSameWord(args[0]!.name, given.name)) yield {};
    return;
  }
  if (name === conditional) {
    if (!isCalled(given)) return;
    const letter = stemOf(given).name;
    if (args[0] !== anything && !isSameWord(args[0]!.name, letter)) return;
    const cost = args[0] !== anything || isProbabilityLetter(letter) ? 0 : 0.75;
    return yield {
      goals: pairwise(
        args.slice(1),
        eventsOf(given).map((events) => algebra.product(events)),
      ),
      cost,
    };
  }
  const opposite = name === 'cross' ? algebra.scaled(given, -1) : given;
  if (opposite !== given && isApplied(opposite, name)) yield { goals: pairwise(args, opposite.args.toReversed()) };
  const target = seenAs(name, given);
  if (target && binders.has(name)) yield stepOfBinder(args, target.args);
  else if (target && name === 'cases') yield* stepsOfCases(args, target.args);
  else if (target && name === 'derivative') {
    const [body, variable, order] = pairwise(args, target.args) as [Goal, Goal, Goal];
    const waits = variable.target.key === unwritten.key ? 'unwritten' : undefined;
    yield {
      goals: [
        order,
        body,
        ...(variable.pattern.key === unwritten.key ? [] : [goal(variable.pattern, variable.target, waits)]),
      ],
    };
  } else if (target?.args.length === args.length) {
    yield { goals: pairwise(args, target.args) };
    if (isSymmetric(name) || /^(?:max|min|covariance|\\cup|\\cap)$/.test(name))
      yield { goals: pairwise(args, target.args.toReversed()) };
    if (name === 'abs' || name === 'cos') yield { goals: [goal(args[0]!, algebra.scaled(target.args[0]!, -1))] };
  } else if (maySlip && args.length === 1) {
    const isOtherFunction = given.op === 'apply' && given.args.length === 1;
    if (isOtherFunction) yield { goals: pairwise(args, given.args), isSlip: true };
    if (/^(?:transpose|\^\{\*\})$/.test(name)) yield { goals: [goal(args[0]!, given)], isSlip: true };
  }
}

function isWritten({ pattern, target }: Goal): boolean {
  return pattern.key !== unwritten.key && target.key !== unwritten.key;
}

function stepOfBinder(args: readonly Shape[], own: readonly Shape[]): Step {
  const [body, variable, ...range] = pairwise(args, own) as [Goal, Goal, ...Goal[]];
  return {
    goals: [
      ...[variable].filter(isWritten),
      body,
      ...range.filter(isWritten).map(({ pattern, target }) => goal(pattern, target, 'range')),
    ],
  };
}

/** Two cases may stand in either order, and "otherwise" is whatever the other has left. */
function* stepsOfCases(rows: readonly Shape[], own: readonly Shape[]): Generator<Step> {
  if (rows.length !== own.length) return;
  for (const order of [own, own.toReversed()]) {
    const goals = rows.flatMap((row, at) => pairwise(row.args, order[at]!.args)).filter(isWritten);
    if (goals.length > rows.length) yield { goals };
  }
}
