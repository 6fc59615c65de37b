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
export function piecesOf(side: Node, usage: Usage, found: Node[] = []): Node[] {
  const node = usage.read(side);
  if (!isArithmetic(node)) found.push(side);
  else for (let i = 0; i < node.args.length; i++) piecesOf(node.args[i]!, usage, found);
  return found;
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
  const args = usage.argumentsOf(name);
  const orders = zeros(args.length);
  if (name.primes > 0 && usage.isFunction(name)) orders[name.indices.length] = name.primes;
  for (let i = 0; i < by.length; i++) {
    const key = keyOfPiece(by[i]!);
    const at = args.findLastIndex((arg) => keyOfPiece(arg) === key);
    if (at < 0) return undefined;
    orders[at]!++;
  }
  return orders;
}

export function zeros(count: number): number[] {
  const all: number[] = [];
  while (all.length < count) all.push(0);
  return all;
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
  /** Those that are the least open come first. */
  readonly ofStem = new Map<string, Rule[]>();
  /** Those for anything but a name, by its key: a mean, an integral, a bracket. */
  ofPiece: Map<string, Solved> | undefined;

  constructor(all: readonly Solved[], usage: Usage) {
    for (let i = 0; i < all.length; i++) this.add(all[i]!, usage);
  }

  private add(solved: Solved, usage: Usage): void {
    const { equation, pivot } = solved;
    const subject = subjectOf(pivot, usage);
    const orders = subject && ordersOf(subject.name, subject.by, usage);
    if (!orders) return void (this.ofPiece ??= new Map()).set(keyOfPiece(pivot), solved);
    const { name } = subject;
    const parameters = usage.argumentsOf(name);
    const rule = { equation, pivot, parameters, areOpen: openAmong(parameters, name, solved, usage), orders };
    const stem = filedStem(name, usage);
    const rules = this.ofStem.get(stem);
    if (!rules) return void this.ofStem.set(stem, [rule]);
    rules.push(rule);
    rules.sort((a, b) => a.areOpen.filter(Boolean).length - b.areOpen.filter(Boolean).length);
  }
}

/** `f(x) = x^2` holds for any x. `f(a) = 0` is about one point, and a recurrence about one step. */
function openAmong(parameters: readonly Node[], name: Name, { equation, pivot }: Solved, usage: Usage): boolean[] {
  const written = name.indices.length + name.args.length;
  const used: string[] = [];
  let isRecurrence = false;
  let hasCalls = false;
  const pieces = written > 0 ? piecesOf(equation.right, usage, piecesOf(equation.left, usage)) : [];
  for (let i = 0; i < pieces.length; i++) {
    if (pieces[i] === pivot) continue;
    const other = nameIn(pieces[i]!);
    if (other?.stem === name.stem && other.primes === name.primes) isRecurrence = true;
    if (other && other.args.length > 0) hasCalls = true;
    stemsIn(pieces[i]!, used);
  }
  return parameters.map((parameter, at) => {
    if (at >= written) return true;
    const isLetter = parameter.op === 'symbol' && parameters.findIndex((other) => other.name === parameter.name) === at;
    return (
      isLetter &&
      !isRecurrence &&
      !isNumberedAmong(parameter, used, parameters) &&
      (used.includes(parameter.name) ||
        (!hasCalls && isUsually(parameter.name, 'independent variable')) ||
        used.some((stem) => usage.variesWith(stem, parameter)))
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
