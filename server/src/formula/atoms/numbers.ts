import type { Token } from '../../tex/token';
import { spell } from '../../tex/tokenize';
import { accents } from '../notation/symbols';
import { changed, makeAtom, type Atom, type AtomKind } from './atom';
import type { AtomReader } from './reader';

export function isDigit(token: Token | undefined): boolean {
  const code = token?.text.length === 1 ? token.text.charCodeAt(0) : 0;
  return code >= 48 && code <= 57;
}

function digitsAt(tokens: readonly Token[], from: number): string {
  let digits = '';
  for (let i = from; i < tokens.length && isDigit(tokens[i]); i++) digits += tokens[i]!.text;
  return digits;
}

const separatorStarts = new Set(['.', ',', '{', ' ', '~', '\\,', '\\ ']);

/** The mark between two runs of digits, and how many tokens it takes. */
function separatorAt(tokens: readonly Token[], at: number): [mark: string, length: number] {
  const isBraced = tokens[at]?.kind === 'open' && tokens[at + 1]?.text === ',' && tokens[at + 2]?.kind === 'close';
  if (isBraced) return ['{,}', 3];
  if (tokens[at]?.text === ',') {
    // TeX ignores the blanks on both sides of the negative space that closes up a comma.
    const rest = /^ ?\\! ?/.exec(spell(tokens.slice(at + 1, at + 4)))?.[0];
    if (rest) return ['{,}', rest.length];
  }
  // TeX sets no space for a blank after a decimal point.
  if (tokens[at]?.text === '.' && tokens[at + 1]?.kind === 'space') return ['.', 2];
  return [tokens[at]?.text ?? '', 1];
}

/** Reads a number with its decimal point or comma and its thousands separators. */
export function readNumber(reader: AtomReader, first: Token): void {
  const { tokens } = reader;
  const leading = digitsAt(tokens, reader.position);
  reader.position += leading.length;
  let hasPoint = first.text === '.';
  let digits = (hasPoint ? '0.' : first.text) + leading;
  let mayGroup = digits.length <= 3 && digits[0] !== '0';
  while (reader.position + 1 < tokens.length && separatorStarts.has(reader.ahead()!.text)) {
    const [mark, length] = separatorAt(tokens, reader.position);
    const run = digitsAt(tokens, reader.position + length);
    if (!run) break;
    const isThousands = mayGroup && !hasPoint && run.length === 3;
    // In brackets a bare comma more often separates items, as in (1,250).
    const isGrouping =
      mark === '\\,' || mark === '\\ ' || mark === '~' || mark === ' '
        ? isThousands || (hasPoint && mark === '\\,' && run.length <= 3)
        : isThousands && (mark === '{,}' || (mark === ',' && (reader.openBrackets <= 0 || run[0] === '0')));
    if (isGrouping) {
      digits += run;
    } else if (!hasPoint && (mark === '.' || mark === '{,}')) {
      digits += `.${run}`;
      hasPoint = true;
      mayGroup = false;
    } else {
      break;
    }
    reader.position += length + run.length;
  }
  const next = reader.ahead();
  if ((next?.text === 'e' || next?.text === 'E') && (hasPoint || digits === '1') && readExponent(reader, first, digits))
    return;
  const mayRepeat = next?.kind === 'command' ? hasPoint : next?.text === '.';
  if (!mayRepeat || !readRepeating(reader, first, digits)) reader.emit('number', digits, reader.since(first));
}

/** `1e-3` and `2.5E+4`, as programs write them. Nobody multiplies Euler's number by a written 1. */
function readExponent(reader: AtomReader, first: Token, digits: string): boolean {
  const exponent = /^[eE]([-+]?\d{1,3})(?![\d.^_a-zA-Z])/.exec(
    spell(reader.tokens.slice(reader.position, reader.position + 6)),
  );
  if (!exponent) return false;
  reader.position += exponent[0].length;
  const span = reader.since(first);
  const part = (kind: AtomKind, text: string): Atom => makeAtom(kind, text, { start: span.end, end: span.end });
  const size = part('number', String(Math.abs(Number(exponent[1]))));
  const power = changed(part('number', '10'), {
    sup: exponent[1]!.startsWith('-') ? [part('sign', '-'), size] : [size],
  });
  reader.emit('fence', '. .', span, [[part('number', digits), part('sign', '\\times'), power]]);
  return true;
}

/** Reads the period of `0.1\overline{6}`, if one comes next, and gives the fraction that the number equals. */
function readRepeating(reader: AtomReader, first: Token, digits: string): boolean {
  const { tokens } = reader;
  const [whole, decimals] = digits.split('.') as [string, string?];
  const at = reader.position + (decimals === undefined ? 1 : 0);
  if (decimals === undefined && tokens[at - 1]?.text !== '.') return false;
  if (accents.get(tokens[at]?.text ?? '') !== '\\bar') return false;
  const isBraced = tokens[at + 1]?.kind === 'open';
  const period = isBraced ? digitsAt(tokens, at + 2) : digitsAt(tokens, at + 1).slice(0, 1);
  if (!period || (isBraced && tokens[at + 2 + period.length]?.kind !== 'close')) return false;
  reader.position = at + period.length + (isBraced ? 3 : 1);
  const span = reader.since(first);
  const fixed = whole + (decimals ?? '');
  const parts = [
    String(BigInt(fixed + period) - BigInt(fixed)),
    '9'.repeat(period.length) + '0'.repeat(decimals?.length ?? 0),
  ];
  const place = { start: span.end, end: span.end };
  reader.emit(
    'construct',
    '\\frac',
    span,
    parts.map((part) => [makeAtom('number', part, place)]),
  );
  return true;
}
