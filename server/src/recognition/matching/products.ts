import { recognitionLimits } from '../../settings/limits/recognition';
import { baseOf, coefficientOf, exponentOf, powersOf, type Algebra } from '../shapes/algebra';
import {
  applied,
  areClose,
  isApplied,
  isSymbol,
  lengthOf,
  letterIn,
  stemOf,
  member,
  minusOne,
  numberShape,
  one,
  raised,
  type Shape,
} from '../shapes/shape';
import { mayStandFor } from './applications';
import { goal, splits, type Setting, type Step } from './goal';
import { asMultiples } from './sums';

/** A variable to a known power, for which any factors may stand. */
export function isLoose(power: Shape): boolean {
  return baseOf(power).op === 'variable' && exponentOf(power).variables === 0;
}

/** The less a factor could be matched with, the sooner it is. */
export function rankOf(power: Shape): number {
  const base = baseOf(power);
  if (isLoose(power)) return 6;
  if (base.op === 'apply') return base.name === member && base.args[0]!.op === 'variable' ? 4 : 0;
  return base.op === 'name' ? 1 : base.op === 'sum' ? 2 : base.op === 'variable' ? 3 : 5;
}

function without(algebra: Algebra, target: Shape, known: Shape): Shape {
  const base = baseOf(known);
  const exponent = exponentOf(known);
  const powers = powersOf(target);
  const exactly = powers.findIndex(({ key }) => key === known.key);
  if (exactly >= 0) return algebra.of(coefficientOf(target), powers.toSpliced(exactly, 1));
  const opposite =
    base.op === 'sum' && Number.isInteger(exponent.value) && exponent.op === 'number' && algebra.scaled(base, -1);
  if (
    opposite &&
    !powers.some((power) => baseOf(power).key === base.key) &&
    powers.some((power) => baseOf(power).key === opposite.key)
  )
    return algebra.scaled(without(algebra, target, raised(opposite, exponent)), (-1) ** exponent.value);
  const at = powers.findIndex((power) => baseOf(power).key === base.key);
  const left = raised(base, algebra.difference(at < 0 ? numberShape(0) : exponentOf(powers[at]!), exponent));
  return algebra.of(coefficientOf(target), at < 0 ? [...powers, left] : powers.with(at, left));
}

/** There are few, and `sort` takes long to start. */
function insertByRank(powers: Shape[], power: Shape): void {
  let at = powers.length;
  for (; at > 0 && rankOf(powers[at - 1]!) > rankOf(power); at--) powers[at] = powers[at - 1]!;
  powers[at] = power;
}

export function* stepsOfProduct(pattern: Shape, given: Shape, setting: Setting): Generator<Step> {
  const { algebra } = setting;
  const open: Shape[] = [];
  let target = given;
  for (const power of pattern.args) {
    if (power.variables === 0) target = without(algebra, target, power);
    else insertByRank(open, power);
  }
  target = algebra.scaled(target, 1 / pattern.value);
  const first = open[0]!;
  const others = open.slice(1);
  if (others.length === 0 && exponentOf(first).key === one.key) {
    yield { goals: [goal(baseOf(first), target)] };
    if (baseOf(first).op === 'variable' && !setting.maySlip) return;
  }
  const rest = algebra.of(1, others);
  yield* isLoose(first) ? sharedOut(first, rest, target, setting) : againstEachFactor(first, rest, target, setting);
}

/** A stray coefficient or exponent is no part of what stands for a variable. */
export function slipsOfVariable(variable: Shape, target: Shape, { algebra }: Setting): Step[] {
  if (target.op !== 'product') return [];
  const plain =
    target.value !== 1 ? algebra.of(1, target.args) : target.args.length === 1 ? baseOf(target.args[0]!) : undefined;
  return plain ? [{ binds: [variable, plain], isSlip: true }] : [];
}

