// How well the values of a solution go together.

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
function symbolsIn(shape: Shape, found: Shape[] = []): Shape[] {
  if (!isSymbol(shape)) for (let i = 0; i < shape.args.length; i++) symbolsIn(shape.args[i]!, found);
  else if (!isConstant(shape)) found.push(shape);
  return found;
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

function sharesSymbol(a: Shape, b: Shape): boolean {
  if (isSymbol(a) && isSymbol(b)) return false;
  const own = symbolsIn(a);
  return symbolsIn(b).some(({ key }) => own.some((symbol) => symbol.key === key));
}

/** Two symbols are two quantities. `a` stands for the variable at `i`, and `b` for an earlier one at `j`. */
function costOfOverlap(pattern: Pattern, i: number, a: Shape, j: number, b: Shape): number {
  const first = pattern.slots[i]!;
  const second = pattern.slots[j]!;
  if (a.op === 'number' || first.letter === '' || second.letter === '' || first.adds === 'term') return 0;
  // A factor that has the formula's own symbols could make anything of it.
  if (first.adds) return stemsIn(a).some((key) => stemsIn(b).includes(key)) ? Infinity : 0;
  if (first.sequence !== undefined && first.sequence === second.sequence) {
    const areKin = isSymbol(a) && isSymbol(b) && letterIn(stemOf(a).name) === letterIn(stemOf(b).name);
    return !areKin ? 0.75 : a.key === b.key ? 0.25 : 0;
  }
  if (a.key !== b.key && !sharesSymbol(a, b)) return 0;
  const { within, varying } = scopesOf(pattern);
  if (a.key === b.key)
    return a !== unwritten && (within.has(i) || within.has(j)) && !(first.symbol && second.symbol) ? 1 : Infinity;
  const mayHold = (slot: Slot, at: number): boolean =>
    slot.isFamily || slot.dependsOn !== 0 || (varying & (1 << at)) !== 0;
  return mayHold(first, i) || mayHold(second, j) ? 0.75 : 2;
}

/** That of a new value with those that other variables have. */
export function costOfOverlaps(pattern: Pattern, values: Values, at: number, value: Shape): number {
  let cost = 0;
  for (let other = 0; other < values.length; other++) {
    const known = values[other];
    if (!known || other === at) continue;
    cost +=
      other < at ? costOfOverlap(pattern, at, value, other, known) : costOfOverlap(pattern, other, known, at, value);
  }
  return cost;
}

/** A symbol that stands several times says much for an entry, but not once a number has taken its place. */
function costOfNumbers({ sides, slots }: Pattern, values: Values): number {
  if (!values.some((value) => value?.op === 'number')) return 0;
  const uses = sides
    .flatMap((side) => partsOf(side))
    .filter(({ op, value }) => op === 'variable' && values[value]?.op === 'number' && slots[value]!.letter !== '');
  return 0.6 * (uses.length - new Set(uses.map(({ value }) => value)).size);
}

/** What can be said only once every variable has its value. */
export function costOfFit(pattern: Pattern, values: Values): number {
  return costOfScopes(pattern, values) + costOfNumbers(pattern, values);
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
