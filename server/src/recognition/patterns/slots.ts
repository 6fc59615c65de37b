// The symbols of an entry become variables, for which a match finds parts of a formula.

import type { DescribedSymbol, FormSymbol, StandardForm } from '../../library/forms';
import { subjectIn } from '../../paragraphs/subjects';
import type { Reader } from '../shapes/reader';
import {
  anything,
  applied,
  bar,
  binders,
  compound,
  has,
  isApplied,
  isCalled,
  isConstant,
  letterIn,
  member,
  nameShape,
  partsOf,
  stemOf,
  unwritten,
  variableShape,
  type Shape,
} from '../shapes/shape';

export interface Slot {
  readonly letter: string;
  readonly symbol: DescribedSymbol | undefined;
  /** It stands with several indices or arguments, so what stands for it has holes for them. */
  readonly isFamily: boolean;
  /** The slots of one quantity at two times share this, and one letter may stand for both, as in an assignment. */
  readonly sequence: string | undefined;
  /** The variables among its indices and arguments, one bit for each. */
  dependsOn: number;
  /** How many indices it has, among tensors. */
  readonly rank?: number;
  /** It is none of the entry's, and stands for what a departure adds. */
  readonly adds?: 'factor' | 'term' | 'name';
}

/** Whether its letter counts for a match. */
export function hasUsualLetter({ symbol, adds }: Slot): boolean {
  return symbol !== undefined || adds === 'name';
}

/** [letter, events, conditions], in which those of each kind are the factors of a product. */
export const conditional = 'conditional';
/** [name, anything]: a name that is matched by its letters, whatever their font. */
export const literal = 'literal';

const signs = /^(?:|\||\\(?:pm|infty|dots|nabla|partial|Pr))$/;
const probabilityLetters = /^(?:[pP]|\\Pr)$/;

function isPrimed(shape: Shape): boolean {
  return isApplied(shape, 'derivative') && shape.args[1]!.key === unwritten.key;
}

function isMarked({ op, name }: Shape): boolean {
  return op === 'apply' && name[0] === '^';
}

export function isProbabilityLetter(name: string): boolean {
  return probabilityLetters.test(letterIn(name));
}

/** The arguments of a member on each side of its bar. An intersection is a list of events. */
export function eventsOf({ args, value }: Shape): [Shape[], Shape[]] {
  const flat = (event: Shape): Shape[] => (/^\\(?:cap|land)$/.test(event.name) ? event.args.flatMap(flat) : [event]);
  const all = args.slice(value).flatMap(flat);
  const at = all.findIndex(({ key }) => key === bar.key);
  return at < 0 ? [all, []] : [all.slice(0, at), all.slice(at + 1).filter(({ key }) => key !== bar.key)];
}

export function rankOfTensor(shape: Shape): number {
  const indices = isApplied(shape, member) ? shape.args.slice(1, shape.value) : [];
  return indices.flatMap((index) => (isApplied(index, 'pair') ? index.args : index)).length;
}

export class Slots {
  readonly all: Slot[] = [];
  readonly #positions = new Map<number | string, number>();
  readonly #uses = new Map<string, Map<number, Shape>>();
  readonly #bound = new Set<number>();
  readonly #conditioned = new Set<string>();

  constructor(
    private readonly form: StandardForm,
    private readonly reader: Reader,
    sides: readonly Shape[],
  ) {
    const visit = (shape: Shape): void => {
      const isMember = isApplied(shape, member);
      if (shape.op === 'apply' && binders.has(shape.name)) this.#bound.add(shape.args[1]!.key);
      if (isMember && shape.args.includes(bar)) this.#conditioned.add(stemOf(shape).name);
      if (isMember || shape.op === 'name') {
        const name = this.#tableName(shape);
        this.#uses.set(name, (this.#uses.get(name) ?? new Map<number, Shape>()).set(shape.key, shape));
      }
      for (const arg of isMember && shape.args[0]!.op === 'name' ? shape.args.slice(1) : shape.args) visit(arg);
    };
    sides.forEach(visit);
  }

  /** A side of the entry with variables for its symbols. */
  open = (side: Shape): Shape => this.reader.algebra.mapped(side, (part) => this.#opened(part));

  #tableName(shape: Shape): string {
    let node = this.reader.written.get(shape.key);
    if (node?.op === 'pow') node = node.base;
    const name = node && subjectIn(node)?.name;
    return name && this.form.symbols.has(name) && this.reader.reading.subject !== 'tensors' ? name : stemOf(shape).name;
  }

