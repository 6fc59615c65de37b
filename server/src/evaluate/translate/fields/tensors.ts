import { isUsually } from '../../../formula/letters/conventions';
import { familyOf, hasProperty } from '../../../formula/letters/traits';
import { filedName } from '../../../formula/parts';
import { contains, type Node } from '../../../formula/tree';
import { CannotEvaluate } from '../../budget';
import { differentiate } from '../../differentiate';
import { real, type Scalar } from '../../numbers/complex';
import { isKronecker } from '../../survey/members';
import { add, apply, half, mul, number, sub, zero, type Term } from '../../term';
import { addValues } from '../algebra';
import { countedMember } from '../families';
import { inventedFunction } from '../inventions';
import { permutationSign } from '../matrices/algebras';
import type { Translation } from '../translation';
import { determinant, inverse, matrixOf, productOf, whole, type Matrix, type Value } from '../values';
import { along } from './derivatives';
import { axesOf } from './space';

/** How far a made-up metric strays from the flat one, so that it keeps its signature. */
const strain = number(0.125);

interface Metric {
  readonly lower: Matrix;
  readonly upper: Matrix;
  readonly isCurved: boolean;
}

function isMetric({ op, base, args }: Node): boolean {
  return op === 'index' && args.length === 3 && isUsually(base.name, 'metric');
}

/** `g` is arbitrary, and curved if anything differentiates it. `\eta`, and a metric that is not written, is flat. */
function metricOf(
  translation: Translation,
  letter = translation.symbols.indexed.has('g') || !translation.symbols.indexed.has('\\eta') ? 'g' : '\\eta',
): Metric {
  return translation.kept(`metric ${letter}`, () => {
    const { symbols, algebra, sizes, notation, premises } = translation;
    const isOwn = (node: Node): boolean => (isMetric(node) && node.base.name === letter) || node.name === letter;
    const isDifferentiated = (node: Node): boolean =>
      node.name.startsWith('covariant') ||
      node.base?.name === '\\Gamma' ||
      (node.name.startsWith('partial') && contains(node, isOwn));
    const varies = hasProperty(symbols.traits.get(familyOf(letter, 2)), 'varying');
    const isCurved = letter === 'g' && (varies || symbols.has(isDifferentiated));
    const isFlat = letter !== 'g' || algebra.hasDirac || (!isCurved && !symbols.has(isOwn));
    const sign = (i: number): number =>
      !notation.tensors?.isGreek && sizes.usual < 4 ? 1 : (i === 0) === algebra.hasDirac ? 1 : -1;
    const deviation = (place: string): Term =>
      mul(
        strain,
        isCurved
          ? apply('sin', inventedFunction(translation, letter, place, axesOf(translation)))
          : translation.variable(letter, place, 'fraction'),
      );
    const upperHalf = matrixOf(sizes.usual, sizes.usual, (i, j) =>
      real(add(i === j ? whole(sign(i)).re : zero, isFlat || i > j ? zero : deviation(`${i},${j}`))),
    );
    const [definition] = premises.definitions.get(familyOf(letter, 2)) ?? [];
    const lower = matrixOf(sizes.usual, sizes.usual, (i, j) =>
      definition
        ? (countedMember(translation, definition.head, [i + 1, j + 1]) as Scalar)
        : upperHalf[Math.min(i, j)]![Math.max(i, j)]!,
    );
    if (!isFlat) translation.show(`(${letter}_{ij})`, lower);
    return { lower, upper: isFlat && !definition ? lower : inverse(lower), isCurved };
  });
}

/** The `g` of `\sqrt{-g}`. */
export function metricDeterminant(translation: Translation, { name }: Node): Value | undefined {
  return name === 'g' && translation.notation.tensors && translation.symbols.indexed.has('g')
    ? determinant(metricOf(translation).lower)
    : undefined;
}

/** Components count from 1, so the 0 of time beside Latin indices has none. */
function entryOf(metric: Matrix, i: number, j: number): Scalar {
  const entry = metric[i - 1]?.[j - 1];
  if (!entry) throw new CannotEvaluate('the metric has no component with these numbers');
  return entry;
}

function upTo(translation: Translation): number[] {
  return Array.from({ length: translation.sizes.usual }, (_, i) => i + 1);
}

/** Moves an index up or down, given the value for each of its values at the other height. */
function moved(translation: Translation, isUp: boolean, index: number, atOther: (index: number) => Value): Value {
  const row = metricOf(translation)[isUp ? 'upper' : 'lower'][index - 1];
  if (!row) throw new CannotEvaluate(`a component numbered ${index} cannot be raised or lowered`);
  const terms = upTo(translation).flatMap((other) =>
    row[other - 1]!.re === zero ? [] : [productOf(row[other - 1]!, atOther(other))!],
  );
  return addValues(translation, terms)!;
}

/** With one index above and two below. */
function christoffel(translation: Translation, [up, a, b]: readonly number[]): Value {
  return translation.kept(`christoffel ${up} ${Math.min(a!, b!)} ${Math.max(a!, b!)}`, () => {
    const [{ lower }, axes] = [metricOf(translation), axesOf(translation)];
    const slope = (i: number, j: number, by: number): Term =>
      differentiate(entryOf(lower, i, j).re, axes[by - 1]!, translation.budget);
    return moved(translation, true, up!, (k) =>
      real(mul(half, sub(add(slope(k, a!, b!), slope(k, b!, a!)), slope(a!, b!, k)))),
    );
  });
}

