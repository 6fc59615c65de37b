import { isModulus } from '../../equivalence/sideConditions';
import { scramble, seedOf } from '../../evaluate/random';
import { stemsIn } from '../../evaluate/sketch/names';
import type { Formula } from '../../formula/formula';
import { sidesOf } from '../../formula/parts';
import { breadthFirst, contains, sizeOf, ungrouped, type Node } from '../../formula/tree';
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

function sumOf(seed: string, values: readonly number[]): number {
  return scramble(values.reduce((sum, value) => (sum + scramble(value + 1)) >>> 0, seedOf(seed)));
}

/** The factors of a product or a quotient, each with whether it stands below the line. A minus is one more. */
function factorsOf(node: Node, isBelow = false): (readonly [Node | 'minus', boolean])[] {
  const inner = ungrouped(node);
  if (inner.op === 'neg') return [['minus', false], ...factorsOf(inner.operand, isBelow)];
  if (inner.op === 'mul') return inner.args.flatMap((factor) => factorsOf(factor, isBelow));
  if (inner.op === 'div') return [...factorsOf(inner.numerator, isBelow), ...factorsOf(inner.denominator, !isBelow)];
  return inner.op === 'number' && inner.name === '1' ? [] : [[inner, isBelow]];
}

export function keysOf(written: Node, known = new Map<Node, Keys>()): Keys {
  const node = ungrouped(written);
  const of = (inner: Node): Keys => keysOf(inner, known);
  return known.get(node) ?? known.set(node, keysFrom(node, of)).get(node)!;
}

function keysFrom(node: Node, of: (inner: Node) => Keys): Keys {
  const { op, name, args } = node;
  if (op === 'number') return { exact: seedOf(String(Number(name))), outline: 0, size: 1 };
  if (op === 'neg' || op === 'mul' || op === 'div') {
    const all = factorsOf(node);
    const factors = all.flatMap(([factor, isBelow]) => (factor === 'minus' ? [] : [{ ...of(factor), isBelow }]));
    const keyOf = (values: readonly number[]): number =>
      values.length === 1 ? values[0]! : values.length === 0 ? 0 : sumOf('product', values);
    const sign = (all.length - factors.length) % 2 === 1 ? [seedOf('minus')] : [];
    return {
      exact: keyOf([...sign, ...factors.map(({ exact, isBelow }) => (isBelow ? sumOf('below', [exact]) : exact))]),
      outline: keyOf(
        factors.flatMap(({ outline, isBelow }) => (outline === 0 ? [] : isBelow ? sumOf('below', [outline]) : outline)),
      ),
      size: factors.reduce((size, factor) => size + factor.size, Number(factors.some(({ isBelow }) => isBelow))),
    };
  }
  const operands = args.map(of);
  const size = operands.reduce(
    (sum, operand) => sum + operand.size,
    op === 'add'
      ? args.length - 1
      : op === 'blank' || op === 'pow' || op === 'index' || op === 'call' || op === 'row'
        ? 0
        : 1,
  );
  const keyOf = (key: 'exact' | 'outline'): number =>
    sumOf(
      op + name,
      operands.map((operand, at) => (op === 'add' ? operand[key] : sumOf(String(at), [operand[key]]))),
    );
  const isMarked = (op === 'pow' && operands[1]!.outline === 0) || name === 'transpose';
  // Another number in a subscript or an argument is another quantity.
  const isName =
    op === 'index' || op === 'derivative' || (op === 'call' && args.slice(1).every((arg) => sizeOf(arg) <= 4));
  return {
    exact: keyOf('exact'),
    outline: isMarked ? operands[0]!.outline : keyOf(isName ? 'exact' : 'outline'),
    size,
  };
}

function settingAt({ above, position }: Site): string {
  if (!above) return '';
  const { op, name } = above.node;
  return op === 'group' ? settingAt(above) : op === 'add' || op === 'mul' ? op : `${op} ${name} ${position}`;
}

/** Outer ones first. */
export const piecesOfFormula = query(({ tree, status, conditions }: Formula): readonly Piece[] => {
  const isSignature = contains(tree, ({ name }) => name === ':' || name === '\\mapsto');
  if (status !== 'understood' || isSignature || conditions.some(isModulus) || sizeOf(tree) < smallestPiece) return [];
  const known = new Map<Node, Keys>();
  const sides = sidesOf(tree)
    .map(ungrouped)
    .map((side) => (side.op === 'neg' ? ungrouped(side.operand) : side));
  const isWhole = ({ node, above }: Site): boolean =>
    !/^(?:relation|group|list|row|neg)$/.test(node.op) && !(node.op === 'mul' && above?.node.op === 'mul');
  return sitesIn(tree)
    .filter(isWhole)
    .map((site) => ({
      ...keysOf(site.node, known),
      node: site.node,
      isSide: sides.includes(site.node),
      setting: settingAt(site),
    }))
    .filter(({ size, outline }) => size >= smallestPiece && outline !== 0);
});

/** The letters and functions of a piece, in no order: all of them first, and then without each in turn. Pieces that are one letter apart share one of these. */
export const letterKeysOf = query(({ node }: Piece): readonly number[] => {
  const names = [
    ...stemsIn(node),
    ...breadthFirst(node).flatMap(({ op, name }) => (op === 'function' ? name : [])),
  ].map((name) => seedOf(name));
  const all = names.reduce((sum, name) => sum + name, 0);
  return [all, ...new Set(names.map((name) => all - name))];
});
