import { keysOf, piecesOfFormula } from '../../checks/copies/parts';
import type { PlacedPiece } from '../../checks/copies/versions';
import { isSameTree } from '../../claims/steps/sameTree';
import { isProcess } from '../../claims/steps/sides';
import { isExampleLetter } from '../../derivations/equation';
import { isValueOf } from '../../derivations/variants';
import { nameIn, stemsIn } from '../../evaluate/sketch/names';
import { blank } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { contains, sizeOf, type Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import type { Occurrence } from '../../workspace/occurrence';
import { offsetOf } from '../../workspace/occurrence';
import { doubtsBelow, type Case, type Doubt } from './doubt';
import { isOtherRoot } from './otherIntent';

type CopyCase = Case<'copy'>;

function headOfFormula({ formula: { tree } }: Occurrence): Node | undefined {
  return tree.op === 'relation' ? tree.left : undefined;
}

/** Whether some formula that has the other version is about the same thing, or this one is about nothing but the piece. */
function hasSameSubject({ occurrence, miscopy }: CopyCase): boolean {
  const own = headOfFormula(occurrence);
  if (own && isUsually(nameIn(own)?.stem ?? '', 'example letter')) return false;
  return !own || miscopy.originals.some((other) => isSameTree(own, headOfFormula(other.occurrence) ?? blank));
}

/** Two quantities often have one formula but for a sign or a power: a mean and a mean square, a function and its slope. */
function areSisters(at: CopyCase): boolean {
  const isMoment = at.miscopy.repair.edit.kind !== 'sign' && contains(at.miscopy.piece.node, isProcess);
  if (hasSameSubject(at) && (headOfFormula(at.occurrence) || !isMoment)) return false;
  const { miscopy, occurrence } = at;
  const { originals, repair, piece } = miscopy;
  const isOfSlope = [occurrence, ...originals.map((other) => other.occurrence)].some((each) =>
    contains(headOfFormula(each) ?? blank, ({ op }) => op === 'derivative' || op === 'prime'),
  );
  // A power of one term of a sum is not what tells a slope from its function.
  const isOfTerm = contains(
    piece.node,
    (node) =>
      /^(?:add|row)$/.test(node.op) && node !== repair.edit.node && contains(node, (part) => part === repair.edit.node),
  );
  const isOfPower =
    repair.edit.kind !== 'sign' &&
    !(repair.edit.kind === 'exponent' && isOfTerm) &&
    (isOfSlope || contains(piece.node, isProcess));
  // Two curves, or two multiples of one thing, may be large and yet differ in one place.
  const isTelling =
    piece.size >= (originals.length > 1 && isOfTerm && !stemsIn(piece.node).some(isExampleLetter) ? 7 : largePiece) &&
    repair.edit.kind !== 'constant' &&
    headOfFormula(occurrence) !== piece.node;
  return isOfPower || (originals.length < 3 && piece.isSide && !isTelling);
}

/** Another sign before the imaginary unit makes the conjugate, and one before a root the other root. */
function isConjugate({ miscopy: { repair, originals } }: CopyCase): boolean {
  const hasUnit = contains(
    repair.edit.node,
    ({ op, name }) => op !== 'index' && isUsually(name, 'imaginary unit') && name !== 'j',
  );
  const isOnlyOfIndices = contains(repair.edit.node, ({ op }) => op === 'index');
  return (
    repair.edit.kind === 'sign' &&
    (isOtherRoot(repair) || (hasUnit && !isOnlyOfIndices)) &&
    (originals.length < 3 || sizeOf(repair.side) < 12)
  );
}

function isOtherMember({
  miscopy: {
    repair: { edit, side },
    piece,
    originals,
  },
}: CopyCase): boolean {
  const isShift = stemsIn(side).some((stem) => isUsually(stem, 'index'));
  if (piece.setting.startsWith('call') && (isShift || originals.length === 1)) return true;
  const isArgument = contains(
    side,
    (node) => node !== edit.node && nameIn(node) !== undefined && contains(node, (part) => part === edit.node),
  );
  if (edit.kind !== 'letter') return isArgument && (keysOf(side).size < 8 || edit.kind === 'mark');
  if (isArgument) return true;
  const [old, fresh] = [edit.node, edit.by].map((name) => nameIn(name)!.stem) as [string, string];
  const isVariable = (stem: string): boolean => isUsually(stem, 'index') || isUsually(stem, 'independent variable');
  return (
    isVariable(old) ||
    isVariable(fresh) ||
    isUsually(old, 'example letter') ||
    isUsually(fresh, 'example letter') ||
    isValueOf(old, fresh, true) ||
    isValueOf(fresh, old, true) ||
    old.startsWith(fresh + '^') ||
    fresh.startsWith(old + '^')
  );
}

/** Pieces of this size are not alike by accident. */
const largePiece = 12;

/** The most pieces, other than the suspected one and its parts, that its formula shares with one that has the other version. */
function sharedBeside({ occurrence, miscopy: { piece, originals } }: CopyCase): number {
  const own = piecesOfFormula(occurrence.formula).filter(
    ({ node }) => node.end <= piece.node.start || node.start >= piece.node.end,
  );
  const sharedWith = ({ occurrence: { formula } }: PlacedPiece): number =>
    own.filter(({ exact }) => piecesOfFormula(formula).some((other) => other.exact === exact)).length;
  return own.length === 0 ? Infinity : Math.max(...originals.slice(0, findingLimits.lookAlikes).map(sharedWith));
}

export const doubtsOfCopies: readonly Doubt<'copy'>[] = [
  ['it is in x and y alone, as examples are', ({ miscopy }) => stemsIn(miscopy.piece.node).every(isExampleLetter)],
  ['it is the same formula at another point, or for another member', isOtherMember],
  ['the two may be formulas for two things', areSisters],
  ['it is the conjugate, or the other root', isConjugate],

  ...doubtsBelow<'copy'>(
    [2, 3, 5],
    (bar) => `the other version stands fewer than ${bar} times`,
    ({ miscopy }) => miscopy.originals.length,
  ),
  ['the two formulas are about different things', (at) => !hasSameSubject(at)],
  ['it is only a piece of a formula', ({ miscopy }) => !miscopy.piece.isSide],
  ['the other is only a piece of a formula', ({ miscopy }) => !miscopy.originals.some(({ piece }) => piece.isSide)],
  [
    'the other stands in another kind of place',
    ({ miscopy: { piece, originals } }) => originals.every((other) => other.piece.setting !== piece.setting),
  ],
  [
    'the other does not come back after it',
    ({ occurrence, miscopy }) => miscopy.originals.every((other) => offsetOf(other.occurrence) < offsetOf(occurrence)),
  ],
  [
    'running text may name a part of a formula',
    ({ occurrence, miscopy }) =>
      !occurrence.region.display && /^(?:factor|divisor|term)$/.test(miscopy.repair.edit.kind),
  ],
  ['it stands in a script or an argument', ({ miscopy }) => /^(?:pow {2}1|call|index)/.test(miscopy.piece.setting)],
  ['the rest of the two formulas is unlike', (at) => sharedBeside(at) === 0],
  [
    'it comes before the other',
    ({ occurrence, miscopy }) => miscopy.originals.every((other) => offsetOf(other.occurrence) > offsetOf(occurrence)),
  ],
];
