import { formulaLimits } from '../../settings/limits/formula';
import type { Span, Token } from '../../tex/token';
import { isLetter, spell } from '../../tex/tokenize';
import { LimitExceeded } from '../limitExceeded';
import { nameIn } from '../notation/names';
import { closerOf, closers, isInfix, signSpellings } from '../notation/operators';
import { greekLetters, letterSpellings, unicodeSubscripts, unicodeSuperscripts } from '../notation/symbols';
import { joinSpans } from '../spans';
import { hasScripts, isBreak, isInfixSign, isRelationSign, isSign, makeAtom, type Atom } from './atom';
import { readSpace } from './layout';
import { isDigit, readNumber } from './numbers';
import type { AtomReader } from './reader';

const anyLetter = /^\p{L}$/u;
const ideograph = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]$/u;
/** Spaces, and marks such as "function application" that come along when a formula is pasted from a word processor. */
const unseen = /^[\p{Cf}\p{Zs}]$/u;

function isLatin(token: Token | undefined): boolean {
  return token?.text.length === 1 && isLetter(token.text.charCodeAt(0));
}

/** A letter in the font in force. Upright and italic Greek are one letter. */
export function emitLetter(reader: AtomReader, letter: string, span: Span): void {
  const { font } = reader;
  const isPlain = !font || font === '\\mathit' || letter === '\\dots' || (font === '\\mathrm' && letter[0] === '\\');
  const bold = font === '\\mathbf' && greekLetters.has(letter) ? '\\boldsymbol' : font;
  reader.emit('symbol', isPlain ? letter : `${bold}{${letter}}`, span);
}

export function emitWord(reader: AtomReader, word: string, span: Span): void {
  if (word === 'e') reader.emit('symbol', 'e', span);
  else if (word === 'd' || word === 'i' || word === 'j') reader.emit('symbol', `\\mathrm{${word}}`, span);
  else if (word === 'mod') reader.emit('sign', '\\bmod', span);
  else reader.emit('word', word, span);
}

/** Italic letters are a product, but for a name among them. */
function readItalics(reader: AtomReader, first: Token): void {
  const { tokens } = reader;
  const from = reader.position - 1;
  let letters = first.text;
  // The letters of a macro's body make no word with those that stand beside its call.
  for (let next = reader.ahead(); isLatin(next) && next!.expanded === first.expanded; next = reader.ahead()) {
    letters += next!.text;
    reader.position++;
  }
  if (letters.length === 1) return void reader.emit('symbol', letters, first);
  if (!first.expanded)
    reader.notes.runs.push({ text: letters, start: first.start, end: tokens[reader.position - 1]!.end });
  const isBraced =
    letters === 'ln' &&
    tokens[from - 1]?.kind === 'open' &&
    reader.ahead()?.kind === 'close' &&
    tokens[from - 2]?.text !== '_';
  const isShortName =
    (isBraced && reader.ahead(1)?.text === '^') ||
    (/^(?:ln|[Tt]r)$/.test(letters) && ['(', '|', '\\left'].includes(reader.peek()?.text ?? ''));
  const [start, end] = (letters.length > 2 ? nameIn(letters) : isShortName && [0, 2]) || [-1, -1];
  for (let i = 0; i < letters.length; i++) {
    const token = tokens[from + i]!;
    if (i < start || i >= end) reader.emit('symbol', token.text, token);
    else if (i === start) emitWord(reader, letters.slice(start, end), joinSpans(token, tokens[from + end - 1]!));
  }
}

/** In a font, letters in a row are one name, unless they read as a product such as `\mathbf{Ax}`. */
function readLetters(reader: AtomReader, first: Token): void {
  const { font, tokens } = reader;
  let end = reader.position;
  let name = first.text;
  while (isLatin(tokens[end])) name += tokens[end++]!.text;
  const isDifferential = font === '\\mathrm' && /^d[r-z]$/.test(name);
  const isProduct = font === '\\mathbf' && !/[a-z]{2}.|^[A-Z][a-z]{2}/.test(name);
  if (isDifferential) {
    emitWord(reader, 'd', first);
    reader.emit('symbol', name[1]!, reader.take()!);
  } else if (isProduct || (font !== '\\mathrm' && name.length === 1)) {
    emitLetter(reader, first.text, first);
  } else {
    reader.position = end;
    if (font === '\\mathrm' || font === '\\mathit') emitWord(reader, name, reader.since(first));
    else reader.emit('symbol', `${font}{${name}}`, reader.since(first));
  }
}

