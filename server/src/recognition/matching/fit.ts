// What can be said of a solution only once every variable has its value.

import { isOrdered } from '../../formula/letters/traits';
import { query } from '../../query/query';
import type { Pattern } from '../patterns/pattern';
import type { Slot } from '../patterns/slots';
import { baseOf } from '../shapes/algebra';
import {
  binders,
  isApplied,
  isConstant,
  isSymbol,
  letterIn,
  member,
  mentions,
  partsOf,
  stemOf,
  unwritten,
  type Shape,
} from '../shapes/shape';
import type { Values } from './search';

interface Scopes {
  /** For each bound variable, the variables in its scope. */
  readonly within: ReadonlyMap<number, number>;
  /** The variables that are differentiated, and those by which they are. */
  readonly varying: number;
}

const scopesOf = query(({ sides }: Pattern): Scopes => {
  const within = new Map<number, number>();
  let varying = 0;
  for (const { op, name, args } of sides.flatMap((side) => partsOf(side))) {
    const [body, variable] = args as [Shape, Shape];
    if (op === 'apply' && binders.has(name) && variable.op === 'variable')
      within.set(variable.value, (within.get(variable.value) ?? 0) | body.variables);
    if (op === 'apply' && /^(?:derivative|grad|laplacian)$/.test(name)) varying |= body.variables;
  }
  return { within, varying };
});

/** Without those that only decorate another. */
function symbolsIn(shape: Shape): Shape[] {
  return isSymbol(shape) ? (isConstant(shape) ? [] : [shape]) : shape.args.flatMap(symbolsIn);
}

function stemsIn(shape: Shape): number[] {
  return symbolsIn(shape).map((symbol) => stemOf(symbol).key);
}

/** What is summed varies with its index, and nothing else in the sum does. */
function costOfScopes(pattern: Pattern, values: Values): number {
  let cost = 0;
  for (const [position, inside] of scopesOf(pattern).within) {
    const index = values[position];
    for (const [at, slot] of index?.op === 'name' ? pattern.slots.entries() : []) {
      const value = values[at];
      if (!value || at === position || slot.isFamily || !(inside & (1 << at)) || scopesOf(pattern).within.has(at))
        continue;
      const [should, does] = [(slot.dependsOn & (1 << position)) !== 0, mentions(value, index!)];
      if (should && !does) cost += isSymbol(value) ? 0.5 : 3;
      else if (does && !should)
        cost += slot.dependsOn !== 0 || slot.symbol?.traits.kind !== 'number' ? 0.5 : isSymbol(value) ? 2 : Infinity;
    }
  }
  return cost;
}

/** Two symbols are two quantities. */
function costOfOverlaps(pattern: Pattern, values: Values): number {
  const { within, varying } = scopesOf(pattern);
  const symbols = values.map((value) => value && symbolsIn(value).map(({ key }) => key));
  const mayHold = (slot: Slot, at: number): boolean =>
    slot.isFamily || slot.dependsOn !== 0 || (varying & (1 << at)) !== 0;
  let cost = 0;
  for (const [i, first] of pattern.slots.entries()) {
    for (const [j, second] of pattern.slots.slice(0, i).entries()) {
      const [a, b] = [values[i], values[j]];
      if (!a || !b || a.op === 'number' || first.letter === '' || second.letter === '') continue;
      if (first.adds === 'term') continue;
      // A factor that has the formula's own symbols could make anything of it.
      if (first.adds) cost += stemsIn(a).some((key) => stemsIn(b).includes(key)) ? Infinity : 0;
      else if (first.sequence !== undefined && first.sequence === second.sequence) {
        const areKin = isSymbol(a) && isSymbol(b) && letterIn(stemOf(a).name) === letterIn(stemOf(b).name);
        cost += !areKin ? 0.75 : a.key === b.key ? 0.25 : 0;
      } else if (a.key === b.key)
        cost += a !== unwritten && (within.has(i) || within.has(j)) && !(first.symbol && second.symbol) ? 1 : Infinity;
      else if (symbols[i]!.some((key) => symbols[j]!.includes(key)))
        cost += mayHold(first, i) || mayHold(second, j) ? 0.75 : 2;
    }
  }
  return cost;
}

/** A symbol that stands several times says much for an entry, but not once a number has taken its place. */
function costOfNumbers({ sides, slots }: Pattern, values: Values): number {
  const uses = sides
    .flatMap((side) => partsOf(side))
    .filter(({ op, value }) => op === 'variable' && values[value]?.op === 'number' && slots[value]!.letter !== '');
  return 0.6 * (uses.length - new Set(uses.map(({ value }) => value)).size);
}

export function costOfFit(pattern: Pattern, values: Values): number {
  return costOfScopes(pattern, values) + costOfOverlaps(pattern, values) + costOfNumbers(pattern, values);
}

const scalarValued = /^(?:abs|norm|tr|gamma|log|sin|cos)$/;

/** Whether the factors that stand for matrices and vectors are in the same order in both. */
export function haveSameOrder(
  { slots }: Pattern,
  values: Values,
  expected: readonly Shape[],
  written: readonly Shape[],
): boolean {
  const ordered = new Set(
    slots.flatMap(({ symbol }, at) => {
      const value = values[at];
      if (!value || !isOrdered(symbol?.traits.kind)) return [];
      // In a compound, a small Greek letter is mostly a coefficient.
      return isSymbol(value)
        ? [stemOf(value).key]
        : partsOf(value).flatMap(({ op, name, key }) => (op === 'name' && !/^\\[a-z]+$/.test(name) ? key : []));
    }),
  );
  const lettersOf = (shape: Shape): string[] => {
    if (shape.op === 'name') return ordered.has(shape.key) ? [`${shape.key}`] : [];
    if (shape.op === 'apply' && scalarValued.test(shape.name)) return [];
    const isHeadOnly =
      isApplied(shape, member) || shape.op === 'power' || isApplied(shape, 'derivative') || binders.has(shape.name);
    const letters = (isHeadOnly ? [baseOf(shape)] : shape.args).flatMap(lettersOf);
    return shape.op === 'sum'
      ? letters.sort()
      : isApplied(shape, 'transpose')
        ? letters.map((key) => `${key}T`)
        : letters;
  };
  const sequenceOf = (product: Shape, isCyclic: boolean): string[] => {
    const factors = product.args.map((power) => lettersOf(power).join()).filter(Boolean);
    const turns = isCyclic ? factors.map((_, at) => [...factors.slice(at), ...factors.slice(0, at)]) : [factors];
    return factors.length > 1
      ? turns
          .map((turn) => turn.join(' '))
          .sort()
          .slice(0, 1)
      : [];
  };
  const sequencesIn = (shape: Shape, isCyclic = false): string[] => [
    ...(shape.op === 'product' ? sequenceOf(shape, isCyclic) : []),
    ...shape.args.flatMap((arg) => sequencesIn(arg, isApplied(shape, 'tr'))),
  ];
  const [a, b] = [expected, written].map((sides) =>
    [...new Set(sides.flatMap((side) => sequencesIn(side)))].sort().join('\n'),
  );
  return a === b;
}
