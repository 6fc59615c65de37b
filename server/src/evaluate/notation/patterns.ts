import { boundVariable } from '../../formula/binding';
import { called, differentiatedBy, filled, symbolNode, takenAt } from '../../formula/build';
import { isUsually, usualVariables } from '../../formula/letters/conventions';
import { filedName, hasUpperIndices, letterOf, mentions, plainLetter } from '../../formula/parts';
import { contains, isOp, makeNode, mapOperands, ungrouped, withArgs, type Node } from '../../formula/tree';
import { freeVariables, rename, substitute } from '../../formula/variables';
import { evaluationLimits } from '../../settings/limits/evaluation';
import { isAction } from './actions';
import type { Notation } from './notation';

const tex = String.raw;

/** A definition with parameters: `f(x) = …`, `\mathcal F[f](k) = …`, `\{f, g\} = …`. */
interface Pattern {
  readonly head: Node;
  readonly parameters: ReadonlySet<string>;
  readonly body: Node;
  readonly statement: Node;
}

const laplace = tex`\mathcal{L}[f](s) = \int_0^\infty f(t)\,e^{-st}\,dt`;
const fourier = tex`\mathcal{F}[f](k) = \int_{-\infty}^\infty f(x)\,e^{-\mathrm{i}kx}\,dx`;

/** `\hat f` as the accent over f, so that it can stand for the same over any function. */
function accentOver(node: Node): Node {
  const [, accent, letter] = (node.op === 'symbol' && /^(\\(?:hat|tilde))\{(.+)\}$/.exec(node.name)) || [];
  return accent ? makeNode('operator', accent, [symbolNode(letter!)]) : node;
}

function parametersOf(head: Node, body: Node): Node[] {
  if (head.op === 'list') return [...head.args];
  if (head.op === 'operator')
    return !hasUpperIndices(head) && head.args.every(({ name }) => mentions(body, name)) ? [...head.args] : [];
  return head.op === 'call' ? [...parametersOf(ungrouped(accentOver(head.callee)), body), ...head.args.slice(1)] : [];
}

function matches(head: Node, written: Node, parameters: ReadonlySet<string>, values: Map<string, Node>): boolean {
  if (head.op === 'symbol' && parameters.has(head.name)) return Boolean(values.set(head.name, written));
  const [pattern, node] = [head, written].map((each) => accentOver(ungrouped(each))) as [Node, Node];
  return (
    isOp(node, pattern.op, pattern.name) &&
    node.args.length === pattern.args.length &&
    pattern.args.every((arg, i) => matches(arg, node.args[i]!, parameters, values))
  );
}

/** The value of a function at a point, be it named, as in `f'` and `f * g`, or written out, as in `t f(t)`. */
export function appliedTo(written: Node, point: Node, variable?: string): Node {
  const free = freeVariables(written);
  const own = [variable, ...usualVariables].find((name) => name && free.includes(name) && !isUsually(name, 'unknown'));
  const visit = (node: Node): Node => {
    if (node.op === 'call') return withArgs(node, [node.callee, ...node.args.slice(1).map(visit)]);
    if (isOp(node, 'symbol', own ?? '')) return point;
    const isNamed =
      letterOf(node).op === 'symbol' &&
      (isUsually(plainLetter(letterOf(node).name), 'field') || (node === written && !own));
    if (isNamed || isOp(node, 'operator', '\\circ') || (isOp(node, 'operator', '*') && !own))
      return called(node, point);
    // What is differentiated or integrated is worked out in its own variable first.
    if (own && node.op === 'derivative')
      return takenAt(
        withArgs(node, node.args.with(0, appliedTo(node.body, node.variable, own))),
        symbolNode(own),
        point,
      );
    if (boundVariable(node)) return own ? substitute(node, new Map([[own, point]])) : node;
    return mapOperands(node, visit);
  };
  return visit(written);
}

function instanceOf({ body }: Pattern, values: ReadonlyMap<string, Node>): Node {
  const isFunction = (name: string): boolean =>
    contains(body, ({ op, callee }) => op === 'call' && callee.name === name);
  const functions = new Map([...values].filter(([name]) => isFunction(name)));
  // A function may bring the letter of a parameter or of a bound variable, so those get letters that nobody uses.
  const apart = (name: string): string => `${name} apart`;
  const visit = (node: Node, variable?: string): Node => {
    const bound = boundVariable(node);
    const own =
      bound && functions.size > 0 ? mapOperands(node, (arg) => rename(arg, new Map([[bound, apart(bound)]]))) : node;
    const fresh = mapOperands(own, (arg) => visit(arg, bound ?? variable));
    const value = fresh.op === 'call' && fresh.args.length === 2 && functions.get(fresh.callee.name);
    return value ? appliedTo(value, fresh.argument, variable) : fresh;
  };
  const others = [...values].filter(([name]) => !functions.has(name));
  const separated = visit(rename(body, new Map(others.map(([name]) => [name, apart(name)]))));
  return substitute(separated, new Map(others.map(([name, value]) => [apart(name), value])));
}

/** Puts in the definitions that are no values: those with parameters, and those of differential operators. */
export class Patterns {
  readonly #patterns: Pattern[] = [];
  readonly #operators = new Map<string, Node>();
  #depth = 0;
  #expansions = 0;

  constructor(private readonly notation: Notation) {}

  get isEmpty(): boolean {
    return this.#patterns.length + this.#operators.size === 0;
  }

  get hasOperators(): boolean {
    return this.#operators.size > 0;
  }