/** The product of Kulkarni and Nomizu of two symmetric tensors has all the algebraic symmetries of a curvature. */
function curvature(translation: Translation, [a, b, c, d]: readonly number[]): Value {
  translation.inventions++;
  const entry = (part: string, i: number, j: number): Term =>
    translation.variable('R', `${part} ${Math.min(i, j)},${Math.max(i, j)}`);
  const halfOf = (h: string, k: string): Term =>
    sub(mul(entry(h, a!, c!), entry(k, b!, d!)), mul(entry(h, a!, d!), entry(k, b!, c!)));
  return translation.show(
    `R_{${[a, b, c, d].join()}}`,
    real(add(halfOf('first', 'second'), halfOf('second', 'first'))),
  );
}

/** The heights at which a tensor's components are made up, and the way to get them. */
function natural(translation: Translation, node: Node): [heights: string, at: (indices: readonly number[]) => Value] {
  const { symbols, premises, sizes, algebra } = translation;
  const [{ name }, count] = [node.base, node.args.length - 1];
  const [definition] = premises.definitions.get(filedName(node)) ?? [];
  const plain = (indices: readonly number[]): Value => countedMember(translation, node, indices);
  if (isMetric(node))
    return [
      node.name,
      ([i, j]) =>
        node.name[0] === node.name[1]
          ? entryOf(metricOf(translation, name)[node.name[0] === '^' ? 'upper' : 'lower'], i!, j!)
          : whole(Number(i === j)),
    ];
  if (definition) return [definition.head.name, plain];
  if (isKronecker(node)) return [node.name, plain];
  if (isUsually(name, 'special tensor') && count === sizes.usual) {
    if (translation.notation.tensors!.isGreek) translation.distrust('it depends on the sign convention of \\epsilon');
    return ['_'.repeat(count), (indices) => whole(permutationSign(indices))];
  }
  if (
    name === '\\Gamma' &&
    count === 3 &&
    symbols.dependence.axes.length > 0 &&
    translation.guess('\\Gamma is the connection of the metric')
  )
    return ['^__', (indices) => christoffel(translation, indices)];
  if (count === 1 && (name === 'x' || (name === '\\gamma' && algebra.hasDirac))) return ['^', plain];
  if (name === 'R' && count === 4 && translation.guess('R has the symmetries of the curvature')) {
    if (
      symbols.has(({ name: each }) => /^(?:covariant|partial)/.test(each)) ||
      symbols.has((other) => other.op === 'index' && other.base.name === 'R' && other.args.length !== 5) ||
      symbols.bare.has('R')
    )
      translation.distrust('it depends on how the curvature is defined');
    return ['____', (indices) => curvature(translation, indices)];
  }
  // The curvature and the connection have symmetries, and components that nobody has stated here.
  if ((name === 'R' && count > 2) || (name === '\\Gamma' && count === 3) || (name === '\\Lambda' && count === 2))
    translation.distrust(`it depends on what ${name} is`);
  const first = translation.kept(
    `heights ${filedName(node)}`,
    () =>
      symbols.nodes.find((other) => other.op === 'index' && other.name !== '' && filedName(other) === filedName(node))
        ?.name,
  );
  const isMirrored = premises.symmetries.has(filedName(node)) || symbols.traitsOf(node)?.properties.length;
  return [isMirrored ? '_'.repeat(count) : (first ?? node.name), plain];
}

/** A component at the heights at which it is written. */
export function component(translation: Translation, node: Node, indices: readonly number[]): Value {
  const [heights, at] = natural(translation, node);
  const from = (slot: number, values: readonly number[]): Value => {
    if (slot === values.length) return at(values);
    if (node.name[slot] === heights[slot] || !translation.notation.tensors!.hasHeights) return from(slot + 1, values);
    return moved(translation, node.name[slot] === '^', values[slot]!, (other) =>
      from(slot + 1, values.with(slot, other)),
    );
  };
  return from(0, indices);
}

function isUpperIn(tree: Node, index: string): boolean {
  return contains(tree, ({ op, name, args }) =>
    op === 'index'
      ? name[args.slice(1).findIndex((each) => each.name === index)] === '^'
      : op === 'function' && name.endsWith('^') && args[1]!.name === index,
  );
}

/** `\partial_\mu`, `\nabla_\mu`, and the same with the index above. */
export function coordinateDerivative(translation: Translation, node: Node): Value | undefined {
  const { name, body } = node;
  const [index, axes] = [translation.wholeOf(node.second), axesOf(translation)];
  if (index === undefined || !axes[index - 1]) return undefined;
  const value = translation.valueOf(body);
  const free =
    name.startsWith('covariant') && metricOf(translation).isCurved
      ? new Set(translation.notation.tensors!.freeIn(body))
      : [];
  const connection = (by: number): Value[] =>
    [...free].flatMap((letter) =>
      upTo(translation).map((other) => {
        const own = translation.wholes.get(letter)!;
        const factor = isUpperIn(body, letter)
          ? christoffel(translation, [own, by, other])
          : productOf(whole(-1), christoffel(translation, [other, by, own]))!;
        return productOf(
          factor,
          translation.holding([[letter, whole(other)]], () => translation.valueOf(body)),
        )!;
      }),
    );
  const lowered = (by: number): Value =>
    addValues(translation, [along(translation, value, axes[by - 1]!), ...connection(by)])!;
  return name.endsWith('^') ? moved(translation, true, index, lowered) : lowered(index);
}
