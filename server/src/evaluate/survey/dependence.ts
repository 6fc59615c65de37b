import { symbolNode } from '../../formula/build';
import { kindOfName } from '../../formula/kinds';
import { isUsually, playsPart, type Part } from '../../formula/letters/conventions';
import { familyOf, hasProperty, type Traits } from '../../formula/letters/traits';
import { filedName } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { isTensorIndex } from '../notation/indexed';
import type { Premises } from './premises';
import { namesIn } from './premises';
import { fieldOperators, spaceOf } from './space';
import type { SymbolsInUse } from './symbolsInUse';

/** Under `(\partial S/\partial V)_T` every letter is a function of two variables that have no name. */
export const stateVariables = ['first state', 'second state'];

interface Operation {
  readonly node: Node;
  readonly variables: readonly string[];
}

/** What a variable of differentiation goes by: its name, or for `\dot q` its LaTeX. */
export function variableName(node: Node): string {
  return node.op === 'symbol' ? node.name : printLatex(node);
}

/** The u of ∂u/∂x, and of a partial derivative of that. */
function differentiatedIn(operation: Node): Node {
  const body = ungrouped(operation.body);
  const isMixed = [operation, body].every(({ op, name }) => op === 'derivative' && name === '\\partial');
  return isMixed ? differentiatedIn(body) : body;
}

function withoutIndices(family: string): string {
  return family.endsWith('_') ? family.replace(/_+$/, '') : family;
}

function isVariable(node: Node): boolean {
  return node.op === 'symbol' || (node.op === 'derivative' && node.body.op === 'symbol');
}

/** Which bare symbols are functions of which variables, as the y of dy/dx is of x. */
export class Dependence {
  /** Symbols that are functions only because a derivative or an integral would otherwise be idle. */
  readonly presumed = new Set<string>();
  /** The variable that a prime differentiates by. */
  primeVariable = 'x';
  /** The vector that ∇ differentiates by, unless that is made of x, y and z. */
  position: Node | undefined;
  /** The coordinates that it differentiates by otherwise. */
  axes: readonly string[] = [];
  readonly guesses: string[] = [];
  /** Why a disagreement would refute nothing. */
  doubt: string | undefined;
  readonly #variables = new Map<string, string[]>();
  /** What is surely a function, with the variables that it has without any presumption. */
  #sureVariables = new Map<string, string[]>();
  readonly #nodes = new Map<string, Node>();
  readonly #operating: Node[] = [];
  readonly #primed: Node[] = [];
  readonly #calls: Node[] = [];

  constructor(
    private readonly symbols: SymbolsInUse,
    private readonly premises: Premises,
  ) {}

  variablesOf(name: string): readonly string[] | undefined {
    return this.#variables.get(name);
  }

  nodeOf(variable: string): Node {
    return this.#nodes.get(variable) ?? symbolNode(variable);
  }

