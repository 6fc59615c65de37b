import { coordinates, isUsually, playsPart, type Part } from '../../formula/letters/conventions';
import { hasProperty, type Traits } from '../../formula/letters/traits';
import { setOf } from '../../formula/notation/table';
import { ungrouped, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';

export const fieldOperators = setOf('grad divergence curl laplacian');

interface Operation {
  readonly node: Node;
  readonly variables: readonly string[];
}

function variablesOf(node: Node): readonly string[] {
  if (node.op === 'function') return coordinates;
  const written = node.op === 'integral' ? [node.variable] : node.args.filter((_, i) => i % 2 === 1);
  return written.filter((variable) => variable.op === 'symbol').map((variable) => variable.name);
}

/** Which bare symbols are functions of which variables, as the y of dy/dx is of x. */
export class Dependence {
  /** Symbols that are functions only because a derivative or an integral would otherwise be idle. */
  readonly presumed = new Set<string>();
  /** The variable that a prime differentiates by. */
  primeVariable = 'x';
  readonly #variables = new Map<string, string[]>();
  readonly #operations: Operation[] = [];
  readonly #primed: Node[] = [];
  readonly #calls: Node[] = [];

  /** `known` is what the table says. It comes before all that a letter suggests. */
  constructor(private readonly known: ReadonlyMap<string, Traits>) {}

  variablesOf(name: string): readonly string[] | undefined {
    return this.#variables.get(name);
  }

  /** Whether a function was presumed from its letter, or has arguments that only their names put in order. */
  get isBoundToNames(): boolean {
    const hasSeveral = [...this.#variables.values()].some((variables) => variables.length > 1);
    return hasSeveral || this.presumed.size > 0 || this.#primed.length > 0;
  }

  /** Whether a presumed function has a letter that functions usually have. */
  get presumesUsualFunction(): boolean {
    return [...this.presumed].some((name) => isUsually(name, 'varying'));
  }

  note(node: Node): void {
    const { op } = node;
    if (op === 'derivative' || op === 'integral' || (op === 'function' && fieldOperators.has(node.name)))
      this.#operations.push({ node, variables: variablesOf(node) });
    else if (op === 'prime') this.#primed.push(ungrouped(node.base));
    else if (op === 'call') this.#calls.push(node);
  }

  settle(bare: ReadonlySet<string>, called: ReadonlySet<string>, presumes: boolean): void {
    if (this.#operations.length + this.#primed.length === 0) return;
    this.primeVariable =
      this.#operations[0]?.variables[0] ?? ['x', 't', '\\theta'].find((name) => bare.has(name)) ?? 'x';
    for (const [name, { dependsOn }] of this.known) this.#add(name, dependsOn);
    for (const operation of this.#operations) this.#settleNamed(operation);
    for (const name of this.#primed.flatMap(freeVariables))
      if (!this.#variables.has(name) && (this.#plays(name, 'unknown') || called.has(name)))
        this.#add(name, [this.primeVariable]);
    for (const operation of this.#operations) this.#settleIdle(operation, bare);
    if (!presumes) for (const name of this.presumed) this.#variables.delete(name);
    for (const { args, callee } of this.#calls) {
      const names = args.slice(1).map((arg) => (arg.op === 'symbol' ? arg.name : ''));
      const known = this.#variables.get(callee.name);
      if (known?.every((name) => names.includes(name)) && names.every((name) => this.#canTake(callee.name, name)))
        this.#variables.set(callee.name, names);
    }
  }

  #settleNamed({ node, variables }: Operation): void {
    const body = ungrouped(node.body);
    const { op, name } = body.op === 'index' ? body.base : body;
    if (node.op === 'integral' || op !== 'symbol' || variables.includes(name)) return;
    this.#add(name, variables);
    if (isUsually(name, 'constant') && !this.known.get(name)?.dependsOn.length) this.presumed.add(name);
  }

  #settleIdle({ node, variables }: Operation, bare: ReadonlySet<string>): void {
    const names = freeVariables(node.operand);
    const isIdle = !names.some((name) => variables.some((variable) => this.#reaches(name, variable)));
    const unvarying = variables.includes('t') ? 'timeless' : 'constant';
    const isTotal = node.op === 'derivative' && node.name === 'd';
    // Where only functions vary, as in d(xy)/dt beside dy/dt, their like vary too.
    const isAmongFunctions =
      node.op === 'function' || (node.op === 'derivative' && !names.some((name) => variables.includes(name)));
    for (const name of names) {
      const traits = this.known.get(name);
      if (hasProperty(traits, 'constant') || traits?.dependsOn.length) continue;
      if (traits?.kind === 'function' && bare.has(name) && node.op !== 'integral') {
        this.#add(name, variables);
        if (!traits.isSure) this.presumed.add(name);
        continue;
      }
      const mayBeDifferentiated = !isUsually(name, unvarying) && (isTotal || !isUsually(name, 'independent variable'));
      const mayVary = node.op === 'integral' ? isUsually(name, 'unknown') && name !== 'y' : mayBeDifferentiated;
      const isLikeOthers = isAmongFunctions && mayVary && isUsually(name, 'varying') && !this.#variables.has(name);
      if (!(isIdle ? mayVary : (isUsually(name, 'surest function') || isLikeOthers) && bare.has(name))) continue;
      this.#add(name, variables);
      this.presumed.add(name);
    }
  }

  #plays(name: string, part: Part): boolean {
    return playsPart({ name, traits: this.known.get(name) }, part);
  }

  #reaches(name: string, variable: string): boolean {
    return name === variable || (this.#variables.get(name)?.some((next) => this.#reaches(next, variable)) ?? false);
  }

  #canTake(name: string, variable: string): boolean {
    return variable !== '' && !this.#reaches(variable, name);
  }

  /** Nothing becomes a function of itself, as it would from dy/dx beside dx/dy. */
  #add(name: string, variables: readonly string[]): void {
    const added = variables.filter((variable) => this.#canTake(name, variable));
    const all = [...new Set([...(this.#variables.get(name) ?? []), ...added])].sort();
    if (all.length > 0) this.#variables.set(name, all);
  }
}
