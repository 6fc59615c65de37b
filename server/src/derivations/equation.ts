import { isNumeral } from '../claims/steps/sides';
import { isModulus } from '../equivalence/sideConditions';
import { attempt, Budget } from '../evaluate/budget';
import { isRemainder } from '../evaluate/expansions';
import { averageIn } from '../evaluate/sketch/averages';
import { asDerivative, habitsOf } from '../evaluate/sketch/habits';
import { breaksOff } from '../evaluate/sketch/meanings';
import { isArithmetic, keyOfPiece, nameIn, stemsIn, type Equality } from '../evaluate/sketch/names';
import { Trial } from '../evaluate/sketch/trial';
import type { Formula } from '../formula/formula';
import { isUsually } from '../formula/letters/conventions';
import { bySpelling } from '../formula/notation/table';
import {
  contains,
  containsAmong,
  containsOp,
  isOp,
  maskOf,
  signsOf,
  sizeOf,
  ungrouped,
  type Node,
} from '../formula/tree';
import { query } from '../query/query';
import { derivationLimits } from '../settings/limits/derivations';

/** Two sides that a formula sets against each other. It holds no place. */
export interface Equation extends Equality {
  /** An inequality is followed by its boundary. */
  readonly sign: '=' | '≈' | '<' | '>';
  /** The formula that states it. A name that is only taken for another has none. */
  readonly formula?: Formula;
  /** How it was made of what the formula says. */
  readonly move?: 'optimum' | 'variation' | 'replacing' | 'rest' | 'limit' | 'naming';
}

/** Every equation has every field, so that the code which reads them meets one shape. */
export function makeEquation(
  left: Node,
  sign: Equation['sign'],
  right: Node,
  formula?: Formula,
  move?: Equation['move'],
): Equation {
  return { left, right, sign, formula, move };
}

const signs = bySpelling({
  '=': String.raw`= := =: \equiv :\equiv \doteq \overset{?}{=}`,
  '≈': String.raw`\approx \simeq \cong`,
  '<': String.raw`< \le`,
  '>': String.raw`> \ge`,
}) as ReadonlyMap<string, Equation['sign']>;

/** What holds between two sides of a relation. */
function signAcross(tree: Node, from: number, to: number): Equation['sign'] | undefined {
  const written = signsOf(tree);
  let across: Equation['sign'] = '=';
  for (let at = from; at < to; at++) {
    const sign = signs.get(written[at]!);
    if (!sign || (sign !== '=' && across !== '=' && sign !== across)) return undefined;
    if (sign !== '=') across = sign;
  }
  return across;
}

function isSide(side: Node): boolean {
  return (
    side.op !== 'blank' &&
    !isOp(side, 'list', '') &&
    !(side.op === 'list' && side.args.some(({ op }) => op === 'relation')) &&
    sizeOf(side) <= derivationLimits.size
  );
}

const functions = maskOf('function');

function isCutOff(side: Node): boolean {
  return breaksOff(side) || containsAmong(side, functions, isRemainder);
}

/** The same object whenever it is asked for. */
export function equationBetween(formula: Formula, from: number, to: number): Equation | undefined {
  const { tree } = formula;
  const [left, right] = [tree.args[from]!, tree.args[to]!];
  const made = equationsBetween(formula);
  const slot = to === from + 1 ? from : to * tree.args.length + from;
  const known = made[slot];
  if (known) return known;
  const sign = signAcross(tree, from, to);
  if (!sign || !isSide(left) || !isSide(right)) return undefined;
  const isApproximate = sign === '=' && (isCutOff(left) || isCutOff(right));
  return (made[slot] = makeEquation(left, isApproximate ? '≈' : sign, right, formula));
}

/** The links of a formula come first, and most have no other equation. */
const equationsBetween = query(({ tree }: Formula) => new Array<Equation | undefined>(tree.args.length - 1));

/** One that was read whole, and is no congruence. */
export function isRelation({ tree, status, isUnexpanded, conditions }: Formula): boolean {
  return tree.op === 'relation' && status === 'understood' && !isUnexpanded && !conditions.some(isModulus);
}

const noEquations: readonly Equation[] = [];

/** What a formula gives later ones: of a chain, its result first, then its other sides and its last step. */
export function equationsOf(formula: Formula): readonly Equation[] {
  return formula.tree.op === 'relation' ? statedBy(formula) : noEquations;
}

const statedBy = query((formula: Formula): readonly Equation[] => {
  if (!isRelation(formula)) return noEquations;
  const { args } = formula.tree;
  const last = args.length - 1;
  const met: Equation[] = [];
  const stated: Equation[] = [];
  const offer = (from: number, to: number): void => {
    if (from >= to || met.length === 2 * derivationLimits.sides || stated.length === derivationLimits.sides) return;
    const equation = equationBetween(formula, from, to);
    if (!equation || met.includes(equation)) return;
    const isFirst = met.push(equation) === 1;
    const { left, right } = equation;
    // `u = v = 0` is about each name, and not about their equality.
    if (nameIn(left) && nameIn(right) && isNumeral(args[last]!)) return;
    // Sides that are equal as they stand say the same, and their link says nothing.
    if (!isHead(left) && isIdentity(equation)) return;
    const rest = !isFirst && from === 0 ? equationBetween(formula, to, last) : undefined;
    if (!rest || !isIdentity(rest)) stated.push(equation);
  };
  offer(0, last);
  offer(0, 1);
  for (let at = 1, names = 0; at < last && names < 2; at++) {
    if (!isHead(args[at]!)) continue;
    offer(at, last);
    names++;
  }
  offer(last - 1, last);
  offer(1, last);
  for (let at = last - 1; at > 1; at--) offer(0, at);
  return stated.length > 0 ? stated.slice() : noEquations;
});

