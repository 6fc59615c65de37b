import type { EvaluationOptions } from '../../evaluate/options';
import { setOf } from '../../formula/notation/table';
import { otherReading } from '../../formula/readings';
import { contains, isOp, makeNode, withArgs, type Node, type Op } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { groupBy } from '../../workspace/definitions/groupBy';

/** Two sides, and how their notation is to be taken. */
export interface Sides {
  readonly a: Node;
  readonly b: Node;
  readonly options: EvaluationOptions;
}

/** Gives the node as another author would have meant it, if it is ambiguous in this way. */
type Rereading = (node: Node) => Node | undefined;

const circular = setOf('sin cos tan cot sec csc arcsin arccos arctan');
const takesComplex = setOf('exp re im conj');
const reachesRight = setOf('limit series derivative bigOperator');

const product = (factors: readonly Node[]): Node => (factors.length === 1 ? factors[0]! : makeNode('mul', '', factors));
const withBody = (operator: Node, body: Node): Node => withArgs(operator, operator.args.with(0, body));
/** Nothing closes the operand: it runs to the end of the operator's own text. */
const isOpenEnded = (node: Node): boolean => node.args[0]?.end === node.end && node.end > node.start;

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
  const body = makeNode(op, '', isLeftward ? [...before, operator.args[0]!] : [operator.args[0]!, ...after]);
  const operands = isLeftward ? [withBody(operator, body), ...after] : [...before, withBody(operator, body)];
  return operands.length === 1 ? operands[0] : makeNode(op, '', operands);
}

/** Each with the operators that it may apply to. */
const rereadings: Readonly<Record<string, readonly [readonly Op[], Rereading]>> = {
  '1/2x is (1/2)x': [
    ['div'],
    (node) => {
      const [above, below] = node.args as [Node, Node];
      if (node.start !== above.start || below.op !== 'mul') return undefined;
      return product([makeNode('div', '', [above, below.args[0]!]), ...below.args.slice(1)]);
    },
  ],
  'lim a + b is lim (a + b)': [
    ['add'],
    (node) => widened(node, 'add', (term) => reachesRight.has(term.op) && isOpenEnded(term)),
  ],
  'a + b| is (a + b)|': [
    ['add'],
    (node) => widened(node, 'add', (term) => term.op === 'at' && term.start === term.args[0]!.start, true),
  ],
  'sin x y is (sin x) y, and d/dx f g is (d/dx f) g': [
    ['function', 'derivative'],
    (node) => {
      const [operand] = node.args as [Node];
      if (!isOpenEnded(node) || operand.op !== 'mul') return undefined;
      return product([withBody(node, product(operand.args.slice(0, -1))), operand.args.at(-1)!]);
    },
  ],
  '6% and 14° are numbers with a unit': [
    ['function'],
    ({ name, args }) => (name === 'percent' || name === 'degree' ? args[0] : undefined),
  ],
  '1.000 is a thousand': [
    ['number'],
    ({ name }) => (/^[1-9]\d{0,2}\.\d00$/.test(name) ? makeNode('number', name.replace('.', '')) : undefined),
  ],
  '3.2 is three times two': [
    ['number'],
    ({ name }) =>
      /^[1-9]\d?\.[1-9]$/.test(name) ? product(name.split('.').map((digits) => makeNode('number', digits))) : undefined,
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
  'sin(x)^2 is sin(x^2)': [
    ['pow'],
    (node) => {
      const [base, exponent] = node.args as [Node, Node];
      if (base.op !== 'function' || exponent.start < base.end) return undefined;
      return /^(a(rc?)?)?(sin|cos|tan|sec|ln|log|exp|re|im)/.test(base.name)
        ? withBody(base, withBody(node, base.args[0]!))
        : undefined;
    },
  ],
};

function reread(tree: Node, ops: readonly Op[], rereading: Rereading): Node {
  let node = tree;
  for (let i = 0; i < tree.args.length; i++) {
    const arg = reread(tree.args[i]!, ops, rereading);
    if (arg !== tree.args[i]) node = withArgs(node, node.args.with(i, arg));
  }
  return (ops.includes(node.op) && rereading(node)) || node;
}

const allRereadings = Object.values(rereadings);
const rereadingsOfOp = groupBy(
  allRereadings.flatMap(([ops, rereading]) => ops.map((op) => ({ op, rereading }))),
  ({ op }) => op,
);

function isAmbiguous(node: Node): boolean {
  return rereadingsOfOp.get(node.op)?.some(({ rereading }) => rereading(node)) ?? false;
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
  const isFall = ({ op, args }: Node): boolean =>
    op === 'derivative' && args[1]!.name === 't' && mentions(args[0]!, 'g') && mentions(args[0]!, 't');
  const isVarying = ({ op, args }: Node): boolean =>
    op === 'prime' || (op === 'derivative' && args[0]!.op === 'symbol');
  return has(sides, isFall) && !has(sides, isVarying);
}

/** As written, but that an `i` or `j` in the exponent of e, or under a real or imaginary part, is the imaginary unit. */
export function likeliestReading(a: Node, b: Node, given: EvaluationOptions): Sides {
  if (!has({ a, b, options: given }, isSpecialLetter)) return { a, b, options: given };
  const options = hasGravity({ a, b, options: given }) ? { ...given, presumesFunctions: false } : given;
  const sides = { a, b, options };
  const isComplex = (node: Node): boolean =>
    node.op === 'pow' ? node.args[0]!.name === 'e' : node.op === 'function' && takesComplex.has(node.name);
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

/** The other ways to take those, a `\log` without a base and an angle without a degree sign. */
function otherOptions(sides: Sides): EvaluationOptions[] {
  const { options } = sides;
  const others = complexOptions(sides);
  if (has(sides, (node) => isOp(node, 'function', 'log') && node.args.length === 1)) {
    others.push({ ...options, logBase: 10 }, { ...options, logBase: 2 });
  }
  if (has(sides, (node) => node.op === 'function' && circular.has(node.name) && freeVariables(node).length === 0)) {
    others.push({ ...options, degrees: true });
  }
  return others;
}

/** Every other reasonable reading of two sides; for most there is none. */
export function* otherReadings(sides: Sides): Generator<Sides> {
  const { a, b, options } = sides;
  for (const other of otherOptions(sides)) yield { a, b, options: other };
  const variants = [
    [otherReading(a) ?? a, otherReading(b) ?? b],
    ...(has(sides, isAmbiguous) ? allRereadings : []).map((way) => [reread(a, ...way), reread(b, ...way)]),
  ] as [Node, Node][];
  for (const [otherA, otherB] of variants) {
    if (otherA !== a) yield { a: otherA, b, options };
    if (otherB !== b) yield { a, b: otherB, options };
    if (otherA !== a && otherB !== b) yield { a: otherA, b: otherB, options };
  }
}
