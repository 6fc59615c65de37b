import { keysOf, smallestPiece } from '../../checks/copies/parts';
import { PlacedFormula } from '../../claims/claim';
import { isSameTree } from '../../claims/steps/sameTree';
import { isProcess } from '../../claims/steps/sides';
import { inForceAt } from '../../definitions/inForce';
import { isExampleLetter } from '../../derivations/equation';
import { followedAt } from '../../derivations/followed';
import { isValueOf } from '../../derivations/variants';
import { nameIn, stemsIn } from '../../evaluate/sketch/names';
import { blank } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { contains, sizeOf, type Node } from '../../formula/tree';
import { isRecalled } from '../../paragraphs/recalling';
import { isContrasted } from '../../paragraphs/topics';
import type { Occurrence } from '../../workspace/occurrence';
import { offsetOf } from '../../workspace/occurrence';
import type { Case, Doubt } from './doubt';
import { isSpecialCase } from './ofConflicts';
import { areSideBySide } from './ofLookAlikes';
import { isOtherRoot } from './otherIntent';
import { isIdleUnder, needsNoRepair } from './properties';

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

function isShown({ snapshot, occurrence, miscopy: { piece } }: CopyCase): boolean {
  const here = new PlacedFormula(snapshot, occurrence);
  const holds = (side: Node): boolean => contains(side, (node) => node === piece.node);
  const isDerived = followedAt(here).some(
    ({ derivation: { argument } }) => argument && (holds(argument.claim.left) || holds(argument.claim.right)),
  );
  return (
    isDerived ||
    here.claims.some(
      ({ link, plainStep }) => (holds(link.left) || holds(link.right)) && plainStep.outcome === 'verified',
    )
  );
}

/** Pieces of this size are not alike by accident. */
const largePiece = 12;

/** A law has parameters. Examples are in x and y, and each problem has its own. */
function isOneMoreExample({ snapshot, occurrence, miscopy: { piece, originals } }: CopyCase): boolean {
  const stems = [...new Set(stemsIn(piece.node))];
  const parameters = stems.filter((stem) => !isExampleLetter(stem) && !isUsually(stem, 'bare function'));
  if (inForceAt(snapshot, occurrence).scope)
    return parameters.length < (originals.length > 1 ? 2 : 3) || (piece.size < largePiece && originals.length < 10);
  if (parameters.length === 0) return piece.node.op !== 'matrix' || stems.length < 3;
  // The smaller a piece in one letter is, the more often the other version must stand.
  return (
    stems.filter((stem) => originals.length > 2 || !isUsually(stem, 'index')).length < 2 &&
    originals.length < (piece.size > smallestPiece ? 3 : 5)
  );
}

export const doubtsOfCopies: readonly Doubt<'copy'>[] = [
  ['it is one more example', isOneMoreExample],
  ['it is the same formula at another point, or for another member', isOtherMember],
  ['the two may be formulas for two things', areSisters],
  ['it is the conjugate, or the other root', isConjugate],
  [
    'the later ones may have copied one another',
    ({ occurrence, miscopy: { piece, originals } }) =>
      piece.isSide &&
      originals.length < 3 &&
      originals.every(
        (other) =>
          offsetOf(other.occurrence) > offsetOf(occurrence) &&
          isSameTree(other.occurrence.formula.standardized, originals[0]!.occurrence.formula.standardized),
      ),
  ],
  [
    'the text sets it against the other',
    (at) =>
      at.miscopy.originals.length === 1 &&
      at.occurrence.region.display &&
      !isRecalled(at.occurrence.placed) &&
      ((at.miscopy.piece.size < largePiece &&
        (isContrasted(at.occurrence.placed) || isSpecialCase(at.snapshot, at.occurrence))) ||
        areSideBySide(at.miscopy.originals[0]!.occurrence, at.occurrence)),
  ],
  [
    'its symbols may be symmetric, real or commuting',
    ({ miscopy: { repair, originals }, occurrence }) =>
      needsNoRepair(repair, originals[0]!.piece.node, true, occurrence, false),
  ],
  [
    'the edit changes nothing under what is assumed',
    ({ snapshot, occurrence, miscopy }) => isIdleUnder(inForceAt(snapshot, occurrence), miscopy.repair),
  ],
  ['it holds as it stands', isShown],
];
