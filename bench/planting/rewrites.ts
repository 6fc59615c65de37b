// Rewrites that an author might make. They share no code with the model's training data, so they test it fairly.
import { kindOf } from '../../server/src/formula/kinds';
import { standardize } from '../../server/src/formula/standardize';
import { breadthFirst, contains, isOp, makeNode, withArgs, type Node } from '../../server/src/formula/tree';
import { freeVariables, rename } from '../../server/src/formula/variables';
import type { Draws } from './draws';

const number = (value: number): Node => makeNode('number', String(value));
const add = (...terms: Node[]): Node => makeNode('add', '', terms);
const mul = (...factors: Node[]): Node => makeNode('mul', '', factors);
const div = (a: Node, b: Node): Node => makeNode('div', '', [a, b]);
const pow = (a: Node, b: Node): Node => makeNode('pow', '', [a, b]);
const neg = (a: Node): Node => (a.op === 'neg' ? a.args[0]! : makeNode('neg', '', [a]));
const apply = (name: string, a: Node): Node => makeNode('function', name, [a]);
const equation = (a: Node, b: Node): Node => makeNode('relation', '=', [a, b]);

const isScalar = (node: Node): boolean => kindOf(node) === 'scalar';
const isEquation = (node: Node): boolean => isOp(node, 'relation', '=');

type Rewrite = (node: Node, a: Node, b: Node) => Node | false;

const rewrites: Readonly<Record<string, Rewrite>> = {
  multiplyOut: (node) => {
    const sum = node.op === 'mul' && node.args.find(({ op }) => op === 'add');
    return !!sum && add(...sum.args.map((term) => mul(...node.args.map((factor) => (factor === sum ? term : factor)))));
  },
  splitFraction: (node, a, b) => node.op === 'div' && a.op === 'add' && add(...a.args.map((term) => div(term, b))),
  fractionAsPower: (node, a, b) => node.op === 'div' && isScalar(b) && mul(a, pow(b, neg(number(1)))),
  joinFraction: (node) => {
    const fraction = node.op === 'mul' && node.args.find(({ op }) => op === 'div');
    return (
      !!fraction &&
      div(mul(...node.args.map((factor) => (factor === fraction ? fraction.args[0]! : factor))), fraction.args[1]!)
    );
  },
  commonDenominator: (node) => {
    const fraction = node.op === 'add' && node.args.find(({ op }) => op === 'div');
    if (!fraction) return false;
    const [top, bottom] = fraction.args as [Node, Node];
    return div(add(...node.args.map((term) => (term === fraction ? top : mul(bottom, term)))), bottom);
  },
  turnDifference: (node) =>
    node.op === 'add' && node.args.some(({ op }) => op === 'neg') && neg(add(...node.args.map(neg))),
  rootAsPower: (node, a, b) => node.op === 'root' && pow(a, div(number(1), b)),
  expandSquare: (node, a, b) => {
    if (node.op !== 'pow' || !isOp(b, 'number', '2') || a.op !== 'add' || !isScalar(a)) return false;
    const [first, rest] = [a.args[0]!, add(...a.args.slice(1))];
    return add(pow(first, b), mul(b, first, rest), pow(rest, b));
  },
  splitExponent: (node, a, b) =>
    node.op === 'pow' && b.op === 'add' && isScalar(node) && mul(...b.args.map((term) => pow(a, term))),
  negativeExponent: (node, a, b) =>
    node.op === 'pow' && b.op === 'neg' && isScalar(node) && div(number(1), pow(a, b.args[0]!)),
  exponential: (node, a) => isOp(node, 'function', 'exp') && pow(makeNode('constant', 'e'), a),
  logOfFraction: (node, a) =>
    node.op === 'function' &&
    ['ln', 'log'].includes(node.name) &&
    node.args.length === 1 &&
    a.op === 'div' &&
    add(apply(node.name, a.args[0]!), neg(apply(node.name, a.args[1]!))),
  tangent: (node, a) => isOp(node, 'function', 'tan') && div(apply('sin', a), apply('cos', a)),
  halfAngle: (node, a) =>
    isOp(node, 'function', 'cos') &&
    add(number(1), neg(mul(number(2), pow(apply('sin', div(a, number(2))), number(2))))),
  moveTerm: (node, a, b) =>
    isEquation(node) && b.op === 'add' && equation(add(a, neg(b.args[0]!)), add(...b.args.slice(1))),
  moveSide: (node, a, b) => isEquation(node) && !isOp(b, 'number', '0') && equation(add(a, neg(b)), number(0)),
};

/** The tree after two rewrites, or one if no second applies; undefined if none does. */
export function rewritten(tree: Node, draws: Draws): Node | undefined {
  const once = rewrittenOnce(tree, draws);
  return once && (rewrittenOnce(once, draws) ?? once);
}

function rewrittenOnce(tree: Node, draws: Draws): Node | undefined {
  const choices = breadthFirst(tree).flatMap((node) =>
    Object.values(rewrites).flatMap((rewrite) => {
      const result = rewrite(node, node.args[0]!, node.args[1]!);
      return result ? [{ node, result }] : [];
    }),
  );
  const [choice] = draws.shuffled(choices);
  if (!choice) return undefined;
  const replace = (node: Node): Node => (node === choice.node ? choice.result : withArgs(node, node.args.map(replace)));
  return standardize(replace(tree));
}

const letterFamilies = ['abckmnpqrstuvwxyz', 'ABKLMNQRSUVWXYZ', 'fgh'].map((letters) => [...letters]);
const greekLetters = ['alpha', 'beta', 'eta', 'theta', 'kappa', 'lambda', 'mu', 'nu', 'rho', 'sigma', 'tau', 'omega'];
const families = [...letterFamilies, greekLetters.map((name) => `\\${name}`)];

/** Other letters for the variables. Each keeps its alphabet, font and subscript, which say what kind of thing it is. */
export function relettered(tree: Node, draws: Draws): Node {
  const otherLetter = new Map(
    families.flatMap((family) => draws.shuffled(family).map((letter, i, all) => [letter, all.at(i - 1)!] as const)),
  );
  const names = freeVariables(tree).map(
    (name) => [name, name.replace(/\\?[a-z]+/gi, (word) => otherLetter.get(word) ?? word)] as const,
  );
  return standardize(rename(tree, new Map(names)));
}

export function hasUnknownOperator(tree: Node): boolean {
  return contains(tree, ({ op }) => op === 'call' || op === 'operator' || op === 'bigOperator');
}
