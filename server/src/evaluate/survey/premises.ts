import { endless, multiplied, named, numeral, symbolNode } from '../../formula/build';
import { treeHash } from '../../formula/hash';
import { isUsually } from '../../formula/letters/conventions';
import { filedName, itemsOf, labelledIn, letterOf, mentions, plainLetter } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import {
  breadthFirst,
  contains,
  isInequality,
  isOp,
  makeNode,
  unsigned,
  withArgs,
  type Node,
} from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { isTensorIndex } from '../notation/indexed';
import type { Notation } from '../notation/notation';

/** A statement that gives a symbol, or the members of a family, a value. */
export interface Defining {
  readonly head: Node;
  readonly body: Node;
  readonly statement: Node;
}

/** The `t` and the 1 of `t + 1`. */
export function shiftOf(index: Node): { letter: string; offset: number } | undefined {
  if (index.op === 'symbol') return { letter: index.name, offset: 0 };
  const letter =
    index.op === 'add' && index.args.length === 2 ? index.args.find(({ op }) => op === 'symbol') : undefined;
  const other = letter && index.args.find((term) => term !== letter)!;
  const offset = other?.op === 'neg' ? -Number(other.operand.name) : Number(other?.name || NaN);
  return letter && Number.isInteger(offset) ? { letter: letter.name, offset } : undefined;
}

function isHead(node: Node): boolean {
  if (node.op === 'symbol') return !isUsually(node.name, 'identity') && !/\{0\}$/.test(node.name.replace(/_.*/, ''));
  if (node.op !== 'index' || node.base.op !== 'symbol' || node.base.name === '\\delta') return false;
  if (isUsually(node.base.name, 'identity') && node.args.length === 2 && isUsually(node.subscript.name, 'total'))
    return false;
  const letters = node.args.slice(1).flatMap((index) => (index.op === 'number' ? [] : [shiftOf(index)?.letter]));
  return !letters.includes(undefined) && new Set(letters).size === letters.length;
}

/** The names of the symbols and families in a tree. */
export function namesIn(tree: Node): string[] {
  const names: string[] = [];
  addNames(tree, names);
  return names;
}

function addNames(tree: Node, names: string[]): void {
  const isMember = tree.op === 'index' && tree.base.op === 'symbol';
  if (isMember || tree.op === 'symbol') names.push(filedName(tree));
  for (let i = Number(isMember); i < tree.args.length; i++) addNames(tree.args[i]!, names);
}

/** The statements of the text, sorted by how evaluation honours them. */
export class Premises {
  readonly definitions = new Map<string, Defining[]>();
  /** Equations that sample points are solved for. */
  readonly constraints: Node[] = [];
  readonly inequalities: Node[] = [];
  /** Equations that give a commutator or an anticommutator. */
  readonly brackets: Node[] = [];
  /** The function "law" of each random variable that has one. */
  readonly laws = new Map<string, Node>();
  readonly independent = new Set<string>();
  /** Where a variable is said to tend. */
  readonly targets = new Map<string, Node>();
  /** The sign by which exchanging its two indices multiplies a tensor. */
  readonly symmetries = new Map<string, 1 | -1>();
  /** The first statement that none of these ways can honour. */
  unused: Node | undefined;
  /** All of them as they were read, each with what was written. */
  readonly written = new Map<Node, Node>();

  constructor(notation: Notation) {
    for (const written of notation.statements) {
      const statement = notation.read(written);
      this.written.set(statement, written);
      if (!this.#file(statement)) this.unused ??= written;
    }
  }

  #file(statement: Node): boolean {
    if (isOp(statement, 'operator', '\\mid') && statement.left.name === '\\perp') return this.#conditional(statement);
    if (statement.op !== 'relation') return false;
    const { name, args, left, right } = statement;
    if (name === '=') return this.#equation(statement);
    if (name === '\\perp' && args.every((side) => isUsually(letterOf(side).name, 'capital')))
      return args.every((side) => this.independent.add(filedName(side)));
    if (name === '\\perp') return this.#equation(makeNode('relation', '=', [named('inner', left, right), numeral(0)]));
    const freedom =
      right.op === 'pow' && plainLetter(letterOf(right.base).name) === '\\chi'
        ? (labelledIn(right.base)?.marks[0] ?? right.base.args[1])
        : undefined;
    if (freedom) return this.#file(withArgs(statement, [left, named('law', makeNode('text', 'chi-squared'), freedom)]));
    if (name.startsWith('\\sim') && args.length === 2 && isOp(right, 'function', 'law')) {
      if (/^(?:ln|log)$/.test(left.name) && left.operand.op === 'symbol') {
        const logarithm = symbolNode(printLatex(left));
        this.laws.set(logarithm.name, right);
        return this.#defines(left.operand, named('exp', logarithm), statement);
      }
      const variables = itemsOf(left).filter(({ op }) => op !== 'constant');
      if (variables.some((variable) => letterOf(variable).op !== 'symbol')) return false;
      for (const variable of variables) {
        this.laws.set(filedName(variable), right);
        if (name !== '\\sim') this.independent.add(filedName(variable));
      }
      return true;
    }
    if (/^\\(?:to|ll|gg)$/.test(name)) {
      const variable = isOp(left, 'function', 'abs') ? left.operand : left;
      this.targets.set(
        variable.name,
        name === '\\to' ? (right.name === '^{+}' ? right.operand : right) : name === '\\gg' ? endless : numeral(0),
      );
      return true;
    }
    // What a symbol is a member of, or that a matrix is definite, the table has noted.
    if (/^\\(?:in|succ|succeq|subset|subseteq)$/.test(name) && right.op !== 'list') return true;
    return (isInequality(statement) || name === '\\in') && this.inequalities.push(statement) > 0;
  }

