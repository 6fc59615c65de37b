import { averageIn, spreadIn } from '../evaluate/sketch/averages';
import { habitsOf } from '../evaluate/sketch/habits';
import { nameIn } from '../evaluate/sketch/names';
import { Usage } from '../evaluate/sketch/usage';
import type { Node } from '../formula/tree';
import type { Argument, Premise } from './argument';
import { headOf, isBound, isHead, namesOf, stemOfHead, type Equation } from './equation';
import { costOfNaming, hasBoth, type Kinship } from './kinship';
import type { Candidate } from './neighbourhood';
import { countIn, piecesIn } from './pivots';
import type { Sources } from './search';
import type { Stock } from './stock';

/** The arguments in which a claim is put into an equation that cannot simply be solved for its symbol. */
export function solutionsFor(
  claim: Equation,
  { close }: Sources,
  kinship: Kinship,
  stock: Stock,
): [Argument, number][] {
  const head = headOf(claim);
  const pivots = isBound(claim) ? [] : head ? [head] : piecesIn(claim, new Usage([claim]));
  return pivots.flatMap((pivot) => {
    const stem = nameIn(pivot)?.stem;
    if (!stem || countIn(claim, stem) > 1 || averageIn(pivot) || spreadIn(pivot)) return [];
    const own: Premise = { equation: claim, pivot, tie: 'beside' };
    // A solution may go by another letter than the unknown of the equation that it cites.
    const cited = close.flatMap(({ equation, tie }) =>
      tie === 'cited' && !habitsOf(equation).stems.has(stem)
        ? namesOf(equation).filter(([other]) => isUnknownOf(equation, other, pivot))
        : [],
    );
    return [pivot, ...(head ? [...kinship.kinOf(stem), ...new Map(cited).values()] : [])].flatMap((unknown) => {
      const sought = nameIn(unknown)!.stem;
      const isImplicit = (equation: Equation): boolean =>
        head !== undefined &&
        countIn(equation, sought) > 1 &&
        (equation.move !== undefined || !isHead(equation.left) || stemOfHead(equation) === sought);
      const isPosed = ({ equation, tie }: Candidate): boolean =>
        tie !== 'fellow' &&
        !isBound(equation) &&
        (unknown === pivot || !hasBoth(equation, stem, sought)) &&
        (head
          ? differentiates(equation, sought) || isImplicit(equation)
          : !equation.move && differentiates(equation, sought) && !differentiates(claim, sought));
      const uses = unknown === pivot ? [own] : [own, kinship.naming(unknown, pivot)];
      return stock
        .candidates(sought)
        .filter(isPosed)
        .map(({ equation, tie, cost }): [Argument, number] => [
          { claim, goal: equation, uses, tie },
          cost + (unknown === pivot ? 0 : costOfNaming / 2),
        ]);
    });
  });
}

/** Whether an equation differentiates a stem by the variable that a name is written with. */
function isUnknownOf(equation: Equation, stem: string, name: Node): boolean {
  const variables = nameIn(name)!.args.map((arg) => arg.name);
  return habitsOf(equation).derivatives.some(
    ({ stems, variable, isDirect }) => isDirect && stems[0] === stem && variables.includes(variable.name),
  );
}

function differentiates(equation: Equation, stem: string): boolean {
  const { derivatives, primed } = habitsOf(equation);
  return (
    primed.has(stem) ||
    derivatives.some(
      ({ stems, variable }) => stems.includes(stem) || (equation.move === 'optimum' && nameIn(variable)?.stem === stem),
    )
  );
}
