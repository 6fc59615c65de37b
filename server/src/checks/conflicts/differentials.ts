import type { Unfolding } from '../../definitions/unfolding';
import { breadthFirst, makeNode, withArgs, type Node } from '../../formula/tree';

/**
 * Differentials of several variables may be tied in ways that only the prose knows. Once `du` has become `g'(x) dx`
 * and no other is left, `dx` is a factor like any other.
 */
export function withPlainDifferential(stage: Unfolding): Unfolding {
  const { a, b, used, isOptional, into } = stage;
  const operands = [a, b].flatMap(breadthFirst).flatMap(({ op, args }) => (op === 'differential' ? args : []));
  const variable = operands[0]?.name;
  if (!variable || operands.some(({ op, name }) => op !== 'symbol' || name !== variable)) return stage;
  const factor = makeNode('symbol', `d${variable}`);
  const plain = (node: Node): Node =>
    node.op === 'differential' && node.operand.name === variable ? factor : withArgs(node, node.args.map(plain));
  const intoPlain: Unfolding['into'] = (lookUp) => {
    const substitute = into(lookUp);
    return (variant) => plain(substitute(variant));
  };
  return { a: plain(a), b: plain(b), used, isOptional, into: intoPlain };
}
