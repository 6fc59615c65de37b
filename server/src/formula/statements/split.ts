import { isComma, isFence, isRelationSign, isSign, isSignIn, makeAtom, type Atom } from '../atoms/atom';
import { functionWords } from '../notation/functions';
import { quantifiers, signsOfTerms } from '../notation/operators';
import { withoutPunctuation } from '../notation/prose';
import { clausesOf, isRestriction, type Clause } from './clauses';
import { continues, isImplication, piecesOf, type Piece } from './rows';

export interface Statement {
  readonly atoms: Atom[];
  readonly conditions: Atom[][];
  readonly connective: string | undefined;
}

/** A word, or brackets round a number or a relation, that stand by themselves beside a statement. */
function isRemark(atom: Atom): boolean {
  if (!isFence(atom, '( )')) return atom.kind === 'word' || atom.kind === 'text';
  const { content } = atom;
  return content.some(isRelationSign) || (content.length === 1 && content[0]!.kind !== 'symbol');
}

function isCondition(clause: Clause, beside: Statement | undefined): boolean {
  if (clause.isAside) return true;
  if (!beside || (clause.connective && clause.connective !== 'where') || !beside.atoms.some(isRelationSign))
    return false;
  const atoms = withoutPunctuation(clause.atoms);
  if ((clause.followsWords || clause.hasProperty) && !atoms.some(isRelationSign)) return true;
  if (atoms.length === 1 && !clause.connective && isRemark(atoms[0]!)) return true;
  if (isSignIn(atoms[0], quantifiers) && !atoms.some((atom) => isSign(atom, ':'))) return true;
  return (
    isRestriction(atoms) && (!isRestriction(withoutPunctuation(beside.atoms)) || atoms.length < beside.atoms.length / 2)
  );
}

/** Most regions hold nothing that could part two statements. */
function mayPart(atom: Atom, at: number, atoms: readonly Atom[]): boolean {
  switch (atom.kind) {
    case 'number':
    case 'symbol':
    case 'construct':
      return false;
    case 'word':
      return !functionWords.has(atom.text) && atom.text !== 'lim';
    case 'fence':
      if (at > 0 && (atoms[at - 1]!.sub || atoms[at - 1]!.kind === 'fence') && atom.content.some(isRelationSign))
        return true;
      return atom.spaceBefore === 'thin' || atom.text.includes('.') || isSign(atom.content[0], '\\bmod');
    case 'sign':
      return isComma(atom) || atom.text === '.'
        ? at < atoms.length - 1
        : isImplication(atom) || atom.text === '\\because' || atom.text === '\\bmod' || quantifiers.has(atom.text);
    default:
      return true;
  }
}

/** A row of `\vdots` stands for steps of the chain, or for terms of the sum, that goes on below it. */
function withRowsLeftOut(pieces: readonly Piece[]): readonly Piece[] {
  if (!pieces.some(({ atoms }) => atoms.some(({ text }) => text === '\\vdots'))) return pieces;
  return pieces.flatMap((piece, i) => {
    const { 0: dots, 1: extra } = withoutPunctuation(piece.atoms);
    if (dots?.text !== '\\vdots' || extra || isRelationSign(pieces[i - 1]?.atoms.at(-1))) return piece;
    const next = pieces[i + 1]?.atoms.find((atom) => atom.kind !== 'break');
    if (isRelationSign(next)) return [];
    if (!isSign(next, '+')) return piece;
    return { ...piece, atoms: [makeAtom('sign', '+', dots), makeAtom('symbol', '\\dots', dots)] };
  });
}

function isWritten({ kind }: Atom): boolean {
  return kind !== 'break';
}

/** Some authors end a row with the sign that the next begins with, and mean it once. */
function isRepeatedSign(above: readonly Atom[], below: readonly Atom[]): boolean {
  const first = below.find(isWritten);
  return isSignIn(first, signsOfTerms) && isSign(above.findLast(isWritten), first!.text);
}

/** Splits a region into the statements that a reader sees. */
export function splitStatements(atoms: readonly Atom[], environment: string | undefined): Statement[] {
  if (!atoms.some(mayPart))
    return withoutPunctuation(atoms).length > 0 ? [{ atoms: [...atoms], conditions: [], connective: undefined }] : [];
  const isOneFormula = environment?.startsWith('multline') === true;
  const statements: Statement[] = [];
  const lastInColumn: Statement[] = [];
  let beside: Statement | undefined;
  let connective: string | undefined;
  let leadingAsides: Atom[][] = [];

  for (const piece of withRowsLeftOut(piecesOf(atoms, environment))) {
    // A later column that opens with a relation, and has no statement above it, goes on with its own row.
    const fallback = piece.startsRow ? statements.at(-1) : isRelationSign(piece.atoms[0]) ? beside : undefined;
    const above = lastInColumn[piece.column] ?? fallback;
    if (piece.startsRow) beside = undefined;
    let isRemarkRow = false;
    clausesOf(piece.atoms).forEach((clause, i) => {
      connective = clause.connective ?? connective;
      if (withoutPunctuation(clause.atoms).length === 0) return;
      const isInRemark = isRemarkRow && !clause.connective;
      isRemarkRow ||= i === 0 && clause.isAside && piece.isIndented && piece.column === 0 && above !== undefined;
      if (isInRemark || isCondition(clause, beside)) {
        const owner = beside ?? (piece.isIndented || clause.atoms[0]!.kind !== 'text' ? statements.at(-1) : undefined);
        (owner?.conditions ?? leadingAsides).push(clause.atoms);
      } else if (
        above &&
        !connective &&
        (clause.atoms[0]!.text !== '\\vdots' || isRelationSign(above.atoms.at(-1))) &&
        (i === 0 || !beside) &&
        continues({ ...piece, atoms: clause.atoms }, above.atoms, isOneFormula)
      ) {
        const kept = isRelationSign(clause.atoms[0]) ? withoutPunctuation(above.atoms).length : above.atoms.length;
        if (!isRelationSign(above.atoms.at(-1))) above.atoms.length = Math.max(1, kept);
        if (isRelationSign(clause.atoms[0])) clause.atoms[0]!.spaceBefore = 'row';
        if (isRepeatedSign(above.atoms, clause.atoms)) above.atoms.length = above.atoms.findLastIndex(isWritten);
        above.atoms.push(makeAtom('break', '\\\\', clause.atoms[0]!), ...clause.atoms);
        beside = above;
      } else {
        const startsPiece = i === 0 || !beside || connective?.startsWith('\\') === true;
        statements.push((beside = { atoms: clause.atoms, conditions: leadingAsides, connective }));
        if (startsPiece) lastInColumn[piece.column] = beside;
        leadingAsides = [];
      }
      connective = undefined;
    });
  }
  const last = statements.at(-1);
  if (last) last.conditions.push(...leadingAsides);
  return last ? statements : leadingAsides.map((aside) => ({ atoms: aside, conditions: [], connective: undefined }));
}
