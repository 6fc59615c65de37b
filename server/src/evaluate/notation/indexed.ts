import { isUsually } from '../../formula/letters/conventions';
import { factorsOf, labelledIn, marksIn } from '../../formula/parts';
import { isOp, makeNode, type Node } from '../../formula/tree';

// The indices of one letter or derivative, as they are written.

export interface Slot {
  readonly index: Node;
  readonly isUp: boolean;
}

/** A letter with its indices, or a derivative with its index. */
export interface Indexed {
  readonly base: Node;
  readonly slots: readonly Slot[];
  readonly body?: Node;
}

export const indexMark = '#';

/** The indices of tensors are set apart from other letters, since an i may be both in one formula. */
export function isTensorIndex(name: string): boolean {
  return name[0] === indexMark;
}

export function letterOfIndex(name: string): string {
  return isTensorIndex(name) ? name.slice(1) : name;
}

function slotsOf(indices: readonly Node[] | undefined, isUp: boolean): Slot[] | undefined {
  const areIndices = indices?.every(({ op, name }) =>
    op === 'number' ? name.length === 1 : op === 'symbol' && isUsually(name, 'any index'),
  );
  return areIndices ? indices!.map((index) => ({ index, isUp })) : undefined;
}

export function lowerIn(node: Node): Indexed | undefined {
  const labelled = labelledIn(node);
  const base = labelled?.letter ?? (node.op === 'index' ? node.base : node);
  const slots = base === node ? [] : slotsOf(labelled?.marks ?? node.args.slice(1), false);
  // The parser files the upper index of a Kronecker delta after the lower.
  const isMixed =
    base.name === '\\delta' &&
    node.op === 'index' &&
    node.args.length === 3 &&
    node.end > node.args[2]!.start &&
    node.args[2]!.start !== node.subscript.end;
  if (!slots || (base.op !== 'symbol' && !/^\\(?:partial|nabla)$/.test(base.name))) return undefined;
  return { base, slots: isMixed ? [slots[0]!, { ...slots[1]!, isUp: true }] : slots };
}

/** `isIndex` tells whether a lone letter above another is an index, and no exponent. */
export function indexedIn(node: Node, isIndex: (letter: string) => boolean): Indexed | undefined {
  const { op, name, args } = node;
  const derivative = (sign: string, index: Node, isUp: boolean, body: Node): Indexed | undefined => {
    const slots = slotsOf([index], isUp);
    return slots && { base: makeNode('constant', sign), slots, body };
  };
  if (op === 'derivative')
    return name === '\\partial' &&
      args.length === 3 &&
      node.variable.start <= node.body.start &&
      isIndex(node.variable.name)
      ? derivative(name, node.variable, false, node.body)
      : undefined;
  if (isOp(node, 'operator', '\\partial^'))
    return node.left.op === 'symbol' ? derivative('\\partial', node.left, true, node.right) : undefined;
  if (op === 'call') {
    const sign = args.length === 2 ? indexedIn(node.callee, isIndex) : undefined;
    return sign?.base.op === 'constant' && sign.slots.length === 1 && isIndex(sign.slots[0]!.index.name)
      ? { ...sign, body: node.argument }
      : undefined;
  }
  const isRaised = op === 'pow' || (op === 'operator' && name.startsWith('^'));
  const lower = lowerIn(isRaised ? node.base : node);
  if (!lower || !isRaised) return lower?.slots.length ? lower : undefined;
  const isWrittenOut = op === 'pow' || name === '^()';
  const marks = isWrittenOut ? factorsOf(node.second).sort((a, b) => a.start - b.start) : marksIn(name.slice(2, -1));
  const upper =
    isWrittenOut && !marks!.every((mark) => mark.op === 'symbol' && isIndex(mark.name))
      ? undefined
      : slotsOf(marks, true);
  if (!upper) return undefined;
  const isUpperLast = lower.slots.length > 0 && node.end > node.base.end && lower.base.name !== '\\Gamma';
  return { base: lower.base, slots: isUpperLast ? [...lower.slots, ...upper] : [...upper, ...lower.slots] };
}

export function lettersOf({ slots }: Indexed): string[] {
  return slots.filter(({ index }) => index.op === 'symbol').map(({ index }) => index.name);
}

export const isSum = (node: Node): boolean =>
  (node.op === 'series' || node.op === 'bigOperator') && node.name === '\\sum';
