import type { Span } from '../../tex/token';
import {
  atomAt,
  hasScripts,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  makeAtom,
  type Atom,
} from '../atoms/atom';
import { spellScripts, withoutBlanks } from '../atoms/spell';
import { additiveSigns, associative, isRelation, Level, levelOfSign, quantifiers } from '../notation/operators';
import { phraseOf } from '../notation/prose';
import type { Node } from '../tree';
import { Cursor, type Parsing } from './cursor';
import { widenEvaluations } from './evaluationBars';
import { parseFactor } from './factor';
import { inTheirRoles } from './operandSigns';
import { parseProduct } from './product';

/** A sign with its scripts, which tell `\sim_\epsilon` from `\sim_\delta`. */
function withItsScripts(name: string, sign: Atom): string {
  return hasScripts(sign) ? name + withoutBlanks(spellScripts(sign)) : name;
}

/** The sign as an operator between two operands. */
function infixName(cursor: Cursor, { text }: Atom): string {
  if (text === '|') return '\\mid';
  if (text !== '\\wedge' && text !== '\\vee') return text;
  return cursor.isBetweenRelations() ? (text === '\\wedge' ? '\\land' : '\\lor') : text;
}

/** How tightly the next atom binds, or 0 if it is no infix operator or belongs to a product. */
export function nextLevel(cursor: Cursor): number {
  const atom = cursor.peek();
  if (atom?.kind !== 'sign') return 0;
  const level = levelOfSign(atom.text);
  if (level === Level.relation) return level;
  if (level === Level.sum || level === Level.product) {
    // With a script, as in `\times_S` or `+_n`, an arithmetic sign is another operation.
    return hasScripts(atom) ? Level.composition : level === Level.sum ? level : 0;
  }
  if (isComma(atom)) return Level.comma;
  return atom.text === '|' && atom.sub ? 0 : levelOfSign(infixName(cursor, atom));
}

/** Applies the sign that stands at `from` to the operand that has just been read. */
export function signed(cursor: Cursor, from: number, operand: Node): Node {
  const { text } = cursor.atoms[from]!;
  if (text === '+') return operand;
  return text === '-' ? cursor.node('neg', '', [operand], from) : cursor.node('plusMinus', text, [operand], from);
}

/** In `\forall x \in A, p` the body follows a mark, or a space. */
function parseQuantified(cursor: Cursor): Node {
  const from = cursor.position;
  const quantifier = cursor.take();
  const name = isSign(cursor.peek(), '!') ? quantifier.text + cursor.take().text : quantifier.text;
  const start = cursor.position;
  let hasRelation = false;
  for (let atom = cursor.peek(); atom; atom = cursor.peek()) {
    const isMark =
      isSign(atom, '.') ||
      isSign(atom, ':') ||
      (isComma(atom) && (hasRelation || cursor.peek(1)?.spaceBefore === 'thin'));
    const startsBody =
      cursor.position > start &&
      atom.spaceBefore === 'thin' &&
      atom.kind !== 'sign' &&
      cursor.peek(-1)!.kind !== 'sign';
    if (isMark || startsBody || isSignIn(atom, quantifiers)) break;
    if (isRelationSign(cursor.take())) hasRelation = true;
    if (cursor.position === start + 1 && atom.kind === 'fence') break;
  }
  const range = quantifier.sub ?? cursor.atoms.slice(start, cursor.position);
  if (quantifier.sub) cursor.position = start;
  const args = [parseStatement(range, cursor.parsing, quantifier)];
  if (isComma(cursor.peek()) || isSign(cursor.peek(), '.') || isSign(cursor.peek(), ':')) cursor.take();
  if (cursor.peek()) args.push(parseExpression(cursor, Level.implication));
  return cursor.node('operator', name, args, from);
}