  /** X and Y are independent given Z. */
  #conditional({ left, right }: Node): boolean {
    const chance = (...variables: Node[]): Node => named('joint', ...variables.flatMap(itemsOf));
    const sides = [
      multiplied(chance(left.left, left.right, right), chance(right)),
      multiplied(chance(left.left, right), chance(left.right, right)),
    ];
    return this.constraints.push(makeNode('relation', '=', sides)) > 0;
  }

  #equation(statement: Node): boolean {
    const { left, right } = statement;
    if (/commutator$/.test(left.name)) return this.brackets.push(statement) > 0;
    // "k = 1, …, n" is a range.
    if (right.op === 'list' && right.name === '') return true;
    const mirrored = unsigned(right);
    const isMirrored =
      [left, mirrored].every(({ op, args }) => op === 'index' && args.length === 3) &&
      filedName(left) === filedName(mirrored);
    if (isMirrored && left.args[1]!.name === mirrored.args[2]!.name && left.args[2]!.name === mirrored.args[1]!.name)
      return Boolean(this.symmetries.set(filedName(left), mirrored === right ? 1 : -1));
    return (
      this.#defines(left, right, statement) ||
      this.#defines(right, left, statement) ||
      this.constraints.push(statement) > 0
    );
  }

  #defines(side: Node, value: Node, statement: Node): boolean {
    const isSquare =
      side.op === 'pow' &&
      side.exponent.name === '2' &&
      side.base.op === 'symbol' &&
      !isUsually(plainLetter(side.base.name), 'capital');
    const [head, body] = isSquare ? [side.base, makeNode('root', '', [value, numeral(2)])] : [side, value];
    // What is said of every member of a family defines no single symbol.
    const isLoose = (index: Node): boolean =>
      freeVariables(index).some(
        (name) => (isTensorIndex(name) || isUsually(name, 'index')) && mentions(body, name) && !mentions(head, name),
      );
    if (
      !isHead(head) ||
      contains(body, ({ op, name, args }) => op === 'index' && name === '' && args.slice(1).some(isLoose))
    )
      return false;
    const name = filedName(head);
    const known = this.definitions.get(name) ?? [];
    if (known.some((other) => head.op === 'symbol' || treeHash(other.head) === treeHash(head))) return false;
    if (this.#reaches(body, name) && !isRecurrence(head, body)) return false;
    this.definitions.set(name, [...known, { head, body, statement }]);
    return true;
  }

  #reaches(tree: Node, name: string): boolean {
    return this.namesThrough(tree).includes(name);
  }

  /** The names in a tree, and in the definitions that it leads to. */
  namesThrough(tree: Node): string[] {
    const names = new Set(namesIn(tree));
    if (this.definitions.size === 0) return [...names];
    for (const name of names)
      for (const { body } of this.definitions.get(name) ?? []) for (const next of namesIn(body)) names.add(next);
    return [...names];
  }
}

/** How far back the members in a definition's body lie from its head. */
export function lagsIn(head: Node, body: Node): number[] {
  const own = head.op === 'index' && head.args.length === 2 ? shiftOf(head.subscript) : undefined;
  return breadthFirst(body)
    .filter((node) => node.op === 'index' && filedName(node) === filedName(head))
    .map((member) =>
      own && shiftOf(member.subscript)?.letter === own.letter ? own.offset - shiftOf(member.subscript)!.offset : 0,
    );
}

function isRecurrence(head: Node, body: Node): boolean {
  const lags = lagsIn(head, body);
  return lags.length > 0 && lags.every((lag) => lag > 0);
}
