import { kindOfName } from '../../formula/kinds';
import { setOf } from '../../formula/notation/table';
import { factorsOf, itemsOf } from '../../formula/parts';
import { isInequality, signsOf, type Node } from '../../formula/tree';
import { isTensorIndex } from '../notation/indexed';
import { holdsAtSign } from '../translate/conditions';
import type { Premises } from './premises';

/** One index of a sum. A bound that is not written is that of the other sums. */
export interface IndexRange {
  readonly index: string;
  readonly lower?: Node;
  readonly upper?: Node;
}

/** The indices of a sum or product, and the conditions that they must meet besides. Undefined for a sum over a set. */
export function rangesOf(sum: Node): { ranges: IndexRange[]; conditions: Node[] } | undefined {
  const written = (bound: Node): Node | undefined => (bound.op === 'blank' ? undefined : bound);
  if (sum.op === 'series') {
    const index = sum.variable.op === 'symbol' ? sum.variable.name : undefined;
    return index
      ? { ranges: [{ index, lower: written(sum.lower), upper: written(sum.upper) }], conditions: [] }
      : undefined;
  }
  const [ranges, conditions, upper] = [[] as IndexRange[], [] as Node[], written(sum.over)];
  const add = (indices: readonly Node[], lower?: Node, last = upper): boolean => {
    const fresh = indices.filter(({ name }) => !ranges.some(({ index }) => index === name));
    ranges.push(...fresh.map(({ name }) => ({ index: name, lower, upper: last })));
    return indices.every(({ op, name }) => op === 'symbol' && kindOfName(name) === 'scalar');
  };
  const isRead = itemsOf(sum.under).every((item) => {
    if (item.op !== 'relation') return add(factorsOf(item));
    const indices = itemsOf(item.left).flatMap(factorsOf);
    if (item.name === '=') return item.right.op !== 'list' && add(indices, item.right);
    if (!isInequality(item)) return false;
    conditions.push(...(item.args.some(({ op }) => op === 'list') ? [] : [item]));
    if (item.args.length > 2)
      return /^[<\\le ]+$/.test(item.name) && add(item.args.slice(1, -1).flatMap(itemsOf), item.left, item.args.at(-1));
    // In a sum over i < j, the j is summed too unless it has a value already.
    const isPair =
      item.right.op === 'symbol' && (isTensorIndex(item.right.name) || /^(?:[ijkl]|\\ell)$/.test(item.right.name));
    return (isPair || item.name === '\\ne') && add(isPair && ranges.length === 0 ? [...indices, item.right] : indices);
  });
  return isRead && ranges.length > 0 ? { ranges, conditions } : undefined;
}

const arithmetic = setOf('add mul group neg div pow');

/** The value of arithmetic on whole numbers and on letters that stand for some. */
export function plainValue(
  node: Node,
  numbers: Pick<ReadonlyMap<string, number>, 'get'>,
  premises: Premises,
): number | undefined {
  const { op, name } = node;
  if (op === 'number') return Number(name);
  const defined = op === 'symbol' ? premises.definitions.get(name)?.[0] : undefined;
  if (op === 'symbol') return numbers.get(name) ?? (defined && plainValue(defined.body, numbers, premises));
  if (!arithmetic.has(op)) return undefined;
  const values = node.args.map((arg) => plainValue(arg, numbers, premises));
  if (!values.every((value) => value !== undefined)) return undefined;
  const [a, b] = values as [number, number];
  if (op === 'add' || op === 'mul') return values.reduce((x, y) => (op === 'add' ? x + y : x * y));
  return { group: a, neg: -a, div: a / b, pow: a ** b }[op as string];
}

/** Whether a chain of inequalities holds; undefined if a part of it has no such value. */
export function holdsOf(
  chain: Node,
  numbers: Pick<ReadonlyMap<string, number>, 'get'>,
  premises: Premises,
): boolean | undefined {
  const values = chain.args.map((side) => plainValue(side, numbers, premises));
  const links = signsOf(chain).map((sign, i) => {
    const [a, b] = [values[i], values[i + 1]];
    return a === undefined || b === undefined ? undefined : holdsAtSign[sign]?.[Math.sign(a - b) + 1];
  });
  return links.includes(false) ? false : links.includes(undefined) ? undefined : true;
}
