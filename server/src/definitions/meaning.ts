import type { Formula } from '../formula/formula';
import { contains, isOp, makeNode, signsOf, ungrouped, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { query } from '../query/query';
import { definitionLimits } from '../settings/limits/definitions';
import { definableIn, keyOfMention, mentionIn, parametersOf, squaredIn, usesName, type Mention } from './names';

/** What a formula says a name stands for, wherever it is written. */
export class Meaning {
  readonly key: string;
  /** The letters that the value is a function of: its indices, then its arguments. */
  readonly parameters: readonly string[];
  #variables: readonly string[] | undefined;
  #asCase: { readonly parts: readonly Node[]; readonly meaning: Meaning } | undefined;

  constructor(
    /** The side that holds the name, as written. */
    readonly head: Node,
    readonly name: Mention,
    /** As written. */
    readonly value: Node,
    /** Every side that the formula sets the name equal to. */
    readonly sides: readonly Node[],
    /** It is written with `:=` or `\equiv`. */
    readonly isMarked: boolean,
  ) {
    this.key = keyOfMention(name);
    this.parameters = parametersOf(name);
  }

  /** The free variables of the value. */
  get variables(): readonly string[] {
    return (this.#variables ??= freeVariables(this.value));
  }

  /** It gives a plain name a number. */
  get isNumber(): boolean {
    return this.parameters.length === 0 && this.variables.length === 0;
  }

  withValue(value: Node): Meaning {
    return new Meaning(this.head, this.name, value, this.sides, this.isMarked);
  }

  /** This value as one case, ahead of those of an earlier meaning. The same object when it is asked for again. */
  asCase(conditions: readonly Node[], earlier?: Meaning): Meaning {
    const rows = earlier?.value.op === 'cases' ? earlier.value.args.slice(0, definitionLimits.cases - 1) : [];
    const parts = [...conditions, ...rows];
    const known = this.#asCase;
    if (known?.parts.length === parts.length && known.parts.every((part, i) => part === parts[i])) return known.meaning;
    const condition = conditions.length > 1 ? makeNode('operator', '\\land', conditions) : conditions[0]!;
    const cases = makeNode('cases', '', [makeNode('row', '', [this.value, condition]), ...rows]);
    this.#asCase = { parts, meaning: this.withValue(cases) };
    return this.#asCase.meaning;
  }
}

const markedSigns = new Set([':=', ':\\equiv', '\\equiv']);

/** The meaning that a formula has the shape to give. Whether it does give it depends on the words around it. */
export function meaningOf(formula: Formula): Meaning | undefined {
  if (formula.tree.op !== 'relation' || formula.status === 'failed') return undefined;
  return meaningOfRelation(formula);
}

const meaningOfRelation = query(readMeaning);

function readMeaning({ tree, conditions }: Formula): Meaning | undefined {
  if (!tree.name.includes('=') && !tree.name.includes('\\equiv')) return undefined;
  const signs = signsOf(tree);
  const isCongruence = conditions.some((condition) => condition.name === '\\bmod');
  if (isCongruence) return undefined;
  if (signs.at(-1) === '=:') return define(tree.args.at(-1)!, [tree.args.at(-2)!], true);
  const isMarked = markedSigns.has(signs[0]!);
  if (!isMarked && signs[0] !== '=') return undefined;
  const firstOtherSign = signs.findIndex((sign, i) => i > 0 && sign !== '=');
  return define(tree.left, tree.args.slice(1, firstOtherSign < 0 ? undefined : firstOtherSign + 1), isMarked);
}

function define(head: Node, equalSides: readonly Node[], isMarked: boolean): Meaning | undefined {
  const squared = squaredIn(head);
  const name = definableIn(head);
  if (!name) return undefined;
  // After `f(x, y) = f(x, 0)`, the chain is about a part of the function only.
  const own = equalSides.findIndex((side) => usesName(side, name));
  const value = chooseValue(name, (own < 0 ? equalSides : equalSides.slice(0, own)).filter(canBeValue));
  if (!value) return undefined;
  const root = squared && makeNode('root', '', [value, makeNode('number', '2')], value);
  return new Meaning(head, name, root ?? value, equalSides, isMarked);
}

/** A list and `\pm` give several values. */
function canBeValue(side: Node): boolean {
  return side.op !== 'blank' && !isOp(side, 'list', '') && !contains(side, (node) => node.op === 'plusMinus');
}

/**
 * A chain works a value out, so its last side is the most explicit. But in `f(x) = x^2 - 1 = 0` the last side
 * poses an equation, and in `y = x^2 = f(x)` it is only another name.
 */
function chooseValue(name: Mention, sides: readonly Node[]): Node | undefined {
  if (sides.length < 2) return sides[0];
  const parameters = parametersOf(name);
  const isExplicit = (side: Node): boolean =>
    !mentionIn(ungrouped(side)) && (parameters.length === 0 || freeVariables(side).some((v) => parameters.includes(v)));
  return sides.findLast(isExplicit) ?? sides[0];
}
