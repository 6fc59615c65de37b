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
import { contains, isOp, signsOf, sizeOf, ungrouped, type Node } from '../formula/tree';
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

const signs = bySpelling({
  '=': String.raw`= := =: \equiv :\equiv \doteq \overset{?}{=}`,
  '≈': String.raw`\approx \simeq \cong`,
  '<': String.raw`< \le`,
  '>': String.raw`> \ge`,
}) as ReadonlyMap<string, Equation['sign']>;

/** What holds between the ends of a run of signs. */
function signAcross(written: readonly string[]): Equation['sign'] | undefined {
  const kinds = new Set(written.map((sign) => signs.get(sign)));
  kinds.delete('=');
  return kinds.size > 1 ? undefined : kinds.size === 0 ? '=' : [...kinds][0];
}

function isSide(side: Node): boolean {
  return (
    side.op !== 'blank' &&
    !isOp(side, 'list', '') &&
    !(side.op === 'list' && side.args.some(({ op }) => op === 'relation')) &&
    sizeOf(side) <= derivationLimits.size
  );
}

/** The same object whenever it is asked for. */
export function equationBetween(formula: Formula, from: number, to: number): Equation | undefined {
  const [known, key, { tree }] = [equationsBetween(formula), `${from} ${to}`, formula];
  if (!known.has(key)) {
    const [left, right, sign] = [tree.args[from]!, tree.args[to]!, signAcross(signsOf(tree).slice(from, to))];
    const isWhole = sign && isSide(left) && isSide(right);
    known.set(
      key,
      isWhole
        ? {
            left,
            right,
            sign:
              sign === '=' && [left, right].some((side) => contains(side, isRemainder) || breaksOff(side)) ? '≈' : sign,
            formula,
          }
        : undefined,
    );
  }
  return known.get(key);
}

const equationsBetween = query<Formula, Map<string, Equation | undefined>>(() => new Map());

/** One that was read whole, and is no congruence. */
export function isRelation({ tree, status, isUnexpanded, conditions }: Formula): boolean {
  return tree.op === 'relation' && status === 'understood' && !isUnexpanded && !conditions.some(isModulus);
}

/** What a formula gives later ones: of a chain, its result first, then its other sides and its last step. */
export const equationsOf = query((formula: Formula): readonly Equation[] => {
  const { tree } = formula;
  if (!isRelation(formula)) return [];
  const last = tree.args.length - 1;
  const names = tree.args.flatMap((side, at) => (at > 0 && at < last && isHead(side) ? [[at, last] as const] : []));
  const middle = tree.args.slice(1, last).map((_, at) => [0, at + 1] as const);
  const pairs = [
    [0, last] as const,
    ...middle.slice(0, 1),
    ...names.slice(0, 2),
    [last - 1, last] as const,
    [1, last] as const,
    ...middle.slice(1).toReversed(),
  ];
  const all = pairs.flatMap(([from, to]) => (from < to ? (equationBetween(formula, from, to) ?? []) : []));
  // Sides that are equal as they stand say the same, and their link says nothing.
  const saysMore = ({ left, right }: Equation, at: number): boolean => {
    const [from, to] = [tree.args.indexOf(left), tree.args.indexOf(right)];
    // `u = v = 0` is about each name, and not about their equality.
    if (nameIn(left) && nameIn(right) && isNumeral(tree.args[last]!)) return false;
    return (
      (isHead(left) || !areIdentical(formula, from, to)) && !(at > 0 && from === 0 && areIdentical(formula, to, last))
    );
  };
  return [...new Set(all)]
    .slice(0, 2 * derivationLimits.sides)
    .filter(saysMore)
    .slice(0, derivationLimits.sides);
});

function areIdentical(formula: Formula, from: number, to: number): boolean {
  const goal = equationBetween(formula, from, to);
  return goal !== undefined && isIdentity(goal);
}

const isIdentity = query((goal: Equation): boolean => {
  const isOwn = (side: Node, other: Node): boolean =>
    nameIn(side) !== undefined && !stemsIn(other).includes(nameIn(side)!.stem);
  if (isOwn(goal.left, goal.right) || isOwn(goal.right, goal.left)) return false;
  const holds = (): boolean => {
    const trial = new Trial({ goal, uses: [] }, new Budget(derivationLimits.identityWork));
    return !trial.sketch.usage.hasMatrices && trial.verdict() === 'holds';
  };
  return attempt(holds, () => false);
});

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
export function headOf({ left, right }: Equation): Node | undefined {
  const base =
    left.op === 'pow' && left.exponent.op === 'number' ? left.base : left.name === 'transpose' ? left.operand : left;
  return isHead(left) ? left : nameIn(base) ? base : nameIn(right) ? right : undefined;
}

export const stemOfHead = query((equation: Equation): string | undefined => {
  let head = headOf(equation);
  for (let derivative; head && (derivative = asDerivative(head));) head = ungrouped(derivative.body);
  return head && nameIn(head)?.stem;
});

/** It gives a name a number, which mostly holds for a sentence or two. */
export function givesNumber({ left, right }: Equation): boolean {
  return nameIn(left) !== undefined && stemsIn(right).length === 0;
}

/** The same two sides, up to order in sums and products. */
export function areAlike(a: Equality, b: Equality): boolean {
  return keyOfSides(a) === keyOfSides(b);
}

const keyOfSides = query(({ left, right }: Equality): string => [keyOfPiece(left), keyOfPiece(right)].sort().join());

/** Each stem of an equation with the names that it stands in. */
export const namesOf = query(({ left, right }: Equation): [string, Node][] => {
  const visit = (node: Node): [string, Node][] => {
    const name = averageIn(node) ? undefined : nameIn(node);
    if (!name) return node.args.flatMap(visit);
    return [...(name.primes > 0 ? [] : [[name.stem, node] as [string, Node]]), ...name.args.flatMap(visit)];
  };
  return [...visit(left), ...visit(right)];
});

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
  return new Set(
    equations.flatMap((equation) => [...habitsOf(equation).stems]).filter((stem) => !isExampleLetter(stem)),
  );
}

/** It has a derivative by time, or a prime. */
export function isRate(side: Node): boolean {
  return contains(side, (node) => (node.op === 'derivative' && node.variable.name === 't') || node.op === 'prime');
}
