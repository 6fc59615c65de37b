import { isModulus } from '../../equivalence/sideConditions';
import { scramble, seedOf } from '../../evaluate/random';
import { stemsIn } from '../../evaluate/sketch/names';
import type { Formula } from '../../formula/formula';
import { sidesOf } from '../../formula/parts';
import { contains, maskOf, ungrouped, type Node } from '../../formula/tree';
import { perText } from '../../query/perText';
import { query } from '../../query/query';
import { sitesIn, type Site } from '../repairs/edits';

// The larger pieces of a formula, with keys under which a copy meets its original.

/** `exact` is the same for any order of terms and factors, and `outline` also for other signs, numbers and powers. */
export interface Keys {
  readonly exact: number;
  readonly outline: number;
  /** Its letters, numbers and signs. */
  readonly size: number;
}

export interface Piece extends Keys {
  readonly node: Node;
  /** It is a side of its formula, or all of it. */
  readonly isSide: boolean;
  /** What it is an operand of. */
  readonly setting: string;
}

/** Smaller pieces are alike by accident. */
export const smallestPiece = 3;

const seedOfText = perText((text) => seedOf(text, 1) | 0);
const [productSeed, belowSeed, minusSeed] = ['product', 'below', 'minus'].map(seedOfText) as [number, number, number];

/** Keys are summed up in this form, so that their order does not count. They stay small integers, which need no memory. */
function share(key: number, seed = 1): number {
  return scramble((key + Math.imul(seed, 0x9e3779b1)) | 0) | 0;
}

/** Factors in any order. One alone stands for itself, and none for 0. */
class Product {
  #count = 0;
  #last = 0;
  #sum = 0;

  add(key: number, isBelow: boolean): void {
    this.#last = isBelow ? share(key, belowSeed) : key;
    this.#sum = (this.#sum + share(this.#last)) | 0;
    this.#count++;
  }

  get key(): number {
    return this.#count > 1 ? share(this.#sum, productSeed) : this.#last;
  }
}

/** Of a product or a quotient, with each factor above or below the line. A minus is one more. */
function keysOfProduct(product: Node, known: Map<Node, Keys>): Keys {
  const [exact, outline] = [new Product(), new Product()];
  let [size, isNegative, hasLine] = [0, false, false];
  const add = (factor: Node, isBelow: boolean): void => {
    const node = ungrouped(factor);
    const { op, args } = node;
    if (op === 'neg') isNegative = !isNegative;
    if (op === 'neg' || op === 'mul' || op === 'div')
      for (let i = 0; i < args.length; i++) add(args[i]!, isBelow !== (op === 'div' && i === 1));
    else if (op !== 'number' || node.name !== '1') {
      const keys = keysOf(node, known);
      exact.add(keys.exact, isBelow);
      if (keys.outline !== 0) outline.add(keys.outline, isBelow);
      size += keys.size;
      hasLine ||= isBelow;
    }
  };
  add(product, false);
  if (isNegative) exact.add(minusSeed, false);
  return { exact: exact.key, outline: outline.key, size: size + Number(hasLine) };
}

export function keysOf(written: Node, known = new Map<Node, Keys>()): Keys {
  const node = ungrouped(written);
  if (node.op === 'number') return keysOfNumber(node.name);
  if (node.op === 'symbol') return keysOfSymbol(node.name);
  let keys = known.get(node);
  if (!keys) known.set(node, (keys = keysFrom(node, known)));
  return keys;
}

const keysOfNumber = perText((digits): Keys => ({ exact: seedOfText(String(Number(digits))), outline: 0, size: 1 }));
const keysOfSymbol = perText((name): Keys => ({
  exact: share(seedOfText(name)),
  outline: share(seedOfText(name)),
  size: 1,
}));

