import { called, multiplied, symbolNode } from '../../formula/build';
import { isUsually, usualVariables } from '../../formula/letters/conventions';
import { maskOf, withArgs, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { averageIn } from './averages';
import { asDerivative, directions, habitsOf, type Habits } from './habits';
import { keyOfPiece, nameIn, type Equality, type Name } from './names';

const asProduct = query((node: Node): Node => {
  const call = node.op === 'pow' ? node.base : node;
  return multiplied(call.callee, call === node ? call.argument : withArgs(node, [call.argument, node.exponent]));
});

const groupMask = maskOf('group');

/** What other equations close by show of some stems. */
export interface Nearby {
  /** Whether it stands without arguments, so that brackets after it hold a factor. */
  isPlain(stem: string): boolean;
  /** Something is a function of them. */
  readonly variables: readonly string[];
}

/** What the names of some equations are, by the way that those equations use them. The first is the goal. */
export class Usage {
  readonly imaginaryUnit: string | undefined;
  readonly hasMatrices: boolean = false;
  readonly hasOperators: boolean = false;
  readonly hasConjugates: boolean = false;
  readonly #habits: readonly Habits[];
  readonly #parameters = new Map<string, readonly Node[]>();
  /** The variables that it is differentiated by, beyond its parameters. */
  readonly #unwritten = new Map<string, Node[]>();
  #certain: Set<string> | undefined;

  constructor(
    private readonly equations: readonly Equality[],
    private readonly nearby?: Nearby,
  ) {
    const habits = (this.#habits = equations.map((sides) => habitsOf(sides)));
    let hasFunctions = false;
    let hasDerivatives = false;
    for (let i = 0; i < habits.length; i++) {
      const each = habits[i]!;
      this.imaginaryUnit ??= each.imaginaryUnit;
      this.hasMatrices ||= each.hasMatrices;
      this.hasOperators ||= each.hasOperators;
      this.hasConjugates ||= each.conjugated.size > 0;
      hasFunctions ||= each.called.size + each.primed.size > 0;
      hasDerivatives ||= each.derivatives.length > 0;
      if (each.parameters.size > 0) each.parameters.forEach((letters, stem) => this.#takeParameters(stem, letters));
    }
    for (let i = 0; hasFunctions && i < equations.length; i++) this.#settleBare(equations[i]!, habits[i]!);
    if (hasDerivatives) this.#settleVarying();
  }

  /** A goal may ask for u(h), where the premises say that u is a function of y. */
  #takeParameters(stem: string, letters: readonly Node[]): void {
    if (!this.#parameters.get(stem)?.every(({ name }) => isUsually(name, 'independent variable')))
      this.#parameters.set(stem, letters);
  }

  #settleVarying(): void {
    const habits = this.#habits;
    let { derivatives } = habits[0]!;
    for (let i = 1; i < habits.length; i++) derivatives = derivatives.concat(habits[i]!.derivatives);
    for (const { stems, variable, isDirect } of derivatives) if (isDirect) this.#vary(stems[0]!, variable);
    for (const { stems, variable, isDirect } of derivatives) {
      const isField = variable === directions.straight || variable === directions.turning;
      if (isDirect || (!isField && stems.some((stem) => this.variesWith(stem, variable)))) continue;
      for (const stem of stems)
        if (!isUsually(stem, 'parameter') && !isUsually(stem, 'independent variable')) this.#vary(stem, variable);
    }
    // A name varies with whatever its formula does, even where that is solved for something else.
    for (let i = 1; i < habits.length; i++) {
      const head = nameIn(this.equations[i]!.left);
      if (head?.args.length !== 0 || habits[0]!.stems.has(head.stem) || isUsually(head.stem, 'constant of integration'))
        continue;
      const others = Array.from(habits[i]!.stems);
      for (const { variable } of derivatives)
        if (!this.variesWith(head.stem, variable) && others.some((stem) => this.variesWith(stem, variable)))
          this.#vary(head.stem, variable);
    }
  }

  /** Beside `y'` or `y(a)`, the bare `y = \\sin x` gives a function of the one variable that it has. */
  #settleBare(sides: Equality, { stems }: Habits): void {
    const name = nameIn(sides.left);
    if (!name || name.args.length + name.primes > 0) return;
    const { stem } = name;
    const isCalled = this.#habits.some(
      ({ called, primed }) => called.has(stem) || (primed.has(stem) && !/^[xzt]$/.test(stem)),
    );
    if (!isCalled) return;
    const [own, another] = this.#parameters.get(stem) ?? [];
    if (
      another ||
      (own && stems.has(own.name) && (this.nearby?.variables.includes(own.name) || this.equations[0] === sides))
    )
      return;
    const variable = [...(this.nearby?.variables ?? []), ...usualVariables.slice(0, 2)].find(
      (letter) => letter !== stem && stems.has(letter),
    );
    if (variable) this.#parameters.set(stem, [symbolNode(variable)]);
  }

  #vary(stem: string, variable: Node): void {
    if (this.variesWith(stem, variable) || this.variesWith(nameIn(variable)?.stem ?? '', symbolNode(stem))) return;
    this.#unwritten.set(stem, this.#unwritten.get(stem)?.concat(variable) ?? [variable]);
  }

  variesWith(stem: string, variable: Node, depth = 0): boolean {
    return (
      stem === (variable.op === 'symbol' ? variable.name : nameIn(variable)?.stem) ||
      this.#anyVariesWith(this.#parameters.get(stem), variable, depth) ||
      this.#anyVariesWith(this.#unwritten.get(stem), variable, depth)
    );
  }

  #anyVariesWith(args: readonly Node[] | undefined, variable: Node, depth: number): boolean {
    for (let i = 0; args && i < args.length; i++) {
      const arg = args[i]!;
      if (keyOfPiece(arg) === keyOfPiece(variable)) return true;
      if (depth < 2 && arg.op === 'symbol' && this.variesWith(arg.name, variable, depth + 1)) return true;
    }
    return false;
  }

  /** All that a name is a function of here, written or not. A prime differentiates by the first after its indices. */
  argumentsOf({ stem, indices, args }: Name): readonly Node[] {
    return joined(joined(indices, args.length > 0 ? args : this.#parameters.get(stem)), this.#unwritten.get(stem));
  }

  /** Whether the prime of a name is a derivative, and no mark of another quantity. */
  isFunction({ stem, args }: Name): boolean {
    return (args.length || this.#parameters.get(stem)?.length) === 1;
  }

  /** What an equation differentiates by. */
  variablesOf(sides: Equality): Node[] {
    const { derivatives, primed } = habitsOf(sides);
    const all = [
      ...derivatives.map(({ variable }) => variable),
      ...[...primed].flatMap((stem) => this.#parameters.get(stem) ?? []),
    ];
    return [...new Map(all.map((variable) => [keyOfPiece(variable), variable])).values()];
  }

  has(use: 'conjugated' | 'differentials', stem: string): boolean {
    return this.#habits.some((habits) => habits[use].has(stem));
  }

  /** What stands under a mean alone is taken to vary there. */
  isRandom(stem: string): boolean {
    if (this.#habits.some(({ averaged }) => averaged.has(stem))) return true;
    if (!this.#certain) {
      const certain = (this.#certain = new Set(
        this.#habits.flatMap(({ unaveraged, hasAverage }, at) => (at === 0 || hasAverage ? [...unaveraged] : [])),
      ));
      for (const each of certain)
        for (const sides of this.equations)
          if (nameIn(sides.left)?.stem === each) for (const next of habitsOf(sides).unaveraged) certain.add(next);
    }
    return !this.#certain.has(stem) && !isUsually(stem, 'parameter') && !isUsually(stem, 'index') && stem !== 't';
  }

  /** A node with what the parser could only guess settled: whether `a(b + c)` is a call or a product. */
  read(node: Node): Node {
    switch (node.op) {
      case 'mul':
        return node.mask & groupMask ? this.#withCalls(node) : node;
      case 'pow':
        return node.base.op === 'call' && this.#isProduct(node.base) ? asProduct(node) : node;
      case 'call':
        return this.#isProduct(node) ? asProduct(node) : (asDerivative(node) ?? node);
      case 'function':
        return asDerivative(node) ?? node;
      default:
        return node;
    }
  }

  #isProduct(call: Node): boolean {
    const { callee, argument, args, guessed } = call;
    const name = args.length === 2 && argument.args.length > 0 ? nameIn(callee) : undefined;
    if (!name || name.primes > 0 || averageIn(call) || this.#parameters.get(name.stem)?.length === 1) return false;
    const isBeside = this.nearby?.isPlain(name.stem) || this.#habits.some(({ bare }) => bare.has(name.stem));
    const isShift =
      argument.op === 'add' && argument.first.op === 'symbol' && isUsually(argument.first.name, 'independent variable');
    return (
      (argument.op === 'add' ||
        (argument.op !== 'symbol' && isBeside && argument.args.length > 0 && !nameIn(argument) && guessed === true)) &&
      (isBeside || (guessed === true && !isShift))
    );
  }

  #withCalls(product: Node): Node {
    const { args } = product;
    for (let at = 1; at < args.length; at++) {
      if (args[at]!.op !== 'group' || !this.#isCalled(args[at - 1]!, args[at]!.operand, product)) continue;
      return multiplied(...args.toSpliced(at - 1, 2, called(args[at - 1]!, args[at]!.operand)));
    }
    return product;
  }

  #isCalled(factor: Node, bracketed: Node, { guessed }: Node): boolean {
    const isLeaf = bracketed.args.length === 0;
    const name = isLeaf || (guessed && bracketed.op === 'add') ? nameIn(factor) : undefined;
    if (!name || name.args.length > 0) return false;
    const parameters = this.#parameters.get(name.stem);
    return isLeaf || (parameters?.length === 1 && bracketed.first.name === parameters[0]!.name);
  }
}

function joined(first: readonly Node[], second: readonly Node[] | undefined): readonly Node[] {
  return !second ? first : first.length === 0 ? second : first.concat(second);
}
