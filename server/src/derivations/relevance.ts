import { attempt, type Budget } from '../evaluate/budget';
import { asDerivative } from '../evaluate/sketch/habits';
import { stemsIn } from '../evaluate/sketch/names';
import { Trial } from '../evaluate/sketch/trial';
import { zero } from '../evaluate/term';
import { isUsually } from '../formula/letters/conventions';
import { contains, type Node } from '../formula/tree';
import type { Argument, Premise } from './argument';
import { givesNumber, parametersIn, stemOfHead } from './equation';
import { isShown } from './showing';

// Which premises an argument that holds really rests on.

/** A solution is no solution of an equation that holds without it. */
export function needsClaim(argument: Argument, budget: Budget): boolean {
  const others = { ...argument, uses: argument.uses.filter(({ equation }) => equation !== argument.claim) };
  return argument.goal === argument.claim || !isShown(others, new Trial(others, budget));
}

/** The same argument without the premises that it can do without. */
export function leanest(argument: Argument, budget: Budget): Argument {
  budget.renew();
  return argument.uses.toReversed().reduce((kept, use) => {
    const fewer = { ...kept, uses: kept.uses.filter((other) => other !== use) };
    return use.equation !== argument.claim &&
      attempt(
        () => isShown(fewer, new Trial(fewer, budget)),
        () => false,
      )
      ? fewer
      : kept;
  }, argument);
}

/** Each premise is put in, and no number from an earlier sentence stands for an index that both sides of the claim have. */
export function isToThePoint(argument: Argument, budget: Budget): boolean {
  const { sketch } = new Trial(argument, budget);
  const { left, right } = argument.claim;
  const isOneCase = ({ equation, tie }: Premise): boolean =>
    tie !== 'beside' &&
    tie !== 'cited' &&
    givesNumber(equation) &&
    [left, right].every((side) => stemsIn(side).includes(stemOfHead(equation)!)) &&
    isUsually(stemOfHead(equation)!, 'index');
  // A premise that makes a quantity constant does away with every equation for its derivatives.
  const isVoid = (node: Node): boolean =>
    asDerivative(node) !== undefined &&
    stemsIn(asDerivative(node)!.body).length > 0 &&
    sketch.root.known.get(node)?.re === zero;
  const hasVoidSlope =
    argument.uses.every(({ equation }) => !equation.move && !givesNumber(equation)) &&
    [left, right].some((side) => side.op === 'add' && contains(side, isVoid)) &&
    parametersIn([argument.claim]).size > 1;
  return (
    !hasVoidSlope && argument.uses.every((use) => !isOneCase(use) && (!use.pivot || sketch.used.has(use.equation)))
  );
}
