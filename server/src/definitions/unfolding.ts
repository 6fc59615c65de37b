import { contains, type Node } from '../formula/tree';
import type { Definition, LookUp } from './definition';
import { Runaway, substituteDefinitions, substituterOf, type Substituted } from './substitution';

/** An expression, and the definitions in force where it stands. */
export interface Placed {
  readonly tree: Node;
  readonly lookUp: LookUp;
}

/** Two expressions with some definitions substituted. */
export interface Unfolding {
  readonly a: Node;
  readonly b: Node;
  readonly used: readonly Definition[];
  /** It puts in only names that both expressions use, so they can also be compared without it. */
  readonly isOptional: boolean;
  /** Substitutes the same definitions into variants of either expression; one that runs away is left as it is. */
  readonly into: (lookUp: LookUp) => (variant: Node) => Node;
}

export interface Unfoldings {
  /** Each substitutes more than the one before. Empty if no definition applies. */
  readonly stages: readonly Unfolding[];
  /** No definition had to be left out for being circular or too large. */
  readonly isComplete: boolean;
}

/**
 * The ways to substitute into two expressions that are worth comparing. First come functions and the names that only
 * one of the two uses, then the formulas of names that both use. A number is never put for a name that both use:
 * after `x = 0`, every slip in a later polynomial would vanish.
 */
export function unfoldings(a: Placed, b: Placed): Unfoldings {
  const chosen = new Set<Definition>();
  const refused = new Set<Definition>();
  const stages: Unfolding[] = [];
  let sides = attempt([a, b], chosen);
  if (!sides) return { stages, isComplete: false };

  if (sides.every(({ used, left }) => used.size + left.size === 0)) return { stages, isComplete: true };

  for (const isWanted of [isOneSided, isOneSidedOrTied]) {
    for (let next; (next = nextName(sides, (name) => !refused.has(name) && isWanted(name, sides!)));) {
      const further = attempt([a, b], chosen.add(next), (i) => (sides![i]!.left.has(next!) ? undefined : sides![i]));
      if (further) sides = further;
      else if (chosen.delete(next) && refused.add(next).size > 1) return { stages, isComplete: false };
    }
    const used = [...new Set(sides.flatMap((side) => [...side.used]))];
    if (used.length > (stages.at(-1)?.used.length ?? 0)) {
      stages.push(stage(sides, used, new Set(chosen), isWanted !== isOneSided));
    }
  }
  return { stages, isComplete: refused.size === 0 };
}

/** The two expressions with their functions put in, and then with one more name at a time, until none is left. */
export function everyUnfolding(a: Placed, b: Placed): { a: Node; b: Node }[] {
  const chosen = new Set<Definition>();
  const all: { a: Node; b: Node }[] = [];
  for (let sides; (sides = attempt([a, b], chosen));) {
    if (sides.some(({ used }) => used.size > 0)) all.push({ a: sides[0]!.tree, b: sides[1]!.tree });
    const current = sides;
    const next = nextName(current, (name) => isOneSided(name, current)) ?? nextName(current, () => true);
    if (!next || chosen.has(next)) break;
    chosen.add(next);
  }
  return all;
}

function attempt(
  expressions: readonly Placed[],
  chosen: ReadonlySet<Definition>,
  unchanged?: (index: number) => Substituted | undefined,
): Substituted[] | undefined {
  return unlessRunaway(() =>
    expressions.map(({ tree, lookUp }, i) => unchanged?.(i) ?? substituteDefinitions(tree, lookUp, chosen)),
  );
}

function unlessRunaway<Result>(substitute: () => Result): Result | undefined {
  try {
    return substitute();
  } catch (error) {
    if (error instanceof Runaway) return undefined;
    throw error;
  }
}

function stage(
  sides: readonly Substituted[],
  used: Definition[],
  chosen: ReadonlySet<Definition>,
  isOptional: boolean,
): Unfolding {
  const into: Unfolding['into'] = (lookUp) => {
    const substitute = substituterOf(lookUp, chosen);
    return (variant) => unlessRunaway(() => substitute(variant)) ?? variant;
  };
  return { a: sides[0]!.tree, b: sides[1]!.tree, used, isOptional, into };
}

function isOneSided(name: Definition, sides: readonly Substituted[]): boolean {
  return !sides.every((side) => side.left.has(name));
}

/** The formula of a name that both sides use can only matter if it ties the name to something else in them. */
function isOneSidedOrTied(name: Definition, sides: readonly Substituted[]): boolean {
  const { variables } = name.meaning;
  if (isOneSided(name, sides)) return true;
  const isShared = ({ meaning }: Definition): boolean =>
    meaning !== name.meaning && meaning.variables.some((variable) => variables.includes(variable));
  const isWritten = (node: Node): boolean => node.op === 'symbol' && variables.includes(node.name);
  return variables.length > 0 && sides.some(({ tree, left }) => contains(tree, isWritten) || [...left].some(isShared));
}

/** A name whose formula uses another goes first, since substituting it may leave the other on both sides. */
function nextName(sides: readonly Substituted[], isWanted: (name: Definition) => boolean): Definition | undefined {
  const wanted = sides.flatMap((side) => [...side.left]).filter(isWanted);
  const isUsedByAnother = ({ key }: Definition): boolean =>
    wanted.some(({ meaning }) => meaning.variables.includes(key));
  const formulas = wanted.filter(({ meaning }) => meaning.variables.length > 0);
  return formulas.find((name) => !isUsedByAnother(name)) ?? formulas[0] ?? wanted[0];
}
