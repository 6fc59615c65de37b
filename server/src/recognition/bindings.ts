import { added, divided, multiplied, negative, numeral, symbolNode } from '../formula/build';
import { printLatex } from '../formula/print';
import { makeNode, ungrouped, type Node } from '../formula/tree';
import type { FormSymbol } from '../library/forms';
import type { Match } from './matching/match';
import { baseOf, coefficientOf, exponentOf, powersOf } from './shapes/algebra';
import type { Reader } from './shapes/reader';
import { areClose, has, one, unwritten, type Shape } from './shapes/shape';

/** What stands for one symbol of an entry. */
export interface Binding {
  readonly symbol: FormSymbol;
  /** In the author's letters, as clean LaTeX. It is "1" for a constant of nature that the units leave out. */
  readonly latex: string;
}

const largestDenominator = 720;

function fractionOf(size: number): [above: Node, below: Node] | undefined {
  for (let below = 1; below <= largestDenominator; below++)
    if (areClose(size * below, Math.round(size * below))) return [numeral(Math.round(size * below)), numeral(below)];
  return undefined;
}

/** A tree that has a shape, as the author wrote it if that was anywhere. Undefined if there is no plain one. */
export function treeOf(shape: Shape, reader: Reader): Node | undefined {
  const { written, algebra } = reader;
  const own = written.get(shape.key);
  if (own) return ungrouped(own);
  if (shape.op === 'name') return symbolNode(shape.name);
  const all = (shapes: readonly Shape[]): Node[] | undefined => {
    const trees = shapes.map((each) => treeOf(each, reader));
    return trees.includes(undefined) ? undefined : (trees as Node[]);
  };
  if (shape.op === 'sum') {
    const terms = all(shape.args);
    return terms && added(...terms);
  }
  if (shape.op !== 'product' && shape.op !== 'number') return undefined;
  if (coefficientOf(shape) < 0) {
    const size = treeOf(algebra.scaled(shape, -1), reader);
    return size && negative(size);
  }
  const root = (fraction: readonly Node[] | undefined): Node[] | undefined =>
    fraction?.map((part) => (part.name === '1' ? part : makeNode('root', '', [part, numeral(2)])));
  const [above, below] = (fractionOf(shape.value) ?? root(fractionOf(shape.value ** 2)) ?? []).map((part) =>
    part.name === '1' ? [] : [part],
  );
  if (!above || !below) return undefined;
  for (const power of powersOf(shape)) {
    const isBelow = coefficientOf(exponentOf(power)) < 0;
    const size = algebra.scaled(exponentOf(power), isBelow ? -1 : 1);
    const [base, exponent] = all([baseOf(power), size]) ?? [];
    if (!base || !exponent) return undefined;
    (isBelow ? below : above).push(
      size.key === one.key
        ? base
        : size.op === 'number' && size.value === 0.5
          ? makeNode('root', '', [base, numeral(2)])
          : makeNode('pow', '', [base, exponent]),
    );
  }
  return below.length > 0 ? divided(multiplied(...above), multiplied(...below)) : multiplied(...above);
}

/** Those of the symbols that the entry lists, in its order. A function that stands with several arguments has none. */
export function bindingsOf({ pattern, values, piece }: Match): Binding[] {
  return [...pattern.form.symbols.values()].flatMap((symbol) => {
    const value = values[pattern.slots.findIndex((slot) => slot.symbol?.latex === symbol.latex)];
    const tree =
      value && value.key !== unwritten.key && !has(value, ({ op }) => op === 'hole') && treeOf(value, piece.reader);
    return tree ? { symbol, latex: printLatex(tree) } : [];
  });
}

/** The factor or the term that a formula has beyond the entry, if there is a plain way to write it. */
export function additionOf({ pattern, values, piece }: Match): string | undefined {
  const value = values[pattern.slots.findIndex(({ adds }) => adds === 'factor' || adds === 'term')];
  const tree = value && treeOf(value, piece.reader);
  return tree && printLatex(tree);
}
