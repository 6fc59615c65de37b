import { boundVariable, isInScope } from '../formula/binding';
import { makeNode, sizeOf, ungrouped, withArgs, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { definitionLimits } from '../settings/limits/definitions';
import { applied, derivativeAlong, derivativeOf, independentVariable, symbolNamed, valueAt } from './calculus';
import type { Definition, LookUp } from './definition';
import { mentionIn, type Mention } from './names';
import { referenceOf, type Reference } from './reference';

/** Definitions run in a circle, or substituting them went past a limit. */
export class Runaway extends Error {}

/** It is always caught, so one serves for all, and no stack is taken again. */
const runaway = new Runaway();

export interface Substituted {
  readonly tree: Node;
  readonly used: ReadonlySet<Definition>;
  /** The definitions of the plain names that were left standing. */
  readonly left: ReadonlySet<Definition>;
}

/**
 * Substitutes every defined function and sequence, every name that depends on a variable of a sum, integral or
 * derivative around it, and the chosen plain names. Throws `Runaway`.
 */
export function substituteDefinitions(tree: Node, lookUp: LookUp, chosen: ReadonlySet<Definition>): Substituted {
  const substitution = new Substitution(lookUp, chosen);
  return { tree: substitution.into(tree, []), used: substitution.used, left: substitution.left };
}

/** The same for many variants of one tree. What they share is substituted once, and stays shared. */
export function substituterOf(lookUp: LookUp, chosen: ReadonlySet<Definition>): (variant: Node) => Node {
  const known = new Map<Node, Node>();
  return (variant) => new Substitution(lookUp, chosen, known).into(variant, []);
}

function rebuilt(node: Node, args: readonly Node[]): Node {
  return args.every((arg, i) => arg === node.args[i]) ? node : withArgs(node, args);
}

/** `held` are the variables that a binder or a definition around the node has made its own. */
class Substitution {
  readonly used = new Set<Definition>();
  readonly left = new Set<Definition>();
  readonly #underway: Definition[] = [];
  #work = 0;

  constructor(
    private readonly lookUp: LookUp,
    private readonly chosen: ReadonlySet<Definition>,
    private readonly known?: Map<Node, Node>,
  ) {}

  into(node: Node, held: readonly string[]): Node {
    if (!this.known || held.length > 0) return this.#into(node, held);
    const substituted = this.known.get(node) ?? this.#into(node, held);
    this.known.set(node, substituted);
    return substituted;
  }

  #into(node: Node, held: readonly string[]): Node {
    this.#spend(1);
    if (node.op === 'number') return node;
    const mention = mentionIn(node);
    if (mention) return this.#mention(node, mention, held);
    if (node.args.length === 0) return node;
    if (node.op === 'pow' && this.#isInverse(node)) return node;
    if (node.op === 'derivative') return this.#derivative(node, held);
    if (node.op === 'differential') return this.#differential(node, held);
    if (node.op === 'call' && node.callee.op === 'derivative') return this.#derivativeAtPoint(node, held);
    if (node.op === 'integral' && boundVariable(node) === undefined) return this.#antiderivative(node, held);
    if (node.op === 'mul' && node.guessed) return this.into(this.#withCalls(node), held);
    const variable = boundVariable(node);
    const inner = variable === undefined ? held : [...held, variable];
    return rebuilt(
      node,
      node.args.map((arg, i) => this.into(arg, isInScope(i) ? inner : held)),
    );
  }

  #spend(nodes: number): void {
    if ((this.#work += nodes) > definitionLimits.nodes) throw runaway;
  }

  /** `f^{-1}` is no reciprocal. */
  #isInverse({ args: [base, exponent] }: Node): boolean {
    if (base!.op !== 'symbol' || ungrouped(exponent!).op !== 'neg') return false;
    return Boolean(this.lookUp(base!.name)?.meaning.name.args.length);
  }

  #mention(node: Node, mention: Mention, held: readonly string[]): Node {
    const isHeld = mention.indices.length === 0 && held.includes(mention.letter.name);
    const reference = isHeld ? undefined : referenceOf(mention, this.lookUp);
    const value = reference && this.#valueOf(node, mention, reference, held);
    return value ? makeNode('group', '', [value], node) : this.#operandsOf(node, held);
  }

  /** Substitutes into the arguments and indices of a name that stays. */
  #operandsOf(node: Node, held: readonly string[]): Node {
    if (node.op === 'symbol') return node;
    return rebuilt(
      node,
      node.args.map((arg, i) => (i === 0 ? this.#operandsOf(arg, held) : this.into(arg, held))),
    );
  }

  #valueOf(node: Node, mention: Mention, reference: Reference, held: readonly string[]): Node | undefined {
    const { definition, primes, partials } = reference;
    const { name, parameters } = definition.meaning;
    if (parameters.length === 0) return this.#valueOfName(node, mention, reference, held);
    if (mention.args.length > 0 && mention.args.length !== name.args.length) return undefined;

    const args = [...reference.indices, ...(mention.args.length > 0 ? mention.args : name.args)];
    let body = this.#unfold(definition, [...held, ...parameters]);
    if (primes > 0) {
      const variable = name.args.length === 1 ? name.args[0]!.name : undefined;
      if (!variable) return undefined;
      body = derivativeOf(body, variable, primes);
    }
    for (const variable of partials) body = derivativeOf(body, variable, 1, '\\partial');
    return this.#apply(body, parameters, args, held);
  }

  /** `y = x^2` also gives `y'` and `y(2)`, while after `a = 2`, `a(x)` is a product. */
  #valueOfName(node: Node, { args }: Mention, reference: Reference, held: readonly string[]): Node | undefined {
    const { definition, primes } = reference;
    if (args.length === 0 && primes === 0) {
      if (this.chosen.has(definition) || this.#dependsOn(definition, held)) return this.#unfold(definition, held);
      this.left.add(definition);
      return undefined;
    }
    const variable = independentVariable(definition.meaning.value);
    if (variable === undefined || args.length > 1) {
      const isProduct = node.guessed && primes === 0;
      return isProduct ? this.into(makeNode('mul', '', node.args), held) : undefined;
    }
    const value = this.#unfold(definition, [...held, variable]);
    const body = primes > 0 ? derivativeOf(value, variable, primes) : value;
    return this.#apply(body, [variable], args.length > 0 ? args : [symbolNamed(variable)], held);
  }

  #apply(body: Node, parameters: readonly string[], args: readonly Node[], held: readonly string[]): Node {
    const value = applied(
      body,
      parameters,
      args.map((arg) => this.into(arg, held)),
    );
    this.#spend(sizeOf(value));
    return value;
  }

  #unfold(definition: Definition, held: readonly string[]): Node {
    if (this.#underway.includes(definition) || this.#underway.length >= definitionLimits.depth) throw runaway;
    if (this.used.add(definition).size > definitionLimits.used) throw runaway;
    this.#underway.push(definition);
    const value = this.into(definition.meaning.value, held);
    this.#underway.pop();
    return value;
  }

  #dependsOn(definition: Definition, held: readonly string[]): boolean {
    if (held.length === 0) return false;
    const reached = new Set([definition]);
    for (const { meaning } of reached) {
      this.#spend(meaning.variables.length);
      for (const variable of meaning.variables) {
        if (meaning.parameters.includes(variable)) continue;
        if (held.includes(variable)) return true;
        const next = this.lookUp(variable);
        if (next) reached.add(next);
      }
    }
    return false;
  }

  /** The parser took `h(x + 1)` for a product, not knowing that `h` is defined as a function. */
  #withCalls(product: Node): Node {
    const factors: Node[] = [];
    for (const factor of product.args) {
      const last = factors.at(-1);
      const bracket = factor.op === 'pow' ? factor.base : factor;
      const callee = last && bracket.op === 'group' ? mentionIn(last) : undefined;
      const isCall = callee?.args.length === 0 && referenceOf(callee, this.lookUp)?.definition.meaning.name.args.length;
      if (isCall !== 1) factors.push(factor);
      else {
        const call = makeNode('call', '', [factors.pop()!, bracket.operand]);
        factors.push(factor === bracket ? call : withArgs(factor, [call, factor.exponent]));
      }
    }
    return makeNode(factors.length > 1 ? 'mul' : 'group', '', factors, product);
  }

  /** What a variable of calculus is replaced by, if anything. */
  #changed(variable: Node, held: readonly string[]): Node | undefined {
    const value = variable.op === 'symbol' ? this.into(variable, held) : variable;
    return value === variable ? undefined : value;
  }

  #derivative(node: Node, held: readonly string[]): Node {
    const [body, ...variablesAndOrders] = node.args as [Node, ...Node[]];
    const variables = variablesAndOrders.filter((operand, i) => i % 2 === 0 && operand.op === 'symbol');
    const inner = this.#differentiated(body, [...held, ...variables.map(({ name }) => name)]);
    let result = withArgs(node, [inner, ...variablesAndOrders]);
    for (const variable of variables) {
      const value = this.#changed(variable, held);
      if (!value) continue;
      const parameter = freeVariables(inner).includes(variable.name) ? undefined : independentVariable(value);
      const order = variablesAndOrders.length === 2 ? variablesAndOrders[1]!.name : '';
      result =
        parameter !== undefined && /^[1-3]$/.test(order)
          ? derivativeAlong(inner, value, parameter, Number(order))
          : valueAt(result, variable.name, value);
    }
    return result;
  }

  /** A name that is differentiated is a function, so it is substituted even if it was not chosen. */
  #differentiated(body: Node, held: readonly string[]): Node {
    const name = ungrouped(body);
    const definition = name.op === 'symbol' && !held.includes(name.name) ? this.lookUp(name.name) : undefined;
    const isPlain = definition?.meaning.parameters.length === 0;
    if (isPlain && definition.meaning.variables.length === 0) return body;
    return isPlain ? makeNode('group', '', [this.#unfold(definition, held)], body) : this.into(body, held);
  }

  /** `\frac{df}{dx}(2)` */
  #derivativeAtPoint(node: Node, held: readonly string[]): Node {
    const [derivative, ...args] = node.args as [Node, ...Node[]];
    const name = mentionIn(ungrouped(derivative.body));
    const declared = name && referenceOf(name, this.lookUp)?.definition.meaning.name.args;
    if (!declared) return withArgs(node, [derivative, ...args.map((arg) => this.into(arg, held))]);
    const parameters = (declared.length > 0 ? declared : [derivative.variable]).map((parameter) => parameter.name);
    if (parameters.length !== args.length) return node;
    return this.#apply(this.into(derivative, [...held, ...parameters]), parameters, args, held);
  }

  /** With `u = g(x)`, `du` is `g'(x) dx`. */
  #differential(node: Node, held: readonly string[]): Node {
    const value = this.#changed(node.body, held);
    const variable = value && independentVariable(value);
    if (!value || !variable) return node;
    return makeNode('mul', '', [derivativeOf(value, variable), withArgs(node, [symbolNamed(variable)])]);
  }

  #antiderivative(node: Node, held: readonly string[]): Node {
    const [body, variable, ...bounds] = node.args as [Node, Node, ...Node[]];
    const value = this.#changed(variable, held);
    const newVariable = value && independentVariable(value);
    if (!value || !newVariable) return withArgs(node, [this.into(body, [...held, variable.name]), variable, ...bounds]);
    const integrand = makeNode('mul', '', [this.into(body, [...held, newVariable]), derivativeOf(value, newVariable)]);
    return withArgs(node, [integrand, symbolNamed(newVariable), ...bounds]);
  }
}
