import { added, multiplied, named, negative, symbolNode } from '../../formula/build';
import { coordinates } from '../../formula/letters/conventions';
import type { Traits } from '../../formula/letters/traits';
import { breadthFirst, isOp, mapOperands, maskOf, withArgs, withTraits, type Node } from '../../formula/tree';
import type { Spelling } from './notation';

// Differential operators that stand by themselves, as in (∂_t - c ∂_x) u and (u · ∇) v.

const signsOfActions = maskOf('constant', 'blank');

function isNabla(node: Node): boolean {
  return isOp(node, 'constant', '\\nabla');
}

/** Whether a node still waits for something to act on. */
export function isAction(node: Node): boolean {
  if ((node.mask & signsOfActions) === 0) return false;
  const { op, name, args } = node;
  switch (op) {
    case 'constant':
      return isNabla(node);
    case 'derivative':
      return node.body.op === 'blank' || isAction(node.body);
    case 'add':
      return args.some(isAction);
    case 'mul':
      return isAction(args.at(-1)!);
    case 'function':
      return (name === 'dot' && isNabla(node.right)) || (name === 'commutator' && args.some(isAction));
    case 'group':
    case 'neg':
    case 'div':
    case 'pow':
      return isAction(node.operand);
    default:
      return false;
  }
}

function actingOn(action: Node, operand: Node): Node {
  if (!isAction(action)) return multiplied(action, operand);
  const { op, args, first, second } = action;
  const inTurn = (actions: readonly Node[]): Node =>
    actions.reduceRight((inner, outer) => actingOn(outer, inner), operand);
  if (op === 'constant') return named('grad', operand);
  if (op === 'add') return mapOperands(action, (term) => actingOn(term, operand));
  if (op === 'mul') return inTurn(args);
  if (isOp(action, 'function', 'dot')) return named('advection', operand, first);
  if (op === 'function') return added(inTurn([first, second]), negative(inTurn([second, first])));
  if (op !== 'pow') return withArgs(action, args.with(0, first.op === 'blank' ? operand : actingOn(first, operand)));
  if (isNabla(first) && second.name === '2') return named('laplacian', operand);
  return /^[1-4]$/.test(second.name)
    ? inTurn(Array<Node>(Number(second.name)).fill(first))
    : named('action', action, operand);
}

/** A product whose operators act on all that follows them. */
export const withActions: Spelling = ({ args }) => {
  const at = args.findIndex(isAction);
  if (at < 0 || isAction(args.at(-1)!)) return undefined;
  const last = args.findLastIndex(isAction);
  return multiplied(
    ...args.slice(0, at),
    actingOn(multiplied(...args.slice(at, last + 1)), multiplied(...args.slice(last + 1))),
  );
};

/** Operators are equal if they do the same to an arbitrary function. */
export function testOfOperators(sides: readonly Node[], areOperators: boolean): ((side: Node) => Node) | undefined {
  if (!areOperators && !sides.some(isAction)) return undefined;
  const variables = sides.flatMap(breadthFirst).flatMap((node) => {
    if (node.op === 'derivative') return node.args.flatMap(({ name }, i) => (i % 2 === 1 ? name : []));
    return isNabla(node) ? coordinates : [];
  });
  const traits: Traits = { kind: 'function', properties: [], dependsOn: [...new Set(variables)], isSure: true };
  const arbitrary = withTraits(symbolNode(testFunction), traits);
  return (side) => actingOn(side, arbitrary);
}

/** The name of the arbitrary function that operators and distributions are tried on. */
export const testFunction = '\\varphi_{\\mathrm{test}}';