/** Under these a symbol can drop out. */
const dropping = maskOf('integral', 'series', 'limit', 'at', 'bigOperator', 'derivative', 'differential', 'function');

const isIdentity = query((goal: Equation): boolean => {
  const { left, right } = goal;
  const isOwn = (side: Node, other: Node): boolean =>
    nameIn(side) !== undefined && !stemsIn(other).includes(nameIn(side)!.stem);
  if (isOwn(left, right) || isOwn(right, left)) return false;
  // A sketch does not work these out.
  if (containsOp(left, 'limit') !== containsOp(right, 'limit')) return false;
  if (containsOp(left, 'integral') !== containsOp(right, 'integral')) return false;
  if (((left.mask | right.mask) & dropping) === 0 && hasLoneStem(goal)) return false;
  const holds = (): boolean =>
    !habitsOf(goal).hasMatrices &&
    new Trial({ goal, uses: [] }, new Budget(derivationLimits.identityWork)).verdict() === 'holds';
  return attempt(holds, () => false);
});

function hasLoneStem({ left, right }: Equality): boolean {
  const stems = stemsIn(right, stemsIn(left));
  return stems.some(
    (stem, at) =>
      stem.length === 1 && stems.indexOf(stem) === at && !stems.includes(stem, at + 1) && !isUsually(stem, 'known'),
  );
}

/** A side that an equation can be said to give: a name, a derivative of one, a mean and the like. */
export function isHead(side: Node): boolean {
  return (
    !isArithmetic(side) &&
    side.op !== 'constant' &&
    side.op !== 'matrix' &&
    side.op !== 'cases' &&
    side.op !== 'plusMinus'
  );
}

/** The piece that an equation gives a value: the `x` of `x = ...`, `x^2 = ...` or `... = x`. */
export function headOf({ left, right }: Equality): Node | undefined {
  const base =
    left.op === 'pow' && left.exponent.op === 'number' ? left.base : left.name === 'transpose' ? left.operand : left;
  return isHead(left) ? left : nameIn(base) ? base : nameIn(right) ? right : undefined;
}

export function stemOfHead(equation: Equality): string | undefined {
  let head = headOf(equation);
  for (let derivative; head && (derivative = asDerivative(head));) head = ungrouped(derivative.body);
  return head && nameIn(head)?.stem;
}

const symbols = maskOf('symbol');

/** It gives a name a number, which mostly holds for a sentence or two. */
export function givesNumber({ left, right }: Equality): boolean {
  return (right.mask & symbols) === 0 && nameIn(left) !== undefined && stemsIn(right).length === 0;
}

/** The same two sides, up to order in sums and products. */
export function areAlike(a: Equality, b: Equality): boolean {
  const isNamedIn = ({ op, name }: Node, { left, right }: Equality): boolean =>
    op !== 'symbol' || ungrouped(left).name === name || ungrouped(right).name === name;
  if (!isNamedIn(a.left, b) || !isNamedIn(b.left, a)) return false;
  const [left, right] = [keyOfPiece(a.left), keyOfPiece(a.right)];
  const first = keyOfPiece(b.left);
  return (first === left || first === right) && keyOfPiece(b.right) === (first === left ? right : left);
}

/** Each stem of an equation with the names that it stands in. */
export function namesOf({ left, right }: Equality): [string, Node][] {
  const found: [string, Node][] = [];
  const visit = (node: Node): void => {
    const name = nameIn(node);
    if (!name || averageIn(node)) return node.args.forEach(visit);
    if (name.primes === 0) found.push([name.stem, node]);
    name.args.forEach(visit);
  };
  visit(left);
  visit(right);
  return found;
}

export function isBound({ sign }: Equation): boolean {
  return sign === '<' || sign === '>';
}

export function isDefiningSign(sign: string): boolean {
  return /:|\\equiv/.test(sign);
}

/** With a label that is no number, as in `x_{+}`, the letter names a quantity. */
export function isExampleLetter(stem: string): boolean {
  return isUsually(stem, 'example letter') && !/_\{[^\d]/.test(stem);
}

/** The stems of some equations that make them a law: all but the x, y and f that every example has. */
export function parametersIn(equations: readonly Equality[]): Set<string> {
  const parameters = new Set<string>();
  for (const equation of equations)
    for (const stem of habitsOf(equation).stems) if (!isExampleLetter(stem)) parameters.add(stem);
  return parameters;
}

/** It has a derivative by time, or a prime. */
export function isRate(side: Node): boolean {
  return contains(side, (node) => (node.op === 'derivative' && node.variable.name === 't') || node.op === 'prime');
}
