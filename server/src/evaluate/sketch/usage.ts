import { called, multiplied, symbolNode } from '../../formula/build';
import { isUsually, usualVariables } from '../../formula/letters/conventions';
import { withArgs, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { averageIn } from './averages';
import { asDerivative, directions, habitsOf, type Habits } from './habits';
import { keyOfPiece, nameIn, stemsIn, type Equality, type Name } from './names';

const asProduct = query((node: Node): Node => {
  const call = node.op === 'pow' ? node.base : node;
  return multiplied(call.callee, call === node ? call.argument : withArgs(node, [call.argument, node.exponent]));
});

/** What other equations close by show of some stems. */
export interface Nearby {
  /** They stand without arguments, so brackets after one hold a factor. */
  readonly plain: ReadonlySet<string>;
  /** Something is a function of them. */
  readonly variables: ReadonlySet<string>;
}

export function nearbyIn(equations: readonly Equality[]): Nearby {
  const habits = equations.map(habitsOf);
  const variables = habits.flatMap(({ derivatives }) => derivatives.map(({ variable }) => variable));
  const parameters = equations.flatMap(
    ({ left, right }) =>
      nameIn(left)?.args.filter(
        ({ name }) => stemsIn(right).includes(name) && isUsually(name, 'variable of integration'),
      ) ?? [],
  );
  return {
    plain: new Set(habits.flatMap(({ bare }) => [...bare])),
    variables: new Set([...variables, ...parameters].flatMap(({ op, name }) => (op === 'symbol' ? name : []))),
  };
}

/** What the names of some equations are, by the way that those equations use them. The first is the goal. */
export class Usage {
  readonly imaginaryUnit: string | undefined;
  readonly hasMatrices: boolean;
  readonly hasOperators: boolean;
  readonly #habits: readonly Habits[];
  readonly #parameters = new Map<string, readonly Node[]>();
  /** The variables that it is differentiated by, beyond its parameters. */
  readonly #unwritten = new Map<string, Node[]>();
  #certain: Set<string> | undefined;

  constructor(
    private readonly equations: readonly Equality[],
    private readonly nearby?: Nearby,
  ) {
    const habits = (this.#habits = equations.map(habitsOf));
    this.imaginaryUnit = habits.find(({ imaginaryUnit }) => imaginaryUnit)?.imaginaryUnit;
    this.hasMatrices = habits.some(({ hasMatrices }) => hasMatrices);
    this.hasOperators = habits.some(({ hasOperators }) => hasOperators);
    // A goal may ask for u(h), where the premises say that u is a function of y.
    for (const { parameters } of habits)
      for (const [stem, letters] of parameters)
        if (!this.#parameters.get(stem)?.every(({ name }) => isUsually(name, 'independent variable')))
          this.#parameters.set(stem, letters);
    for (const sides of equations) this.#settleBare(sides);
    const derivatives = habits.flatMap((each) => each.derivatives);
    for (const { stems, variable, isDirect } of derivatives) if (isDirect) this.#vary(stems[0]!, variable);
    for (const { stems, variable, isDirect } of derivatives) {
      const isField = variable === directions.straight || variable === directions.turning;
      if (isDirect || (!isField && stems.some((stem) => this.variesWith(stem, variable)))) continue;
      for (const stem of stems)
        if (!isUsually(stem, 'parameter') && !isUsually(stem, 'independent variable')) this.#vary(stem, variable);
    }
    // A name varies with whatever its formula does, even where that is solved for something else.
    for (const sides of derivatives.length > 0 ? equations.slice(1) : []) {
      const head = nameIn(sides.left);
      const others =
        head?.args.length === 0 && !habits[0]!.stems.has(head.stem) && !isUsually(head.stem, 'constant of integration')
          ? [...habitsOf(sides).stems]
          : [];
      for (const { variable } of derivatives)
        if (others.some((stem) => this.variesWith(stem, variable))) this.#vary(head!.stem, variable);
    }
  }

  /** Beside `y'` or `y(a)`, the bare `y = \\sin x` gives a function of the one variable that it has. */
  #settleBare(sides: Equality): void {
    const name = nameIn(sides.left);
    if (!name || name.args.length + name.primes > 0) return;
    const { stem } = name;
    const { stems } = habitsOf(sides);
    const [own, another] = this.#parameters.get(stem) ?? [];
    const isCalled = this.#habits.some(
      ({ called, primed }) => called.has(stem) || (primed.has(stem) && !/^[xzt]$/.test(stem)),
    );
    if (
      !isCalled ||
      another ||
      (own && stems.has(own.name) && (this.nearby?.variables.has(own.name) || this.equations[0] === sides))
    )
      return;
    const variable = [...(this.nearby?.variables ?? []), ...usualVariables.slice(0, 2)].find(
      (letter) => letter !== stem && stems.has(letter),
    );
    if (variable) this.#parameters.set(stem, [symbolNode(variable)]);
  }

  #vary(stem: string, variable: Node): void {
    if (this.variesWith(stem, variable) || this.variesWith(nameIn(variable)?.stem ?? '', symbolNode(stem))) return;
    this.#unwritten.set(stem, [...(this.#unwritten.get(stem) ?? []), variable]);
  }

  variesWith(stem: string, variable: Node, depth = 0): boolean {
    const isVariable = (arg: Node): boolean =>
      keyOfPiece(arg) === keyOfPiece(variable) ||
      (depth < 2 && arg.op === 'symbol' && this.variesWith(arg.name, variable, depth + 1));
    return (
      stem === nameIn(variable)?.stem ||
      (this.#parameters.get(stem)?.some(isVariable) ?? false) ||
      (this.#unwritten.get(stem)?.some(isVariable) ?? false)
    );
  }

  /** All that a name is a function of here, written or not. A prime differentiates by the first after its indices. */
  argumentsOf({ stem, indices, args }: Name): readonly Node[] {
    const [written, unwritten] = [args.length > 0 ? args : this.#parameters.get(stem), this.#unwritten.get(stem)];
    return written || unwritten ? [...indices, ...(written ?? []), ...(unwritten ?? [])] : indices;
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
    const call = node.op === 'pow' ? node.base : node;
    if (call.op === 'call') return this.#isProduct(call) ? asProduct(node) : (asDerivative(node) ?? node);
    if (node.op === 'mul') return this.#withCalls(node);
    return asDerivative(node) ?? node;
  }

  #isProduct(call: Node): boolean {
    const { callee, argument, args, guessed } = call;
    const name = nameIn(callee);
    if (
      !name ||
      args.length !== 2 ||
      name.primes > 0 ||
      averageIn(call) ||
      this.#parameters.get(name.stem)?.length === 1
    )
      return false;
    const isBeside = this.nearby?.plain.has(name.stem) || this.#habits.some(({ bare }) => bare.has(name.stem));
    const isShift =
      argument.op === 'add' && argument.first.op === 'symbol' && isUsually(argument.first.name, 'independent variable');
    return (
      (argument.op === 'add' ||
        (argument.op !== 'symbol' && isBeside && argument.args.length > 0 && !nameIn(argument) && guessed === true)) &&
      (isBeside || (guessed === true && !isShift))
    );
  }

  #withCalls(product: Node): Node {
    const isCalled = (factor: Node, at: number): boolean => {
      const [name, next] = [nameIn(factor), product.args[at + 1]];
      if (!name || name.args.length > 0 || next?.op !== 'group') return false;
      const [parameter, another] = this.#parameters.get(name.stem) ?? [];
      return (
        next.operand.args.length === 0 ||
        (parameter !== undefined &&
          !another &&
          product.guessed === true &&
          next.operand.op === 'add' &&
          next.operand.first.name === parameter.name)
      );
    };
    const at = product.args.findIndex(isCalled);
    return at < 0
      ? product
      : multiplied(...product.args.toSpliced(at, 2, called(product.args[at]!, product.args[at + 1]!.operand)));
  }
}
