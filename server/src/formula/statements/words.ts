// What the words in a row of mathematics are there for.
import {
  isBreak,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  makeAtom,
  type Atom,
} from '../atoms/atom';
import { quantifiers } from '../notation/operators';
import { conditionWords, connectiveWords, phraseOf, placeWords, propertyWord } from '../notation/prose';
import { isUnit } from '../notation/units';
import { isImplication } from './rows';

function isWords(atom: Atom | undefined): boolean {
  return atom?.kind === 'text' || (atom?.kind === 'word' && atom.spaceBefore === 'thin' && atom.text.length > 2);
}

/** Words that are part of a sentence, not an operand such as "distance travelled" or a unit. */
export function isProse(atoms: readonly Atom[], at: number): boolean {
  const atom = atoms[at]!;
  if ((atom.kind !== 'text' && atom.kind !== 'word') || atom.sub || atom.sup) return false;
  const [before, after] = [atoms[at - 1], atoms[at + 1]];
  const phrase = phraseOf(atom);
  if (conditionWords.has(phrase) || connectiveWords.has(phrase))
    return !isInfixSign(before) && !isRelationSign(after) && (before !== undefined || after !== undefined);
  if (!isWords(atom) || isUnit(atom.text) || (isInfixSign(before) && !isImplication(before))) return false;
  if (atom.text.endsWith(':')) return true;
  // "area of" and "distance between" are the start of an operand.
  if (
    /\b(of|between)$/.test(phrase) &&
    (!before || before.kind === 'break') &&
    atoms.slice(at, at + 12).some(isRelationSign)
  )
    return false;
  if (atom.text === '-' || (before?.kind === 'text' && before.text === '-')) return false;
  if (atom.kind === 'word' && after && after.kind !== 'break' && after.spaceBefore !== 'thin') return false;
  return (
    !isRelationSign(after) &&
    !(isInfixSign(after) && !isSign(after, '-')) &&
    !(isFence(after, '( )') && after!.spaceBefore !== 'thin')
  );
}

export function hasRelationAhead(atoms: readonly Atom[], from: number, stopsAtComma: boolean): boolean {
  for (let i = from; i < atoms.length; i++) {
    const atom = atoms[i]!;
    if (isRelationSign(atom) || isSignIn(atom, quantifiers) || isSign(atom, ':')) return true;
    if (
      isImplication(atom) ||
      (i > from && atom.kind === 'break' && !isRelationSign(atoms[i + 1])) ||
      isProse(atoms, i)
    )
      return false;
    // The names of `x, y \in A` are one side, but in `i = 1, 2, j = 3` only the last comma parts statements.
    if (
      isComma(atom) &&
      (stopsAtComma || atoms[i - 1]!.kind !== 'symbol' || atoms[i - 1]!.text === '\\dots' || i - from > 8)
    )
      return false;
  }
  return false;
}

export function isProperty(atom: Atom): boolean {
  return propertyWord.exec(phraseOf(atom).replace(/^is /, ''))?.index === 0;
}

/** "in" or "on" between a statement and a set. Before anything else "in" is the inch. */
export function leadsToPlace(atoms: readonly Atom[], at: number): boolean {
  const [atom, before] = [atoms[at]!, atoms[at - 1]];
  const next = atoms[isBreak(atoms[at + 1], '\\quad') ? at + 2 : at + 1];
  if (!placeWords.has(phraseOf(atom)) || atom.sub || atom.sup || !next || (isInfixSign(before) && !isComma(before)))
    return false;
  const isSet = isFence(next, '( )')
    ? next.content.some(isComma)
    : next.kind === 'symbol' || next.kind === 'fence' || next.text === '\\partial';
  return isSet && !hasRelationAhead(atoms, at + 1, true);
}

/** What "in Ω" says, as the start of a relation. */
export function membershipAt(word: Atom): Atom[] {
  return [makeAtom('text', 'point', word), makeAtom('sign', '\\in', word)];
}
