import { kindOf, type ValueKind } from '../../formula/kinds';
import { hasProperty } from '../../formula/letters/traits';
import type { Node } from '../../formula/tree';
import { isMark, plainSpelling, spelled, spellingOfMark, type Name } from './names';

/** What a renaming pairs: a name with the marks that only label it. */
export interface Quantity {
  readonly position: number;
  /** Its LaTeX. */
  readonly spelling: string;
  readonly name: Name;
  /** The number of its arguments, among them the subscripts that vary. */
  readonly arity: number;
  /** The subscripts that do not. */
  readonly marks: readonly string[];
  /** Undefined if neither its font nor the text says. */
  readonly kind: ValueKind | undefined;
  /** It has one meaning in the whole project. */
  readonly isFixed: boolean;
  /** The symbol of the tree that is this quantity and no other, if there is one. */
  readonly symbol: string | undefined;
  uses: number;
  /** It is transposed, or an operand of a dot product. */
  showsComponents: boolean;
  /** It is the first of two quantities in a difference. */
  isSubtracted: boolean;
}

/** The quantities of one formula, each made when it is first met. */
export class Quantities {
  readonly all: Quantity[] = [];
  readonly #byKey = new Map<string, Quantity>();

  /** Unless it `hasLabels`, the t of `p_t` is an argument wherever the formula computes with t. */
  constructor(
    private readonly lettersInUse: ReadonlySet<string>,
    private readonly hasLabels: boolean,
  ) {}

  /** The quantity of a name, and the subscripts and arguments that it is a function of. */
  read(name: Name, bound: readonly string[]): { quantity: Quantity; args: readonly Node[] } {
    if (name.labels.length + name.indices.length === 0) {
      const spelling = spelled(name, []);
      return {
        quantity: this.#use(`${spelling}  ${name.args.length}`, spelling, name, [], name.args.length),
        args: name.args,
      };
    }
    const isArgument = (index: Node): boolean => {
      const spelling = plainSpelling(index);
      if (spelling === undefined) return !isMark(index);
      return bound.includes(spelling) || (!this.hasLabels && this.lettersInUse.has(spelling));
    };
    const subscripts = [...name.labels, ...name.indices];
    const marks = subscripts.filter((index) => !isArgument(index));
    const args = [...subscripts.filter(isArgument), ...name.args];
    const spelling = spelled(name, marks);
    const key = `${spelling} ${subscripts.map((index) => Number(isArgument(index))).join('')} ${name.args.length}`;
    return { quantity: this.#use(key, spelling, name, marks, args.length), args };
  }

  #use(key: string, spelling: string, name: Name, marks: readonly Node[], arity: number): Quantity {
    const quantity = this.#byKey.get(key) ?? this.#add(key, spelling, name, marks, arity);
    quantity.uses++;
    return quantity;
  }

  #add(key: string, spelling: string, name: Name, marks: readonly Node[], arity: number): Quantity {
    const { letter, labels, indices, above, primes } = name;
    const kind = kindOf(letter);
    const isPlain =
      letter.op === 'symbol' && letter.name !== 'e' && !above && primes === 0 && marks.length === labels.length;
    const hasOwnName = isPlain && marks.every((mark) => labels.includes(mark));
    const quantity: Quantity = {
      position: this.all.length,
      spelling: hasOwnName && indices.length === 0 ? name.written : spelling,
      name,
      arity,
      marks: marks.map(spellingOfMark),
      kind: kind !== 'scalar' || letter.traits?.kind === 'number' ? kind : undefined,
      isFixed: hasProperty(letter.traits, 'fixed'),
      symbol: hasOwnName ? name.written : undefined,
      uses: 0,
      showsComponents: false,
      isSubtracted: false,
    };
    this.all.push(quantity);
    this.#byKey.set(key, quantity);
    return quantity;
  }
}
