import { nameIn, stemsIn } from '../evaluate/sketch/names';
import { contains, maskOf, type Node } from '../formula/tree';
import { isReplaced, sizeSaidOf, speaksOfOptimum, speaksOfRest, speaksOfVarying } from '../paragraphs/moves';
import { perPlace } from '../paragraphs/perPlace';
import { arrivalAt } from '../paragraphs/recalling';
import type { Occurrence } from '../workspace/occurrence';
import type { Cues } from './sources';

const [derives, optimum, rest, varies] = [1, 2, 4, 8];

/** What its sentence speaks of, as bits. */
const movesAt = perPlace(
  (placed) =>
    (arrivalAt(placed) === 'derived' ? derives : 0) |
    (speaksOfOptimum(placed) ? optimum : 0) |
    (speaksOfRest(placed) ? rest : 0) |
    (speaksOfVarying(placed) ? varies : 0),
);

/** What its sentence says of a formula in running text. */
const saidOf = perPlace((placed) => sizeSaidOf(placed) ?? 'nothing');
const isReplacedAt = perPlace(isReplaced);

/** `around` are the formulas of its sentence and those just before. */
export function cuesAt(occurrence: Occurrence, around: readonly Occurrence[]): Cues {
  const { placed, formula } = occurrence;
  const sizes = formula.conditions.flatMap(sizesIn);
  for (const other of around) sizes.push(...sizesAt(other));
  const stemsThat = (size: Size): string[] =>
    sizes.length > 0 ? [...new Set(sizes.flatMap(([stem, its]) => (its === size ? stem : [])))] : [];
  const moves = movesAt(placed);
  return {
    isDisplay: occurrence.region.display,
    derives: formula.connective?.startsWith('\\') === true || (moves & derives) !== 0,
    optimum: (moves & optimum) !== 0,
    rest: (moves & rest) !== 0,
    replaced: replacementAmong(around),
    varies: (moves & varies) !== 0,
    small: stemsThat('small'),
    large: stemsThat('large'),
  };
}

/** `around` are in no order. */
function replacementAmong(around: readonly Occurrence[]): Cues['replaced'] {
  const old = around.find(({ placed, region }) => !region.display && isReplacedAt(placed));
  const fresh =
    old && around.find(({ placed }) => placed.within === old.placed.within && placed.index === old.placed.index + 1);
  return fresh && ![old, fresh].some(({ formula }) => formula.tree.op === 'relation')
    ? [old.formula.tree, fresh.formula.tree]
    : undefined;
}

const symbols = maskOf('symbol');

type Size = 'small' | 'large';

function sizesAt({ formula: { tree }, placed }: Occurrence): [string, Size][] {
  if (tree.op === 'relation') return sizesIn(tree);
  const said = (tree.mask & symbols) === 0 ? 'nothing' : saidOf(placed);
  return said === 'nothing' ? [] : sizesOf(tree, said);
}

function sizesIn({ op, name, args: [left, right] }: Node): [string, Size][] {
  if (op !== 'relation') return [];
  if (name === '\\to')
    return right!.name === '\\infty'
      ? sizesOf(left!, 'large')
      : stemsIn(right!).length === 0 && contains(right!, (node) => node.name === '0')
        ? sizesOf(left!, 'small')
        : [];
  return name === '\\ll' ? sizesOf(left!, 'small') : name === '\\gg' ? sizesOf(left!, 'large') : [];
}

/** A product or a quotient is made small by its last factor above the line, and each item of a list by itself. */
function sizesOf(quantity: Node, size: Size): [string, Size][] {
  if (quantity.op === 'list') return quantity.args.flatMap((item) => sizesOf(item, size));
  const stem = nameIn(quantity)?.stem;
  if (stem) return [[stem, size]];
  const inner =
    quantity.op === 'mul'
      ? quantity.args.at(-1)
      : /^(?:div|group|function|pow)$/.test(quantity.op)
        ? quantity.operand
        : undefined;
  return inner ? sizesOf(inner, size) : [];
}
