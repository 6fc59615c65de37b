import { type Node, type Op, signsOf } from '../formula/tree';

/** How a node is drawn in a tree: as LaTeX or as plain text, and what it is in words. */
export interface NodeLabel {
  readonly label: { readonly text: string } | { readonly latex: string };
  readonly meaning: string;
}

/** The meaning of each operator, and its sign. One with no sign is drawn as its name, which is LaTeX. */
const operators: Readonly<Record<Op, readonly [meaning: string, sign?: string]>> = {
  number: ['number'],
  symbol: ['symbol'],
  constant: ['constant'],
  text: ['words'],
  unit: ['unit'],
  fragment: ['not understood'],
  blank: ['not given', '·'],
  group: ['brackets', '( )'],
  index: ['subscript', 'index'],
  add: ['sum', '+'],
  neg: ['negative', '−'],
  plusMinus: ['plus or minus'],
  mul: ['product', '×'],
  div: ['quotient', '÷'],
  pow: ['power', 'power'],
  root: ['root', '√'],
  function: ['function'],
  call: ['function applied', 'apply'],
  prime: ['derivative', 'prime'],
  derivative: ['derivative', 'derivative'],
  differential: ['differential'],
  integral: ['integral'],
  series: ['sum or product over a range'],
  limit: ['limit', 'lim'],
  at: ['evaluated at', 'at'],
  bigOperator: ['operator'],
  matrix: ['matrix', 'matrix'],
  row: ['row', 'row'],
  cases: ['cases', 'cases'],
  relation: ['relation'],
  operator: ['operator'],
  list: ['list', 'list'],
};

const namedInWords = new Set<Op>(['text', 'unit', 'fragment', 'function']);

export function labelOf(node: Node): NodeLabel {
  const [meaning, sign] = operators[node.op];
  if (node.op === 'relation') return { label: { latex: [...new Set(signsOf(node))].join(' ') }, meaning };
  if (sign) return { label: { text: sign }, meaning };
  return { label: namedInWords.has(node.op) ? { text: node.name } : { latex: node.name }, meaning };
}
