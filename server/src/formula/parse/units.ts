import { isSign, type Atom } from '../atoms/atom';
import { isUnit } from '../notation/units';
import { contains, type Node } from '../tree';
import type { Cursor } from './cursor';

function unitName(atom: Atom | undefined): string | undefined {
  if (!atom || atom.sub || atom.primes > 0) return undefined;
  if (atom.kind === 'construct') return atom.text === '\\frac' && !atom.sup ? quotientName(atom) : undefined;
  const power = atom.sup?.map((each) => each.text).join('');
  if (power !== undefined && !/^-?\d+$/.test(power)) return undefined;
  const isNamed = atom.kind === 'unit' || ((atom.kind === 'word' || atom.kind === 'text') && isUnit(atom.text));
  return isNamed ? atom.text.replaceAll(' ', '·').replace(/\.$/, '') + (power ? `^${power}` : '') : undefined;
}

function quotientName(fraction: Atom): string | undefined {
  const [above, below] = fraction.args.map((part) => part.filter((atom) => !isSign(atom, '\\cdot')).map(unitName)) as [
    (string | undefined)[],
    (string | undefined)[],
  ];
  const isWhole = above.length > 0 && below.length > 0 && ![...above, ...below].includes(undefined);
  return isWhole ? [above.join('·'), ...below].join('/') : undefined;
}

function isAmount(node: Node): boolean {
  return !contains(node, (part) => part.op === 'symbol');
}

/** An upright name is a unit after a number or a space, with all the units that multiply or divide it. */
export function parseUnit(cursor: Cursor, before: Node): Node | undefined {
  const from = cursor.position;
  const first = cursor.peek()!;
  let name = unitName(first);
  if (name === undefined || cursor.peek(1)?.kind === 'fence' || (first.text === 'min' && first.sub)) return undefined;
  if (first.kind !== 'unit' && first.kind !== 'construct' && first.spaceBefore !== 'thin' && !isAmount(before))
    return undefined;
  // \sec x and \min x are spelled like units.
  if (
    (name === 'sec' || first.text === 'sec' || first.text === 'min' || first.text === 'deg') &&
    cursor.peek(1) &&
    cursor.peek(1)!.kind !== 'sign'
  )
    return undefined;
  cursor.take();
  for (;;) {
    const isDivided = isSign(cursor.peek(), '/');
    const skipped = isDivided || isSign(cursor.peek(), '\\cdot') ? 1 : 0;
    const next = unitName(cursor.peek(skipped));
    if (next === undefined) return cursor.node('unit', name, [], from);
    name += (isDivided ? '/' : '·') + next;
    cursor.position += skipped + 1;
  }
}
