import { parseFormula } from '../../../server/src/formula/read';
import { makeNode, withArgs, type Node } from '../../../server/src/formula/tree';

export function numeral(value: number): Node {
  return value < 0 ? negated(numeral(-value)) : makeNode('number', String(value));
}

export function negated(node: Node): Node {
  return node.op === 'neg' ? node.args[0]! : makeNode('neg', '', [node]);
}

export function sumOf(terms: readonly Node[]): Node {
  return terms.length > 1 ? makeNode('add', '', terms) : (terms[0] ?? numeral(0));
}

export function productOf(factors: readonly Node[]): Node {
  return factors.length > 1 ? makeNode('mul', '', factors) : (factors[0] ?? numeral(1));
}

export function quotient(above: Node, below: Node): Node {
  return makeNode('div', '', [above, below]);
}

export function raised(base: Node, exponent: Node): Node {
  return makeNode('pow', '', [base, exponent]);
}

/** The value of a numeral, with or without a minus sign. */
export function numberIn(node: Node): number | undefined {
  const digits = node.op === 'neg' ? node.args[0]! : node;
  if (digits.op !== 'number') return undefined;
  return Number(digits.name) * (digits === node ? 1 : -1);
}

/** One of the generator's own templates, as written. It has to be understood in full. */
export function template(latex: string): Node {
  const { tree, status, problem } = parseFormula(latex);
  if (status !== 'understood') throw new Error(`The template ${latex} cannot be read: ${problem}`);
  return tree;
}

/** Tables of templates have a line for each topic, and semicolons between the entries. */
export function listed(table: string): string[] {
  return table.split(/[;\n]/).flatMap((entry) => entry.trim() || []);
}

/** A subtree, with the way to put another in its place. */
export interface Site {
  readonly node: Node;
  readonly replaced: (by: Node) => Node;
}

/** Whether an operand is an expression, unlike the variable of an integral or the name of a called function. */
export function isExpression({ op }: Node, position: number): boolean {
  if (op === 'derivative') return position === 0;
  if (op === 'call' || op === 'index' || op === 'prime') return position > 0;
  if (op === 'integral' || op === 'series' || op === 'limit' || op === 'at') return position !== 1;
  return op !== 'differential';
}

export function sitesOf(tree: Node): Site[] {
  const sites: Site[] = [{ node: tree, replaced: (by) => by }];
  for (const { node, replaced } of sites) {
    node.args.forEach((operand, i) => {
      if (operand.op === 'blank' || !isExpression(node, i)) return;
      sites.push({ node: operand, replaced: (by) => replaced(withArgs(node, node.args.with(i, by))) });
    });
  }
  return sites;
}
