import {
  atomAt,
  changed,
  hasScripts,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  type Atom,
} from '../atoms/atom';
import {
  bigForms,
  closerOf,
  closers,
  isRelation,
  Level,
  levelOfSign,
  quantifiers,
  scriptMarks,
} from '../notation/operators';
import { conditionWords, connectiveWords, phraseOf } from '../notation/prose';
import { setOf } from '../notation/table';
import { awaitsOperand } from '../statements/rows';
import { isOperatorWord } from './functions';

/** Marks that may hold an operand's place beside any operator. */
const placeholders = setOf('\\cdot \\bullet \\star');

function isEdge(atom: Atom | undefined): boolean {
  return !atom || isComma(atom) || isSign(atom, '|') || isSign(atom, '\\mid') || isSign(atom, ':');
}

/** Whether a sign is itself talked about, as in `(G, +)`, `f(\cdot)`, `+ : V \times V \to V` or `(- \circ f)`. */
function isOperand(before: Atom | undefined, atom: Atom, after: Atom | undefined): boolean {
  if ((before && before.kind !== 'sign') || (after && after.kind !== 'sign')) return false;
  if (
    !isInfixSign(atom) &&
    atom.text !== '\\%' &&
    atom.text !== '.' &&
    atom.text !== '|' &&
    !scriptMarks.has(atom.text)
  )
    return false;
  if (isEdge(before) && isEdge(after)) return true;
  // A sign as a value, as in `s = +, -`.
  if (isSign(before, '=') && isComma(after) && scriptMarks.has(atom.text)) return true;
  // A quotient by a relation, as in X/{\sim}.
  if (isSign(before, '/') && isRelationSign(atom)) return isEdge(after) || isRelationSign(after);
  const holdsPlace = placeholders.has(atom.text);
  const isBeside = (other: Atom | undefined): boolean =>
    isEdge(other) ||
    (holdsPlace
      ? isInfixSign(other) && !isSignIn(other, placeholders)
      : other!.kind === 'sign' && levelOfSign(other!.text) === Level.composition);
  return (holdsPlace || atom.text === '-') && isBeside(before) && isBeside(after);
}

/** A point is a product, as in `\mathbf{u}.\nabla`, unless it may end a sentence or pick a field, as in `a.b`. */
function isLowDot(before: Atom | undefined, point: Atom, after: Atom | undefined): boolean {
  const isFactor = (atom: Atom): boolean =>
    ['symbol', 'fence', 'construct', 'number'].includes(atom.kind) || isSign(atom, '\\nabla');
  if (!before || !after || !isFactor(before) || !(isFactor(after) || awaitsOperand(after) || isOperatorWord(after)))
    return false;
  if (after.spaceBefore === 'thin' && point.spaceBefore !== 'thin') return false;
  // The digits of `d_1.d_2` are a number.
  if (/^[a-z]$/.test(before.text) && before.text === after.text && before.sub && after.sub && !before.sup && !after.sup)
    return false;
  const isPlain = (atom: Atom): boolean =>
    (atom.kind === 'number' || /^[A-Za-z]$/.test(atom.text)) && !hasScripts(atom);
  return !(isPlain(before) && isPlain(after));
}

/** The point of `1000.`, of `\text{const}.` or of a sentence that ends inside a brace. */
function isIdlePoint(atom: Atom, at: number, atoms: readonly Atom[]): boolean {
  if (!isSign(atom, '.')) return false;
  const [before, after] = [atomAt(atoms, at - 1), atomAt(atoms, at + 1)];
  if (!before || before.kind === 'sign' || hasScripts(atom)) return false;
  return !after || (['number', 'word', 'text'].includes(before.kind) && (isComma(after) || isInfixSign(after)));
}

const wordSigns: Record<string, string> = { and: '\\land', where: '\\land', or: '\\lor' };