function parseOperand(cursor: Cursor, level: number): Node {
  const from = cursor.position;
  const atom = cursor.peek();
  if (atom?.kind !== 'sign') return parseProduct(cursor);
  if (quantifiers.has(atom.text)) return parseQuantified(cursor);
  // A formula may carry on from the sentence before it: "= 2x".
  if (from === 0 && level <= Level.relation && isRelation(atom.text) && cursor.peek(1)) return cursor.blank();
  if (atom.text === '\\star' || (atom.text === '*' && from === 0 && cursor.peek(1))) {
    cursor.take();
    return cursor.node('operator', '\\star', [parseExpression(cursor, Level.product)], from);
  }
  if (!additiveSigns.has(atom.text) || hasScripts(atom)) return parseProduct(cursor);
  cursor.take();
  return signed(cursor, from, parseExpression(cursor, Level.composition));
}

function parseSum(cursor: Cursor, first: Node, from: number): Node {
  const terms = [first];
  while (nextLevel(cursor) === Level.sum) {
    const signAt = cursor.position++;
    terms.push(signed(cursor, signAt, parseExpression(cursor, Level.composition)));
  }
  return widenEvaluations(cursor.node('add', '', terms, from));
}

function parseRelation(cursor: Cursor, first: Node, from: number, parseSide: (cursor: Cursor) => Node): Node {
  const sides = [first];
  const signs: string[] = [];
  while (isRelationSign(cursor.peek())) {
    const sign = cursor.take();
    // Two of these that touch are the sign of independence.
    if ((isSign(sign, '\\perp') || isSign(sign, '\\not\\perp')) && isSign(cursor.peek(), '\\perp')) cursor.take();
    signs.push(withItsScripts(sign.text, sign));
    sides.push(parseSide(cursor));
  }
  return cursor.node('relation', signs.join(' '), sides, from);
}

function parseList(cursor: Cursor, first: Node, from: number, itemLevel: number): Node {
  const items = [first];
  while (isComma(cursor.peek())) {
    cursor.take();
    if (cursor.peek()) items.push(parseExpression(cursor, itemLevel));
  }
  return items.length === 1 ? first : cursor.node('list', '', items, from);
}

function parseInfix(cursor: Cursor, first: Node, from: number, level: number): Node {
  const nextName = (): string => withItsScripts(infixName(cursor, cursor.peek()!), cursor.peek()!);
  const name = nextName();
  const operands = [first];
  do {
    cursor.take();
    // `a + b \bmod n + 1` reduces the whole sum on its left, by n alone.
    operands.push(parseExpression(cursor, name === '\\bmod' ? Level.composition : level + 1));
  } while (associative.has(name) && nextLevel(cursor) === level && nextName() === name);
  return name === '\\bmod'
    ? cursor.node('function', 'mod', operands, from)
    : cursor.node('operator', name, operands, from);
}

/** Precedence climbing: reads the operators that bind at least as tightly as `lowest`. */
export function parseExpression(cursor: Cursor, lowest: number): Node {
  const from = cursor.position;
  const { depth } = cursor.parsing;
  cursor.descend();
  let left = parseOperand(cursor, lowest);
  for (let level = nextLevel(cursor); level >= lowest;) {
    if (level === Level.sum) left = parseSum(cursor, left, from);
    else if (level === Level.relation) left = parseRelation(cursor, left, from, parseSide);
    else if (level === Level.comma) left = parseList(cursor, left, from, Level.implication);
    else left = parseInfix(cursor, left, from, level);
    level = nextLevel(cursor);
    if (level >= lowest) cursor.descend();
  }
  cursor.parsing.depth = depth;
  return left;
}

function parseSide(cursor: Cursor): Node {
  return parseExpression(cursor, Level.union);
}

function parseListedSide(cursor: Cursor): Node {
  const from = cursor.position;
  return parseList(cursor, parseSide(cursor), from, Level.union);
}

function withoutBreaks(atoms: readonly Atom[]): readonly Atom[] {
  if (!atoms.some((atom) => atom.kind === 'break')) return atoms;
  return atoms.filter((atom, i) => {
    // An operator at the end of a row may be repeated at the start of the next.
    if (atom.kind !== 'sign' || atoms[i + 1]?.kind !== 'break') return atom.kind !== 'break';
    let next = i + 1;
    while (atoms[next]?.kind === 'break') next++;
    return !(
      isSign(atoms[next], atom.text) &&
      (atom.text === '+' || atom.text === '\\times' || atom.text === '\\cdot' || isRelation(atom.text))
    );
  });
}

