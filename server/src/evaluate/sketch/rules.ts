import { isUsually } from '../../formula/letters/conventions';
import { ungrouped, type Node } from '../../formula/tree';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { averageIn } from './averages';
import { familyOfLabelled, isArithmetic, keyOfPiece, nameIn, stemsIn, type Equality, type Name } from './names';
import type { Usage } from './usage';

/** An equation, and the piece that it is solved for. */
export interface Solved<Equation extends Equality = Equality> {
  readonly equation: Equation;
  readonly pivot: Node;
}

/** The pieces of a side that arithmetic alone leads to. */
export function piecesOf(side: Node, usage: Usage): Node[] {
  const node = usage.read(side);
  return isArithmetic(node) ? node.args.flatMap((arg) => piecesOf(arg, usage)) : [side];
}

/** The name that a piece is, or is a derivative of, with the variables of that derivative. */
export function subjectOf(piece: Node, usage: Usage): { name: Name; by: Node[] } | undefined {
  const node = usage.read(piece);
  if (node.op !== 'derivative') {
    const name = averageIn(node) ? undefined : nameIn(node);
    return name && { name, by: [] };
  }
  const inner = subjectOf(ungrouped(node.body), usage);
  for (let at = 1; inner && at < node.args.length; at += 2) {
    const order = Number(node.args[at + 1]!.name);
    if (!(order <= evaluationLimits.derivativeOrder)) return undefined;
    inner.by.push(...Array<Node>(order).fill(node.args[at]!));
  }
  return inner;
}

/** How often each of a name's arguments is differentiated by; undefined if a variable is none of them. */
export function ordersOf(name: Name, by: readonly Node[], usage: Usage): number[] | undefined {
  const keys = usage.argumentsOf(name).map(keyOfPiece);
  const orders = keys.map((_, at) => (at === name.indices.length && usage.isFunction(name) ? name.primes : 0));
  for (const variable of by) {
    const at = keys.lastIndexOf(keyOfPiece(variable));
    if (at < 0) return undefined;
    orders[at]!++;
  }
  return orders;
}

/** The stem under which values are filed. `x'` is another quantity than `x`, unless that is a function. */
export function filedStem(name: Name, usage: Usage): string {
  return name.primes > 0 && !usage.isFunction(name) ? name.stem + "'".repeat(name.primes) : name.stem;
}

/** An equation that gives a name, or one of its derivatives, a value. */
export interface Rule extends Solved {
  readonly parameters: readonly Node[];
  /** Which of them stand for any argument. The others must be met as they are, as the 0 of `u(0, t)`. */
  readonly areOpen: readonly boolean[];
  readonly orders: readonly number[];
}

/** The equations that are put in, by what they give. */
export class Rules {
  readonly ofStem = new Map<string, Rule[]>();
  /** Those for anything but a name, by its key: a mean, an integral, a bracket. */
  readonly ofPiece = new Map<string, Solved>();

  constructor(all: readonly Solved[], usage: Usage) {
    for (const solved of all) {
      const subject = subjectOf(solved.pivot, usage);
      const orders = subject && ordersOf(subject.name, subject.by, usage);
      if (!orders) {
        this.ofPiece.set(keyOfPiece(solved.pivot), solved);
        continue;
      }
      const { name } = subject;
      const parameters = usage.argumentsOf(name);
      const [stem, areOpen] = [filedStem(name, usage), openAmong(parameters, name, solved, usage)];
      const rules = [...(this.ofStem.get(stem) ?? []), { ...solved, parameters, areOpen, orders }];
      this.ofStem.set(
        stem,
        rules.sort((a, b) => a.areOpen.filter(Boolean).length - b.areOpen.filter(Boolean).length),
      );
    }
  }
}

/** `f(x) = x^2` holds for any x. `f(a) = 0` is about one point, and a recurrence about one step. */
function openAmong(parameters: readonly Node[], name: Name, { equation, pivot }: Solved, usage: Usage): boolean[] {
  const others = [equation.left, equation.right]
    .flatMap((side) => piecesOf(side, usage))
    .filter((piece) => piece !== pivot);
  const written = name.indices.length + name.args.length;
  const isRecurrence = others.some((piece) => {
    const other = nameIn(piece);
    return other?.stem === name.stem && other.primes === name.primes;
  });
  const used = others.flatMap((piece) => stemsIn(piece));
  return parameters.map((parameter, at) => {
    if (at >= written) return true;
    const isLetter = parameter.op === 'symbol' && parameters.findIndex((other) => other.name === parameter.name) === at;
    return (
      isLetter &&
      !isRecurrence &&
      !isNumberedAmong(parameter, used, parameters) &&
      (used.some((stem) => usage.variesWith(stem, parameter)) ||
        (isUsually(parameter.name, 'independent variable') && others.every((piece) => !nameIn(piece)?.args.length)))
    );
  });
}

/** Beside `X_2`, `X_1` is one member of a family, and does not stand for any. */
function isNumberedAmong({ name }: Node, stems: readonly string[], parameters: readonly Node[]): boolean {
  const family = familyOfLabelled(name);
  const isFellow = (stem: string): boolean =>
    familyOfLabelled(stem) === family && parameters.every((each) => each.name !== stem);
  return family !== undefined && stems.some(isFellow);
}
