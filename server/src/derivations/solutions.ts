import { averageIn, spreadIn } from '../evaluate/sketch/averages';
import { habitsOf } from '../evaluate/sketch/habits';
import { nameIn } from '../evaluate/sketch/names';
import { Usage } from '../evaluate/sketch/usage';
import type { Node } from '../formula/tree';
import type { Premise } from './argument';
import { headOf, isBound, isHead, namesOf, type Equation } from './equation';
import { costOfNaming, hasBoth, type Kinship } from './kinship';
import { piecesIn } from './pivots';
import { profileOf } from './profile';
import type { Candidate, Sources } from './sources';
import type { Stock } from './stock';

/** A claim as the solution of an equation. */
export interface Solution {
  readonly goal: Candidate;
  readonly uses: readonly Premise[];
  readonly cost: number;
}

/** The ways to put a claim into an equation that cannot simply be solved for its symbol. */
export function solutionsFor(claim: Equation, { close }: Sources, kinship: Kinship, stock: Stock): Solution[] {
  const head = headOf(claim);
  const solutions: Solution[] = [];
  for (const pivot of head ? [head] : piecesIn(claim, new Usage([claim]))) {
    const stem = nameIn(pivot)?.stem;
    if (!stem || !profileOf(claim).hasOnce(stem) || averageIn(pivot) || spreadIn(pivot)) continue;
    const own: Premise = { equation: claim, tie: 'beside', pivot };
    for (const unknown of head ? [pivot, ...kinship.kinOf(stem), ...citedUnknowns(pivot, close)] : [pivot]) {
      const sought = nameIn(unknown)!.stem;
      const isPosed = ({ equation, profile, tie }: Candidate): boolean => {
        if (tie === 'fellow' || isBound(equation) || (unknown !== pivot && hasBoth(equation, stem, sought)))
          return false;
        if (!head) return !equation.move && differentiates(equation, sought) && !differentiates(claim, sought);
        const isImplicit =
          profile.has(sought) &&
          !profile.hasOnce(sought) &&
          (equation.move !== undefined || !isHead(equation.left) || profile.stemOfHead === sought);
        return isImplicit || differentiates(equation, sought);
      };
      for (const goal of stock.candidates(sought).filter(isPosed)) {
        const uses = unknown === pivot ? [own] : [own, kinship.naming(unknown, pivot)];
        solutions.push({ goal, uses, cost: goal.cost + (unknown === pivot ? 0 : costOfNaming / 2) });
      }
    }
  }
  return solutions;
}

/** A solution may go by another letter than the unknown of the equation that it cites. */
function citedUnknowns(solved: Node, close: readonly Candidate[]): Node[] {
  const { stem, args } = nameIn(solved)!;
  if (args.length === 0) return [];
  const cited = close.flatMap(({ equation, profile, tie }) =>
    tie === 'cited' && !profile.has(stem)
      ? namesOf(equation).filter(([other]) => isUnknownOf(equation, other, solved))
      : [],
  );
  return [...new Map(cited).values()];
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
