import { isUsually } from '../../formula/letters/conventions';
import { hasLoneQuantity, hasResearchNotation } from '../../formula/letters/research';
import { letterOf, plainLetter } from '../../formula/parts';
import { contains, isOp, ungrouped, withArgs, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { isWrittenAlike } from './sameTree';

const passesValue = new Set(['add', 'neg', 'mul', 'div', 'group', 'root', 'call', 'index', 'prime']);
const spansBody = new Set(['limit', 'integral', 'series', 'at']);

/** A limit, a sum, an integral or an evaluation bar. */
export function isProcess({ op }: Node): boolean {
  return spansBody.has(op);
}

/** What a formula defines or reports on: `y`, `a_{n+1}`, `f'(2)`, `dy/dx`, `|v|`, a word. */
export function isName(side: Node): boolean {
  const node = ungrouped(side);
  switch (node.op) {
    case 'symbol':
    case 'constant':
    case 'text':
    case 'blank':
      return true;
    case 'call':
    case 'index':
    case 'prime':
    case 'derivative':
    case 'differential':
    case 'neg':
      return isName(node.operand);
    case 'function':
      return (
        ['abs', 'norm', 'probability', 'expectation', 'variance', 'det'].includes(node.name) && isName(node.operand)
      );
    default:
      return false;
  }
}

/** An expectation under a named density, or a divergence. It is written as a call, but of no unknown function. */
export function isAverage({ op, callee, argument }: Node): boolean {
  if (op !== 'call') return false;
  const { name } = letterOf(callee);
  return /^(?:\\mathbb\{E\}|D_\{KL\})/.test(name) || (/^(?:E|\\mathrm\{E\})$/.test(name) && !isName(argument));
}

/** The variance of X, or an average under q, is no mere name: it has a value in terms of others. */
export function isMereName(side: Node): boolean {
  return isName(side) && !isAverage(side) && !/^(?:expectation|variance|probability|det)$/.test(side.name);
}

/** A number as one writes a result: signed, as a fraction or as a percentage. */
export function isNumeral(side: Node): boolean {
  const { op, name, args } = ungrouped(side);
  return op === 'number' || ((op === 'neg' || op === 'div' || name === 'percent') && args.every(isNumeral));
}

export function isConstantOfIntegration(node: Node): boolean {
  return node.op === 'symbol' && isUsually(node.name, 'constant of integration');
}

export function hasConstantOfIntegration(side: Node): boolean {
  return contains(
    side,
    ({ op, args }) => op === 'add' && isConstantOfIntegration(args.at(-1)!) && args.at(-1)!.name !== 'c',
  );
}

/** The free variables, less a constant that is added at the end. */
export function variablesOf(side: Node): Set<string> {
  const last = side.op === 'add' ? side.args.at(-1)! : undefined;
  const isAdded = last && isConstantOfIntegration(last) && last.name.startsWith('C') && !hasResearchNotation(side);
  return new Set(freeVariables(isAdded ? withArgs(side, side.args.slice(0, -1)) : side));
}

/** Whether a side depends on a letter that stands nowhere else, so that no evaluation could make it equal the other. */
export function eitherHasOwnVariable(a: Node, b: Node): boolean {
  if (hasResearchNotation(a) || hasResearchNotation(b)) return hasLoneQuantity(a, b);
  const counts = new Map<string, number>();
  const count = ({ op, name, args }: Node): void => {
    const letter = op === 'symbol' ? plainLetter(name) : undefined;
    if (letter === undefined) args.forEach(count);
    else counts.set(letter, (counts.get(letter) ?? 0) + 1);
  };
  count(a);
  count(b);
  const isOwn = ({ op, name, args }: Node): boolean =>
    op === 'symbol'
      ? counts.get(plainLetter(name)) === 1 && !isUsually(plainLetter(name), 'known')
      : passesValue.has(op) && !args.some((arg) => isOp(ungrouped(arg), 'number', '0')) && args.some(isOwn);
  return [...counts.values()].includes(1) && (isOwn(a) || isOwn(b));
}

/** The symbols and operators that a reader sees. */
export function writtenSize(tree: Node): number {
  const node = ungrouped(tree);
  return node.args.reduce((size, arg) => size + writtenSize(arg), node.op === 'blank' ? 0 : 1);
}

/** What stands under the same `\lim`, `\int`, `\sum` or evaluation bar on both sides, with the same factors before it. */
export function bodiesOf(left: Node, right: Node): [Node, Node] | undefined {
  const [a, b] = [ungrouped(left), ungrouped(right)];
  if (!isOp(a, b.op, b.name) || a.args.length !== b.args.length) return undefined;
  const at = a.op === 'mul' || a.op === 'neg' ? a.args.length - 1 : spansBody.has(a.op) ? 0 : -1;
  if (at < 0 || !a.args.every((arg, i) => i === at || isWrittenAlike(arg, b.args[i]!))) return undefined;
  const inner = [a.args[at]!, b.args[at]!] as [Node, Node];
  return bodiesOf(...inner) ?? (spansBody.has(a.op) ? inner : undefined);
}

/** `f^{-1}`, or its increment, is evaluated as a reciprocal, which it need not be. */
export function mayBeInverseFunction({ op, base, exponent }: Node): boolean {
  if (op !== 'pow' || base.op !== 'symbol') return false;
  const power = ungrouped(exponent);
  const isFunction =
    base.traits?.kind === 'function' || isUsually(base.name.replace(/^\\[dD]elta /, ''), 'bare function');
  return isFunction && power.op === 'neg' && isOp(power.operand, 'number', '1');
}
