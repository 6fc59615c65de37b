import type { Span, Token } from '../../tex/token';
import { functionWords } from '../notation/functions';
import { discarded, references, spaces, textCommands, wrappers } from '../notation/layout';
import { placeholder } from '../notation/symbols';
import { isUnit } from '../notation/units';
import { joinSpans } from '../spans';
import { emitLetter, emitWord } from './characters';
import { isDigit } from './numbers';
import type { AtomReader } from './reader';

const anyLetter = /\p{L}/u;
const amount = /^\d[\d.,]* (\p{L}.*)$/u;
const oneWord = /^[A-Za-z]+$/;
/** With another word after it, as in "modulo constants", it is a remark. */
const modulusWords = /^[\s(]*(modulo|mod\.(?= )|mod)(?![^ \d])(?!.*\p{L}{2})/u;

/** The characters that some tokens print. */
export function wordsOf(tokens: readonly Token[]): string {
  let words = '';
  for (let i = 0; i < tokens.length; i++) {
    const { kind, text } = tokens[i]!;
    const isHidden = discarded.has(text) || (wrappers.get(text) ?? textCommands.get(text) ?? 0) > 0;
    if (isHidden) while (i < tokens.length && tokens[i]!.kind !== 'close') i++;
    else if (spaces.has(text)) words += ' ';
    else if (kind === 'character' || kind === 'space') words += text;
    else if (kind === 'command' && text.length === 2 && '%&#$_{}'.includes(text[1]!)) words += text[1];
  }
  return words;
}

/** A dash in text joins words or holds a place. Only before a number is a short one a minus. */
function isDash(reader: AtomReader, dash: string): boolean {
  const before = reader.out.at(-1);
  return (
    dash !== '-' ||
    (before !== undefined && before.kind !== 'sign' && before.kind !== 'break' && !isDigit(reader.peek()))
  );
}

function emitWords(reader: AtomReader, tokens: readonly Token[], span: Span, isBold: boolean): void {
  const written = wordsOf(tokens);
  const words = written.trim().replace(/\s+/g, ' ');
  if (written.startsWith(' ')) reader.space = 'thin';
  if (/^(-{1,3}|[–—])$/.test(words) && isDash(reader, words)) {
    const isPlaceholder = words !== '-' && reader.out.at(-1)?.kind !== 'number';
    reader.emit(isPlaceholder ? 'symbol' : 'text', isPlaceholder ? placeholder : words, span);
  } else if (!anyLetter.test(words) && !tokens.some((token) => references.has(token.text))) {
    reader.readInPlace(tokens);
  } else if (isUnit(amount.exec(words)?.[1] ?? '')) {
    const unit = tokens.slice(tokens.findIndex((token) => token.kind === 'character' && anyLetter.test(token.text)));
    reader.readInPlace(tokens.slice(0, -unit.length));
    emitWords(reader, unit, joinSpans(unit[0]!, unit.at(-1)!), false);
  } else if (isBold && words.length === 1) {
    const { font } = reader;
    reader.font = '\\mathbf';
    emitLetter(reader, words, span);
    reader.font = font;
  } else if ((oneWord.test(words) || functionWords.has(words)) && written !== ' e ') {
    emitWord(reader, words, span);
  } else {
    reader.emit('text', words, span);
  }
  if (written.endsWith(' ')) reader.space = 'thin';
}

/** A closing quotation mark is no prime. */
function withoutQuotes(tokens: Token[]): Token[] {
  const isQuote = ({ text }: Token): boolean => text === "'" || text === '`';
  return tokens.filter(isQuote).length > 1 && !anyLetter.test(wordsOf(tokens))
    ? tokens.filter((token) => !isQuote(token))
    : tokens;
}

function isMathShift({ text }: Token): boolean {
  return text === '$' || text === '\\(' || text === '\\)';
}

/** A modulus that is set as text, such as "(mod 5)" or "modulo $p$", as the mathematics that it stands for. */
function asModulus(tokens: readonly Token[], parts: readonly Token[][]): Token[] | undefined {
  const first = tokens.findIndex(({ kind, text }) => kind === 'character' && text !== '(');
  if (tokens[first]?.text !== 'm') return undefined;
  const length = modulusWords.exec(wordsOf(parts.filter((_, i) => i % 2 === 0).flat()))?.[1]!.length;
  if (!length) return undefined;
  const sign: Token = { ...tokens[first + length - 1]!, kind: 'command', text: '\\bmod', start: tokens[first].start };
  return tokens.toSpliced(first, length, sign).filter((token) => !isMathShift(token));
}

/** Reads a command such as `\text`, and any math inside it. */
export function readText(reader: AtomReader, command: Token): void {
  while (reader.rawOption());
  for (let skipped = textCommands.get(command.text)!; skipped > 0; skipped--) reader.rawArgument();
  const tokens = withoutQuotes(reader.rawArgument());
  const whole = reader.since(command);
  const first = reader.out.length;
  const parts: Token[][] = [[]];
  // Dollars inside the braces of a piece of math belong to a box in it.
  let depth = 0;
  for (const token of tokens) {
    if (parts.length % 2 === 0) depth += token.kind === 'open' ? 1 : token.kind === 'close' ? -1 : 0;
    if (isMathShift(token) && depth <= 0) parts.push([]);
    else parts.at(-1)!.push(token);
  }
  const modulus = asModulus(tokens, parts);
  if (modulus) {
    reader.readInPlace(modulus);
    return reader.markWrapped(first, command);
  }
  parts.forEach((part, i) => {
    if (part.length === 0) return;
    const isMath = i % 2 === 1 || part[0]!.text === '\\ensuremath';
    const inner = joinSpans(part[0]!, part.at(-1)!);
    const balanced =
      parts.length > 1 ? part.filter((token) => isMath || (token.kind !== 'open' && token.kind !== 'close')) : part;
    if (isMath) reader.readInPlace(part);
    else if (parts.length > 1 && /^[\s()`'".:]*$/.test(wordsOf(part))) reader.space = 'thin';
    else emitWords(reader, balanced, parts.length === 1 ? whole : inner, command.text === '\\textbf');
  });
  reader.markWrapped(first, command);
}