  /** Whether a statement is such a definition. */
  adopt(statement: Node): boolean {
    if (!isOp(statement, 'relation', '=')) return false;
    const { left, right: body } = statement;
    if (left.op === 'symbol' && isAction(body)) return Boolean(this.#operators.set(left.name, body));
    // `F = \mathcal L\{f\}` leaves out the variable on both sides.
    if (
      left.op === 'symbol' &&
      body.op === 'call' &&
      /^\\math(?:cal|scr)\{L\}$/.test(body.callee.name) &&
      body.argument.op === 'symbol'
    ) {
      const variable = symbolNode('s');
      if (!isUsually(body.argument.name, 'field'))
        this.notation.doubt ??= `it depends on where ${body.argument.name} is a function`;
      return Boolean(
        this.#patterns.push({
          head: called(left, variable),
          parameters: new Set(['s']),
          body: called(body, variable),
          statement,
        }),
      );
    }
    const head =
      left.op === 'mul' && left.guessed && left.args.length === 2 ? called(left.left, ungrouped(left.right)) : left;
    const parameters = parametersOf(head, body);
    const names = new Set(parameters.map(({ name }) => name));
    if (names.size === 0 || names.size < parameters.length || parameters.some(({ op }) => op !== 'symbol'))
      return false;
    const isCircular = contains(body, (node) =>
      head.op === 'call' ? filedName(node) === filedName(head) : isOp(node, head.op, head.name),
    );
    // `[A, B] = C` speaks of these two operators alone.
    const usesParameters =
      head.op === 'list'
        ? [...names].every((name) => mentions(body, name))
        : [...names].some((name) => mentions(body, name));
    if (isCircular || !usesParameters) return false;
    this.#patterns.push({ head, parameters: names, body, statement });
    return true;
  }

  /** Already read. */
  expand(node: Node): Node | undefined {
    if (node.op !== 'call' && this.isEmpty) return undefined;
    const expanded = this.#asOperator(node) ?? this.#byDefinition(node) ?? this.#byConvention(node);
    if (!expanded) return undefined;
    if (this.#depth >= evaluationLimits.nesting || this.#expansions++ >= evaluationLimits.expansions) {
      this.notation.doubt ??= 'its definitions go round in a circle, or are too many to put in';
      return node;
    }
    this.#depth++;
    const read = this.notation.read(expanded);
    this.#depth--;
    return read;
  }

  /** Where momentum is a derivative, position multiplies by its variable. */
  #asOperator(node: Node): Node | undefined {
    if (node.op !== 'symbol' || !this.hasOperators) return undefined;
    const isPosition =
      isUsually(node.name, 'canonical') ||
      [...this.#operators.values()].some((body) => mentions(body, plainLetter(node.name)));
    return (
      this.#operators.get(node.name) ??
      (isPosition && node.name.startsWith('\\hat') ? symbolNode(plainLetter(node.name)) : undefined)
    );
  }

  #byDefinition(node: Node): Node | undefined {
    for (const pattern of this.#patterns) {
      const expanded = instanceIn(node, pattern);
      if (!expanded) continue;
      this.notation.options.grounds?.premises.add(pattern.statement);
      return expanded;
    }
    return undefined;
  }

  #byConvention(node: Node): Node | undefined {
    if (node.op !== 'call') return undefined;
    const transform = node.callee.op === 'call' ? node.callee : node;
    const letter = /^\\math(?:cal|scr)\{([LF])\}$/.exec(transform.callee.name)?.[1];
    // Without a function of time or a point, a calligraphic L is more often a loss or a Lagrangian.
    if (
      !letter ||
      transform.args.length !== 2 ||
      (transform === node && !this.notation.has(({ name }) => name === 's'))
    )
      return undefined;
    if (!this.notation.guess(`${transform.callee.name} is ${letter === 'L' ? "Laplace's" : "Fourier's"} transform`))
      return undefined;
    const isTransformed = ({ op, callee }: Node): boolean =>
      op === 'call' &&
      /^[A-Z]$|^\\(?:hat|tilde)/.test(callee.name) &&
      !this.#patterns.some(({ head }) => head.callee?.name === callee.name);
    if (letter === 'F' || this.notation.has(isTransformed)) this.notation.doubt ??= 'the transform is not defined here';
    const statement = filled(letter === 'L' ? laplace : fourier);
    const { left, right: body } = statement;
    const head = called(called(transform.callee, left.callee.argument), left.argument);
    return instanceIn(node, { head, parameters: new Set(['f', left.argument.name]), body, statement });
  }
}

/** A use of a definition may leave out its last arguments, or differentiate it by primes. */
function instanceIn(node: Node, pattern: Pattern): Node | undefined {
  const { head, parameters } = pattern;
  const values = new Map<string, Node>();
  if (matches(head, node, parameters, values)) return instanceOf(pattern, values);
  if (head.op !== 'call') return undefined;
  const callee = node.op === 'call' ? node.callee : node;
  const order = callee.op === 'prime' && head.args.length === 2 ? Number(callee.name) : 0;
  values.clear();
  if (
    (order === 0 && callee !== node && head.callee.op !== 'call') ||
    !matches(head.callee, order > 0 ? callee.base : node, parameters, values)
  )
    return undefined;
  const plain = instanceOf(pattern, values);
  if (order === 0) return plain;
  const derivative = differentiatedBy(plain, head.argument, order);
  return node === callee ? derivative : takenAt(derivative, head.argument, node.argument);
}
