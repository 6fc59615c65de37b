import type { Counterexample } from '../../evaluate/outcome';
import { contains, type Node } from '../../formula/tree';
import { differByConstant, isIdentityUnder } from './agreement';
import { costOf } from './candidates';
import type { Edit, Repair, Site } from './edits';
import type { Link, Mismatch } from './link';
import { repairsUnder } from './repair';
import { straysIn } from './shape';
import { isTelling, showsOtherIntent } from './telling';

export interface Slip {
  /** The expression at fault, whose value is `b` in the counterexample, and the one that it should equal. */
  readonly side: Node;
  readonly other: Node;
  readonly counterexample: Counterexample;
  readonly repair?: Repair;
  /** Of the edit that shows it to be a slip. Where that would break a sound link, it is no repair. */
  readonly kind?: Edit['kind'];
  /** The side at fault stands between two that agree, so the next link is no second slip. */
  readonly explainsNext: boolean;
}

/**
 * What the link before says of a link's left side: nothing, that it is `sound`, or that it is `faulty`, since the
 * sides on either side of it agree.
 */
export type LeftSide = 'open' | 'sound' | 'faulty';

const slips = new WeakMap<Link, Map<LeftSide, Slip | undefined>>();

/** What makes a link look like a slip, whatever the words around it say. `links` and `sides` are its formula's. */
export function slipAt(link: Link, links: readonly Link[], sides: readonly Node[], left: LeftSide): Slip | undefined {
  const { mismatch } = link;
  if (!mismatch) return undefined;
  const known = slips.get(link) ?? new Map<LeftSide, Slip | undefined>();
  if (!known.has(left)) {
    const slip =
      left === 'faulty'
        ? onLeft(link, mismatch, repairsOf(mismatch, 0)[0], false)
        : findSlip(link, mismatch, links, sides, left === 'sound');
    slips.set(link, known.set(left, slip));
  }
  return known.get(left);
}

function findSlip(
  link: Link,
  mismatch: Mismatch,
  links: readonly Link[],
  sides: readonly Node[],
  followsSoundLink: boolean,
): Slip | undefined {
  const { shape, compared, options } = mismatch;
  const isArithmetic = shape === 'arithmetic';
  if (!isArithmetic && followsAntiderivative(link, sides) && differByConstant(...compared, options)) return undefined;
  const search = (at: 0 | 1): Repair[] | undefined => {
    const repairs = repairsOf(mismatch, at);
    if (isArithmetic) return repairs;
    const isOtherwiseMeant = repairs.some((repair) => showsOtherIntent(repair, compared[1 - at]!, sides));
    return isOtherwiseMeant ? undefined : repairs.filter((repair) => isTelling(repair, shape));
  };

  const ofRight = search(1);
  if (!ofRight) return undefined;
  const after = links.find((other) => other.left === link.right);
  const isBroken = after !== undefined && (after.state !== 'verified' || after.mismatch !== undefined);
  const explainsNext = isBroken && isIdentityUnder(link.left, after.right, options);
  const right = onRight(link, mismatch, ofRight[0], explainsNext);
  // An edit to the left side must not break the link before it.
  const isLeftSound = followsSoundLink || explainsNext;
  if (isArithmetic || (ofRight[0] && (isLeftSound || after?.state !== 'verified'))) return right;

  const ofLeft = search(0);
  const repair = ofLeft?.[0];
  if (!repair) return ofLeft && ofRight[0] && right;
  const saving = ofRight[0] ? costOf(ofRight[0].edit) - costOf(repair.edit) : Infinity;
  const isFirst = link.left === sides[0];
  if (isLeftSound || saving < (isFirst ? 0 : 1)) return { ...right, kind: right.kind ?? repair.edit.kind };
  return onLeft(link, mismatch, repair, explainsNext);
}

function onRight(link: Link, mismatch: Mismatch, repair: Repair | undefined, explainsNext: boolean): Slip {
  const [other, side] = mismatch.shape === 'body' ? mismatch.compared : [link.left, link.right];
  return { side, other, counterexample: mismatch.counterexample, repair, kind: repair?.edit.kind, explainsNext };
}

function onLeft(link: Link, mismatch: Mismatch, repair: Repair | undefined, explainsNext: boolean): Slip {
  const slip = onRight(link, mismatch, repair, explainsNext);
  const { at, a, b } = slip.counterexample;
  return { ...slip, side: slip.other, other: slip.side, counterexample: { at, a: b, b: a } };
}

/** Of the left side (0) or the right (1). Bodies may differ for good reason, as under l'Hôpital's rule. */
function repairsOf(mismatch: Mismatch, at: 0 | 1): Repair[] {
  const { shape, compared, amounts, options } = mismatch;
  const search = (pair: readonly [Node, Node]): Repair[] =>
    repairsUnder(pair[at], pair[1 - at]!, options, { mayEdit: editable(mismatch, pair[at], pair[1 - at]!) });
  const repairs = search(compared);
  return repairs.length === 0 && shape === 'arithmetic' && amounts !== compared ? search(amounts) : repairs;
}

/** An author may leave out the constant of integration, and still let it absorb a number. */
function followsAntiderivative({ left }: Link, sides: readonly Node[]): boolean {
  const isIndefinite = ({ op, args }: Node): boolean => op === 'integral' && args[3]!.op === 'blank';
  return sides.slice(0, sides.indexOf(left)).some((side) => contains(side, isIndefinite));
}

/** Only an edit to the side that has a variable too many can rid it of that one. */
function editable({ shape }: Mismatch, side: Node, other: Node): ((site: Site) => boolean) | undefined {
  if (shape !== 'letter' && shape !== 'cancelling') return undefined;
  const strays = straysIn(side, other);
  return ({ node }) =>
    strays.length > 0 && (shape === 'cancelling' || (node.op === 'symbol' && node.name === strays[0]));
}
