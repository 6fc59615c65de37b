import { attempt, type Budget } from '../evaluate/budget';
import { asDerivative, habitsOf } from '../evaluate/sketch/habits';
import { nameIn, stemsIn } from '../evaluate/sketch/names';
import { Trial } from '../evaluate/sketch/trial';
import { zero } from '../evaluate/term';
import { added, multiplied, numeral } from '../formula/build';
import { isUsually } from '../formula/letters/conventions';
import { contains, isOp, maskOf, type Node } from '../formula/tree';
import { moveOf, withUses, type Argument, type Premise } from './argument';
import { areAlike, givesNumber, headOf, isBound, parametersIn, stemOfHead, type Equation } from './equation';
import { profileOf } from './profile';
import { isShown } from './showing';

// Which premises an argument that holds really rests on.

/** A solution is no solution of an equation that holds without it. */
export function needsClaim(argument: Argument, budget: Budget): boolean {
  if (argument.goal === argument.claim) return true;
  const others = withUses(
    argument,
    argument.uses.filter(({ equation }) => equation !== argument.claim),
  );
  return !isShown(others, new Trial(others, budget));
}

/** The same argument without the premises that it can do without. */
export function leanest(argument: Argument, budget: Budget): Argument {
  budget.renew();
  return argument.uses.toReversed().reduce((kept, use) => {
    const fewer = withUses(
      kept,
      kept.uses.filter((other) => other !== use),
    );
    return use.equation !== argument.claim &&
      attempt(
        () => isShown(fewer, new Trial(fewer, budget)),
        () => false,
      )
      ? fewer
      : kept;
  }, argument);
}

/** Each premise is put in, and it is no accident of the sketch that the claim then holds. */
export function isToThePoint(argument: Argument, budget: Budget, trial = new Trial(argument, budget)): boolean {
  return (
    argument.uses.every(({ equation, pivot }) => !pivot || trial.sketch.used.has(equation)) &&
    ![restsOnOneCase, cancelsOperator, comparesSigns].some((isAccident) => isAccident(argument)) &&
    !hasVoidSlope(argument, trial) &&
    turnsOnValues(argument, budget)
  );
}

/** A number from an earlier sentence stands for an index that both sides of the claim have. */
function restsOnOneCase({ claim: { left, right }, uses }: Argument): boolean {
  return uses.some(
    ({ equation, tie }) =>
      tie !== 'beside' &&
      tie !== 'cited' &&
      givesNumber(equation) &&
      [left, right].every((side) => stemsIn(side).includes(stemOfHead(equation)!)) &&
      isUsually(stemOfHead(equation)!, 'index'),
  );
}

/** The one premise has a name that the claim lacks, and only a number could have been divided out. */
function cancelsOperator({ claim, goal, uses }: Argument): boolean {
  const [use] = uses;
  if (!use || uses.length > 1 || goal !== claim || (use.pivot && use.pivot === headOf(use.equation))) return false;
  const { stems, hasOperators } = habitsOf(use.equation);
  return hasOperators && [...stems].some((stem) => !habitsOf(claim).stems.has(stem));
}

/** Most sample points are positive, so two signs agree at them whatever the premises say. */
function comparesSigns(argument: Argument): boolean {
  const { left, right } = argument.claim;
  return [left, right].some((side) => isOp(side, 'function', 'sign')) && moveOf(argument) !== 'restating';
}

/** A premise that makes a quantity constant does away with every equation for its derivatives. */
function hasVoidSlope({ claim, uses }: Argument, trial: Trial): boolean {
  const isVoid = (node: Node): boolean => {
    const body = asDerivative(node)?.body;
    const slope = body && stemsIn(body).length > 0 ? trial.sketch.root.known.get(node) : undefined;
    const point = slope && trial.pointAt(0);
    const estimate = point && trial.estimateAt(point, slope.re);
    return estimate !== undefined && slope?.im === zero && Math.abs(estimate.value) <= 30 * estimate.error;
  };
  return (
    habitsOf(claim).derivatives.length > 0 &&
    uses.every(({ equation }) => !equation.move && !givesNumber(equation)) &&
    [claim.left, claim.right].some((side) => side.op === 'add' && contains(side, isVoid)) &&
    parametersIn([claim]).size > 1
  );
}

/** Without these, a value that is put in is a number like any other, and the claim would hold without it if it held for any. */
const selective = maskOf('function', 'root', 'plusMinus', 'index', 'cases');

/** Whether it shows without evaluating. The argument has no premise to spare. */
function plainlyTurnsOnValues({ claim, goal, uses, approach }: Argument): boolean {
  if (goal !== claim || approach || uses.some(({ equation, pivot }) => !pivot || isBound(equation))) return false;
  if (uses.length === 1 && areAlike(uses[0]!.equation, claim)) return true;
  const isAlgebraic = (each: Equation): boolean =>
    !profileOf(each).hasBinder && ((each.left.mask | each.right.mask) & selective) === 0;
  if (isAlgebraic(claim) && uses.every(({ equation }) => equation.formula && isAlgebraic(equation))) return true;
  // One premise gives a value to the very name that the claim is about.
  const subject = profileOf(claim).stemOfHead;
  const [giver, another] = uses.filter(({ equation }) => subject !== undefined && profileOf(equation).has(subject));
  return (
    giver?.equation.formula !== undefined &&
    !another &&
    giver.pivot === giver.equation.left &&
    nameIn(giver.pivot)?.stem === subject &&
    headOf(claim) === claim.left &&
    claim.right.name !== '0' &&
    !stemsIn(claim.right).includes(subject!)
  );
}

/** It would no longer be shown if its premises gave other values. One that holds whatever they say does not come from them. */
function turnsOnValues(argument: Argument, budget: Budget): boolean {
  if (isBound(argument.claim) || plainlyTurnsOnValues(argument)) return true;
  const uses = argument.uses.map((use, at) =>
    use.equation.formula && !isBound(use.equation) ? { ...use, equation: spoiled(use, at) } : use,
  );
  const other = withUses(argument, uses);
  return !attempt(
    () => isShown(other, new Trial(other, budget)),
    () => false,
  );
}

/** The premise with `a v + b v^2 + c` for its value `v`, since a claim may well be blind to a factor or to a constant. */
function spoiled({ equation, pivot }: Premise, salt: number): Equation {
  const side = pivot && contains(equation.right, (node) => node === pivot) ? 'left' : 'right';
  const value = equation[side];
  const terms = [multiplied(numeral(1.25 + salt), value), multiplied(numeral(0.125), value, value), numeral(0.375)];
  return side === 'left' ? { ...equation, left: added(...terms) } : { ...equation, right: added(...terms) };
}
