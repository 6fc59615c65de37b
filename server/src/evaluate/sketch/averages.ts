import { isUsually } from '../../formula/letters/conventions';
import { contains, isOp, type Node } from '../../formula/tree';
import { keyOfPiece } from './names';

/** A mean of `body`. Means under different measures, as `E_t` and `E_{t+1}` are, have nothing to do with each other. */
export interface Average {
  readonly body: Node;
  readonly measure: string;
}

const expectationLetter = /^(?:\\(?:mathbb|mathrm|mathsf|mathbf)\{E\}|E)(?:_\{.+\})?$/;

export function averageIn(node: Node): Average | undefined {
  const { op, name, args } = node;
  if (op === 'list')
    return name === '\\langle \\rangle' && args.length === 1 ? unconditional(node.first, '') : undefined;
  if (op === 'function')
    return name === 'expectation' && args.length === 1 ? unconditional(node.operand, '') : undefined;
  if (op !== 'call' || args.length !== 2) return undefined;
  const { callee, argument } = node;
  const letter = callee.op === 'index' ? callee.base : callee;
  // E(k) is as likely an energy.
  if (
    !letter.name.includes('E') ||
    !expectationLetter.test(letter.name) ||
    (letter.name[0] === 'E' && !showsChance(argument))
  )
    return undefined;
  return unconditional(argument, callee.op === 'index' || letter.name.includes('_') ? keyOfPiece(callee) : '');
}

function showsChance(argument: Node): boolean {
  return contains(
    argument,
    ({ op, name, traits }) => op === 'symbol' && (traits?.kind === 'random' || isUsually(name, 'random variable')),
  );
}

function unconditional(body: Node, measure: string): Average | undefined {
  return isOp(body, 'operator', '\\mid') ? undefined : { body, measure };
}

/** The one or two operands of a variance or a covariance. */
export function spreadIn({ op, name, args }: Node): readonly Node[] | undefined {
  const isSpread = op === 'function' && name === (args.length === 1 ? 'variance' : args.length === 2 && 'covariance');
  return isSpread && !args.some((arg) => isOp(arg, 'operator', '\\mid')) ? args : undefined;
}
