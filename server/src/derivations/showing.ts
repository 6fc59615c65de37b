import { isRemainder } from '../evaluate/expansions';
import { agreeInApproach, type Tendency } from '../evaluate/sketch/approach';
import { habitsOf } from '../evaluate/sketch/habits';
import type { LooseEnds } from '../evaluate/sketch/looseEnds';
import { nameIn, stemsIn } from '../evaluate/sketch/names';
import { Trial } from '../evaluate/sketch/trial';
import { added, numeral } from '../formula/build';
import { breadthFirst, containsAmong, maskOf, ungrouped, unsigned, type Node } from '../formula/tree';
import { premisesOf, type Argument } from './argument';
import type { Equation } from './equation';
import { isBound } from './equation';
import type { Cues } from './sources';
import { offset } from './variants';

// What counts as showing a claim: equality, agreement in a limit or to some digits, or a bound.

/** An inequality follows from one other and any equations, and an equation from no inequality. */
export function fitsSigns(argument: Argument): boolean {
  let bounds = 0;
  for (const { equation } of premisesOf(argument)) if (isBound(equation)) bounds++;
  return bounds === Number(isBound(argument.claim));
}

/** Where the two have one boundary: whether the claim also holds a little inside the premise. */
export function holdsAsBound(argument: Argument, { budget }: Trial): boolean {
  const { goal, uses } = argument;
  if (!isBound(goal)) return true;
  // A factor of which no premise speaks may be negative.
  const known = new Set(uses.flatMap(({ equation }) => [...habitsOf(equation).stems]));
  if (![...habitsOf(goal).stems].every((stem) => known.has(stem))) return false;
  const inside = uses.map((use) => {
    const { equation } = use;
    const slack = numeral(equation.sign === '<' ? -0.001 : 0.001);
    return isBound(equation) ? { ...use, equation: { ...equation, right: added(equation.right, slack) } } : use;
  });
  const [reading] = new Trial({ ...argument, uses: inside }, budget).readings();
  return reading !== undefined && reading.left[0]! < reading.right[0]! === (goal.sign === '<');
}

const functions = maskOf('function');

/** The variable and the order of a remainder such as `O(h^4)`. */
function remainderOf({ left, right }: Equation): Tendency | undefined {
  if (!containsAmong(left, functions, isRemainder) && !containsAmong(right, functions, isRemainder)) return undefined;
  const inside = [left, right].flatMap(breadthFirst).find(isRemainder)?.operand;
  if (!inside) return undefined;
  const isInverse = inside.op === 'div' && stemsIn(inside.numerator).length === 0;
  const power = ungrouped(isInverse ? inside.denominator : inside);
  const exponent = power.op === 'pow' && !nameIn(power) ? ungrouped(power.exponent) : numeral(1);
  const order = Number(unsigned(exponent).name || NaN);
  const [stem] = stemsIn(power);
  return stem && order > 0 ? { stems: [stem], grows: isInverse !== (exponent.op === 'neg'), order } : undefined;
}

/** The limit in which the claim is said to hold, by a remainder or by its sentence. */
export function statedApproach(
  { claim, goal }: Argument,
  { stems }: LooseEnds,
  { small, large }: Cues,
): Tendency | undefined {
  if (stems.has(offset.name)) return { stems: [offset.name], grows: false, isLimit: claim.sign === '=' };
  const remainder = remainderOf(claim) ?? remainderOf(goal);
  if (remainder) return stems.has(remainder.stems[0]!) ? remainder : undefined;
  if (small.length + large.length === 0) return undefined;
  const [shrinking, growing] = [small, large].map((some) => some.filter((stem) => stems.has(stem))) as [
    string[],
    string[],
  ];
  const moving = shrinking.length > 0 ? shrinking : growing;
  const isGone = !moving.some((stem) => habitsOf(claim).stems.has(stem));
  return moving.length > 0 && !isBound(claim) && (claim.sign === '≈' || isGone)
    ? { stems: moving, grows: moving === growing, isLimit: isGone }
    : undefined;
}

/** Symbols that are tried as the small or the large one of an approximation that names none. */
const mostTried = 6;

function guessedApproaches(argument: Argument, { hasStrayNotation, stray, stems }: LooseEnds): Tendency[] {
  const isOpen =
    argument.claim.sign === '≈' &&
    !hasStrayNotation &&
    !remainderOf(argument.claim) &&
    premisesOf(argument).some(({ tie, equation }) => equation.formula && tie !== 'far') &&
    premisesOf(argument).filter(({ equation }) => equation.move === 'naming').length <= 1;
  if (!isOpen) return [];
  const tried = [...new Set([...stray, ...stems])].slice(0, mostTried);
  return tried.flatMap((stem) => [false, true].map((grows) => ({ stems: [stem], grows })));
}

/** A limit in which an approximation is right in its first term, though not in all that it has. */
export function leadingApproach(argument: Argument, trial: Trial, ends: LooseEnds): Tendency | undefined {
  const own = habitsOf(argument.claim).stems;
  const guessed = ends.lone.length === 0 ? guessedApproaches(argument, ends) : [];
  return guessed.find(
    (each) => !each.grows && own.has(each.stems[0]!) && agreeInApproach(trial, { ...each, isLimit: true }),
  );
}

/** The argument with the limit in which it holds, if there is one. */
export function approximately(argument: Argument, trial: Trial, ends: LooseEnds, cues: Cues): Argument | undefined {
  if (ends.lone.length === 0 && agreeWhenRead(argument, trial)) return argument;
  const stated = statedApproach(argument, ends, cues);
  if (!stated && argument.claim.sign !== '≈') return undefined;
  // A limit takes symbols away, and brings in none.
  const own = habitsOf(argument.claim).stems;
  if (ends.lone.length > (stated ? 4 : 2) || ends.lone.some((stem) => own.has(stem) && !stated?.stems.includes(stem)))
    return undefined;
  const guessed = stated?.order === undefined ? guessedApproaches(argument, ends) : [];
  const approach = [...(stated ? [stated] : []), ...guessed].find((each) => agreeInApproach(trial, each));
  const [first] = approach ? trial.readings() : [];
  return first && !trial.isDegenerateAt(trial.pointAt(first.salt)!) ? { ...argument, approach } : undefined;
}

const numbers = maskOf('number');

/** Numbers that were worked out from rounded ones. */
function agreeWhenRead({ claim }: Argument, trial: Trial): boolean {
  const isRounded = ({ op, name }: Node): boolean =>
    op === 'number' &&
    (name.includes('.') || (claim.sign === '≈' && name.length > 1 && stemsIn(claim.right).length === 0));
  if (!containsAmong(claim.right, numbers, isRounded)) return false;
  const decimal = breadthFirst(claim.right).find(isRounded)!;
  const digits = decimal.name
    .replace('.', '')
    .replace(/^0+/, '')
    .replace(decimal.name.includes('.') ? /$^/ : /0+$/, '');
  const tolerance = Math.max(0.005, Math.min(0.1, 1 / Number(digits)));
  const [first, second] = trial.readings();
  return [first, second].every((reading) => reading && reading.gap < tolerance * Math.hypot(...reading.right));
}

export function isShown(argument: Argument, trial: Trial): boolean {
  if (!fitsSigns(argument)) return false;
  return argument.approach
    ? agreeInApproach(trial, argument.approach)
    : trial.verdict() === 'holds' || agreeWhenRead(argument, trial);
}