  /** What a partial derivative holds fixed: the other variables of each function that has this one, and the velocities. */
  fellowsOf(variable: string): string[] {
    const lists = [...this.#variables.values(), ...this.#calls.map(argumentsOf)].filter((list) =>
      list.includes(variable),
    );
    return [...new Set(lists.flat())].filter(
      (name) =>
        name !== variable &&
        name !== '' &&
        (this.#nodes.has(name) || this.#reaches(name, variable) || this.#variables.has(name)),
    );
  }

  get isSpatial(): boolean {
    return this.position !== undefined || this.axes.length > 0;
  }

  /** Whether a function was presumed from its letter, or has arguments that only their names put in order. */
  get isBoundToNames(): boolean {
    const hasSeveral = [...this.#variables.values()].some((variables) => variables.length > 1);
    return hasSeveral || this.presumed.size > 0 || this.#primed.length > 0 || this.isSpatial;
  }

  /** Whether a presumed function has a letter that functions usually have, or is surely one of another variable. */
  get presumesUsualFunction(): boolean {
    return [...this.presumed].some(
      (name) =>
        isUsually(name, 'varying') ||
        this.#sureVariables.has(name) ||
        (this.isSpatial && (kindOfName(name) !== 'scalar' || this.symbols.indexed.has(name))),
    );
  }

  note(node: Node): void {
    const { op, name } = node;
    if (
      op === 'derivative' ||
      op === 'integral' ||
      (op === 'function' && (fieldOperators.has(name) || name === 'held' || name.endsWith(' by')))
    )
      this.#operating.push(node);
    else if (op === 'prime') this.#primed.push(ungrouped(node.base));
    else if (op === 'call') this.#calls.push(node);
  }

  settle(presumes: boolean): void {
    const { bare, called, traits } = this.symbols;
    if (this.#operating.length + this.#primed.length === 0 && !this.symbols.options.facts) return;
    const space = spaceOf(this.symbols, this.#operating);
    [this.position, this.axes] = [space.position, space.axes];
    if (space.isGuessedFlat) this.guesses.push('space has two dimensions');
    const operations = this.#operating.map((node) => ({ node, variables: this.#variablesIn(node) }));
    this.primeVariable = operations[0]?.variables[0] ?? ['x', 't', '\\theta'].find((name) => bare.has(name)) ?? 'x';
    for (const [name, { dependsOn }] of traits) this.#add(name, dependsOn);
    for (const [name, said] of traits)
      if (hasProperty(said, 'varying'))
        this.#add(
          name,
          operations.flatMap(({ variables }) => variables),
        );
    if (this.symbols.seen.has('held')) this.#settleState();
    if (this.symbols.options.facts) for (const call of this.#calls) this.#settleCalled(call);
    for (const operation of operations) this.#settleNamed(operation);
    for (const name of this.#primed.flatMap(freeVariables))
      if (!this.#variables.has(name) && (this.#plays(name, 'unknown') || called.has(name)))
        this.#add(name, [this.primeVariable]);
    this.#sureVariables = new Map([...this.#variables].filter(([name]) => !this.presumed.has(name)));
    for (const operation of operations) if (operation.variables.length > 0) this.#settleIdle(operation);
    this.#shareVariables(operations);
    this.#settleChains(operations);
    this.#noteConstants(operations);
    if (!presumes) this.#dropPresumed();
    for (const call of this.#calls) {
      const [name, names] = [call.callee.name, argumentsOf(call).flatMap((each) => this.#expanded(each))];
      const known = this.#variables.get(name);
      if (known?.every((each) => names.includes(each)) && names.every((each) => this.#canTake(name, each)))
        this.#variables.set(name, names);
    }
    if (this.premises.definitions.size > 0)
      for (const [name, variables] of this.#variables) this.#variables.set(name, this.#withoutSuperseded(variables));
  }

  #dropPresumed(): void {
    for (const name of this.presumed) {
      const sure = this.#sureVariables.get(name);
      if (sure) this.#variables.set(name, sure);
      else this.#variables.delete(name);
    }
    this.presumed.clear();
  }

  #expanded(variable: string): readonly string[] {
    return this.axes.length > 0 &&
      (isUsually(variable, 'position') || (variable === 'x' && this.symbols.seen.has('contraction')))
      ? this.axes
      : [variable];
  }

  #variablesIn(node: Node): readonly string[] {
    if (node.op === 'function' && fieldOperators.has(node.name))
      return this.position ? [this.position.name] : this.axes;
    if (node.name === 'held') return [];
    const written = (node.op === 'derivative' ? node.args.filter((_, i) => i % 2 === 1) : [node.variable]).filter(
      isVariable,
    );
    for (const variable of written) if (variable.op !== 'symbol') this.#nodes.set(variableName(variable), variable);
    return written.map(variableName);
  }

  #settleState(): void {
    const states = this.symbols.nodes.filter(({ op, name }) => name === 'held' || op === 'differential');
    for (const name of states.flatMap(({ args }) => args.flatMap((arg) => (arg.op === 'symbol' ? arg.name : []))))
      this.#variables.set(name, stateVariables);
  }

  /** Where the text has `y(t)` or `f(t, y)`, a bare y or f is the same function. */
  #settleCalled(call: Node): void {
    const [{ callee }, names] = [call, argumentsOf(call)];
    if (callee.op !== 'symbol' || this.#variables.has(callee.name) || names.includes('')) return;
    if (!call.guessed || isUsually(callee.name, 'varying') || this.symbols.traitsOf(callee)?.kind === 'function')
      this.#add(callee.name, names);
  }

  #settleNamed({ node, variables }: Operation): void {
    const body = differentiatedIn(node);
    const { op, name } = body.op === 'index' ? body.base : body;
    if (node.op === 'integral' || op !== 'symbol' || variables.includes(name) || this.#isGiven(filedName(body))) return;
    if (hasProperty(this.symbols.traitsOf(body), 'constant') && this.symbols.options.facts) return;
    // dH/dt is the change of H(q, p) through q and p.
    // And dy/dx is the slope of a curve x(t), y(t).
    const sharesParameter = (variable: string): boolean =>
      this.#variables.get(variable)?.some((parameter) => this.#variables.get(name)?.includes(parameter)) ?? false;
    const isThrough = (variable: string): boolean =>
      node.name === 'd' &&
      (this.#reaches(name, variable) || (this.symbols.options.facts !== undefined && sharesParameter(variable)));
    this.#add(
      name,
      variables.filter((variable) => !isThrough(variable)),
    );
    if (isUsually(name, 'constant') && node.op === 'derivative' && !this.#known(name)?.dependsOn.length)
      this.presumed.add(name);
  }

  /** A defined symbol and the position vary as what they are made of does. */
  #isGiven(name: string): boolean {
    const isPlace =
      this.axes.length > 0 &&
      (isUsually(name, 'position') ||
        (name === 'r' && !this.symbols.options.isLiteral) ||
        name === 'x_' ||
        name === 'r_' ||
        /^\\hat\{(?:\\mathbf\{)?[xyzrijk]\}/.test(name));
    return (
      isPlace ||
      this.premises.definitions.has(name) ||
      isTensorIndex(name) ||
      isUsually(name, 'identity') ||
      (name.includes('__') && /^\\(?:delta__|(?:var)?epsilon___|eta__)/.test(name))
    );
  }

  #settleIdle({ node, variables }: Operation): void {
    const isField = node.op === 'function' && fieldOperators.has(node.name);
    const through = this.premises.namesThrough(node.operand);
    const free =
      this.premises.definitions.size > 0 || isField ? through.map(withoutIndices) : freeVariables(node.operand);
    const names = free.filter((name, i) => !(free.length === through.length && this.#isGiven(through[i]!)));
    const isPlaced =
      isField && through.some((name) => this.#isGiven(name) && /^(?:r|[xr]_|\\(?:mathbf|vec)\{[xr]\})$/.test(name));
    const isIdle = !isPlaced && !free.some((name) => variables.some((variable) => this.#reaches(name, variable)));
    const unvarying = variables.includes('t') ? 'timeless' : 'constant';
    const isTotal = node.op === 'derivative' && node.name === 'd';
    const isByArray =
      !isField && node.op !== 'integral' && (node.op === 'function' || this.symbols.holdsArray(node.variable));
    // Where only functions vary, as in d(xy)/dt beside dy/dt, their like vary too.
    const isAmongFunctions = isField || (node.op !== 'integral' && !free.some((name) => variables.includes(name)));
    if (isByArray && !isIdle) return;
    for (const name of names) {
      const traits = this.#known(name);
      if (hasProperty(traits, 'constant') || traits?.dependsOn.length) continue;
      if (traits?.kind === 'function' && this.symbols.bare.has(name) && node.op !== 'integral') {
        this.#add(name, variables);
        if (!traits.isSure) this.presumed.add(name);
        continue;
      }
      const isUniform = isField && isUsually(name, 'uniform') && !this.symbols.indexed.has(name);
      const mayBeDifferentiated =
        !isUsually(name, unvarying) && !isUniform && (isTotal || !isUsually(name, 'independent variable'));
      const mayVary =
        node.op === 'integral'
          ? isUsually(name, 'unknown') && name !== 'y' && !this.symbols.called.has(name)
          : mayBeDifferentiated;
      const looksVarying =
        isUsually(name, 'varying') ||
        (this.isSpatial &&
          (isUsually(name, 'velocity') ||
            (!isPlaced && (kindOfName(name) !== 'scalar' || this.symbols.indexed.has(name)))));
      const isLikeOthers = isAmongFunctions && mayVary && looksVarying && !this.#variables.has(name);
      const isUsed = this.symbols.bare.has(name) || (isField && this.symbols.indexed.has(name));
      if (!(isIdle ? mayVary : (isUsually(name, 'surest function') || isLikeOthers) && isUsed)) continue;
      if (!this.#variables.has(name) || !isField) this.presumed.add(name);
      this.#add(name, variables);
    }
  }

  /** A field that varies in one direction or in time varies in the others too. */
  #shareVariables(operations: readonly Operation[]): void {
    const partial = operations.filter(({ node }) => node.name === '\\partial' || fieldOperators.has(node.name));
    if (partial.length === 0) return;
    const shared = [...new Set(partial.flatMap(({ variables }) => variables))].filter(
      (name) => !this.#variables.has(name) && !this.#nodes.has(name),
    );
    if (shared.length < 2) return;
    for (const [name, variables] of [...this.#variables])
      if (
        !this.#known(name)?.dependsOn.length &&
        variables.some((variable) => shared.includes(variable)) &&
        !shared.includes(name)
      )
        this.#add(name, shared);
  }

  /** A coefficient under ∇ that nothing says varies is taken not to. */
  #noteConstants(operations: readonly Operation[]): void {
    if (!this.isSpatial) return;
    const inFields = operations.flatMap(({ node }) => (fieldOperators.has(node.name) ? namesIn(node.operand) : []));
    const isGuessed = (name: string): boolean =>
      this.symbols.bare.has(name) &&
      !this.#variables.has(name) &&
      !this.#isGiven(name) &&
      !hasProperty(this.#known(name), 'constant') &&
      name !== this.position?.name &&
      !isUsually(name, 'independent variable') &&
      name !== 'i';
    this.guesses.push(...[...new Set(inFields.filter(isGuessed))].map((name) => `${name} is constant`));
  }

  /** Beside ∂z/∂x and dx/dt, the z of dz/dt varies through x. It does so directly too only if ∂z/∂t stands there as well. */
  #settleChains(operations: readonly Operation[]): void {
    for (const [name, variables] of this.#variables) {
      if (variables.length < 2 || this.#known(name)?.dependsOn.length || this.symbols.called.has(name)) continue;
      const signsBy = (variable: string): Set<string> =>
        new Set(
          operations.flatMap(({ node, variables: by }) =>
            node.body.name === name && by.includes(variable) ? node.name : [],
          ),
        );
      const indirect = variables.filter(
        (variable) =>
          variables.some((other) => other !== variable && this.#reaches(other, variable)) && signsBy(variable).size < 2,
      );
      if (indirect.some((variable) => signsBy(variable).size > 0))
        this.doubt = `it depends on what ${name} is a function of`;
      this.#variables.set(
        name,
        variables.filter((variable) => !indirect.includes(variable)),
      );
    }
  }

  /** After x = r cos θ, a function of x is one of r through x alone. */
  #withoutSuperseded(variables: readonly string[]): string[] {
    const replaced = variables.flatMap((name) =>
      this.premises.definitions.has(name) ? this.premises.namesThrough(symbolNode(name)).slice(1) : [],
    );
    return variables.filter((name) => !replaced.includes(name));
  }

  #known(name: string): Traits | undefined {
    const { traits } = this.symbols;
    if (traits.size === 0) return undefined;
    return traits.get(name) ?? traits.get(familyOf(name, 1)) ?? traits.get(familyOf(name, 2));
  }

  #plays(name: string, part: Part): boolean {
    return playsPart({ name, traits: this.#known(name) }, part);
  }

  #reaches(name: string, variable: string): boolean {
    return name === variable || (this.#variables.get(name)?.some((next) => this.#reaches(next, variable)) ?? false);
  }

  #canTake(name: string, variable: string): boolean {
    return variable !== '' && !this.#reaches(variable, name);
  }

  /** Nothing becomes a function of itself, as it would from dy/dx beside dx/dy. */
  #add(family: string, variables: readonly string[]): void {
    const name = withoutIndices(family);
    const all = [...new Set(this.#variables.get(name))];
    for (const written of variables)
      for (const variable of this.#expanded(written))
        if (!all.includes(variable) && this.#canTake(name, variable)) all.push(variable);
    if (all.length > 0)
      this.#variables.set(name, this.symbols.options.facts && this.#known(name)?.dependsOn.length ? all : all.sort());
  }
}

/** The letters of `f(t, y(t))`. Any other argument has the empty name. */
function argumentsOf({ args }: Node): string[] {
  return args.slice(1).map((arg) => (isVariable(arg) ? variableName(arg) : ''));
}
