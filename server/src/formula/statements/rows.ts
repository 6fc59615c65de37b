import {
  changed,
  isBreak,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  makeAtom,
  splitAtoms,
  type Atom,
} from '../atoms/atom';
import { bigOperatorSigns, bigOperatorWords, integralSigns, seriesSigns } from '../notation/calculus';
import { functionWords } from '../notation/functions';
import { casesEnvironments, rowEnvironments } from '../notation/layout';
import { additiveSigns, infixLevels, Level, quantifiers } from '../notation/operators';
import { connectiveWords, phraseOf, withoutPunctuation } from '../notation/prose';

/** The cells of one row that belong together, in the column where they start. */
export interface Piece {
  readonly atoms: Atom[];
  readonly column: number;
  readonly startsRow: boolean;
  /** Whether it starts to the right of an ampersand. */
  readonly isIndented: boolean;
  /** Whether a sentence stands between it and the row above. */
  readonly followsProse: boolean;
}

export function isImplication(atom: Atom | undefined): boolean {
  return isSign(atom, '\\therefore') || (atom?.kind === 'sign' && infixLevels.get(atom.text) === Level.implication);
}

/** A system in a brace is one statement a row, if nothing stands before the brace. */
function systemIn(atom: Atom): Atom | undefined {
  const isBraced = atom.kind === 'fence' && (atom.text === '\\{ .' || atom.text === '. \\}' || atom.text === '. .');
  const content = isBraced ? withoutPunctuation(atom.content) : [atom];
  const [environment] = content;
  if (content.length !== 1 || environment!.kind !== 'environment') return undefined;
  const body = environment!.content;
  const firstCell = body.slice(
    0,
    Math.max(
      0,
      body.findIndex((each) => isBreak(each, '\\\\')),
    ) || undefined,
  );
  const isSystem = isBraced || casesEnvironments.has(environment!.text) || environment!.text === 'array';
  if (isSystem)
    return firstCell.some((each) => isSign(each, '=')) ||
      (environment!.text === 'array' && !isBraced && body.some(isRelationSign))
      ? environment
      : undefined;
  return rowEnvironments.has(environment!.text) ? environment : undefined;
}

function mayHoldRows({ kind, text }: Atom): boolean {
  return kind === 'environment' || (kind === 'fence' && text.includes('.'));
}

/** The ampersands of an array part its entries, where those of an alignment may only line up one expression. */
function asColumnMark(atom: Atom): Atom {
  return isBreak(atom, '&') ? changed(atom, { size: 'column' }) : atom;
}

/** Puts the rows of environments that only arrange them in the environments' place. */
function unwrapRows(atoms: readonly Atom[]): readonly Atom[] {
  if (!atoms.some(mayHoldRows)) return atoms;
  return atoms.flatMap((atom, i) => {
    if (!mayHoldRows(atom)) return atom;
    const before = atoms[i - 1];
    const standsAlone =
      !before || before.kind === 'break' || isImplication(before) || connectiveWords.has(phraseOf(before));
    const isLayout = atom.kind === 'environment' && atom.text !== 'array' && rowEnvironments.has(atom.text);
    const environment = standsAlone || isLayout ? systemIn(atom) : undefined;
    if (!environment || (!isLayout && isRelationSign(atoms[i + 1]))) return atom;
    const rows = unwrapRows(environment.content).map((each) => (isLayout ? each : asColumnMark(each)));
    return standsAlone && before ? [makeAtom('break', '\\\\', atom), ...rows] : rows;
  });
}

function firstOf(atoms: readonly Atom[]): Atom | undefined {
  return atoms.find((atom) => atom.kind !== 'break');
}

function lastOf(atoms: readonly Atom[]): Atom | undefined {
  return atoms.findLast((atom) => atom.kind !== 'break');
}

/** Whether an atom is an operator whose operand is still to come, as a sum, a limit or a sine is. */
export function awaitsOperand(atom: Atom | undefined): boolean {
  if (atom?.kind === 'word') {
    if (bigOperatorWords.has(atom.text)) return atom.sub !== undefined;
    // "5 sec" is an amount.
    return functionWords.has(atom.text) && atom.text !== 'sec';
  }
  return isSignIn(atom, integralSigns) || isSignIn(atom, seriesSigns) || isSignIn(atom, bigOperatorSigns);
}

/** Whether a cell is more of the expression to its left: no statement, no remark, and not set off from it. */
function isMoreFactors(piece: readonly Atom[], cell: readonly Atom[]): boolean {
  const [last, first] = [piece.at(-1), cell[0]!];
  if (last?.kind === 'break' || first.kind === 'break' || isComma(last) || isSign(last, '.')) return false;
  const isRemark = (atom: Atom): boolean =>
    isRelationSign(atom) ||
    isImplication(atom) ||
    isSignIn(atom, quantifiers) ||
    isSign(atom, '\\bmod') ||
    atom.kind === 'text' ||
    (atom.kind === 'word' && !awaitsOperand(atom));
  const inBrackets = isFence(first, '( )') ? first.content : [];
  const isTag = inBrackets.length === 1 && inBrackets[0]!.kind !== 'symbol' && withoutPunctuation(cell).length === 1;
  return !isTag && !cell.some(isRemark) && !inBrackets.some(isRemark) && withoutPunctuation(cell).length > 0;
}

