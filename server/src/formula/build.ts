import { parseFormula } from './read';
import { makeNode, type Node } from './tree';
import { substitute } from './variables';

// Trees that nobody wrote, put together from parts that somebody did.

export const blank = makeNode('blank', '');
export const endless = makeNode('constant', '\\infty');

export function symbolNode(name: string): Node {
  return makeNode('symbol', name);
}

export function numeral(value: number): Node {
  return value < 0 ? negative(numeral(-value)) : makeNode('number', String(value));
}

export function negative(operand: Node): Node {
  return makeNode('neg', '', [operand]);
}

export function added(...terms: readonly Node[]): Node {
  return terms.length > 1 ? makeNode('add', '', terms) : (terms[0] ?? numeral(0));
}

export function multiplied(...factors: readonly Node[]): Node {
  return factors.length > 1 ? makeNode('mul', '', factors) : (factors[0] ?? numeral(1));
}

export function divided(numerator: Node, denominator: Node): Node {
  return makeNode('div', '', [numerator, denominator]);
}

export function named(name: string, ...args: readonly Node[]): Node {
  return makeNode('function', name, args);
}

export function called(callee: Node, ...args: readonly Node[]): Node {
  return makeNode('call', '', [callee, ...args]);
}

export function differentiatedBy(body: Node, variable: Node, order = 1, sign = 'd'): Node {
  return makeNode('derivative', sign, [body, variable, numeral(order)]);
}

export function takenAt(body: Node, variable: Node, point: Node): Node {
  return makeNode('at', '', [body, variable, blank, point]);
}

export function overTheLine(body: Node, variable: Node): Node {
  return makeNode('integral', '\\int', [body, variable, negative(endless), endless]);
}

const templateOf = new Map<string, Node>();

/** The tree of a formula from one of EqLens's own tables, with trees in the place of some of its letters. */
export function filled(latex: string, values: Readonly<Record<string, Node>> = {}): Node {
  const tree = templateOf.get(latex) ?? templateOf.set(latex, parseFormula(latex).tree).get(latex)!;
  return substitute(tree, new Map(Object.entries(values)));
}
