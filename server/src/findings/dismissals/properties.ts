// A step that lacks a transpose, a conjugate or an exchange is sound if its symbols are of a special kind.

import type { Edit, Repair } from '../../checks/repairs/edits';
import { bearerOf, indicesOf } from '../../checks/repairs/indices';
import { isConjugate, letterOf, marksOn, type Mark } from '../../checks/repairs/marks';
import { formulasAround } from '../../checks/repairs/neighbourhood';
import { remarksOf } from '../../claims/kinds';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { isWrittenAlike } from '../../claims/steps/sameTree';
import type { InForce } from '../../definitions/inForce';
import { kindOf } from '../../formula/kinds';
import { isUsually } from '../../formula/letters/conventions';
import { hasProperty } from '../../formula/letters/traits';
import { plainLetter } from '../../formula/parts';
import { breadthFirst, contains, makeNode, type Node } from '../../formula/tree';
import { declarationsIn } from '../../paragraphs/paragraphDeclarations';
import { speaksOfProperty, type SpecialProperty } from '../../paragraphs/topics';
import { noAssumptions } from '../../symbols/assumptions';
import type { Occurrence } from '../../workspace/occurrence';
import type { Case } from '../doubts/doubt';

type MarkEdit = Extract<Edit, { kind: 'mark' }>;

const propertyOfMark: Readonly<Record<Mark, SpecialProperty>> = {
  transpose: 'symmetric',
  adjoint: 'hermitian',
  inverse: 'involutory',
  star: 'real',
  bar: 'real',
};

/** Whether the words, the formulas around it or the usual meaning of its letters make a repair needless. */
export function restsOnProperty({ occurrence, mismatch, slip }: Case<'neighbour'>): boolean {
  const repairs = [...slip.tried, ...(slip.repair ? [[slip.repair, slip.other] as const] : [])];
  const mendsLater = repairs.some(([{ side }, other]) => side.start >= other.start);
  return repairs.some(([repair, other]) =>
    needsNoRepair(repair, other, mendsLater, occurrence, mismatch.overlooked !== undefined),
  );
}

/** `other` is the side that the repair makes its own agree with. `isOrderKnown` if the table knows whether the factors commute. */
export function needsNoRepair(
  { side, edit }: Repair,
  other: Node,
  mendsLater: boolean,
  occurrence: Occurrence,
  isOrderKnown: boolean,
): boolean {
  switch (edit.kind) {
    case 'order':
      return !edit.turnsSign && !isOrderKnown && mayCommute([edit.node, edit.partner], occurrence);
    case 'index':
      return edit.isExchange && mayBeSymmetric(edit.node, occurrence);
    case 'letter':
      return areMixedPartials(edit.node.name, edit.by.name);
    case 'mark':
      return mayBeUnchanged(edit, side.start < other.start ? side : other, mendsLater, occurrence);
    default:
      return false;
  }
}

function isSaid(property: SpecialProperty, occurrence: Occurrence): boolean {
  return speaksOfProperty(property, occurrence.placed, remarksOf(occurrence));
}

function mayCommute(factors: readonly Node[], occurrence: Occurrence): boolean {
  const isDiagonal = (factor: Node): boolean =>
    isUsually(plainLetter(letterOf(marksOn(factor).base).name), 'diagonal matrix');
  return factors.every(isDiagonal) || isSaid('commuting', occurrence);
}

function mayBeSymmetric(indexed: Node, occurrence: Occurrence): boolean {
  return isUsually(plainLetter(bearerOf(indexed)), 'symmetric tensor') || isSaid('symmetric', occurrence);
}

/** `f_{xy}` and `f_{yx}`. */
function areMixedPartials(name: string, other: string): boolean {
  return name.replace(/_\{([a-z])([a-z])\}$/, '_{$2$1}') === other && indicesOf(makeNode('symbol', name)).length === 0;
}

