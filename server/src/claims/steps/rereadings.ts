import type { EvaluationOptions } from '../../evaluate/options';
import { withOtherGuesses } from '../../formula/guesses';
import { setOf } from '../../formula/notation/table';
import {
  breadthFirst,
  contains,
  isOp,
  makeNode,
  mapOperands,
  ungrouped,
  withArgs,
  type Node,
  type Op,
} from '../../formula/tree';
import { freeVariables } from '../../formula/variables';

/** Two sides, and how their notation is to be taken. */
export interface Sides {
  readonly a: Node;
  readonly b: Node;
  readonly options: EvaluationOptions;
}

/** The same under another reading, with what that reading takes for granted. */
export interface Reread extends Sides {
  readonly guess: string;
}

/** Gives a node of a side as another author would have meant it, if it is ambiguous in this way. */
type Rereading = (node: Node, side: Node) => Node | undefined;

const circular = setOf('sin cos tan cot sec csc arcsin arccos arctan');
const takesComplex = setOf('exp re im conj');
const reachesRight = setOf('limit series derivative bigOperator');

const product = (factors: readonly Node[]): Node => (factors.length === 1 ? factors[0]! : makeNode('mul', '', factors));
const withBody = (operator: Node, body: Node): Node => withArgs(operator, operator.args.with(0, body));
/** Nothing closes the operand: it runs to the end of the operator's own text. */
const isOpenEnded = (node: Node): boolean => node.body?.end === node.end && node.end > node.start;

/** Lets the first operator that `takes` finds among some operands reach over those after it, or before it. */
function widened(
  node: Node,
  op: 'add' | 'mul',
  takes: (operand: Node) => boolean,
  isLeftward = false,
): Node | undefined {
  const at = node.op === op ? node.args.findIndex(takes) : -1;
  if (at < 0 || at === (isLeftward ? 0 : node.args.length - 1)) return undefined;
  const operator = node.args[at]!;
  const [before, after] = [node.args.slice(0, at), node.args.slice(at + 1)];
  const body = makeNode(op, '', isLeftward ? [...before, operator.body] : [operator.body, ...after]);
  const operands = isLeftward ? [withBody(operator, body), ...after] : [...before, withBody(operator, body)];
  return operands.length === 1 ? operands[0] : makeNode(op, '', operands);
}

/** The (4) of 1.23(4). */
function isUncertainty({ op, operand, start }: Node, before: Node | undefined): boolean {
  const isAfterDecimal = before?.op === 'number' && before.name.includes('.') && before.end === start;
  return isAfterDecimal && op === 'group' && operand.op === 'number' && /^\d\d?$/.test(operand.name);
}

/** Ways to group and to punctuate that some authors have, each with the operators that it may apply to. */
const rereadings: Readonly<Record<string, readonly [readonly Op[], Rereading]>> = {
  '1/2x means (1/2)x': [
    ['div'],
    (node) => {
      const [above, below] = node.args as [Node, Node];
      if (node.start !== above.start || below.op !== 'mul') return undefined;
      return product([makeNode('div', '', [above, below.first]), ...below.args.slice(1)]);
    },
  ],
  'an operator reaches over the terms after it': [
    ['add'],
    (node) => widened(node, 'add', (term) => reachesRight.has(term.op) && isOpenEnded(term)),
  ],
  'the bar reaches over the terms before it': [
    ['add'],
    (node) => widened(node, 'add', (term) => term.op === 'at' && term.start === term.body.start, true),
  ],
  'the last factor is no part of the operand': [
    ['function', 'derivative'],
    (node, side) => {
      const { operand } = node;
      // A derivative that makes up a whole side is the task, and not a term of its solution.
      if (node.op === 'derivative' && ungrouped(side).start === node.start && side.end === node.end) return undefined;
      if (!isOpenEnded(node) || operand.op !== 'mul') return undefined;
      return product([withBody(node, product(operand.args.slice(0, -1))), operand.args.at(-1)!]);
    },
  ],
  'the slash divides the function, and not its argument': [
    ['function'],
    (node) => {
      const { operand } = node;
      if (!isOpenEnded(node) || operand.op !== 'div' || operand.start !== operand.numerator.start) return undefined;
      return withArgs(operand, [withBody(node, operand.numerator), operand.denominator]);
    },
  ],
  'percent and degree signs are only units': [
    ['function'],
    ({ name, operand }) => (name === 'percent' || name === 'degree' ? operand : undefined),
  ],
  'the digits in brackets are an uncertainty': [
    ['mul'],
    ({ args }) => {
      const kept = args.filter((factor, at) => !isUncertainty(factor, args[at - 1]));
      return kept.length < args.length ? product(kept) : undefined;
    },
  ],
  'a point parts the thousands': [
    ['number'],
    ({ name }) => (/^[1-9]\d{0,2}\.\d00$/.test(name) ? makeNode('number', name.replace('.', '')) : undefined),
  ],
  'a point means times': [
    ['number'],
    ({ name }, side) =>
      /^[1-9]\d?\.[1-9]$/.test(name) && !contains(side, ({ op }) => op === 'mul' || op === 'symbol')
        ? product(name.split('.').map((digits) => makeNode('number', digits)))
        : undefined,
  ],
  'a column of two is a binomial coefficient': [
    ['matrix'],
    ({ args }) =>
      args.length === 2 && args.every((row) => row.args.length === 1)
        ? makeNode(
            'function',
            'binom',
            args.flatMap((row) => row.args),
          )
        : undefined,
  ],
  'the power belongs to the argument': [
    ['pow'],
    (node) => {
      const [base, exponent] = node.args as [Node, Node];
      if (base.op !== 'function' || exponent.start < base.end) return undefined;
      return /^(a(rc?)?)?(sin|cos|tan|sec|ln|log|exp|re|im)/.test(base.name)
        ? withBody(base, withBody(node, base.body))
        : undefined;
    },
  ],
};