export function emitSign(reader: AtomReader, sign: string, span: Span): void {
  const { out } = reader;
  // The column mark of an alignment may stand inside a definition's sign: `y :&= x`.
  if (sign === '=' && isBreak(out.at(-1), '&') && isSign(out.at(-2), ':')) out.push(out.splice(-2, 1)[0]!);
  const last = out.at(-1);
  const joined =
    last?.kind === 'sign' &&
    last.text.length === 1 &&
    !last.size &&
    reader.space !== 'thin' &&
    joinedSigns.get(last.text + sign);
  const staysApart = joined === '\\ge' ? endsAverage(out) : last?.text === '+' && reader.space !== 'none';
  if (joined && !hasScripts(last) && !staysApart) {
    last.text = joined;
    last.end = last.nucleusEnd = Math.max(last.end, span.end);
    return;
  }
  if (closerOf.has(sign)) reader.openBrackets++;
  else if (closers.has(sign)) reader.openBrackets--;
  const isAngle = reader.size !== '' && (sign === '<' || sign === '>');
  reader.emit('sign', isAngle ? (sign === '<' ? '\\langle' : '\\rangle') : sign, span);
}

/** Whether the last atom closes `<x>`, whose first sign has nothing before it to compare. */
function endsAverage(atoms: readonly Atom[]): boolean {
  const recent = atoms.slice(-averageLength, -1);
  const at = recent.findLastIndex((atom) => isRelationSign(atom));
  const before = recent[at - 1];
  return isSign(recent[at], '<') && (!before || before.kind === 'break' || isInfixSign(before));
}

const averageLength = 32;

/** Signs that are typed as two. */
const joinedSigns = new Map([
  ['+=', '\\mathrel{+=}'],
  [':=', ':='],
  ['=:', '=:'],
  ['==', '='],
  [':\\equiv', ':\\equiv'],
  [':\\iff', '\\iff'],
  ['//', '//'],
  ['<=', '\\le'],
  ['>=', '\\ge'],
  ['<<', '\\ll'],
  ['>>', '\\gg'],
]);