/** `earlier` is the side that the step starts from. `mendsLater` says whether some repair falls on the other. */
function mayBeUnchanged({ node, mark }: MarkEdit, earlier: Node, mendsLater: boolean, occurrence: Occurrence): boolean {
  const { base, marks } = marksOn(node);
  // No vector is its own transpose.
  if (kindOf(base) === 'vector' && !isConjugate(mark)) return false;
  const letters = lettersChangedBy(mark, base);
  const isSpecial = (letter: Node): boolean =>
    hasProperty(letter.traits, 'special') || isStatedUnchanged(letter, mark, occurrence);
  if (isSaid(propertyOfMark[mark], occurrence) || letters.some(isSpecial)) return true;
  const isStray = marks.includes(mark);
  // Nobody brings in a mark that changes nothing.
  if (mark === 'inverse' || (isStray && node.start >= earlier.end)) return false;
  // From Q + Q^T to 2Q the mark is dropped on purpose, whatever other formulas do.
  const heedsHabit = !isStray || mendsLater;
  // Most operators are Hermitian, most numbers real and many matrices symmetric, without a word.
  const needsMark = (letter: Node): boolean =>
    isArbitrary(letter, mark, occurrence) || (heedsHabit && bearsElsewhere(letter, mark, earlier, occurrence));
  return letters.some(({ name }) => isUsually(plainLetter(name), 'symmetric matrix')) || !letters.every(needsMark);
}

/** A transpose or an adjoint of a bracket is that of its matrices. */
function lettersChangedBy(mark: Mark, base: Node): Node[] {
  const letter = letterOf(base);
  if (letter.op === 'symbol') return [letter];
  const isChanged = (node: Node): boolean =>
    isConjugate(mark) || kindOf(node) !== 'scalar' || isUsually(node.name, 'capital');
  const isKnown = ({ name }: Node): boolean => plainLetter(name) === 'I' || isUsually(name, 'imaginary unit');
  return breadthFirst(base).filter((node) => node.op === 'symbol' && isChanged(node) && !isKnown(node));
}

function bears(node: Node, letter: Node, mark: Mark): boolean {
  const { base, marks } = marksOn(node);
  return marks.includes(mark) && letterOf(base).name === letter.name;
}

/** The text has `S^T = S` somewhere. */
function isStatedUnchanged(letter: Node, mark: Mark, occurrence: Occurrence): boolean {
  for (const { tree } of formulasAround(occurrence)) {
    const sides = tree.op === 'relation' && /^[= ]+$/.test(tree.name) ? tree.args : [];
    const marked = sides.find((side) => bears(side, letter, mark));
    if (marked && sides.some((side) => isWrittenAlike(side, marksOn(marked).base))) return true;
  }
  return false;
}

/** A matrix that was introduced just now is one too, since words that called it symmetric would have been seen. */
function isArbitrary(letter: Node, mark: Mark, { placed: { within } }: Occurrence): boolean {
  if (isConjugate(mark)) return isUsually(letter.name, 'complex');
  if (isUsually(plainLetter(letter.name), 'arbitrary matrix') || kindOf(letter) === 'vector') return true;
  const said = [within.previous, within].flatMap((each) => (each ? declarationsIn(each.paragraph) : []));
  return said.some(({ name, kind }) => name === letter.name && kind === 'matrix');
}

/** A mark on the `earlier` side does not count, since the step may be the one that drops it. */
function bearsElsewhere(letter: Node, mark: Mark, earlier: Node, occurrence: Occurrence): boolean {
  for (const { tree, source } of formulasAround(occurrence)) {
    const isDropped = ({ start, end }: Node): boolean =>
      source === occurrence.region.source && earlier.start <= start && end <= earlier.end;
    if (contains(tree, (node) => bears(node, letter, mark) && !isDropped(node))) return true;
  }
  return false;
}

/** Whether the comments and settings in force make a side the same with an edit as without it. */
export function isIdleUnder({ assumptions }: InForce, { side, repaired }: Repair): boolean {
  return assumptions !== noAssumptions && isIdentityUnder(repaired, side, { assumptions });
}