/**
 * Whether a cell starts another column's statement, or goes on with the one to its left. `isAligned` says that the
 * ampersands before it only line things up: the first of each pair does, and all of an eqnarray's.
 */
function startsPiece(piece: readonly Atom[], cells: readonly Atom[][], at: number, isAligned: boolean): boolean {
  const first = firstOf(cells[at]!);
  if (awaitsOperand(lastOf(piece)) && first?.kind !== 'text' && !isRelationSign(first)) return false;
  if (isAligned && !isInfixSign(first) && isMoreFactors(piece, cells[at]!)) return false;
  if (at < 2 && !piece.some(isRelationSign))
    return (
      !isInfixSign(first) && !isInfixSign(lastOf(piece)) && (lastOf(piece)?.kind === 'text' || first?.kind === 'text')
    );
  if (isInfixSign(lastOf(piece))) return false;
  const followsGap = firstOf(cells[at - 1]!) === undefined;
  if (isRelationSign(first)) return followsGap && at % 2 === 1 && piece.some(isRelationSign);
  if (isImplication(first) || !isInfixSign(first)) return true;
  return (
    isSign(first, '-') &&
    piece.some(isRelationSign) &&
    (cells[at]!.some(isRelationSign) || isRelationSign(cells[at + 1]?.[0]))
  );
}

/** A row that goes on from the one above may open with a hooked arrow, or with a reason in brackets. */
function withoutLead(row: readonly Atom[]): readonly Atom[] {
  const at = row.findIndex((atom) => atom.kind !== 'break');
  const [lead, next] = [row[at], firstOf(row.slice(at + 1))];
  const isHook = isSign(lead, '\\hookrightarrow') && isInfixSign(next);
  const isReason = lead?.kind === 'text' && /^\(.*\)$/.test(lead.text) && isRelationSign(next);
  return isHook || isReason ? row.toSpliced(at, 1) : row;
}

/** A region's rows, each cut into the statements of its columns. */
export function piecesOf(atoms: readonly Atom[], environment: string | undefined): Piece[] {
  const hasOneColumn = environment === 'eqnarray' || environment === 'subeqnarray';
  const pieces: Piece[] = [];
  const unwrapped = unwrapRows(atoms);
  const isRowEnd = (atom: Atom): boolean => isBreak(atom, '\\\\');
  const rowEnds = unwrapped.filter(isRowEnd);
  for (const [number, row] of splitAtoms(unwrapped, isRowEnd).entries()) {
    const followsProse = rowEnds[number - 1]?.size === 'prose';
    const cells = splitAtoms(number > 0 ? withoutLead(row) : row, (atom) => isBreak(atom, '&'));
    const isArray = row.some((atom) => atom.size === 'column');
    let piece: Piece | undefined;
    cells.forEach((cell, at) => {
      if (!firstOf(cell)) return;
      const isAligned = !isArray && (hasOneColumn || (at % 2 === 1 && firstOf(cells[at - 1]!) !== undefined));
      if (piece && !startsPiece(piece.atoms, cells, at, isAligned)) for (const atom of cell) piece.atoms.push(atom);
      else
        pieces.push(
          (piece = {
            atoms: cell,
            column: Math.floor(at / 2),
            startsRow: !piece,
            followsProse,
            isIndented: at > 0 || cell[0]!.kind === 'break',
          }),
        );
    });
  }
  return pieces;
}

/** Whether a piece goes on with the statement above it. */
export function continues(piece: Piece, above: readonly Atom[], isOneFormula: boolean): boolean {
  const first = firstOf(piece.atoms);
  const last = lastOf(above);
  if (isImplication(first) || isImplication(last)) return false;
  if (isRelationSign(first) || isInfixSign(last)) return !isSign(last, ':');
  const hasRelation = piece.atoms.some(isRelationSign);
  const mayBeBody = first?.kind !== 'text' && !piece.followsProse && (piece.isIndented || isOneFormula || !hasRelation);
  if (mayBeBody && awaitsOperand(last) && above.some(isRelationSign)) return true;
  if (isSign(last, ',') || isSign(last, '.') || isSign(last, ';')) return false;
  if (isSign(first, '-') || isSignIn(first, additiveSigns)) {
    if (piece.followsProse && hasRelation) return false;
    return (
      isSign(first, '+') || !hasRelation || !above.some(isRelationSign) || (piece.isIndented && piece.column === 0)
    );
  }
  if (isInfixSign(first)) return true;
  if (!piece.startsRow || piece.followsProse || first?.kind === 'text' || connectiveWords.has(phraseOf(first)))
    return false;
  return isOneFormula
    ? !(hasRelation && above.some(isRelationSign))
    : piece.isIndented && !hasRelation && above.some(isRelationSign);
}
