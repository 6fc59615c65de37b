import { contains, makeNode, mapOperands, type Node } from '../../formula/tree';
import { minus, one, plus, real, scaled } from './complex';
import { lettersInUse, nameIn, plainSpelling } from './names';
import { accumulated, given, linear, opaque, product } from './operators';
import type { Rendering } from './rendering';
import { arbitrary, atRest, blend, weightOf, type State, type Value } from './state';

const blank = makeNode('blank', '');

/** The value of a sum, an integral, a limit or the like. */
export function binderIn(rendering: Rendering, node: Node): Value | undefined {
  const { op } = node;
  if (op === 'series' || op === 'integral') return overRange(rendering, node);
  if (op === 'bigOperator') return overSet(rendering, node);
  const variable = (op === 'limit' || op === 'at') && plainSpelling(node.variable);
  if (!variable) return undefined;
  const body = rendering.within(node.body, 2, [variable]);
  const [first, second] = node.args.slice(2).flatMap((place): Value | [] => {
    if (place.op === 'blank') return [];
    const value = opaque(op + node.name, [rendering.valueOf(place)]);
    return (state) => given(body, state, value(atRest(state)));
  });
  return first && second ? (state) => minus(second(state), first(state)) : first;
}

function uses(body: Node, variable: string): boolean {
  return contains(
    body,
    (node) => plainSpelling(node) === variable || (nameIn(node)?.labels.some(({ name }) => name === variable) ?? false),
  );
}

function overRange(rendering: Rendering, node: Node): Value {
  const { op, name, body, variable, lower, upper } = node;
  const spelling = plainSpelling(variable) ?? '';
  let inner = rendering.within(body, 4, [spelling]);
  // Where the variable is not written, anything may depend on it.
  if (name === '\\oint' || !uses(body, spelling)) inner = linear(name, inner);
  const from: Value = lower.op === 'blank' ? () => real(0.3) : rendering.valueOf(lower);
  const to: Value = upper.op === 'blank' ? (state) => plus(from(state), one) : rendering.valueOf(upper);
  const extent = spelling || variable.op === 'blank' ? to : opaque(name, [to, rendering.valueOf(variable)]);
  return name === '\\prod' ? product(inner, from, extent) : accumulated(inner, from, extent, Number(op === 'series'));
}

/** The letters that run through what is written under an operator: `x \in A`, `i < j`, `c`. */
function variablesUnder(under: Node, tree: Node): string[] {
  const plain = (node: Node): string[] =>
    (node.op === 'list' ? node.args : [node]).flatMap((each) => plainSpelling(each) ?? []);
  if (under.op !== 'relation') return plain(under);
  const withoutBinders = (node: Node): Node => (node.op === 'bigOperator' ? blank : mapOperands(node, withoutBinders));
  const outside = lettersInUse(withoutBinders(tree));
  const isPair = /^(?:<|>|\\ne)$/.test(under.name);
  return [...plain(under.left), ...(isPair ? plain(under.right).filter((each) => !outside.has(each)) : [])];
}

function overSet(rendering: Rendering, node: Node): Value {
  const { name, body, under, over } = node;
  if (name === '\\sum' && under.name === '\\ge' && over.op === 'blank' && plainSpelling(under.left)) {
    const infinity = makeNode('constant', '\\infty');
    return overRange(rendering, makeNode('series', name, [body, under.left, under.right, infinity]));
  }
  const variables = variablesUnder(under, rendering.tree);
  const range = opaque(
    name,
    [under, over].map((part) => rendering.within(part, 1, variables)),
  );
  let inner = rendering.within(body, 4, variables);
  if (!variables.some((variable) => uses(body, variable))) inner = linear(name, inner);
  const sample = (state: State, draw: number): ReturnType<Value> => {
    const withValues = (seed: number): State => ({
      ...state,
      bound: [...state.bound, ...variables.map((_, i) => arbitrary(seed + i, []))],
    });
    return inner(withValues(draw + range(atRest(withValues(0))).re));
  };
  const seed = weightOf(name);
  return name === '\\sum'
    ? (state) => scaled(blend(sample(state, 0.3), sample(state, 0.6)), seed)
    : (state) => arbitrary(seed, [sample(state, 0.3), sample(state, 0.6)]);
}
