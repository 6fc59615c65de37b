import { apply, mul, one, pi, square, sub, type Term } from './term';

/** Where its term is zero, a formula stops being defined, turns a corner or jumps. */
export interface Border {
  readonly term: Term;
  /** Agreement on one side of a corner or a jump says nothing of the other side. */
  readonly kind: 'edge' | 'corner' | 'jump';
}

function isWhole(term: Term): boolean {
  return term.op === 'neg' ? isWhole(term.operand) : term.op === 'number' && !term.name.includes('.');
}

function isSurelyPositive({ op, name, args }: Term): boolean {
  if (op === 'add') return args.some(isSurelyPositive) && args.every((arg) => isSurelyPositive(arg) || isSquare(arg));
  return op === 'pi' || (op === 'number' && name !== '0') || name === 'exp';
}

function isSquare({ op, exponent }: Term): boolean {
  return op === 'pow' && exponent.op === 'number' && Number(exponent.name) % 2 === 0;
}

function isLinear({ op, args, right, left, mask }: Term): boolean {
  if (mask === 0 || op === 'variable') return true;
  const isScaled = (op === 'mul' || op === 'div') && (right.mask === 0 || (op === 'mul' && left.mask === 0));
  return (op === 'add' || op === 'neg' || isScaled) && args.every(isLinear);
}

/** A root hides a corner where its radicand touches zero, as that of x^2 does. */
function borderOf({ op, name, operand, exponent }: Term): Border | undefined {
  if (op === 'choose') return { term: operand, kind: 'jump' };
  if (op === 'pow') {
    if (isWhole(exponent) || isSurelyPositive(operand)) return undefined;
    return { term: operand, kind: isLinear(operand) ? 'edge' : 'corner' };
  }
  if (op !== 'apply') return undefined;
  switch (name) {
    case 'abs':
      return { term: operand, kind: 'corner' };
    case 'floor':
      return { term: apply('sin', mul(pi, operand)), kind: 'jump' };
    case 'arcsin':
      return { term: sub(one, square(operand)), kind: 'corner' };
    case 'arctan':
      return operand.op === 'div' ? { term: operand.denominator, kind: 'corner' } : undefined;
    case 'ln':
      return { term: operand, kind: 'edge' };
    default:
      return undefined;
  }
}

export function bordersOf(terms: Iterable<Term>): Border[] {
  const borders: Border[] = [];
  for (const term of terms) {
    const border = term.mask === 0 ? undefined : borderOf(term);
    if (border && border.term.mask !== 0) borders.push(border);
  }
  return borders;
}
