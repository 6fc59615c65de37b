import { isWrittenAlike } from '../../../claims/steps/sameTree';
import { isNumeral } from '../../../claims/steps/sides';
import { bySpelling } from '../../../formula/notation/table';
import { breadthFirst, sizeOf, ungrouped, withName, type Node } from '../../../formula/tree';
import type { Edit, Site } from '../edits';
import { isInLowestTerms } from '../numerals';

/** The kinds of edit that bring in a number or an expression, which has yet to be found. */
export type OpenKind = 'constant' | 'exponent' | 'factor' | 'term';

/** Letters and dropped pieces that are tried at each site. */
const mostLetters = 5;
const mostDropped = 4;
const largestDropped = 8;

const confusedFunctions = bySpelling({
  ...{ sin: 'cos', cos: 'sin', tan: 'cot', cot: 'tan', sec: 'csc', csc: 'sec' },
  ...{ sinh: 'cosh', cosh: 'sinh', arcsin: 'arccos', arccos: 'arcsin' },
});

/** Whether a site holds a value, and not the variable of an operator, a function's name or a row. */
export function holdsValue({ node, above, position }: Site): boolean {
  if (['row', 'relation', 'text', 'unit', 'fragment', 'differential'].includes(node.op)) return false;
  switch (above?.node.op) {
    case 'integral':
    case 'series':
    case 'limit':
    case 'at':
      return position !== 1;
    case 'derivative':
      return position === 0;
    case 'call':
    case 'index':
      return position > 0;
    default:
      return above?.node.op !== 'prime' && above?.node.op !== 'differential';
  }
}

/** A term of a sum, or all of an operand. A sign or a factor anywhere in a product might as well stand before it. */
function isTerm({ node, above, position }: Site): boolean {
  const parent = above?.node.op;
  if (parent === 'mul' || (parent === 'pow' && position === 0)) return false;
  return node.op !== 'add' || !above || parent === 'div';
}

/** A factor or an exponent, which is left out when it is 1. */
export function isOptional({ above, position }: Site): boolean {
  return above?.node.op === 'mul' || (above?.node.op === 'pow' && position === 1);
}

/** The edits at a site that bring in nothing new. */
export function closedEditsAt(site: Site, letters: readonly Node[]): Edit[] {
  const { node, above } = site;
  const parent = above?.node.op;
  const edits: Edit[] = [];
  if (node.op === 'neg' || (isTerm(site) && parent !== 'neg')) edits.push({ kind: 'sign', node });
  const isDenominator = parent === 'div' && site.position === 1 && node.op === 'number';
  if (parent === 'add' || isOptional(site) || isDenominator) edits.push({ kind: 'removal', node });
  const isUnitFraction = isNumeral(node) && node.numerator?.name === '1';
  if ((node.op === 'pow' || node.op === 'div') && !isUnitFraction && node.args.every((arg) => sizeOf(arg) <= 3)) {
    edits.push({ kind: 'swap', node });
  }
  const partner = node.op === 'function' && confusedFunctions.get(node.name);
  if (partner) edits.push({ kind: 'function', node, by: withName(node, partner) });
  if (node.op === 'symbol') {
    for (const by of letters) if (by.name !== node.name) edits.push({ kind: 'letter', node, by });
  }
  return edits;
}

/** What may have been mistyped or dropped at a site. */
export function openKindsAt(site: Site): OpenKind[] {
  const { node, above, position } = site;
  const parent = above?.node.op;
  const kinds: OpenKind[] = [];
  const isFraction = node.op === 'div' && node.args.every(({ op }) => op === 'number');
  const isRootOfNumber = node.op === 'root' && node.radicand.op === 'number';
  if (node.op === 'number' || isFraction || isRootOfNumber) kinds.push('constant');
  const isBase = parent === 'pow' && position === 0;
  if (['symbol', 'group', 'function', 'call', 'index', 'constant'].includes(node.op) && !isBase) kinds.push('exponent');
  if (isTerm(site) && node.op !== 'neg' && node.op !== 'number' && !isFraction) kinds.push('factor');
  if (takesTerm(site) && node.op !== 'number') kinds.push('term');
  return kinds;
}

