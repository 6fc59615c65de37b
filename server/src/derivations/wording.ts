import { listInWords } from '../claims/steps/overlooked';
import { habitsOf } from '../evaluate/sketch/habits';
import { printLatex } from '../formula/print';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { premisesOf, statedPremisesOf, type Argument } from './argument';
import type { Neighbourhood } from './neighbourhood';
import { offset } from './variants';

/** The formulas that an argument rests on, in reading order. */
export function placesOf(argument: Argument, around: Neighbourhood): Occurrence[] {
  const own = around.inForce.occurrence;
  const places = [...new Set(statedPremisesOf(argument).map(({ equation }) => around.placeOf(equation.formula!)))];
  const rank = (place: Occurrence): number => (place.document === own.document ? offsetOf(place) : -1);
  return places.sort((a, b) => rank(a) - rank(b));
}

/** What an argument takes for granted beyond its premises: "with q^* for q and for small h". */
export function takenInWords(argument: Argument, namesMove = true): string {
  const { approach } = argument;
  const equations = premisesOf(argument).map(({ equation }) => equation);
  const namings = equations
    .filter(({ move }) => move === 'naming')
    .map(({ left, right }) => {
      const [plain, marked] = [printLatex(left), printLatex(right)].sort((a, b) => a.length - b.length);
      return `${marked} for ${plain}`;
    });
  const near = equations.find((equation) => habitsOf(equation).stems.has(offset.name));
  const clauses = [
    namings.length > 0 && `with ${listInWords(namings)}`,
    namesMove && equations.some(({ move }) => move === 'optimum') && 'with the derivative set to zero',
    namesMove && equations.some(({ move }) => move === 'rest') && 'in the steady state',
    near && `as ${printLatex(near.left)} tends to ${printLatex(near.right.first)}`,
    approach &&
      !near &&
      `for ${approach.grows ? 'large' : 'small'} ${listInWords(approach.stems.map((stem) => stem.replace(/_+$/, '')))}`,
  ];
  return clauses.filter(Boolean).join(', ');
}
