import { makeNode, type Node } from '../formula/tree';
import type { Definition, LookUp } from './definition';
import { keyOf, mentionIn, splitLabel, type Mention } from './names';

/** A mention of a defined name, as the way to get its value from the definition. */
export interface Reference {
  readonly definition: Definition;
  readonly indices: readonly Node[];
  /** Primes beyond those of the defined name. */
  readonly primes: number;
  /** The variables in the label of a partial derivative such as `f_{xy}`. */
  readonly partials: readonly string[];
}

/** `f''` is known from a formula for `f''`, `f'` or `f`; `a_1` from one for `a_n`; `f_x` from one for `f(x, y)`. */
export function referenceOf({ letter, indices, primes }: Mention, lookUp: LookUp): Reference | undefined {
  if (indices.length + primes === 0 && !letter.name.endsWith('}')) {
    const definition = lookUp(letter.name);
    return definition && { definition, indices, primes, partials: [] };
  }
  const keys = [keyOf(letter.name, indices.length)];
  for (let order = 1; order <= primes; order++) keys.push(keyOf(letter.name, indices.length, order));
  const label = indices.length === 0 ? splitLabel(letter.name) : undefined;
  const isNumbered = label !== undefined && /^\d+$/.test(label.label);
  if (isNumbered) keys.push(keyOf(label.letter, 1));

  const definition = lookUp(keys.length === 1 ? keys[0]! : keys);
  if (!definition) return label && primes === 0 ? partialDerivative(label.letter, label.label, lookUp) : undefined;
  const defined = definition.meaning.name;
  const isTerm = isNumbered && defined.indices.length > 0;
  return {
    definition,
    indices: isTerm ? [makeNode('number', label.label)] : indices,
    primes: primes - defined.primes,
    partials: [],
  };
}

/** Whether anything in a tree may be defined. It costs far less than substituting. */
export function usesDefinitions(tree: Node, lookUp: LookUp): boolean {
  const mention = mentionIn(tree);
  return (
    (mention && referenceOf(mention, lookUp)) !== undefined || tree.args.some((arg) => usesDefinitions(arg, lookUp))
  );
}

function partialDerivative(letter: string, label: string, lookUp: LookUp): Reference | undefined {
  const definition = /\d/.test(label) ? undefined : lookUp(letter);
  if (!definition || definition.meaning.parameters.length < 2) return undefined;
  const partials = label.match(/\\[a-zA-Z]+|\S/g) ?? [];
  const isPartial = partials.every((variable) => definition.meaning.parameters.includes(variable));
  return isPartial ? { definition, indices: [], primes: 0, partials } : undefined;
}