/** All of a sum or an operand: a term may as well be added at its end. */
function takesTerm({ node, above, position }: Site): boolean {
  const parent = above?.node.op;
  return (
    parent !== 'add' &&
    parent !== 'mul' &&
    parent !== 'neg' &&
    node.op !== 'group' &&
    !(parent === 'pow' && position === 0)
  );
}

/** The letters that another may have been typed for, the commonest first. */
export function lettersIn(side: Node, other: Node): Node[] {
  const symbols = [...breadthFirst(side), ...breadthFirst(other)].filter(({ op }) => op === 'symbol');
  const byName = new Map<string, Node[]>();
  for (const symbol of symbols) byName.set(symbol.name, [...(byName.get(symbol.name) ?? []), symbol]);
  return [...byName.values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, mostLetters)
    .map(([first]) => first!);
}

/** The numbers of one side that the other lacks, and may have mistyped. */
export function numbersLostFrom(side: Node, other: Node): number[] {
  const numbersIn = (tree: Node): number[] =>
    breadthFirst(tree).flatMap(({ op, name }) => (op === 'number' ? Number(name) : []));
  const kept = numbersIn(side);
  return [...new Set(numbersIn(other))].filter((number) => !kept.includes(number)).slice(0, mostDropped);
}

/** Terms and factors of one side that the other may have lost. */
export interface Dropped {
  readonly terms: readonly Node[];
  readonly factors: readonly Node[];
}

/** The terms and factors that `other` has more of than `side`, and the constants and letters among all its factors. */
export function droppedFrom(side: Node, other: Node): Dropped {
  const operandsIn = (tree: Node, op: 'add' | 'mul'): Node[] =>
    breadthFirst(tree)
      .flatMap((node) => (node.op === op || (op === 'mul' && node.op === 'div') ? node.args : []))
      .filter((node) => sizeOf(node) <= largestDropped && node.op !== 'number' && node.op !== op);
  const surplus = (op: 'add' | 'mul'): Node[] => {
    const [here, there] = [operandsIn(side, op), operandsIn(other, op)];
    const countIn = (nodes: readonly Node[], node: Node): number =>
      nodes.filter((each) => isWrittenAlike(each, node)).length;
    const isWanted = (node: Node): boolean => node.op === 'constant' || countIn(there, node) > countIn(here, node);
    const distinct = there.filter((node, i) => there.findIndex((each) => isWrittenAlike(each, node)) === i);
    return distinct
      .filter(isWanted)
      .sort((a, b) => sizeOf(a) - sizeOf(b))
      .slice(0, mostDropped)
      .map(ungrouped);
  };
  return { terms: surplus('add'), factors: surplus('mul') };
}

/** The edits at a site that bring back a piece of the other side. */
export function droppedEditsAt(site: Site, { terms, factors }: Dropped): Edit[] {
  const { node } = site;
  const asFactor = isTerm(site) && node.op !== 'neg' ? factors : [];
  return [
    ...(takesTerm(site) ? terms : []).map((by): Edit => ({ kind: 'term', node, by })),
    ...asFactor.map((by): Edit => ({
      kind: node.op === 'number' && node.name === '1' ? 'constant' : 'factor',
      node,
      by,
    })),
    ...(site.above ? [] : asFactor).map((by): Edit => ({ kind: 'divisor', node, by })),
  ];
}

/** Whether a number in the place of one part of a fraction in lowest terms would leave it to be cancelled. */
export function spoilsFraction({ node, above, position }: Site, by: Node): boolean {
  const partner = above?.node.op === 'div' ? above.node.args[1 - position]! : undefined;
  if (partner?.op !== 'number' || node.op !== 'number') return false;
  if (by.op !== 'number') return true;
  const isReduced = ({ name }: Node): boolean => isInLowestTerms({ above: Number(name), below: Number(partner.name) });
  return isReduced(node) && !isReduced(by);
}
