import { boundVariable } from '../../formula/binding';
import { isUsually } from '../../formula/letters/conventions';
import { filedName, mentions } from '../../formula/parts';
import { breadthFirst, contains, maskOf, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { CannotEvaluate } from '../budget';
import { nodesOf } from '../nodes';
import { isTensorIndex, letterOfIndex } from '../notation/indexed';
import { lessConstant } from '../proportion';
import { isOverSequence } from '../survey/members';
import { shiftOf } from '../survey/premises';
import { holdsOf, rangesOf } from '../survey/ranges';
import { addValues, asAlike, multiplyValues } from './algebra';
import { lowLevelsOf } from './matrices/algebras';
import type { Translation } from './translation';
import { column, entriesOf, isMatrix, whole, zip, type Value } from './values';

// Sums that are written out term by term, and formulas with free indices.

/** Beside an endless sum, unknown sequences are zero past this index on either side. */
export const sequenceReach = 5;

export function hasEndlessSum(translation: Translation): boolean {
  return translation.kept(
    'endless',
    () => translation.symbols.has(isOverSequence) && translation.guess('its sums converge'),
  );
}

/** Where an index ends if its own sum does not say: where the sums over its family, or over its letter, or all others do. */
export function lastIndexOf(translation: Translation, index: string, family?: string): number {
  const { symbols, sizes } = translation;
  if (isTensorIndex(index)) return sizes.usual;
  const sums = translation.kept('sums', () =>
    symbols.nodes
      .filter(({ op }) => op === 'series' || op === 'bigOperator')
      .flatMap((node) => {
        const ranges = rangesOf(node)?.ranges ?? [];
        return ranges.flatMap(({ index: letter, upper }) =>
          upper?.op === 'symbol' || upper?.op === 'number' ? { letter, upper, node } : [],
        );
      }),
  );
  const runsThrough = ({ letter, node }: (typeof sums)[number]): boolean =>
    contains(node.body, (part) => part.op === 'index' && filedName(part) === family && part.subscript.name === letter);
  const lastOf = (some: typeof sums): number[] =>
    some.flatMap(({ upper }) => (upper.op === 'number' ? Number(upper.name) : (sizes.numberOf(upper.name) ?? [])));
  const [first] = [...lastOf(sums.filter(runsThrough)), ...lastOf(sums.filter(({ letter }) => letter === index))];
  return first ?? (sizes.numbers.size > 0 ? Math.min(...sizes.numbers.values()) : (lastOf(sums)[0] ?? sizes.usual));
}

function familyRunBy(index: string, tree: Node): string | undefined {
  const member = breadthFirst(tree).find(
    ({ op, args, subscript }) => op === 'index' && args.length === 2 && subscript.name === index,
  );
  return member && filedName(member);
}

/** A sum or a product with each of its terms; undefined if a bound is no whole number here. */
export function writtenOut(translation: Translation, node: Node): Value | undefined {
  const read = translation.sizes.isCounted && /^\\(?:sum|prod)$/.test(node.name) ? rangesOf(node) : undefined;
  if (!read) return undefined;
  // The second letter of i < j is summed only if it has no value yet.
  const ranges = read.ranges.filter(
    ({ index, lower }, at) => at === 0 || lower || read.conditions.length === 0 || !translation.heldValue(index),
  );
  const terms: Value[] = [];
  const boundOf = (bound: Node): number | undefined => {
    if (!contains(bound, ({ name }) => name === '\\infty')) return translation.wholeOf(bound);
    return isOverSequence(node) ? (bound.op === 'neg' ? -2 : 2) * (sequenceReach + 1) : undefined;
  };
  const lasts = ranges.map(
    ({ index, upper }) => upper ?? lastIndexOf(translation, index, familyRunBy(index, node.body)),
  );
  const run = (at: number): boolean => {
    if (at === ranges.length) {
      if (read.conditions.every((each) => holdsOf(each, translation.wholes, translation.premises) !== false))
        terms.push(translation.valueOf(node.body));
      return true;
    }
    const { index, lower } = ranges[at]!;
    const first = lower ? boundOf(lower) : 1;
    const upper = lasts[at]!;
    const last = typeof upper === 'number' ? upper : boundOf(upper);
    if (first === undefined || last === undefined || last - first > evaluationLimits.outcomes) return false;
    if (last < first - 1) throw new CannotEvaluate('the bounds of a sum cross');
    for (let value = first; value <= last; value++)
      if (!translation.holding([[index, whole(value)]], () => run(at + 1))) return false;
    return true;
  };
  if (!run(0)) return undefined;
  const isSum = node.name === '\\sum';
  if (terms.length === 0) return whole(isSum ? 0 : 1);
  if (!isSum && terms.some(isMatrix))
    translation.distrust('it depends on the order in which a product of matrices runs');
  return isSum ? addValues(translation, terms) : multiplyValues(translation, terms);
}

/** The sum over an index that stands twice. */
export function contraction(translation: Translation, { body, second: index }: Node): Value | undefined {
  const terms = Array.from({ length: translation.sizes.usual }, (_, i) =>
    translation.holding([[index.name, whole(i + 1)]], () => translation.valueOf(body)),
  );
  return addValues(translation, terms);
}

const carriersOfIndices = maskOf('index', 'operator');

function freeIndicesIn(translation: Translation, tree: Node): string[] {
  const found = new Set<string>();
  const bound: (string | undefined)[] = [];
  const note = (name: string): unknown => bound.includes(name) || found.add(name);
  const visit = (node: Node): void => {
    if ((node.mask & carriersOfIndices) === 0) return;
    const outer = bound.length;
    bound.push(boundVariable(node));
    if (node.op === 'series' || node.op === 'bigOperator')
      rangesOf(node)?.ranges.forEach(({ index, lower }, at) => {
        if (at === 0 || lower || node.under.name !== '\\ne') bound.push(index);
      });
    if (node.op === 'index' && !isUsually(node.base.name, 'identity'))
      for (let i = 1; i < node.args.length; i++) freeVariables(node.args[i]!).forEach(note);
    else if (node.name === '\\ket' || node.name === '\\bra')
      freeVariables(node)
        .filter((name) => isUsually(name, 'index'))
        .forEach(note);
    node.args.forEach(visit);
    bound.length = outer;
  };
  visit(tree);
  const isFree = (name: string): boolean =>
    !isTensorIndex(name) &&
    !(isUsually(name, 'capital') && translation.premises.constraints.some((each) => mentions(each, name))) &&
    translation.sizes.numberOf(name) === undefined &&
    !translation.premises.definitions.has(name) &&
    !translation.chance.countOf(name);
  return [...(translation.notation.tensors?.freeIn(tree) ?? []), ...[...found].filter(isFree)];
}

export type Assignment = readonly (readonly [index: string, value: number])[];

/** Every choice of values for the free indices of some trees that the text allows. An index that is shifted keeps off the ends. */
export function assignmentsFor(translation: Translation, trees: readonly Node[]): Assignment[] {
  if (!translation.sizes.isCounted) return [[]];
  const indices = [...new Set(trees.flatMap((tree) => freeIndicesIn(translation, tree)))].sort();
  if (indices.length === 0) return [[]];
  const { premises, sizes, symbols } = translation;
  const offsets = nodesOf(trees)
    .filter(({ op }) => op === 'index')
    .flatMap(({ args }) => args.slice(1).flatMap((index) => shiftOf(index) ?? []));
  let all: Assignment[] = [[]];
  for (const index of indices) {
    const own = offsets.filter(({ letter }) => letter === index).map(({ offset }) => offset);
    const family = trees.map((tree) => familyRunBy(index, tree)).find(Boolean);
    const last = lastIndexOf(translation, index, family);
    const [from, to] = [1 - Math.min(0, ...own), last - (symbols.seen.has('series') ? Math.max(0, ...own) : 0)];
    all = all.flatMap((start) =>
      Array.from({ length: Math.max(0, to - from + 1) }, (_, i) => [...start, [index, from + i] as const]),
    );
    if (all.length > evaluationLimits.entries) throw new CannotEvaluate('it has too many free indices');
  }
  const allowed = all.filter((assignment) => {
    if (premises.inequalities.length === 0) return true;
    const numbers = new Map([
      ...sizes.numbers,
      ...assignment.map(([index, value]) => [letterOfIndex(index), value] as const),
    ]);
    return premises.inequalities.every((each) => holdsOf(each, numbers, premises) !== false);
  });
  if (allowed.length === 0) throw new CannotEvaluate('no value of its indices is in range');
  return allowed;
}

/** The value of a tree that has been read, for each of those choices. */
export function componentsOf(translation: Translation, tree: Node, assignments: readonly Assignment[]): Value[] {
  return assignments.map((assignment) =>
    translation.holding(
      assignment.map(([index, value]) => [index, whole(value)] as const),
      () => lessConstant(translation, tree),
    ),
  );
}

/** The components of two sides in like shapes, so that they can be subtracted. */
export function alignedComponents(
  translation: Translation,
  a: readonly Value[],
  b: readonly Value[],
): [Value, Value][] {
  if (!a.some(isMatrix) && !b.some(isMatrix)) return a.map((left, i) => [left, b[i]!]);
  const areOperators = translation.symbols.hasOperators || translation.algebra.size !== undefined;
  return a.map(
    (left, i) =>
      (areOperators ? asAlike(translation, left, b[i]!) : [left, b[i]!]).map((value) =>
        lowLevelsOf(translation, value),
      ) as [Value, Value],
  );
}

/** Those components as one value for each side. */
export function stacked(components: readonly (readonly [Value, Value])[]): [Value, Value] {
  if (components.length === 1) return [...components[0]!];
  const filledOut = components.map(
    ([a, b]) => [zip(a, b, (left) => left) ?? a, zip(a, b, (_, right) => right) ?? b] as const,
  );
  return [0, 1].map((side) => column(filledOut.flatMap((pair) => entriesOf(pair[side]!)))) as unknown as [Value, Value];
}

/** The two sides of a relation, as written, as values of one shape. */
export function sidesOf(translation: Translation, relation: Node): [Value, Value] {
  const { left, right } = translation.notation.readWhole(relation);
  return readSides(translation, left, right);
}

export function readSides(translation: Translation, left: Node, right: Node): [Value, Value] {
  const assignments = assignmentsFor(translation, [left, right]);
  return stacked(
    alignedComponents(
      translation,
      componentsOf(translation, left, assignments),
      componentsOf(translation, right, assignments),
    ),
  );
}

/** An expression as written, with all its components. */
export function entireValueOf(translation: Translation, tree: Node): Value {
  const read = translation.notation.readWhole(tree);
  const components = componentsOf(translation, read, assignmentsFor(translation, [read]));
  return components.length === 1 ? components[0]! : column(components.flatMap(entriesOf));
}
