import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import { trigonometric } from '../../formula/notation/functions';
import { factorsOf, sidesOf } from '../../formula/parts';
import { breadthFirst, contains, type Node } from '../../formula/tree';
import { lineOf } from '../letters/line';
import { tidy } from '../letters/retyping';
import type { Flaw, Workmanship } from './flaw';

// Functions without an argument, and integrals without just one differential.

const elementary = (name: string): boolean =>
  trigonometric.has(name) || name === 'ln' || name === 'log' || name === 'exp';

function isBareFunction(node: Node): boolean {
  const { op, name } = node.op === 'pow' ? node.base : node;
  return op === 'symbol' && name.length > 1 && elementary(/^\\mathrm\{(\w+)\}$/.exec(name)?.[1] ?? '');
}

/** A function may be named without an argument, but not where it is added to or integrated like a value. */
function bareFunctionsIn(nodes: readonly Node[], source: string): Flaw[] {
  // Functions that are composed are named without their arguments.
  const isApplied =
    nodes.some(({ op, name }) => op === 'function' && elementary(name)) && !nodes.some(({ name }) => name === '\\circ');
  return nodes.flatMap((node) => {
    const isValue =
      node.op === 'integral'
        ? node.variable.op !== 'blank'
        : isApplied && /^(?:add|neg|mul|div|relation)$/.test(node.op);
    const bare = isValue ? node.args.filter((arg) => isBareFunction(arg) && /^\\/.test(source[arg.start]!)) : [];
    return bare.map((span): Flaw => ({
      sort: 'argument',
      span,
      message: `${source.slice(span.start, span.end)} has no argument.`,
      habit: 'bare function',
    }));
  });
}

/** The letters in an integrand that it could be integrated by. */
function variablesIn(body: Node): string[] {
  const { mentions } = lineOf(body);
  const called = mentions.filter(({ role, isBound }) => role === 'argument' && !isBound);
  const usual = mentions.filter(
    ({ name, role, isBound }) => role !== 'below' && !isBound && isUsually(name, 'independent variable'),
  );
  return [...new Set((called.length > 0 ? called : usual).map(({ node }) => node.name))];
}

/** A measure or an element may be written in ways that the parser takes for factors: `\mu(dx)`, `\mathcal{D}\phi`. */
function hasElement(tree: Node): boolean {
  const isVariation = (factor: Node): boolean =>
    /^\\delta(?: |$)/.test((factor.op === 'pow' ? factor.base : factor).name);
  return contains(
    tree,
    ({ op, name, args }) =>
      op === 'differential' ||
      // A functional integral begins with the variation of its function.
      (op === 'integral' && isVariation(factorsOf(args[0]!)[0]!)) ||
      /^(?:d\^|(?:\\[a-z]+\{)*[dD]\}*(?:_|$)|\\mathrm\{(?:d\w+|[Vv]ol)\}|\\wedge|\\partial$|\\dots$)/.test(name),
  );
}

/** Of several integrals that all lack their differentials, the outermost speaks for the rest. */
function isAround(outer: Node, node: Node): boolean {
  return outer.op === 'integral' && outer.variable.op === 'blank' && contains(outer.body, (each) => each === node);
}

/** The factors of a product, with those above the bar in place of a fraction. */
function upperFactorsOf(node: Node): Node[] {
  return factorsOf(node).flatMap((factor) => (factor.op === 'div' ? factorsOf(factor.numerator) : factor));
}

function flawOfIntegral(node: Node, side: Node, tree: Node, source: string): Flaw | undefined {
  const { body, variable } = node;
  if (variable.op === 'blank') {
    const variables = variablesIn(body);
    const hasCompany =
      body.op === 'mul' && contains(tree, (other) => other.op === 'integral' && other.variable.op !== 'blank');
    const hasPowerOfVariable =
      node.upper.op !== 'blank' &&
      contains(body, ({ op, base }) => op === 'pow' && /^(?:[rs]|\\(?:tau|omega))$/.test(base.name));
    if (
      (variables.length === 0 && !hasCompany && !hasPowerOfVariable) ||
      hasElement(side) ||
      breadthFirst(side).some((other) => isAround(other, node)) ||
      contains(
        body,
        (inner) =>
          inner.op === 'integral' &&
          inner.variable.op !== 'blank' &&
          !isUsually(inner.variable.name, 'variable of integration'),
      )
    )
      return undefined;
    // What the formula also has outside its integrals is no variable of integration.
    const outside = lineOf(...tree.args.filter((each) => each !== side)).mentions.filter(({ isBound }) => !isBound);
    const inner =
      variables.length > 1 ? variables.filter((name) => !outside.some((other) => other.node.name === name)) : variables;
    const hint = inner.length === 1 ? `, such as that of ${tidy(inner[0]!)}` : '';
    return {
      sort: 'differential',
      span: node,
      message: `This integral has no differential${hint}.`,
      habit: 'differential',
    };
  }
  const isAgain = (other: Node): boolean =>
    other.op === 'differential' && other.operand.name === variable.name && variable.op === 'symbol';
  const isSameSign =
    body.op === 'integral' &&
    body.start === node.start &&
    body.variable.name === variable.name &&
    variable.op === 'symbol';
  const factors = upperFactorsOf(body);
  const after = breadthFirst(side).find(
    ({ op, args }) => op === 'mul' && args.includes(node) && args.slice(args.indexOf(node) + 1).some(isAgain),
  );
  const isNested = contains(
    side,
    (other) =>
      other !== node &&
      other.op === 'integral' &&
      other.start !== node.start &&
      (contains(other, (each) => each === node) || contains(node, (each) => each === other)),
  );
  if (isNested || !(isSameSign || factors.some(isAgain) || after) || /^\\i{2,}nt/.test(source.slice(node.start)))
    return undefined;
  return doubled(variable, after ?? node);
}

/** The parser leaves the differentials in the body where it cannot tell which is the integral's, as under a bar. */
function doubledUnder({ op, name, body }: Node): Flaw | undefined {
  if (op !== 'bigOperator' || name !== '\\int') return undefined;
  const factors = upperFactorsOf(body.op === 'at' ? body.body : body);
  const [first, second] = factors.filter((factor) => factor.op === 'differential' && factor.operand.op === 'symbol');
  return second && second.operand.name === first!.operand.name ? doubled(second.operand, second) : undefined;
}

function doubled(variable: Node, span: Node): Flaw {
  return { sort: 'sign', span, message: `This integral has the differential of ${tidy(variable.name)} twice.` };
}

export function lostOperandsIn({ tree }: Formula, source: string, { flaws, sound }: Workmanship): void {
  if (contains(tree, isBareFunction)) flaws.push(...bareFunctionsIn(breadthFirst(tree), source));
  if (!contains(tree, ({ op }) => op === 'integral' || op === 'bigOperator')) return;
  for (const side of sidesOf(tree)) {
    for (const node of breadthFirst(side)) {
      const twice = doubledUnder(node);
      if (twice) flaws.push(twice);
      if (node.op !== 'integral') continue;
      const flaw = flawOfIntegral(node, side, tree, source);
      if (flaw) flaws.push(flaw);
      else if (node.variable.op !== 'blank') sound.push('differential');
      else if (!hasElement(side)) sound.push('no differential');
    }
  }
}
