import {
  atomAt,
  isBreak,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  type Atom,
} from '../atoms/atom';
import { isUsually } from '../letters/conventions';
import { functionWords } from '../notation/functions';
import { inequalities, memberships, quantifiers, scriptMarks, signsOfTerms } from '../notation/operators';
import { conditionWords, connectiveWords, phraseOf, withoutPunctuation } from '../notation/prose';
import { isUnit } from '../notation/units';
import { awaitsOperand, isImplication } from './rows';
import { hasRelationAhead, isProperty, isProse, leadsToPlace, membershipAt } from './words';

/** A stretch of a row between wide spaces, commas, arrows and words. */
export interface Clause {
  readonly atoms: Atom[];
  /** The arrow or word before it. */
  connective?: string;
  /** Whether it is set beside a statement instead of being one. */
  isAside: boolean;
  /** Whether it comes straight after a remark in words. */
  followsWords?: boolean;
  /** Whether a word such as "even" comes straight after it. */
  hasProperty?: boolean;
}

/** What may follow a unit. Before an operand, "sec" and "min" are functions. */
function endsUnit(atom: Atom | undefined): boolean {
  return (
    !atom ||
    atom.kind === 'break' ||
    (atom.kind === 'sign' ? !isRelationSign(atom) : isUnit(atom.text) && atom.kind !== 'symbol')
  );
}

function partsAtGap(clause: readonly Atom[], atoms: readonly Atom[], at: number): boolean {
  const last = clause.at(-1);
  const next = atoms[at + 1];
  if (!last || !next || next.kind === 'break' || (isInfixSign(last) && !isSign(last, ':'))) return false;
  if (awaitsOperand(last) && next.kind !== 'text') return false;
  if (isSignIn(next, signsOfTerms)) return hasRelationAhead(atoms, at + 1, true);
  if (isInfixSign(next)) return false;
  if (isComma(last) && !hasRelationAhead(atoms, at + 1, false) && clause.some(isRelationSign))
    return isFence(next, '( )') && next.content.some(isRelationSign);
  return !((next.kind === 'word' || next.kind === 'text') && isUnit(next.text) && endsUnit(atoms[at + 2]));
}

/** `x_i(1 \le i \le n)` needs no space to be a condition. A probability or an indicator does take such an argument. */
function isRangeOfIndex({ kind, text, sub }: Atom, content: readonly Atom[]): boolean {
  if (kind === 'fence')
    return isUsually(content[0]?.text ?? '', 'index') && isSign(content[1], '=') && isRestriction(content);
  if (kind !== 'symbol' || !sub || /^[Pp]$|^\\mathbb/.test(text) || !isRestriction(content)) return false;
  return sub.some((index) => isUsually(index.text, 'index') && content.some((atom) => atom.text === index.text));
}

/** A bracket after a statement that holds a remark or a condition: "(n > 0)", "(mod 7)", "(by symmetry)". */
function isBracketedAside(atom: Atom, clause: readonly Atom[]): boolean {
  if (!isFence(atom, '( )') || atom.sup || atom.sub) return false;
  const { content } = atom;
  if (isSign(content[0], '\\bmod')) return true;
  const last = clause.at(-1);
  if (last && isRangeOfIndex(last, content)) return true;
  const isUnfinished = (last?.kind === 'sign' && !isComma(last)) || last?.isOperator === true;
  const isSetOff = !last || (atom.spaceBefore === 'thin' && !isUnfinished);
  if (isSetOff && content.length > 0 && content.every((each) => isSignIn(each, scriptMarks))) return true;
  const isStated = (each: Atom): boolean => isRelationSign(each) || isSignIn(each, quantifiers) || isProperty(each);
  return isSetOff && content.some((each) => each.kind === 'text' || isStated(each));
}

/** Nothing follows, or it is a modulus and a condition or the next statement does. */
function endsStatementAt(atoms: readonly Atom[], at: number): boolean {
  const [next] = withoutPunctuation(atoms.slice(at + 1, at + 3));
  if (!next) return true;
  const isSetOff =
    next !== atoms[at + 1] || isProse(atoms, at + 1) || isImplication(next) || isSignIn(next, quantifiers);
  return isSetOff && (isImplication(next) || !isRelationSign(next)) && isSign(atoms[at]!.content[0], '\\bmod');
}

/** An inequality, a membership or a range of values, which beside an equation is its condition. */
export function isRestriction(atoms: readonly Atom[]): boolean {
  const signs = atoms.filter(isRelationSign);
  if (signs.length === 0) return false;
  if (signs.every((sign) => inequalities.has(sign.text) || memberships.has(sign.text))) return true;
  return (
    signs.length === 1 && isSign(atoms[1], '=') && atoms.some(isComma) && atoms.some((atom) => atom.text === '\\dots')
  );
}

