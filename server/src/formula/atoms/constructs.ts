import type { Span, Token } from '../../tex/token';
import { spell, tokenize } from '../../tex/tokenize';
import { diagramArrows, environmentsWithColumns } from '../notation/layout';
import { makeAtom, type Atom } from './atom';
import { emitLetter } from './characters';
import type { AtomReader, CommandReader } from './reader';
import { splitTokens } from './splitTokens';

export function twoRows(name: string): CommandReader {
  return (reader, command) => {
    const args = [reader.argument(), reader.argument()];
    reader.emit('construct', name, reader.since(command), args);
  };
}

export function readDots(reader: AtomReader, command: Token): void {
  const body = reader.argument();
  reader.notes.wholes.push(reader.since(command));
  reader.emit('construct', command.text, reader.since(command), [body]);
}

export function readRoot(reader: AtomReader, command: Token): void {
  const option = reader.rawOption();
  const degree = option ? reader.apart(() => reader.readInPlace(option)) : [];
  const radicand = option ? reader.argument() : reader.field();
  reader.emit('construct', '\\sqrt', reader.since(command), [radicand, degree]);
}

/** Plain TeX's `\root n \of x`. */
export function readPlainRoot(reader: AtomReader, command: Token): void {
  const written = reader.tokensUntil('\\of');
  const degree = reader.apart(() => reader.readInPlace(written));
  const radicand = reader.argument();
  reader.emit('construct', '\\sqrt', reader.since(command), [radicand, degree]);
}

/** Two rows with no bar between them, as under a sum. */
export function emitStack(reader: AtomReader, [above, below]: Atom[][], span: Span): void {
  const rowEnd = makeAtom('break', '\\\\', { start: span.start, end: span.start });
  reader.emit('environment', 'matrix', span, [[...above!, rowEnd, ...below!]]);
}

/** amsmath's `\genfrac`: a fraction, a binomial coefficient or a stack, by its brackets and the width of its bar. */
export function readGeneralFraction(reader: AtomReader, command: Token): void {
  const [opener, , bar] = [0, 1, 2, 3].map(() => spell(reader.rawArgument()).trim());
  const parts = [reader.argument(), reader.argument()];
  const span = reader.since(command);
  if (parseFloat(bar!) !== 0) reader.emit('construct', '\\frac', span, parts);
  else if (opener === '(') reader.emit('construct', '\\binom', span, parts);
  else emitStack(reader, parts, span);
}

/** In `cases*` what follows the ampersand of each row is text. */
function readCasesWithText(reader: AtomReader): void {
  const body = reader.tokensUntil('\\end', '\\begin');
  if (reader.tokens[reader.position - 1]?.text === '\\end') reader.position--;
  const rows = splitTokens(body, '\\\\').flatMap((row) => splitTokens(row, '\\cr'));
  const tokens = rows.flatMap((row) => {
    const [value = [], ...rest] = splitTokens(row, '&');
    const [first, last] = [rest[0]?.[0], row.at(-1)];
    const around = (latex: string, { start, end }: Span): Token[] =>
      tokenize(latex).map((token) => ({ ...token, start, end, expanded: true }));
    if (!last) return [];
    const cells =
      first && !row.some(({ text }) => text === '\\begin')
        ? [...value, ...around('&\\text{', first), ...rest.flat(), ...around('}', last)]
        : row;
    return [...cells, ...around('\\\\{}', last)];
  });
  reader.readInPlace(tokens);
}

export function readEnvironment(reader: AtomReader, command: Token): void {
  const written = spell(reader.rawArgument());
  const name = written.replace('*', '');
  if (environmentsWithColumns.has(name)) {
    reader.rawOption();
    reader.rawArgument();
  } else if (
    reader.tokens[reader.position + 2]?.text === ']' &&
    'tbclr'.includes(reader.tokens[reader.position + 1]!.text)
  ) {
    reader.rawOption();
  }
  const body = reader.apart(written.endsWith('cases*') ? readCasesWithText : () => reader.readUntilClosed());
  if (reader.takeIf('\\end')) reader.rawArgument();
  else reader.complain(`the environment ${written} is not closed`, command);
  reader.emit('environment', name, reader.since(command), [body]);
}

/** Whether `[key=value]{...}` comes next. */
function hasSettings({ tokens, position }: AtomReader): boolean {
  if (tokens[position]?.text !== '[') return false;
  const ahead = spell(tokens.slice(position, position + 200));
  return /^\[[a-z ]{3,}=[^\]]*\] ?\{/.test(ahead);
}

/** Xy-pic's settings, as in `\xymatrix@C=1em{…}`, stand in no brackets. Their signs would part the diagram into statements. */
function skipDiagramSettings(reader: AtomReader): void {
  if (reader.peek()?.text !== '@') return;
  const ahead = reader.tokens.slice(reader.position, reader.position + 200);
  reader.position += Math.max(
    0,
    ahead.findIndex(({ kind }) => kind === 'open'),
  );
}

/** Braces after a command that nobody defined are taken as its arguments, which is a guess. */
export function readUnknown(reader: AtomReader, command: Token): void {
  const args: Atom[][] = [];
  const [mark, opener] = reader.tokens.slice(reader.position, reader.position + 2);
  if (mark?.text === '*' && (opener?.text === '[' || opener?.kind === 'open')) reader.position++;
  const takesOption = hasSettings(reader) || diagramArrows.has(command.text);
  if (command.text === '\\xymatrix') skipDiagramSettings(reader);
  if (takesOption) reader.rawOption();
  while ((takesOption ? reader.peek() : reader.tokens[reader.position])?.kind === 'open') args.push(reader.argument());
  if (command.text.length <= 2 && command.text.toLowerCase() === command.text.toUpperCase()) {
    reader.emit('sign', command.text, command);
  } else if (command.text.includes('@') || takesOption || args.some((arg) => arg.length > 0)) {
    reader.complain(`${command.text} is not defined`, command);
    reader.emit('construct', command.text, reader.since(command), args);
  } else {
    emitLetter(reader, command.text, command);
  }
}