/** The operator that a word such as "and" or "if" stands for between two operands. */
function signOfWord(atom: Atom): string | undefined {
  const phrase = phraseOf(atom);
  if (conditionWords.has(phrase))
    return /^(if|when|falls|wenn|si|se)/.test(phrase)
      ? '\\text{if}'
      : /^(for|für|pour|para)( |$)/.test(phrase) && phrase !== 'for some'
        ? '\\text{for}'
        : undefined;
  return wordSigns[connectiveWords.get(phrase) ?? ''];
}

function inItsRole(before: Atom | undefined, atom: Atom, after: Atom | undefined): Atom {
  if (atom.kind === 'word' || atom.kind === 'text') {
    const sign =
      before &&
      after &&
      before.kind !== 'sign' &&
      !isRelationSign(after) &&
      !isEdge(after) &&
      !hasScripts(atom) &&
      signOfWord(atom);
    return sign ? changed(atom, { kind: 'sign', text: sign }) : atom;
  }
  if (atom.kind !== 'sign') return atom;
  if (
    atom.text === '\\bmod' &&
    (!before || before.kind === 'sign') &&
    isFence(after, '( )') &&
    after!.content.some(isComma)
  )
    return changed(atom, { kind: 'word', text: 'mod' });
  if (atom.text === '.' && isLowDot(before, atom, after)) return changed(atom, { text: '\\cdot' });
  if (isOperand(before, atom, after)) return changed(atom, { kind: 'symbol' });
  const isBig = atom.sub && bigForms.has(atom.text) && (isEdge(before) || isInfixSign(before));
  return isBig ? changed(atom, { text: bigForms.get(atom.text)! }) : atom;
}

/** Settles the atoms whose part depends on their neighbours: signs that are operands, and words that are operators. */
export function inTheirRoles(written: readonly Atom[]): readonly Atom[] {
  const atoms = written.some(isIdlePoint) ? written.filter((atom, at) => !isIdlePoint(atom, at, written)) : written;
  let settled: Atom[] | undefined;
  for (let i = 0; i < atoms.length; i++) {
    // After a quantifier a point leads to the body.
    if (isSign(atoms[i], '.') && atoms.some((each) => isSignIn(each, quantifiers))) continue;
    const atom = inItsRole(atomAt(atoms, i - 1), atoms[i]!, atomAt(atoms, i + 1));
    if (atom !== atoms[i]) (settled ??= [...atoms])[i] = atom;
  }
  return settled ?? atoms;
}

const directions = setOf('\\perp \\parallel \\uparrow \\downarrow');

function isAbbreviated(atom: Atom, at: number, atoms: readonly Atom[]): boolean {
  return atom.kind === 'word' && isSign(atomAt(atoms, at + 1), '.');
}

/** Whether a script or the inside of a ket is a label and no expression: `+`, `\uparrow\downarrow`, `j\pm`, `|D`. */
export function isLabel(atoms: readonly Atom[]): boolean {
  if (atoms.length === 0) return false;
  const first = atoms[0]!;
  const last = atoms.at(-1);
  if (atoms.length > 1 && atoms.some(isAbbreviated)) return true;
  if (first.kind !== 'sign' && last!.kind !== 'sign') return false;
  if (atoms.some((atom) => isSignIn(atom, closerOf) || isSignIn(atom, closers))) return false;
  if (atoms.every((atom) => isSignIn(atom, scriptMarks) || isRelationSign(atom))) return true;
  // An index after a comma or a semicolon differentiates.
  if (isComma(first) && atoms.length > 1 && last!.kind !== 'sign') return true;
  const opens =
    first.kind === 'sign' && (isInfixSign(first) || first.text === '|') && !/^(\+|-|\\pm|\\mp)$/.test(first.text);
  return (
    (opens && !isComma(atoms[1])) ||
    (isSignIn(last, scriptMarks) && (!isRelation(last!.text) || directions.has(last!.text)) && !isComma(atoms.at(-2)))
  );
}
