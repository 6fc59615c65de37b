import { differentiatedBy, symbolNode } from '../../formula/build';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { letterOf } from '../../formula/parts';
import { contains, isOp, ungrouped, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { averageIn, spreadIn } from './averages';
import { nameIn, stemsIn, type Equality, type Name } from './names';

/** How one equation uses its names. */
export interface Habits {
  readonly stems: ReadonlySet<string>;
  /** The letters that a function is written with. */
  readonly parameters: ReadonlyMap<string, readonly Node[]>;
  /** Each derivative: the stems under it, and its variable. `isDirect` if it is that of one name. */
  readonly derivatives: readonly {
    readonly stems: readonly string[];
    readonly variable: Node;
    readonly isDirect: boolean;
  }[];
  /** Those that stand without arguments. */
  readonly bare: ReadonlySet<string>;
  /** Those that have one plain letter or number for an argument. */
  readonly called: ReadonlySet<string>;
  readonly primed: ReadonlySet<string>;
  readonly differentials: ReadonlySet<string>;
  readonly conjugated: ReadonlySet<string>;
  /** Those of which a mean or a variance is taken, and those that stand under none. */
  readonly averaged: ReadonlySet<string>;
  readonly unaveraged: ReadonlySet<string>;
  readonly hasAverage: boolean;
  readonly hasMatrices: boolean;
  /** Its factors may obey commutation relations, which no numbers do. */
  readonly hasOperators: boolean;
  readonly imaginaryUnit: string | undefined;
}

/** Space has one direction here, and the curl differentiates along another. */
export const directions = { straight: symbolNode('\\nabla'), turning: symbolNode('\\nabla\\times') };

const fieldDerivatives: Readonly<Record<string, readonly [Node, number]>> = {
  grad: [directions.straight, 1],
  divergence: [directions.straight, 1],
  laplacian: [directions.straight, 2],
  curl: [directions.turning, 1],
};

/** `\nabla_\mu L`, `\nabla^2 u` and the like as plain derivatives. */
export function asDerivative(node: Node): Node | undefined {
  if (node.op === 'derivative') return node.body.op === 'blank' ? undefined : node;
  const field = node.op === 'function' && node.args.length === 1 ? fieldDerivatives[node.name] : undefined;
  if (field) return differentiatedBy(node.operand, ...field);
  const isGradient =
    node.op === 'call' && node.args.length === 2 && node.callee.op === 'index' && node.callee.base.op === 'constant';
  return isGradient && /^\\(?:nabla|partial)$/.test(node.callee.base.name)
    ? differentiatedBy(node.argument, node.callee.subscript)
    : undefined;
}

function unitIn({ left, right }: Equality): string | undefined {
  const has = (test: (node: Node) => boolean): boolean => contains(left, test) || contains(right, test);
  return ['i', 'j'].find((letter) => {
    const isLetter = (node: Node): boolean => isOp(node, 'symbol', letter);
    const isFactor = ({ op, args }: Node): boolean =>
      (op === 'mul' && args.some(isLetter)) || (op === 'div' && isLetter(args[0]!));
    const isPhase = ({ op, name, args }: Node): boolean =>
      (name === 'exp' || (op === 'pow' && args[0]!.name === 'e')) && contains(args.at(-1)!, isFactor);
    const counts = ({ op, args }: Node): boolean =>
      /^(?:index|series|derivative)$/.test(op) && args.slice(1).some((arg) => contains(arg, isLetter));
    if (letter === 'j')
      return (has(isPhase) || has((node) => isFactor(node) && stemsIn(node).includes('\\omega'))) && !has(counts);
    return has(isPhase) || (has(isFactor) && !has(counts));
  });
}

function isOfOperators(node: Node): boolean {
  const { op, name, args } = node;
  const isOperator = (part: Node): boolean => part.op === 'symbol' && kindOf(part) === 'operator';
  if (op === 'mul' && args.filter((factor) => contains(factor, isOperator)).length > 1) return true;
  if (op === 'pow' && node.base.op !== 'symbol' && contains(node, isOperator)) return true;
  return (
    name === '\\ket' ||
    name === '\\bra' ||
    (isOp(node, 'list', '[ ]') && args.length === 2) ||
    (name === 'adjoint' && isUsually(letterOf(node.operand).name, 'ladder'))
  );
}

export const habitsOf = query((sides: Equality): Habits => {
  const [stems, bare, primed] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const [called, differentials, conjugated] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const [averaged, unaveraged] = [new Set<string>(), new Set<string>()];
  const parameters = new Map<string, readonly Node[]>();
  const derivatives: Habits['derivatives'][number][] = [];
  let [hasAverage, hasMatrices] = [false, false];

  const noteName = ({ stem, letter, primes, args }: Name, isAveraged: boolean): void => {
    stems.add(stem);
    if (!isAveraged) unaveraged.add(stem);
    if (primes > 0) primed.add(stem);
    else if (args.length === 0) bare.add(stem);
    if (args.length === 1 && args[0]!.op !== 'add') called.add(stem);
    if (args.length > 0 && args.every(({ op }) => op === 'symbol') && !parameters.has(stem)) parameters.set(stem, args);
    for (const variable of letter.traits?.dependsOn ?? [])
      derivatives.push({ stems: [stem], variable: symbolNode(variable), isDirect: true });
    if (letter.traits?.kind === 'random') averaged.add(stem);
    hasMatrices ||= kindOf(letter) !== 'scalar';
  };
  const visit = (node: Node, isAveraged: boolean): void => {
    const average = averageIn(node);
    const operands = average ? [average.body] : spreadIn(node);
    for (const operand of operands ?? []) {
      const direct = nameIn(operand.op === 'pow' ? operand.base : operand);
      if (direct) averaged.add(direct.stem);
      hasAverage = true;
      visit(operand, true);
    }
    if (operands) return;
    const name = nameIn(node);
    if (name) noteName(name, isAveraged);
    const derivative = asDerivative(node);
    const subject = derivative && nameIn(ungrouped(derivative.body));
    for (const variable of derivative?.args
      .filter((arg, at) => at % 2 === 1 && arg.op !== 'derivative')
      .map((arg) => (/^(?:ln|log)$/.test(arg.name) ? ungrouped(arg.operand) : arg)) ?? [])
      derivatives.push({
        stems: subject ? [subject.stem] : stemsIn(derivative!.body),
        variable,
        isDirect: subject?.args.length === 0,
      });
    const operand = node.args.length === 1 ? nameIn(ungrouped(node.operand))?.stem : undefined;
    if (operand && node.op === 'differential') differentials.add(operand);
    if (operand && /^(?:conj|adjoint|re|im)$/.test(node.name)) conjugated.add(operand);
    hasMatrices ||= node.op === 'function' && /^(?:transpose|adjoint|tr|det|dot|cross|norm|inner)$/.test(node.name);
    for (const arg of name ? [...name.indices, ...name.args] : node.args) visit(arg, isAveraged);
  };
  visit(sides.left, false);
  visit(sides.right, false);
  return {
    stems,
    bare,
    called,
    parameters,
    derivatives,
    primed,
    differentials,
    conjugated,
    averaged,
    unaveraged,
    hasAverage,
    hasMatrices,
    hasOperators: [sides.left, sides.right].some((side) => contains(side, isOfOperators)),
    imaginaryUnit: unitIn(sides),
  };
});
