import type { Claim } from '../../claims/claim';
import type { Link } from '../../claims/link';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { differByConstant } from '../../claims/steps/antiderivatives';
import { straysIn } from '../../claims/steps/shape';
import { isAverage } from '../../claims/steps/sides';
import type { Mismatch, Step } from '../../claims/steps/step';
import type { Counterexample } from '../../evaluate/outcome';
import { contains, type Node } from '../../formula/tree';
import { query } from '../../query/query';
import { isConvincing } from '../repairs/convincing';
import { costOf } from '../repairs/costs';
import type { Edit, Repair, Site } from '../repairs/edits';
import { repairsUnder } from '../repairs/repair';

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
  /** Every edit that was found to make the sides equal, each with the side that it leaves alone. */
  readonly tried: readonly (readonly [Repair, Node])[];
}

/**
 * What the link before says of a link's left side: nothing, that it is `sound`, or that it is `faulty`, since the
 * sides on either side of it agree.
 */
export type LeftSide = 'open' | 'sound' | 'faulty';

const slipsOf = query<Step, Partial<Record<LeftSide, Slip | null>>>(() => ({}));

/** What makes a link look like a slip, whatever the words around it say. `next` is the claim that goes on from it. */
export function slipAt(link: Link, step: Step, next: Claim | undefined, left: LeftSide): Slip | undefined {
  const mismatch = step.mismatch!;
  const find = (): Slip | undefined =>
    left === 'faulty'
      ? onLeft(link, mismatch, repairsOf(mismatch, 0)[0], false)
      : findSlip(link, mismatch, next, left === 'sound');
  const known = slipsOf(step);
  if (known[left] === undefined) known[left] = find() ?? null;
  return known[left] ?? undefined;
}

function findSlip(
  link: Link,
  mismatch: Mismatch,
  next: Claim | undefined,
  followsSoundLink: boolean,
): Slip | undefined {
  const { shape, compared, options, overlooked } = mismatch;
  const sides = link.formula.tree.args;
  const isArithmetic = shape === 'arithmetic';
  if (!isArithmetic && followsAntiderivative(link, sides) && differByConstant(...compared, options)) return undefined;
  const tried: [Repair, Node][] = [];
  const search = (at: 0 | 1): Repair | undefined => {
    const repairs = repairsOf(mismatch, at);
    if (isArithmetic) return repairs[0];
    for (const repair of repairs) tried.push([repair, compared[1 - at]!]);
    return repairs.find((repair) => isConvincing(repair, shape));
  };
  const ofRight = search(1);
  const after = next?.plainStep;
  const isBroken = after !== undefined && (after.outcome !== 'verified' || after.mismatch !== undefined);
  const explainsNext = isBroken && isIdentityUnder(link.left, next!.link.right, options);
  const right = { ...onRight(link, mismatch, ofRight, explainsNext), tried };
  // An edit to the left side must not break the link before it.
  const isLeftSound = followsSoundLink || explainsNext;
  // That a link holds for numbers or for constants shows what was meant, as a small edit would.
  if (isArithmetic || overlooked || (ofRight && (isLeftSound || after?.outcome !== 'verified'))) return right;
  const ofLeft = search(0);
  if (!ofLeft) return ofRight && right;
  const saving = ofRight ? costOf(ofRight.edit) - costOf(ofLeft.edit) : Infinity;
  const isFirst = link.left === sides[0];
  // Rows that carry a slip on do not tell which side has it, and the line that a chain starts from is its premise.
  const isPremise = isFirst && sides.length > 2;
  if (isLeftSound || isPremise || saving < (isFirst ? 0 : 1)) return { ...right, kind: right.kind ?? ofLeft.edit.kind };
  return { ...onLeft(link, mismatch, ofLeft, explainsNext), tried };
}

function onRight(link: Link, mismatch: Mismatch, repair: Repair | undefined, explainsNext: boolean): Slip {
  const [other, side] = mismatch.shape === 'body' ? mismatch.compared : [link.left, link.right];
  return {
    side,
    other,
    counterexample: mismatch.counterexample,
    repair,
    kind: repair?.edit.kind,
    explainsNext,
    tried: [],
  };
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
  const isIndefinite = ({ op, upper }: Node): boolean => op === 'integral' && upper.op === 'blank';
  // In an average, an integral without bounds is over all values.
  return (
    !contains(left, isAverage) &&
    sides.slice(0, Math.max(0, sides.indexOf(left))).some((side) => contains(side, isIndefinite))
  );
}

/** Only an edit to the side that has a variable too many can rid it of that one. */
function editable({ shape }: Mismatch, side: Node, other: Node): ((site: Site) => boolean) | undefined {
  if (shape !== 'letter' && shape !== 'cancelling') return undefined;
  const strays = straysIn(side, other);
  return ({ node }) =>
    strays.length > 0 && (shape === 'cancelling' || (node.op === 'symbol' && node.name === strays[0]));
}
