import type { Token } from '../../tex/token';
import { functionWords } from '../notation/functions';
import { accents, fonts, placeholder } from '../notation/symbols';
import { changed, hasScripts, isBreak, type Atom } from './atom';
import type { AtomReader } from './reader';
import { spellAtoms } from './spell';

/** Whether atoms are the pieces of one upright name, such as `arg\,max`, `Gini\_index` or `c.c.`. */
function isOneName(atoms: readonly Atom[], isOperator: boolean): boolean {
  const isPiece = (atom: Atom): boolean =>
    atom.kind === 'word' || /^(e|\\mathrm\{[dij]\})$/.test(atom.text) || isJoint(atom);
  const isJoint = (atom: Atom): boolean =>
    atom.text === '\\_' || atom.text === '.' || (isOperator && (atom.text === '-' || atom.kind === 'number'));
  if (atoms.at(-1)!.kind === 'number' && functionWords.has(atoms.map(({ text }) => text).join('')))
    return !atoms.some(hasScripts);
  return (
    atoms.length > 1 &&
    !isJoint(atoms[0]!) &&
    atoms.every((atom) => isPiece(atom) && !hasScripts(atom)) &&
    (isOperator || atoms.some(isJoint))
  );
}

/** A name from a program, such as `max\_iter2`. */
function isJoinedByUnderscores(atoms: readonly Atom[]): boolean {
  return (
    atoms.some(({ text }) => text === '\\_') &&
    atoms.every((atom) => (atom.kind !== 'sign' || atom.text === '\\_') && atom.args.length === 0 && !hasScripts(atom))
  );
}

export function readFont(reader: AtomReader, command: Token): void {
  const { font, out } = reader;
  const first = out.length;
  const next = fonts.get(command.text)!;
  const isOperator = command.text.startsWith('\\operatorname');
  reader.takeIf('*');
  reader.font = font === '\\mathbf' && next === '\\mathrm' ? font : next;
  reader.argumentInPlace();
  reader.font = font;
  const isIdentifier = next !== '\\mathbf' && out.length > first + 2 && isJoinedByUnderscores(out.slice(first));
  if (isIdentifier || (next === '\\mathrm' && out.length > first + 1 && isOneName(out.slice(first), isOperator))) {
    const pieces = out.splice(first);
    const text = pieces.map((atom) => atom.text.replace(/^\\math[a-z]+\{(.+)\}$/, '$1').replace('\\_', '_')).join('');
    out.push(
      changed(pieces[0]!, { kind: /^[A-Za-z]+$/.test(text) || functionWords.has(text) ? 'word' : 'text', text }),
    );
  }
  const only = out.length === first + 1 ? out[first]! : undefined;
  // A bold 0 is a zero of any shape, but a bold 1 is a vector of ones or an indicator.
  if (only?.text === '1' && (next === '\\mathbf' || next === '\\mathbb'))
    [only.kind, only.text] = ['symbol', `${next}{1}`];
  if (!only || only.kind === 'number' || only.kind === 'sign') return reader.markWrapped(first, command);
  const { start, end } = reader.since(command);
  only.start = start;
  only.end = only.nucleusEnd = only.subEnd = end;
  only.opens = only.closes = undefined;
  only.isOperator = isOperator;
}

export function isPoint(atom: Atom | undefined): boolean {
  return atom?.kind === 'symbol' && /^[A-Z]$/.test(atom.text) && !atom.sup;
}

/** An accent on one letter is part of that letter's name, and so is an arrow from one point to another. */
export function readAccent(reader: AtomReader, command: Token): void {
  const accent = accents.get(command.text)!;
  if (command.text === '\\va' || command.text === '\\vectorarrow') reader.takeIf('*');
  const written = command.text === '\\widehat' || command.text === '\\widetilde' ? reader.field() : reader.argument();
  const body = written.filter((atom) => !isBreak(atom, '\\quad'));
  const [letter] = body;
  if (!letter && accent === '\\underline') {
    reader.emit('symbol', placeholder, reader.since(command));
  } else if (letter && body.length === 1 && accent === '\\vec' && letter.text === '\\nabla') {
    const atom = reader.emit(letter.kind, letter.text, reader.since(command));
    [atom.sub, atom.sup, atom.primes] = [letter.sub, letter.sup, letter.primes];
  } else if (
    letter &&
    body.length === 1 &&
    (letter.kind === 'symbol' || letter.kind === 'word') &&
    !letter.sup &&
    !(letter.primes > 0 && command.text === '\\widehat')
  ) {
    const name = letter.kind === 'word' ? `\\mathrm{${letter.text}}` : letter.text;
    const atom = reader.emit('symbol', `${accent}{${name}}`, reader.since(command));
    [atom.sub, atom.primes] = [letter.sub, letter.primes];
  } else if (body.length === 2 && body.every(isPoint) && (accent === '\\vec' || accent === '\\bar')) {
    reader.emit('symbol', `${accent}{${spellAtoms(body)}}`, reader.since(command));
  } else {
    reader.emit('construct', accent, reader.since(command), [body]);
  }
}
