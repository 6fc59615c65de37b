import { asDerivative } from '../evaluate/sketch/habits';
import { keyOfPiece, nameIn, stemsIn } from '../evaluate/sketch/names';
import { piecesOf } from '../evaluate/sketch/rules';
import { Usage } from '../evaluate/sketch/usage';
import { shiftOf } from '../evaluate/survey/premises';
import { added, differentiatedBy, divided, multiplied, numeral, symbolNode, takenAt } from '../formula/build';
import type { Formula } from '../formula/formula';
import { breadthFirst, contains, isOp, makeNode, mapOperands, withArgs, type Node } from '../formula/tree';
import { perText } from '../query/perText';
import { query } from '../query/query';
import { isHead, isRate, makeEquation, type Equation } from './equation';
import { candidateOf, type Candidate, type Cues } from './sources';

// The equations that a move makes of what a formula states.

const zeroSide = numeral(0);

/** `x \to a` taken as `x = a`. */
export const limitsOf = query((formula: Formula): Equation[] => {
  const { op, name, args } = formula.tree;
  const isFinite =
    op === 'relation' && name === '\\to' && nameIn(args[0]!) && !contains(args[1]!, (node) => node.name === '\\infty');
  return isFinite ? [makeEquation(args[0]!, '=', args[1]!, formula, 'limit')] : [];
});

function isSlope(side: Node): boolean {
  return asDerivative(side) !== undefined || (nameIn(side)?.primes ?? 0) > 0;
}

/** What a derivative was worked out to be, set to zero. */
const levelled = query((equation: Equation): Equation[] => {
  const { left, right, sign, formula } = equation;
  const hasSlope = isSlope(left) || (left.op === 'mul' && left.args.some(isSlope));
  return hasSlope && sign === '=' && stemsIn(right).length > 0
    ? [makeEquation(right, sign, zeroSide, formula, 'optimum')]
    : [];
});

/** The derivative of what an equation gives, by one of its symbols, set to zero. */
function levelledBy({ left, right, formula }: Equation, variable: Node): Equation[] {
  const stem = nameIn(variable)!.stem;
  const isOfVariable =
    stemsIn(right).includes(stem) &&
    stemsIn(left).length > 0 &&
    !isSlope(left) &&
    !piecesOf(left, new Usage([{ left, right }])).some((piece) => nameIn(piece)?.stem === stem);
  return isOfVariable ? [makeEquation(differentiatedBy(right, variable), '=', zeroSide, formula, 'optimum')] : [];
}

/** Lagrange's equation for each coordinate whose velocity stands in an equation's right side. */
const varied = query(({ left, right, formula }: Equation): Equation[] => {
  const isVelocity = (node: Node): boolean =>
    isOp(node, 'derivative', 'd') &&
    node.variable.name === 't' &&
    node.args[2]!.name === '1' &&
    nameIn(node.body) !== undefined;
  const velocities = new Map(
    breadthFirst(right)
      .filter(isVelocity)
      .map((velocity) => [keyOfPiece(velocity), velocity]),
  );
  const equationFor = (velocity: Node): Equation => {
    const force = takenAt(differentiatedBy(right, velocity.body), velocity, velocity);
    return makeEquation(
      differentiatedBy(differentiatedBy(right, velocity), velocity.variable),
      '=',
      force,
      formula,
      'variation',
    );
  };
  return nameIn(left) ? [...velocities.values()].map(equationFor) : [];
});

function timeIn(index: Node): string | undefined {
  return shiftOf(index)?.letter;
}

/** A recurrence, or an equation between its members, with every step alike. */
export const restingFormOf = query((equation: Equation): Equation[] => {
  const settled = (node: Node): Node => {
    const isStep =
      node.op === 'index' &&
      node.args.length === 2 &&
      nameIn(node.base) &&
      /^[ktn]$/.test(timeIn(node.subscript) ?? '');
    return isStep
      ? node.base
      : node.op === 'div' && settled(node.numerator) === zeroSide
        ? zeroSide
        : isOp(node, 'derivative', 'd') && node.variable.name === 't'
          ? zeroSide
          : mapOperands(node, settled);
  };
  const [left, right] = [settled(equation.left), settled(equation.right)];
  const isVoid = [left, right].some((side) => side.op === 'mul' && side.args.includes(zeroSide));
  return isVoid || (left === equation.left && right === equation.right)
    ? []
    : [makeEquation(left, equation.sign, right, equation.formula, 'rest')];
});

/** What an equation gives, with one expression for another and under the claim's name. */
function replacedIn({ left, right, formula }: Equation, [old, fresh]: readonly [Node, Node], name: Node): Equation[] {
  // To put y for a b^2 is to put a y / (a b^2) for a, however the formula arranges its factors.
  const factor = old.op === 'mul' ? old.first : old;
  const [letter, power] = nameIn(factor) ? [factor, numeral(1)] : [factor.base, factor.exponent];
  if (!isHead(left) || !(nameIn(factor) || (factor.op === 'pow' && nameIn(letter)))) return [];
  const value = multiplied(letter, makeNode('root', '', [divided(fresh, old), power]));
  return [makeEquation(name, '=', takenAt(right, letter, value), formula, 'replacing')];
}