function keysFrom(node: Node, known: Map<Node, Keys>): Keys {
  const { op, name, args } = node;
  if (op === 'neg' || op === 'mul' || op === 'div') return keysOfProduct(node, known);
  const isUnwritten = op === 'blank' || op === 'pow' || op === 'index' || op === 'call' || op === 'row';
  let size = op === 'add' ? args.length - 1 : Number(!isUnwritten);
  let exact = share(seedOfText(op), seedOfText(name));
  let outline = exact;
  for (let at = 0; at < args.length; at++) {
    const operand = keysOf(args[at]!, known);
    const place = op === 'add' ? 1 : at + 2;
    exact = (exact + share(operand.exact, place)) | 0;
    outline = (outline + share(operand.outline, place)) | 0;
    size += operand.size;
  }
  const isMarked = (op === 'pow' && keysOf(node.exponent, known).outline === 0) || name === 'transpose';
  // Another number in a subscript or an argument is another quantity.
  const isName =
    op === 'index' || op === 'derivative' || (op === 'call' && args.every((arg, at) => at === 0 || arg.size <= 4));
  return {
    exact: share(exact),
    outline: isMarked ? keysOf(node.base, known).outline : share(isName ? exact : outline),
    size,
  };
}

/** Equal for trees with the same `exact`. It is a sum over letters and numbers, so what an edit makes of it is soon known. */
export function leavesKeyOf(node: Node): number {
  const { op, name, args } = node;
  if (op === 'symbol' || (op === 'number' && Number(name) !== 1))
    return (op === 'symbol' ? keysOfSymbol : keysOfNumber)(name).exact;
  let sum = 0;
  for (let i = 0; i < args.length; i++) sum = (sum + leavesKeyOf(args[i]!)) | 0;
  return sum;
}

/** One string serves all the pieces in one setting. */
const shared = perText((setting) => setting);

function settingAt({ above, position }: Site): string {
  if (!above) return '';
  const { op, name } = above.node;
  return op === 'group' ? settingAt(above) : op === 'add' || op === 'mul' ? op : shared(`${op} ${name} ${position}`);
}

const none: readonly Piece[] = [];

/** Outer ones first. */
export function piecesOfFormula({ tree, status, conditions }: Formula): readonly Piece[] {
  return status !== 'understood' || tree.size < smallestPiece || conditions.some(isModulus) ? none : piecesIn(tree);
}

/** They are kept with the tree, and go when it does. */
const piecesIn = query((tree: Node): readonly Piece[] => {
  if (contains(tree, ({ name }) => name === ':' || name === '\\mapsto')) return none;
  const known = new Map<Node, Keys>();
  const sides = sidesOf(tree)
    .map(ungrouped)
    .map((side) => (side.op === 'neg' ? ungrouped(side.operand) : side));
  const pieces: Piece[] = [];
  for (const site of sitesIn(tree)) {
    const { node } = site;
    if (node.size < smallestPiece || !isWhole(site)) continue;
    const { exact, outline, size } = keysOf(node, known);
    if (size >= smallestPiece && outline !== 0)
      pieces.push({ exact, outline, size, node, isSide: sides.includes(node), setting: settingAt(site) });
  }
  return pieces.length > 0 ? pieces.slice() : none;
});

function isWhole({ node: { op }, above }: Site): boolean {
  if (op === 'mul') return above?.node.op !== 'mul';
  return op !== 'relation' && op !== 'group' && op !== 'list' && op !== 'row' && op !== 'neg';
}

const functionMask = maskOf('function');

function functionsIn({ op, name, args }: Node, names: string[]): string[] {
  if (op === 'function') names.push(name);
  for (const arg of args) if (arg.mask & functionMask) functionsIn(arg, names);
  return names;
}

/** The letters and functions of a piece, in no order: all of them first, and then without each in turn. Pieces that are one letter apart share one of these. */
export const letterKeysOf = query(({ node }: Piece): readonly number[] => {
  const seeds = functionsIn(node, stemsIn(node)).map(seedOfText);
  const all = seeds.reduce((sum, seed) => (sum + seed) | 0, 0);
  return [all].concat(seeds.filter((seed, i) => seeds.indexOf(seed) === i).map((seed) => (all - seed) | 0));
});