function* sharedOut(first: Shape, rest: Shape, target: Shape, { algebra, slots, maySlip }: Setting): Generator<Step> {
  const variable = baseOf(first);
  const exponent = exponentOf(first);
  const reciprocal = algebra.power(exponent, minusOne);
  const root = (value: Shape): Shape => algebra.power(value, reciprocal);
  const powers = powersOf(target);
  const coefficient = coefficientOf(target);
  const isLast = rest.variables === 0;
  if (isLast && exponent.key !== one.key && (coefficient > 0 || Math.abs(exponent.value) === 1))
    yield { binds: [variable, root(target)] };
  if ((isLast && !maySlip) || powers.length > recognitionLimits.shared) return;
  const { symbol, letter } = slots[variable.value]!;
  // Its usual letter is tried first, so that a good match is found early and spares the search for poor ones.
  const usual = powers.find(
    (power) => exponentOf(power).key === exponent.key && letterIn(stemOf(baseOf(power)).name) === letter,
  );
  if (usual)
    yield {
      binds: [variable, baseOf(usual)],
      goals: [
        goal(
          rest,
          algebra.of(
            coefficient,
            powers.filter((power) => power !== usual),
          ),
        ),
      ],
    };
  const isAlike = (power: Shape): boolean => coefficientOf(exponentOf(power)) * coefficientOf(exponent) > 0;
  for (const [at, power] of maySlip ? powers.entries() : [])
    if (
      exponentOf(power).key !== exponent.key &&
      exponentOf(power).op === 'number' &&
      isSymbol(baseOf(power)) &&
      isAlike(power)
    )
      yield {
        binds: [variable, baseOf(power)],
        goals: [goal(rest, algebra.of(coefficient, powers.toSpliced(at, 1)))],
        isSlip: true,
      };

  if (symbol?.constant || letter === '') yield { binds: [variable, one], goals: [goal(rest, target)] };
  // The last of them takes what is left, so each may go without the largest share.
  for (let size = 0; size <= Math.min(powers.length, 4); size++) {
    for (const [taken, left] of splits(powers, size)) {
      if (size > 0 && !taken.some(isAlike)) continue;
      if (size > 0 && !(size === 1 && taken[0] === usual))
        yield { binds: [variable, root(algebra.of(1, taken))], goals: [goal(rest, algebra.of(coefficient, left))] };
      if (Math.abs(coefficient) !== 1 && size < 3)
        yield {
          binds: [variable, root(algebra.of(Math.abs(coefficient), taken))],
          goals: [goal(rest, algebra.of(Math.sign(coefficient), left))],
        };
    }
  }
}

function* againstEachFactor(first: Shape, rest: Shape, target: Shape, setting: Setting): Generator<Step> {
  const { algebra, maySlip } = setting;
  const base = baseOf(first);
  const exponent = exponentOf(first);
  const powers = powersOf(target);
  const coefficient = coefficientOf(target);
  for (let at = 0; at < powers.length; at++) {
    const power = powers[at]!;
    const own = baseOf(power);
    const ownExponent = exponentOf(power);
    if (!mayStandFor(own, base, maySlip)) continue;
    if (
      !maySlip &&
      exponent.op === 'number' &&
      !(ownExponent.op === 'number' && areClose(exponent.value, ownExponent.value))
    )
      continue;
    const left = algebra.of(coefficient, powers.toSpliced(at, 1));
    const against = (matched: Shape, others: Shape): Step => ({
      goals: [goal(exponent, ownExponent), goal(base, matched), goal(rest, others)],
    });
    const isWhole = ownExponent.op === 'number' && Number.isInteger(ownExponent.value);
    const isLone =
      rest.key === one.key && left.key === one.key && exponent.key === one.key && ownExponent.key === one.key;
    if (!isLone) yield against(own, left);
    if (isWhole && own.op === 'sum')
      yield against(algebra.scaled(own, -1), algebra.scaled(left, (-1) ** ownExponent.value));
    if (isWhole && isApplied(own, 'cross'))
      yield against(applied('cross', ...own.args.toReversed()), algebra.scaled(left, (-1) ** ownExponent.value));
    if (isWhole && isApplied(own, 'log'))
      yield against(
        applied('log', algebra.power(own.args[0]!, minusOne)),
        algebra.scaled(left, (-1) ** ownExponent.value),
      );
    if (base.op === 'variable' && ownExponent.op !== 'number') {
      // The power of a product has fallen apart, and that of a quotient has both signs.
      const opposite = algebra.scaled(ownExponent, -1);
      const signOf = (each: Shape): number =>
        exponentOf(each).key === ownExponent.key ? 1 : exponentOf(each).key === opposite.key ? -1 : 0;
      const alike = powers.filter(signOf).map((each) => raised(baseOf(each), numberShape(signOf(each))));
      if (alike.length > 1)
        yield against(
          algebra.of(1, alike),
          algebra.of(
            coefficient,
            powers.filter((each) => !signOf(each)),
          ),
        );
    }
    for (const [[factor, sum], [ownFactor, ownSum]] of base.op === 'sum' ? asMultiples(algebra, base, own) : []) {
      if ((factor.key === one.key && ownFactor.key === one.key) || (!isWhole && coefficientOf(ownFactor) < 0)) continue;
      const others = algebra.product([left, algebra.power(ownFactor, ownExponent)]);
      yield {
        goals: [
          goal(exponent, ownExponent),
          goal(sum, ownSum),
          goal(algebra.product([rest, algebra.power(factor, exponent)]), others),
        ],
        cost: 0.25,
      };
    }
    // A factor may stand on either side of the sign of a sum or an integral.
    if (
      own.name === base.name &&
      /^(?:\\sum|\\int|expectation)$/.test(base.name) &&
      exponent.key === one.key &&
      ownExponent.key === one.key
    ) {
      const within = (outer: Shape, { name, args }: Shape): Shape =>
        applied(name, ...args.with(0, algebra.product([outer, args[0]!])));
      if (rest.key !== one.key || left.key !== one.key)
        yield { goals: [goal(within(rest, base), within(left, own))], cost: 0.25 };
    }
  }
  if (maySlip && lengthOf(first) < 40) yield { goals: [goal(rest, target)], isSlip: true };
}