/** What is made stationary is cited, or stands in one of the last two displays. */
const nearEnough = 1.3;

/** Those that the words of a claim call for. `sought` are the symbols that it may be solving for. */
export function variantsOf({ equation, tie, cost }: Candidate, cues: Cues, sought: readonly Node[]): Candidate[] {
  if (equation.move) return [];
  const isClose = tie !== 'far' && tie !== 'fellow';
  const made: Equation[] = [];
  if (cues.rest) made.push(...restingFormOf(equation));
  if (cues.replaced && tie === 'cited' && sought[0]) made.push(...replacedIn(equation, cues.replaced, sought[0]));
  if (cues.varies && isClose) made.push(...varied(equation));
  if ((cues.optimum && isClose) || (cues.rest && isRate(equation.left))) made.push(...levelled(equation));
  if (cues.optimum && cost <= nearEnough) for (const variable of sought) made.push(...levelledBy(equation, variable));
  return made.map((variant) => candidateOf(variant, tie, cost + 0.2));
}

/** A star, or a label for an optimum, a critical value or a state of rest. */
const valueMark =
  /\^\{(?:\*|[eo]|\\infty|\\mathrm\{\w+\}|[A-Z])\}$|_\{(?:\*|\\star|\\ast|\\infty|\\max|\\min|\\mathrm\{(?:max|min|opt|eq|ss|crit|c)\}|ss|eq|c)\}$/;

export function isMarkedOptimal(stem = ''): boolean {
  return /max|min|opt/.test(stem);
}

/** Any other mark that a name may get when it is solved for: a hat, a bar, a 0 or a letter. */
const otherMarks = [/_\{(?:0|[a-zA-Z]{1,2}|\\mathrm\{\w+\})\}$/, /_$/, /^\\(?:hat|bar)\{(.+)\}$/];

/** A name without its mark of a value, and without each mark that it may have when it is solved for. */
const basesOf = perText((marked) => {
  const without = (marks: readonly RegExp[]): string[] =>
    marks
      .filter((mark) => mark.test(marked))
      .map((mark) => marked.replace(mark, (_, inner: unknown) => (typeof inner === 'string' ? inner : '')));
  return {
    ofValue: without([valueMark]).flatMap((base) => [base, `${base}_`]),
    ofSought: without([valueMark, ...otherMarks]).flatMap((base) => [base, `${base}_`, `${base}^{*}`]),
  };
});

/** Whether one name may be a value that another takes, as `q^*` is of `q` or of `q_i`. `isSought` if the claim is about it. */
export function isValueOf(marked: string, plain: string, isSought: boolean): boolean {
  return marked !== plain && (isSought ? basesOf(marked).ofSought : basesOf(marked).ofValue).includes(plain);
}

const labelledLetterOf = perText((name) => /^(.+?)_\{(?:[a-zA-Z]|\\mathrm\{[a-z]+\})\}$/.exec(name)?.[1]);

/** Whether two names are one letter with different labels, as a peak temperature and a temperature are. */
export function isOtherValue(stem: string, other: string): boolean {
  const letter = labelledLetterOf(stem);
  return stem !== other && letter !== undefined && letter === labelledLetterOf(other);
}

/** How far a symbol is from the point that it tends to. No author can write it. */
export const offset = symbolNode('\\square_{\\epsilon}');

/** `x \approx` something in `x - a` is an expansion about a. */
export const centresOf = query(({ sign, right }: Equation): Equation[] => {
  const differences =
    sign === '≈'
      ? breadthFirst(right).filter(
          ({ op, args }) =>
            op === 'add' &&
            args.length === 2 &&
            args[0]!.op === 'symbol' &&
            args[1]!.op === 'neg' &&
            args[1]!.operand.args.length === 0,
        )
      : [];
  return [...new Map(differences.map((node) => [keyOfPiece(node), node])).values()]
    .slice(0, 2)
    .map(({ first, second }) => makeEquation(first, '=', second.operand, undefined, 'limit'));
});

export const nearPointOf = query((centre: Equation): Equation => ({ ...centre, right: added(centre.right, offset) }));

export function naming(left: Node, right: Node): Equation {
  return makeEquation(left, '=', right, undefined, 'naming');
}

/** The `q` of `q'`, or the `q_t` of `q_{t+1}`. */
export function stepBefore(next: Node): Node | undefined {
  const shift = next.op === 'index' && next.args.length === 2 ? shiftOf(next.subscript) : undefined;
  if (shift?.offset === 1) return withArgs(next, [next.base, symbolNode(shift.letter)]);
  return isOp(next, 'prime', '1') ? next.base : undefined;
}