/** Inside an expression, as in the ket `|x + y \pmod n\rangle`, a modulus in brackets reduces what is before it. */
function withModulus(atoms: readonly Atom[]): readonly Atom[] {
  const isModulus = (atom: Atom, at: number): boolean =>
    at > 0 && isFence(atom, '( )') && isSign(atom.content[0], '\\bmod') && !hasScripts(atom);
  return atoms.some(isModulus) ? atoms.flatMap((atom, at) => (isModulus(atom, at) ? atom.content : atom)) : atoms;
}

/** A quantifier after a relation, as in `\{v : v \perp u \;\forall u\}`, is its condition and no factor. */
function withTrailingQuantifier(atoms: readonly Atom[]): readonly Atom[] {
  const at = atoms.findIndex((atom) => isSignIn(atom, quantifiers));
  if (at < 1 || atoms[at - 1]!.kind === 'sign' || phraseOf(atoms[at - 1]) || !atoms.slice(0, at).some(isRelationSign))
    return atoms;
  return atoms.toSpliced(at, 0, makeAtom('sign', '\\text{for}', atoms[at]!));
}

/** Whether any of the rules above may apply, or `inTheirRoles`. Operands with single signs between them need none. */
function needsSettling(atoms: readonly Atom[]): boolean {
  for (let at = 0; at < atoms.length; at++) {
    const atom = atoms[at]!;
    const { kind } = atom;
    if (kind === 'break' || kind === 'word' || kind === 'text') return true;
    if (kind === 'fence' && isSign(atomAt(atom.content, 0), '\\bmod')) return true;
    if (kind !== 'sign') continue;
    const hasOperand =
      (at > 0 && atoms[at - 1]!.kind !== 'sign') || (at + 1 < atoms.length && atoms[at + 1]!.kind !== 'sign');
    if (!hasOperand || atom.sub || atom.text === '.' || atom.text === '\\bmod' || quantifiers.has(atom.text))
      return true;
  }
  return false;
}

/** Most scripts and arguments are one number or letter, with no operator to look for. */
function isLoneOperand(atoms: readonly Atom[]): boolean {
  return atoms.length === 1 && (atoms[0]!.kind === 'number' || atoms[0]!.kind === 'symbol');
}

/** Reads all the atoms as one expression. */
export function parseAtoms(atoms: readonly Atom[], parsing: Parsing, home: Span): Node {
  if (isLoneOperand(atoms)) return parseFactor(new Cursor(atoms, parsing, home));
  const cursor = new Cursor(
    needsSettling(atoms) ? inTheirRoles(withModulus(withoutBreaks(atoms))) : atoms,
    parsing,
    home,
  );
  return parseExpression(cursor, Level.given);
}

/** The same, where a comma lists within one side of a relation: `x, y \in A` and `i = 1, \dots, n`. */
export function parseStatement(written: readonly Atom[], parsing: Parsing, home: Span): Node {
  if (isLoneOperand(written)) return parseFactor(new Cursor(written, parsing, home));
  const atoms = needsSettling(written)
    ? inTheirRoles(withTrailingQuantifier(withModulus(withoutBreaks(written))))
    : written;
  const cursor = new Cursor(atoms, parsing, home);
  if (!atoms.some(isComma)) return parseExpression(cursor, Level.given);
  const isLoose = (atom: Atom): boolean =>
    isSign(atom, '|') || isSignIn(atom, quantifiers) || (isInfixSign(atom) && levelOfSign(atom.text) < Level.relation);
  const first = atoms.findIndex(isRelationSign);
  const separatesRelations = atoms.slice(first, atoms.findLastIndex(isRelationSign)).some(isComma);
  if (first <= 0 || separatesRelations || atoms.some(isLoose)) return parseExpression(cursor, Level.given);
  return parseRelation(cursor, parseListedSide(cursor), 0, parseListedSide);
}