function reread(side: Node, ops: readonly Op[], rereading: Rereading, tree = side): Node {
  const node = mapOperands(tree, (arg) => reread(side, ops, rereading, arg));
  return (ops.includes(node.op) && rereading(node, side)) || node;
}

function has({ a, b }: Sides, test: (node: Node) => boolean): boolean {
  return contains(a, test) || contains(b, test);
}

function imaginaryUnitsIn(sides: Sides): ('i' | 'j')[] {
  return (['i', 'j'] as const).filter((unit) => has(sides, (node) => isOp(node, 'symbol', unit)));
}

function isSpecialLetter({ op, name }: Node): boolean {
  return op === 'symbol' && (name === 'i' || name === 'j' || name === 'g');
}

/** Under a derivative in time, beside the time itself, `g` is gravity, unless something says that it varies. */
function hasGravity(sides: Sides): boolean {
  const mentions = (node: Node, letter: string): boolean => contains(node, (part) => isOp(part, 'symbol', letter));
  const isFall = ({ op, variable, body }: Node): boolean =>
    op === 'derivative' && variable.name === 't' && mentions(body, 'g') && mentions(body, 't');
  const isVarying = ({ op, body }: Node): boolean => op === 'prime' || (op === 'derivative' && body.op === 'symbol');
  return has(sides, isFall) && !has(sides, isVarying);
}

/** As written, but that an `i` or `j` in the exponent of e, or under a real or imaginary part, is the imaginary unit. */
export function likeliestReading(a: Node, b: Node, given: EvaluationOptions): Sides {
  if (!has({ a, b, options: given }, isSpecialLetter)) return { a, b, options: given };
  const options = hasGravity({ a, b, options: given }) ? { ...given, presumesFunctions: false } : given;
  const sides = { a, b, options };
  const isComplex = (node: Node): boolean =>
    node.op === 'pow' ? node.base.name === 'e' : node.op === 'function' && takesComplex.has(node.name);
  const isFactor = (node: Node, unit: string): boolean =>
    node.op === 'mul' && node.args.some((factor) => isOp(factor, 'symbol', unit));
  const imaginaryUnit = imaginaryUnitsIn(sides).find((unit) =>
    has(sides, (node) => isComplex(node) && contains(node, (part) => isFactor(part, unit))),
  );
  return imaginaryUnit ? { a, b, options: { ...options, imaginaryUnit } } : sides;
}

/** The other ways to take `i` and `j`. */
export function complexOptions(sides: Sides): EvaluationOptions[] {
  const { options } = sides;
  return options.imaginaryUnit ? [] : imaginaryUnitsIn(sides).map((imaginaryUnit) => ({ ...options, imaginaryUnit }));
}

/** Either side changed, and then both. */
function* variants({ a, b, options }: Sides, change: (side: Node) => Node, guess: string): Generator<Reread> {
  const [otherA, otherB] = [change(a), change(b)];
  if (otherA !== a) yield { a: otherA, b, options, guess };
  if (otherB !== b) yield { a, b: otherB, options, guess };
  if (otherA !== a && otherB !== b) yield { a: otherA, b: otherB, options, guess };
}

/** The text has said whether the letter before some brackets is a function. */
function isCallKnown(sides: Sides): boolean {
  return has(sides, (node) => node.op === 'call' && node.guessed === true && Boolean(node.callee.traits?.isSure));
}

function otherGuesses(sides: Sides): Generator<Reread> {
  const guessed = [sides.a, sides.b].flatMap(breadthFirst).find((node) => node.guessed);
  const words: Partial<Record<Op, string>> = {
    call: 'the letter before the brackets is a factor',
    mul: 'the letter before the brackets is a function',
    add: 'the number before the fraction is a factor',
  };
  return variants(
    sides,
    (side) => withOtherGuesses(side) ?? side,
    words[guessed?.op ?? 'blank'] ?? 'the angle brackets hold a pair',
  );
}

/** The readings that nothing rules out: of `i` and `j`, a `\log` without a base, a plain angle, and `a(b + c)`. */
export function* openReadings(sides: Sides): Generator<Reread> {
  for (const options of complexOptions(sides))
    yield { ...sides, options, guess: `${options.imaginaryUnit} is the imaginary unit` };
  const reading = (more: EvaluationOptions, guess: string): Reread => ({
    ...sides,
    options: { ...sides.options, ...more },
    guess,
  });
  if (has(sides, (node) => isOp(node, 'function', 'log') && node.args.length === 1))
    for (const logBase of [10, 2] as const) yield reading({ logBase }, `log is to base ${logBase}`);
  if (has(sides, (node) => node.op === 'function' && circular.has(node.name) && freeVariables(node).length === 0))
    yield reading({ degrees: true }, 'angles are in degrees');
  if (has(sides, ({ guessed }) => guessed === true) && !isCallKnown(sides)) yield* otherGuesses(sides);
}

/** The readings that go against what is written or declared. One of them may spare a link a warning, but verifies nothing. */
export function* otherLayouts(sides: Sides): Generator<Reread> {
  if (isCallKnown(sides)) yield* otherGuesses(sides);
  for (const [guess, way] of Object.entries(rereadings)) yield* variants(sides, (side) => reread(side, ...way), guess);
}