/** An exercise's number, as in `2.\ \int f`, is not part of its formula. */
function isItemNumber(atoms: readonly Atom[], at: number): boolean {
  const number = atomAt(atoms, at);
  if (number?.kind !== 'number' || !isSign(atomAt(atoms, at + 1), '.') || number.sup || !/^\d\d?$/.test(number.text))
    return false;
  const next = atoms[at + 2];
  const standsFirst = at === 0 || (isBreak(atoms[at - 1], '\\quad') && !isInfixSign(atoms[at - 2]));
  return standsFirst && next !== undefined && !isInfixSign(next);
}

function isStatement({ atoms }: Clause): boolean {
  return atoms.some(isRelationSign);
}

/** Cuts a piece of a row into clauses. Their punctuation stays, since it tells whether the next row continues them. */
export function clausesOf(written: readonly Atom[]): Clause[] {
  const hasPoint = written.some(({ text }) => text === '.');
  const atoms = hasPoint
    ? written.filter((_, at) => !isItemNumber(written, at) && !isItemNumber(written, at - 1))
    : written;
  let clause: Clause = { atoms: [], isAside: false };
  const clauses = [clause];
  let remarkEnd = -1;
  const start = (isAside: boolean, connective?: string): void => {
    if (withoutPunctuation(clause.atoms).length > 0) clauses.push((clause = { atoms: [], isAside }));
    clause.isAside = isAside;
    clause.connective = connective ?? clause.connective;
  };
  const hasSubject = (): boolean => clause.atoms.length > 0 && !isStatement(clause);
  /** The n of "f(n) = 1, n even". */
  const setApartSubject = (): void => {
    const subject = clause.atoms.slice(clause.atoms.findLastIndex(isComma) + 1);
    if (subject.some(isRelationSign) || subject[0]?.kind !== 'symbol') return;
    if (isStatement(clause)) {
      clause.atoms.length -= subject.length;
      start(false);
      clause.atoms.push(...subject);
    }
    clause.hasProperty = true;
  };
  atoms.forEach((atom, at) => {
    const isQuantified = isSignIn(atomAt(clause.atoms, 0), quantifiers) && !clause.isAside;
    if (atom.start < remarkEnd) {
      // Mathematics inside the braces of a remark belongs to the remark.
      const isBoundary =
        atom.kind === 'text' ||
        isComma(atom) ||
        (atom.kind === 'word' && !isFence(atoms[at + 1], '( )') && !functionWords.has(atom.text));
      if (isBoundary || !clause.isAside) start(true);
      if (!isBoundary) clause.atoms.push(atom);
      if ((atoms[at + 1]?.start ?? 0) >= remarkEnd) start(false);
    } else if (atom.kind === 'symbol' || atom.kind === 'number' || atom.kind === 'construct') {
      clause.atoms.push(atom);
    } else if (isImplication(atom) && !isQuantified) {
      start(false, atom.text === '\\therefore' ? '\\implies' : atom.text);
    } else if (isSign(atom, '\\because')) {
      start(true);
    } else if (leadsToPlace(atoms, at) && (clause.isAside ? !hasSubject() : at === 0 || clauses.some(isStatement))) {
      start(true);
      clause.atoms.push(...membershipAt(atom));
    } else if (isProse(atoms, at)) {
      if (isProperty(atom)) setApartSubject();
      const connective = connectiveWords.get(phraseOf(atom));
      const isCondition = conditionWords.has(phraseOf(atom));
      if (!connective && !isCondition) {
        start(true);
        clause.atoms.push(atom);
        if ((atoms[at + 1]?.start ?? 0) > atom.start) remarkEnd = atom.opens?.end ?? -1;
      }
      const leadsToCondition = /\b(for|if|when|all|some|any|every|since|as)$/.test(phraseOf(atom));
      start(isCondition || (connective ? connective === 'and' && clause.isAside : leadsToCondition), connective);
      clause.followsWords = !connective;
    } else if (isBreak(atom, '\\quad')) {
      if (!isQuantified && partsAtGap(clause.atoms, atoms, at)) start(false);
      else if (atoms[at + 1]) atoms[at + 1]!.spaceBefore = 'thin';
    } else if (
      (isSignIn(atom, quantifiers) && !isQuantified && isStatement(clause)) ||
      (isSign(atom, '\\bmod') && clause.atoms.some((each) => isSign(each, '\\equiv')))
    ) {
      start(true);
      clause.atoms.push(atom);
    } else if (at > 0 && !isQuantified && isBracketedAside(atom, clause.atoms) && endsStatementAt(atoms, at)) {
      start(true);
      clause.atoms.push(...atom.content);
      if (isSign(atom.content[0], '\\bmod')) start(false);
    } else {
      clause.atoms.push(atom);
      // The last value of `1, \dots, n` belongs to its range.
      const awaitsLast = atomAt(atoms, at - 1)?.text === '\\dots' && isComma(atomAt(atoms, at + 2));
      const endsStatement = (isComma(atom) || isSign(atom, '.')) && !awaitsLast && !isQuantified && isStatement(clause);
      if (endsStatement && hasRelationAhead(atoms, at + 1, false)) start(clause.isAside);
    }
  });
  return clauses;
}