  #symbolOf(shape: Shape): FormSymbol | undefined {
    const node = this.reader.written.get(shape.key);
    const stem = stemOf(shape).name;
    const { symbols } = this.form;
    const ofStem = (): FormSymbol | undefined => [...symbols].find(([name]) => name.split('_')[0] === stem)?.[1];
    return symbols.get((node && subjectIn(node)?.name) ?? '') ?? symbols.get(stem) ?? ofStem();
  }

  #variable(key: number | string, shape: Shape, own: Partial<Slot> = {}): Shape {
    let position = this.#positions.get(key);
    if (position === undefined) {
      const symbol = this.#symbolOf(shape);
      const { name } = stemOf(shape);
      const slot = {
        letter: letterIn(name),
        symbol,
        isFamily: false,
        sequence: undefined,
        dependsOn: 0,
        rank: this.reader.reading.subject === 'tensors' ? rankOfTensor(shape) : undefined,
        ...own,
      };
      this.#positions.set(key, (position = this.all.push(slot) - 1));
    }
    return variableShape(position);
  }

  #opened(shape: Shape): Shape | undefined {
    if (shape.op === 'name') return this.#openedName(shape);
    if (shape.op !== 'apply') return undefined;
    if (shape.name === member) return this.#openedMember(shape);
    if (this.#isOwnSymbol(shape)) return this.#variable(shape.key, shape, { sequence: stemOf(shape).name });
    const isLenient =
      binders.has(shape.name) || /^(?:derivative|grad|laplacian|expectation|variance)$/.test(shape.name);
    return isLenient ? applied(shape.name, ...shape.args.map(this.open), anything) : undefined;
  }

  /** `t'` and `x^-` are, but not the derivative of a function or the conjugate of what is there too. */
  #isOwnSymbol(shape: Shape): boolean {
    const [base] = shape.args as [Shape];
    if (
      (!isPrimed(shape) && !isMarked(shape)) ||
      stemOf(base).op !== 'name' ||
      !(base.op === 'name' || base.name === member)
    )
      return false;
    const traits = this.#symbolOf(base)?.traits;
    if (isMarked(shape))
      return shape.name !== '^{*}' || !(traits?.properties.includes('complex') || /psi|phi/i.test(stemOf(base).name));
    return (
      traits?.kind !== 'function' &&
      !traits?.dependsOn.length &&
      (base.op === 'name' || base.value === base.args.length)
    );
  }

  #openedName(shape: Shape): Shape {
    const symbol = this.#symbolOf(shape);
    if (!symbol && (isConstant(shape) || signs.test(shape.name))) return shape;
    if (!symbol && /^\\math(?:rm|bb|cal)\{/.test(shape.name)) return applied(literal, shape, anything);
    return this.#variable(shape.key, shape, { sequence: shape.name });
  }

  #openedMember(shape: Shape): Shape {
    const { algebra, reading } = this.reader;
    const [stem, ...args] = shape.args as [Shape, ...Shape[]];
    const [symbol, name] = [this.#symbolOf(shape), this.#tableName(shape)];
    const uses = [...this.#uses.get(name)!.values()];
    const isChance = isCalled(shape) && isProbabilityLetter(stem.name) && (!symbol || this.#conditioned.size > 0);
    if (isChance ? uses.length > 1 || stem.name === '\\Pr' : this.#conditioned.has(stem.name) && uses.length > 1) {
      const [events, conditions] = eventsOf(shape).map((each) => algebra.product(each.map(this.open))) as [
        Shape,
        Shape,
      ];
      const setting = this.#variable('', unwritten, { letter: '' });
      const letter = isChance ? anything : nameShape(letterIn(stem.name));
      return applied(conditional, letter, events, algebra.product([conditions, setting]), anything);
    }
    const rebuilt = (head: Shape, own: readonly Shape[]): Shape =>
      compound('apply', member, [head, ...own.map(this.open)], shape.value);
    if (stem.op !== 'name' && !isMarked(stem)) return rebuilt(this.open(stem), args);
    if (!symbol && !isChance && (isCalled(shape) || reading.subject === 'tensors'))
      return rebuilt(applied(literal, stem, anything), args);
    const telling = (use: Shape): Shape[] => this.#tellingArguments(use);
    const isFamily =
      (new Set(
        uses.map((use) =>
          telling(use)
            .map(({ key }) => key)
            .join(),
        ),
      ).size > 1 &&
        uses.every((use) => telling(use).length === telling(shape).length)) ||
      telling(shape).some(
        (arg) =>
          arg.op !== 'name' && arg.op !== 'number' && !isPrimed(arg) && !isApplied(arg, member) && arg.name !== 'pair',
      );
    if (isFamily) return rebuilt(this.#variable(`${name} family`, shape, { isFamily: true }), telling(shape));
    const variable = this.#variable(shape.key, shape, { sequence: stem.name });
    for (const part of telling(shape).flatMap((arg) => partsOf(arg)))
      if (part.op === 'name')
        this.all[variable.value]!.dependsOn |= this.#openedName(part).variables & ~anything.variables;
    return variable;
  }

  /** The indices and arguments of a member, but for labels and for those that count steps, which authors count in many ways. */
  #tellingArguments(use: Shape): Shape[] {
    const all = use.args.slice(1);
    if (this.reader.reading.subject === 'tensors') return all;
    const isSummed = (index: Shape): boolean => has(index, ({ key }) => this.#bound.has(key));
    const areSummed = [...this.#uses.get(this.#tableName(use))!.values()].some((other) =>
      other.args.slice(1, other.value).some(isSummed),
    );
    return all.filter((arg, i) => arg !== bar && (i + 1 >= use.value || areSummed));
  }
}
