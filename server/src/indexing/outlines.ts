import { seedOf } from '../evaluate/random';
import { mix, treeHash } from '../formula/hash';
import { isOp, type Node } from '../formula/tree';

/** Equal for equations with one left side, whose right sides differ at most in signs, numbers and letters. */
export function outlineKeyOf(tree: Node): string | undefined {
  return isOp(tree, 'relation', '=') ? [treeHash(tree.left), roughOutlineOf(tree.right)].join() : undefined;
}

/** Equal for trees that differ only in signs, letters, numbers, and whether a number is there as factor or exponent. */
function roughOutlineOf(tree: Node): number {
  const { op, name, args } = tree;
  if (op === 'number' || op === 'symbol') return 0;
  if (op === 'neg' || (op === 'pow' && tree.exponent.op === 'number')) return roughOutlineOf(tree.operand);
  const operands = op === 'mul' ? args.filter((arg) => arg.op !== 'number') : args;
  if (op === 'mul' && operands.length === 1) return roughOutlineOf(operands[0]!);
  let sum = 0;
  for (let i = 0; i < operands.length; i++)
    sum = (sum + mix(op === 'add' || op === 'mul' ? 1 : i + 1, roughOutlineOf(operands[i]!))) | 0;
  return mix(seedOf(name, seedOf(op)), sum);
}
