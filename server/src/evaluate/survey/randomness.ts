import { symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { familyOf, hasProperty } from '../../formula/letters/traits';
import { setOf } from '../../formula/notation/table';
import { aroundBar, filedName, letterOf, plainLetter } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { breadthFirst, isOp, type Node } from '../../formula/tree';
import { membersOf } from '../notation/chance';
import { isBoolean } from '../truthTable';
import { isCapital } from './clues';
import { namesIn, type Premises } from './premises';
import type { SymbolsInUse } from './symbolsInUse';

const averages = new Set(['expectation', 'variance', 'covariance', 'mean'].flatMap((name) => [name, `${name} over`]));
const ofVariables = setOf('entropy information joint');
const signsOfChance = new Set([...averages, ...ofVariables, 'probability', 'divergence of', 'cross entropy']);

/** Whether a node is an event, as `A \cap B`, `X > 1` and the A of `P(A)` are, and no value of a variable. */
export function isEvent(node: Node): boolean {
  if (isOp(node, 'relation', '=')) return !isValueOf(node);
  return (
    node.op === 'relation' ||
    node.op === 'text' ||
    node.op === 'pow' ||
    isBoolean(node) ||
    isUsually(plainLetter(letterOf(node).name), 'capital')
  );
}

/** `X = x` */
export function isValueOf({ left, right }: Node): boolean {
  return (
    letterOf(left).op === 'symbol' &&
    isCapital(letterOf(left).name) &&
    right.op === 'symbol' &&
    plainLetter(right.name) === plainLetter(letterOf(left).name).toLowerCase()
  );
}

/** One name for a random variable and for the letter of its values: X, x and x' are one, and X' is another. */
export function atomName(node: Node): string {
  if (node.op === 'prime') return atomName(node.base) + (isCapital(node.base.name) ? "'" : '');
  if (node.op === 'relation' && isValueOf(node)) return atomName(node.left);
  return printLatex(node).replace(/^[A-Z](?=_|$)/, (capital) => capital.toLowerCase());
}

function addOutsideAverages(node: Node, names: Set<string>): void {
  if (letterOf(node).op === 'symbol') names.add(filedName(node));
  else if (node.op !== 'function' || !averages.has(node.name))
    for (const arg of node.args) addOutsideAverages(arg, names);
}

/** Which symbols are random, and which functions are densities. */
export class Randomness {
  /** By the names that the table files them under. */
  readonly random = new Set<string>();
  /** The letters of probabilities and densities, such as the p of p(x | y). */
  readonly densities = new Set<string>();
  /** The variables that densities are of, and the events that probabilities are of, as they stand. */
  readonly variables: Node[] = [];
  readonly events: Node[] = [];
  /** Small letters were taken to be random for want of any other. */
  readonly guessed: string[] = [];

  constructor(
    private readonly symbols: SymbolsInUse,
    private readonly premises: Premises,
  ) {
    const { seen, called } = symbols;
    let isOfChance = false;
    for (const name of seen) isOfChance ||= signsOfChance.has(name);
    for (const name of called) isOfChance ||= isUsually(name, 'density');
    if (!isOfChance) return;
    const nodes = symbols.nodes;
    for (const [name, traits] of symbols.traits)
      if (traits.kind === 'random' || hasProperty(traits, 'random')) this.random.add(name);
    for (const name of [...premises.laws.keys(), ...premises.independent]) this.random.add(name);
    this.#findDensities(nodes);
    for (const node of nodes)
      if (node.op === 'function' && ofVariables.has(node.name))
        for (const variable of aroundBar(node.args).flat().flatMap(membersOf)) this.random.add(filedName(variable));
    const outside = new Set<string>();
    for (const tree of symbols.trees) if (!premises.written.has(tree)) addOutsideAverages(tree, outside);
    const isStated = this.random.size > 0;
    for (const node of nodes)
      if (node.op === 'function' && averages.has(node.name)) this.#noteAverage(node, outside, isStated);
    for (const node of nodes)
      if (node.name === 'probability' || node.name === 'indicator' || this.isDensity(node)) this.#noteArguments(node);
  }

  get isEmpty(): boolean {
    return this.random.size + this.densities.size + this.events.length === 0;
  }

  isDensity(node: Node): boolean {
    return node.op === 'call' && this.densities.has(letterOf(node.callee).name);
  }

  #findDensities(nodes: readonly Node[]): void {
    const { symbols } = this;
    const calls = nodes.filter(
      ({ op, callee }) =>
        op === 'call' &&
        isUsually(letterOf(callee).name, 'density') &&
        callee.op !== 'prime' &&
        letterOf(callee).op === 'symbol',
    );
    const isShown = ({ callee, args, argument }: Node): boolean =>
      argument?.op === 'operator' ||
      argument?.op === 'relation' ||
      (callee.name === 'P' && args.slice(1).every(isEvent)) ||
      hasProperty(symbols.traitsOf(callee), 'stochastic') ||
      calls.some((other) => other.callee.name === callee.name && other.args.length !== args.length);
    const isAbout = nodes.some(({ name }) =>
      /^(?:divergence of|cross entropy|entropy|information|expectation over)$/.test(name),
    );
    if (!isAbout && !calls.some(isShown)) return;
    for (const call of calls)
      if (isShown(call) || !symbols.bare.has(call.callee.name) || isAbout)
        this.densities.add(letterOf(call.callee).name);
    for (const { name, args } of nodes)
      if (name === 'divergence of' || name === 'cross entropy')
        for (const arg of args) if (arg.op === 'symbol') this.densities.add(arg.name);
  }

  /** A letter that also stands outside every average is a constant, unless it is one that random variables usually have. */
  #noteAverage(average: Node, outside: ReadonlySet<string>, isStated: boolean): void {
    const { symbols, premises } = this;
    const operands = average.args.slice(average.name.endsWith(' over') ? 1 : 0);
    if (
      average.name.endsWith(' over') &&
      namesIn(average.first).some((name) => this.densities.has(name) || isUsually(name, 'density'))
    )
      return;
    const nodes = operands.flatMap(breadthFirst);
    if (nodes.some(({ name }) => name === 'indicator') && this.random.size === 0) return;
    const fixed = nodes.flatMap((node) => {
      if (node.op === 'call') return isUsually(node.callee.name, 'random variable') ? [] : [filedName(node)];
      if (node.op === 'index') return node.args.slice(1).flatMap(namesIn);
      return node.op === 'series' ? [node.variable.name, ...namesIn(node.upper)] : [];
    });
    const parameters = [...premises.laws.values()].flatMap(namesIn);
    const names = operands
      .flatMap((operand) => premises.namesThrough(operand))
      .filter(
        (name) =>
          !fixed.includes(name) &&
          !parameters.includes(name) &&
          !premises.definitions.has(name) &&
          !hasProperty(symbols.traits.get(name), 'constant') &&
          !(name.startsWith('\\bar{') && (symbols.seen.has('mean') || this.#isMeanOfFamily(name))) &&
          name !== 'i',
      );
    const isUsual = (name: string): boolean =>
      (/^[X-Z]$/.test(plainLetter(name)) || (isUsually(name, 'random') && !isStated)) &&
      symbols.kindOf(symbolNode(name)) !== 'operator';
    const open = names.filter((name) => isUsual(name) || !outside.has(name));
    const capitals = open.filter(
      (name) =>
        isUsual(name) ||
        (isCapital(name) && symbols.kindOf(symbolNode(name)) === 'scalar') ||
        isUsually(name, 'random'),
    );
    const isAnyStated = isStated && names.some((name) => this.random.has(name));
    const small = open.filter((name) => !isUsually(name, 'scalar') && !isUsually(name, 'parameter'));
    const chosen =
      capitals.length > 0 || isAnyStated
        ? capitals
        : small.length > 0
          ? small
          : names.filter((name) => /^[x-z]$/.test(name));
    for (const name of [
      ...chosen,
      ...operands.flatMap((operand) =>
        aroundBar([operand])[1].flatMap((given) => (letterOf(given).op === 'symbol' ? filedName(given) : [])),
      ),
    ]) {
      if (!this.random.has(name) && !isCapital(name)) this.guessed.push(name.replace(/_+$/, ''));
      this.random.add(name);
    }
  }

  #isMeanOfFamily(name: string): boolean {
    const letter = /^\\bar\{(.+?)\}(?:_|$)/.exec(name)?.[1] ?? '';
    return this.symbols.indexed.has(letter) || this.random.has(familyOf(letter, 1));
  }

  #noteArguments(node: Node): void {
    const items = aroundBar(node.op === 'call' ? node.args.slice(1) : node.args).flat();
    for (const item of items) {
      if (item.op === 'relation' && isValueOf(item)) this.random.add(filedName(item.left));
      (isEvent(item) && !this.random.has(filedName(item)) ? this.events : this.variables).push(item);
    }
  }
}
