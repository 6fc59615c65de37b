import { perText } from '../query/perText';
import { isUsually } from './letters/conventions';
import { familyOf } from './letters/traits';
import { greekLetters, labelWords } from './notation/symbols';
import { flattened, isOp, makeNode, ungrouped, withName, type Node } from './tree';
import { isFreeIn } from './variables';

// Ways to take a tree apart that several readers of it share.

/** The items of a list without brackets, or else the node itself. */
export function itemsOf(node: Node): readonly Node[] {
  return isOp(node, 'list', '') ? node.args : [node];
}

/** The sides of a relation, or else the node itself. */
export function sidesOf(node: Node): readonly Node[] {
  return node.op === 'relation' ? node.args : [node];
}

/** The factors of a product, those of products in brackets included. */
export function factorsOf(node: Node): Node[] {
  return flattened(node, 'mul');
}

/** The symbol under any indices and primes. */
export function letterOf(node: Node): Node {
  return node.op === 'index' || node.op === 'prime' ? letterOf(node.base) : node;
}

/** The name that the table files a symbol under, with or without its indices, primes and arguments. */
export function filedName(node: Node): string {
  if (node.op === 'call' || node.op === 'prime') return filedName(node.operand);
  return node.op === 'index' ? familyOf(node.base.name, node.args.length - 1) : node.name;
}

/** The letter without its font and its accents: the x of `\hat{\mathbf{x}}_{0}`. */
export const plainLetter = perText((name) => name.replace(/_.*|\\[a-z]+\{|\}/g, ''));

/** The letters and digits of a script in LaTeX; undefined if it holds anything else. */
export function marksIn(script: string): Node[] | undefined {
  const marks = script.match(/\\[a-z]+|[^\s,]/g) ?? [];
  const isMark = (mark: string): boolean => /^[A-Za-z\d]$|^\\ell$/.test(mark) || greekLetters.has(mark);
  return marks.length > 0 && marks.every(isMark)
    ? marks.map((mark) => makeNode(/\d/.test(mark) ? 'number' : 'symbol', mark))
    : undefined;
}

/** A symbol such as `R_{\mu\nu}` as its letter and the marks of its label. */
export function labelledIn(symbol: Node): { letter: Node; marks: Node[] } | undefined {
  const parts = symbol.op === 'symbol' && symbol.name.length > 4 ? partsOfName(symbol.name) : undefined;
  return (
    parts && { letter: withName(symbol, parts.letter), marks: parts.marks.map(({ op, name }) => makeNode(op, name)) }
  );
}

const partsOfName = perText((name) => {
  const [, letter, label] = /^(.+?)_\{(.+)\}$/.exec(name) ?? [];
  // Three letters in a row are taken for a word, but no word is spelled like the indices of a tensor.
  const word = /^\\mathrm\{([a-z]{3,4})\}$/.exec(label ?? '')?.[1];
  const isIndices =
    word && (isUsually(letter!, 'special tensor') || /^(?:[a-e]+|[i-np-s]+)$/.test(word)) && !labelWords.has(word);
  const marks = label === undefined ? undefined : marksIn(isIndices ? word : label);
  return marks && { letter: letter!, marks };
});

/** The two sides of the bar in `p(x, y \mid z)`, from the arguments of the call. */
export function aroundBar(args: readonly Node[]): [stated: readonly Node[], given: readonly Node[]] {
  const [only] = args;
  return args.length === 1 && isOp(only, 'operator', '\\mid')
    ? [itemsOf(only!.left), itemsOf(only!.right)]
    : [args, []];
}

/** The x of `e^x` or `\exp x`. */
export function exponentIn(factor: Node): Node | undefined {
  const exponent =
    factor.op === 'pow' && factor.base.name === 'e'
      ? factor.exponent
      : isOp(factor, 'function', 'exp')
        ? factor.operand
        : undefined;
  return exponent && ungrouped(exponent);
}

export function mentions(tree: Node, name: string): boolean {
  return isFreeIn(tree, name);
}

/** At most; infinite for what is no polynomial. */
export function degreeOf({ op, name, args, exponent }: Node, variable: string): number {
  if (op === 'symbol') return Number(name === variable);
  const degrees = args.map((arg) => degreeOf(arg, variable));
  const highest = Math.max(0, ...degrees);
  if (highest === 0 || op === 'add' || op === 'neg' || op === 'group') return highest;
  if (op === 'function' && /^(?:transpose|tr|re|im)$/.test(name)) return highest;
  if (op === 'mul' || (op === 'function' && /^(?:dot|inner)$/.test(name)))
    return degrees.reduce((sum, degree) => sum + degree);
  if (op === 'div' && degrees[1] === 0) return highest;
  if (op !== 'pow' || !/^[1-9]$/.test(exponent.name)) return Infinity;
  const [base] = args as [Node];
  const isSquaredLength = exponent.name === '2' && isOp(base, 'function', 'norm') && (base.second?.name ?? '2') === '2';
  return (isSquaredLength ? degreeOf(base.operand, variable) : highest) * Number(exponent.name);
}

/** `F^{\mu\nu}`, as against `A^*` and `x^{\mathrm{max}}`. */
export function hasUpperIndices({ op, name }: Node): boolean {
  const marks = op === 'operator' && name.startsWith('^{') ? marksIn(name.slice(2, -1)) : undefined;
  return marks?.every((mark) => isUsually(mark.name, 'any index')) ?? false;
}