/** A capital that is set off from the left and has a letter after it, as in `R_B {}^B v`, belongs to that letter. */
function namesFrame(reader: AtomReader, [first]: readonly Atom[]): boolean {
  const next = reader.peek();
  const isBeforeLetter =
    isLatin(next) || (next?.kind === 'command' && !isInfix(signSpellings.get(next.text) ?? next.text));
  return (
    reader.out.at(-1)!.spaceBefore !== 'none' && /^(?:\\math[a-z]+\{)?[A-Z]/.test(first?.text ?? '') && isBeforeLetter
  );
}

/** The atom that a script attaches to. One that already has such a script is first put in unseen brackets. */
function scriptBearer(reader: AtomReader, mark: Span, script: readonly Atom[], isTaken: (atom: Atom) => boolean): Atom {
  const { out } = reader;
  const before = out.at(-2);
  if (out.at(-1)?.kind === 'empty' && before && before.kind !== 'sign' && before.kind !== 'break' && !isTaken(before)) {
    // An exponent of e, or one with a sign in it, is no index, so the script belongs before the next letter.
    const isStaggered =
      hasScripts(before) &&
      before.text !== 'e' &&
      !namesFrame(reader, script) &&
      !before.sup?.some(({ kind }, at) => kind === 'sign' && before.sup!.length > at + 1);
    if (!hasScripts(out.at(-1)!) && (isStaggered || before.kind === 'number')) out.pop();
  }
  const last = out.at(-1);

  if (!last || last.kind === 'break') return reader.emit('empty', '', mark);
  if (!isTaken(last)) return last;
  let layers = 0;
  for (let inner = last; inner.kind === 'fence'; inner = inner.content[0]!) {
    if (++layers > formulaLimits.nesting) throw new LimitExceeded('nesting');
  }
  if (last.kind === 'sign') return reader.emit('empty', '', mark);
  const fence = makeAtom('fence', '. .', last, [[last]]);
  [fence.spaceBefore, fence.opens] = [last.spaceBefore, last.opens];
  return (out[out.length - 1] = fence);
}

export function attachScript(reader: AtomReader, isUpper: boolean, script: Atom[], span: Span): void {
  const bearer = scriptBearer(reader, span, script, (atom) => (isUpper ? atom.sup : atom.sub) !== undefined);
  bearer.end = Math.max(bearer.end, span.end);
  reader.space = 'none';
  let primes = 0;
  while (isUpper && isSign(script[primes], '\\prime')) primes++;
  bearer.primes += primes;
  if (script.length === primes) return;
  if (isUpper) bearer.sup = script.slice(primes);
  else {
    bearer.sub = script;
    bearer.subEnd = bearer.end;
  }
}

function readScript(reader: AtomReader, mark: Token): void {
  // As in `\,_2F_1`, a subscript after a space stands before the next letter.
  if (
    reader.space === 'thin' &&
    mark.text === '_' &&
    /^(?:fence|construct|number)$/.test(reader.out.at(-1)?.kind ?? '')
  )
    reader.emit('empty', '', mark);
  const { font } = reader;
  if (font === '\\mathbf') reader.font = '';
  reader.openBrackets++;
  // After a prime the mark is read by a macro, which takes a whole argument.
  const followsPrime = mark.text === '^' && reader.tokens[reader.position - 2]?.text === "'";
  const script = followsPrime ? reader.argument() : reader.field();
  reader.openBrackets--;
  reader.font = font;
  attachScript(reader, mark.text === '^', script, reader.since(mark));
}

function readUnicodeScript(reader: AtomReader, first: Token, table: ReadonlyMap<string, string>): void {
  const run = [first];
  while (table.has(reader.tokens[reader.position]?.text ?? '')) run.push(reader.take()!);
  const script = reader.apart(() =>
    reader.readInPlace(run.map((token) => ({ ...token, text: table.get(token.text)! }))),
  );
  attachScript(reader, table === unicodeSuperscripts, script, reader.since(first));
}

/** After a letter it is a double prime, unless it closes a quotation. */
function readStraightQuote(reader: AtomReader, token: Token): void {
  const opens = (at: number): boolean =>
    reader.tokens[at]!.text === '"' && !/^\p{L}$/u.test(reader.tokens[at - 1]?.text ?? '');
  if (reader.out.at(-1)?.kind !== 'symbol' || reader.tokens.slice(0, reader.position).some((_, at) => opens(at)))
    return;
  readPrime(reader, token);
  readPrime(reader, token);
}

export function readPrime(reader: AtomReader, token: Token): void {
  const last = reader.out.at(-1);
  if (!last || isSign(last, '\\prime')) reader.emit('sign', '\\prime', token);
  else attachScript(reader, true, [makeAtom('sign', '\\prime', token)], token);
}

function readPoint(reader: AtomReader, point: Token): void {
  const isPoint = (offset: number): boolean => reader.tokens[reader.position + offset]?.text === '.';
  if (isPoint(0)) {
    while (isPoint(0)) reader.position++;
    reader.emit('symbol', '\\dots', reader.since(point));
  } else if (!reader.size && isDigit(reader.tokens[reader.position])) {
    readNumber(reader, point);
  } else {
    emitSign(reader, '.', point);
  }
}

const entities = new Map([
  ['lt;', '<'],
  ['gt;', '>'],
]);

/** Authors of web pages may have escaped a sign, as in `a &lt; b`. */
function readAmpersand(reader: AtomReader, ampersand: Token): void {
  const next = (count: number): string => spell(reader.tokens.slice(reader.position, reader.position + count));
  const sign = reader.ahead(2)?.text === ';' && entities.get(next(3));
  if (sign) reader.position += 3;
  else if (reader.ahead(3)?.text === ';' && next(4) === 'amp;') reader.position += 4;
  if (sign) emitSign(reader, sign, reader.since(ampersand));
  else reader.emit('break', '&', reader.since(ampersand));
}

/** Markdown's authors escape the mark of a subscript, as in `x\_1`. In a font or before a word it is part of a name. */
export function readUnderscore(reader: AtomReader, command: Token): void {
  const next = reader.ahead();
  const isScript = next?.kind === 'open' || isDigit(next) || (isLatin(next) && !isLatin(reader.ahead(1)));
  if (isScript && !reader.font && reader.out.length > 0) readScript(reader, command);
  else emitSign(reader, command.text, command);
}

function readIdeographs(reader: AtomReader, first: Token): void {
  let text = first.text;
  while (ideograph.test(reader.tokens[reader.position]?.text ?? '')) text += reader.take()!.text;
  reader.emit('text', text, reader.since(first));
}

function readOtherCharacter(reader: AtomReader, token: Token): void {
  const { text } = token;
  if (text.charCodeAt(0) < 128) return emitSign(reader, text, token);
  if (unseen.test(text)) return;
  const letter = letterSpellings.get(text);
  if (letter) emitLetter(reader, letter, token);
  else if (unicodeSuperscripts.has(text)) readUnicodeScript(reader, token, unicodeSuperscripts);
  else if (unicodeSubscripts.has(text)) readUnicodeScript(reader, token, unicodeSubscripts);
  else if (ideograph.test(text)) readIdeographs(reader, token);
  else if (anyLetter.test(text)) emitLetter(reader, text.normalize('NFKC'), token);
  else emitSign(reader, signSpellings.get(text) ?? text, token);
}

export function readCharacter(reader: AtomReader, token: Token): void {
  if (isLatin(token)) return reader.font ? readLetters(reader, token) : readItalics(reader, token);
  if (isDigit(token)) return readNumber(reader, token);
  switch (token.text) {
    case '^':
    case '_':
      return readScript(reader, token);
    case "'":
    case '′':
    case '’':
      return readPrime(reader, token);
    case '.':
      return readPoint(reader, token);
    case '&':
      return readAmpersand(reader, token);
    case '~':
      return readSpace(reader, token);
    case '`':
      if (reader.ahead()?.text === 'r' && reader.ahead(1)?.kind === 'space')
        reader.complain('R Markdown computes a part of it', token);
      return;
    case '"':
      return readStraightQuote(reader, token);
    case '$':
    case '“':
    case '”':
      return;
    default:
      return readOtherCharacter(reader, token);
  }
}
