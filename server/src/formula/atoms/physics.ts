import type { Token } from '../../tex/token';
import { spell } from '../../tex/tokenize';
import { functionWords, inverses, logarithms, postfixFunctions, trigonometric } from '../notation/functions';
import { bars, closers } from '../notation/operators';
import { setOf } from '../notation/table';
import { isSignIn } from './atom';
import { readCommand } from './commands';
import { readSiunitxQuantity, startsSiunitxQuantity } from './quantities';
import type { AtomReader, CommandReader } from './reader';
import { filled, readAs, skipSizing } from './shorthands';
import { splitTokens } from './splitTokens';

const tex = String.raw;

/** `\qty{x}` sets braces. Other brackets after it are read as they stand, but bars are known to be a pair. */
function readQuantity(reader: AtomReader, command: Token): void {
  skipSizing(reader);
  if (reader.peek()?.kind === 'open') readAs(reader, command, tex`\{#1\}`, reader.rawArgument());
  else if (reader.takeIf('|')) readAs(reader, command, tex`\left|#1\right|`, reader.tokensUntil('|'));
}

const matrixClosers = new Map([
  ['(', ')'],
  ['[', ']'],
  ['|', '|'],
]);

/** `\mqty(a & b)`, in any brackets. */
function readMatrix(reader: AtomReader, command: Token): void {
  reader.takeIf('*');
  const opener = reader.peek()?.text ?? '';
  const closer = matrixClosers.get(opener);
  if (closer) reader.take();
  const cells = closer ? reader.tokensUntil(closer, opener) : reader.rawArgument();
  const name = closer === undefined ? 'matrix' : closer === '|' ? 'vmatrix' : 'pmatrix';
  readAs(reader, command, tex`\begin{${name}}#1\end{${name}}`, cells);
}

/** `\eval{x^2}`, `\eval(x^2|` and `\eval[x^2|`, or the bar alone. */
function readEvaluated(reader: AtomReader, command: Token): void {
  reader.takeIf('*');
  const isDelimited = reader.takeIf('(') || reader.takeIf('[');
  if (!isDelimited && reader.peek()?.kind !== 'open') return readAs(reader, command, tex`\big|`);
  readAs(reader, command, tex`\left.#1\right|`, isDelimited ? reader.tokensUntil('|') : reader.rawArgument());
}

/** No page has room for a matrix with more rows or columns. */
const mostRows = 30;

type Cell = (row: number, column: number) => readonly Token[];

/** Writes out the cells of a matrix, for the brackets that stand round the command. */
function readCells(reader: AtomReader, command: Token, rows: number, columns: number, cell: Cell): void {
  if (![rows, columns].every((size) => Number.isInteger(size) && size >= 1 && size <= mostRows)) {
    reader.complain(`${command.text} needs sizes from 1 to ${mostRows}`, command);
    return void reader.emit('symbol', command.text, reader.since(command));
  }
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      readAs(reader, command, column > 0 ? '&#1' : row > 0 ? tex`\\{}#1` : '#1', cell(row, column));
  }
}

function readSize(reader: AtomReader): number {
  return Number(spell(reader.rawArgument()));
}

function readIdentity(reader: AtomReader, command: Token, size = readSize(reader)): void {
  readCells(reader, command, size, size, (row, column) => filled(reader, command, row === column ? '1' : '0'));
}

function readZeros(reader: AtomReader, command: Token): void {
  const rows = readSize(reader);
  const columns = reader.peek()?.kind === 'open' ? readSize(reader) : rows;
  readCells(reader, command, rows, columns, () => filled(reader, command, '0'));
}

/** `\xmat{a}{2}{3}`. With a star, each entry has its row and column as a subscript. */
function readRepeated(reader: AtomReader, command: Token): void {
  const isIndexed = reader.takeIf('*');
  const [entry, rows, columns] = [reader.rawArgument(), readSize(reader), readSize(reader)];
  readCells(reader, command, rows, columns, (row, column) => {
    const index = `${rows > 1 ? row + 1 : ''}${columns > 1 ? column + 1 : ''}`;
    return filled(reader, command, isIndexed ? `#1_{${index}}` : '#1', entry);
  });
}

function readPauli(reader: AtomReader, command: Token): void {
  const name = spell(reader.rawArgument()).trim();
  const axis = ['x', 'y', 'z'].find((letter, at) => name === letter || name === String(at + 1));
  if (axis) readAs(reader, command, `\\pauli${axis}matrix`);
  else if (name === '0') readIdentity(reader, command, 2);
  else reader.complain(`${command.text} takes 0, 1, 2, 3, x, y or z`, command);
}

/** `\dmat[0]{1,2,3}`. What is left empty beside the diagonal is zero, and an entry may be a block. */
function diagonal(isRising: boolean): CommandReader {
  return (reader, command) => {
    const filler = reader.rawOption() ?? [];
    const entries = splitTokens(reader.rawArgument(), ',');
    readCells(reader, command, entries.length, entries.length, (row, column) => {
      const entry = column === (isRising ? entries.length - 1 - row : row) ? entries[row]! : filler;
      const isBlock = entry.some(({ text }) => text === '&' || text === '\\\\');
      return filled(reader, command, isBlock ? tex`\mqty{#1}` : entry.length > 0 ? '#1' : '0', entry);
    });
  };
}

/** The commands of the physics package that a template cannot describe. */
export const physicsReaders: Record<string, CommandReader> = {
  '\\quantity': readQuantity,
  '\\qty': (reader, command) =>
    (!command.isPhysics && startsSiunitxQuantity(reader) ? readSiunitxQuantity : readQuantity)(reader, command),
  '\\mqty \\matrixquantity \\smqty \\smallmatrixquantity': readMatrix,
  '\\eval \\evaluated': readEvaluated,
  '\\imat \\identitymatrix': (reader, command) => readIdentity(reader, command),
  '\\zmat \\zeromatrix': readZeros,
  '\\xmat \\xmatrix': readRepeated,
  '\\pmat \\paulimatrix': readPauli,
  '\\dmat \\diagonalmatrix': diagonal(false),
  '\\admat \\antidiagonalmatrix': diagonal(true),
};

const arcs: ReadonlySet<string> = new Set(inverses.values());
const bracingWords = setOf(tex`\exp \det \Pr \tr \Tr \Res \Re \Im`);
const vectorCommands = setOf(tex`\vb \va \vu \vectorbold \vectorarrow \vectorunit \grad \gradient \curl`);
const renamed = new Map([
  ['\\var', '\\variation'],
  ['\\op', '\\outerproduct'],
  ['\\pv', '\\principalvalue'],
  ['\\real', '\\Re'],
]);

/** `\sin[2](x)` is a square. Without the package, only a whole number in the brackets leaves no other reading. */
function readPower(reader: AtomReader, command: Token): boolean {
  const name = functionWords.get(command.text.slice(1)) ?? '';
  if (!trigonometric.has(name) && !arcs.has(name) && !logarithms.has(name)) return false;
  const { position } = reader;
  const length = reader.tokens.slice(position, position + 20).findIndex(({ text }) => text === ']');
  const power = length > 0 ? reader.rawOption() : undefined;
  if (power && reader.peek()?.text === '(' && (command.isPhysics || /^-?\d+$/.test(spell(power)))) {
    readAs(reader, command, `${command.text}^{#1}`, power);
    return true;
  }
  reader.position = position;
  return false;
}

/** Without the package, `\div` is a divergence where nothing stands before it to be divided, or before its vectors. */
function isDivergence(reader: AtomReader, command: Token): boolean {
  const [before, next] = [reader.out.at(-1), reader.peek()];
  const operand = next?.kind === 'open' ? reader.tokens[reader.tokens.indexOf(next, reader.position) + 1] : next;
  if (command.isPhysics || vectorCommands.has(operand?.text ?? '')) return true;
  const endsOperand = [closers, bars, postfixFunctions].some((signs) => isSignIn(before, signs));
  const isVector = next?.kind === 'open' || /^\\(?:vec|mathbf|bm|boldsymbol)$/.test(next?.text ?? '');
  return isVector && (!before || before.kind === 'break' || (before.kind === 'sign' && !endsOperand));
}

/** The package's `\braket{a}` is ⟨a|a⟩, and the braket package's is ⟨a⟩ with the bars written inside. */
function readBraket(reader: AtomReader, command: Token): void {
  skipSizing(reader);
  const left = reader.rawArgument();
  if (left.some(({ text }) => /^(?:\||\\vert|\\mid)$/.test(text))) readAs(reader, command, tex`\Braket{#1}`, left);
  else readAs(reader, command, tex`\ip{#1}{#2}`, left, reader.peek()?.kind === 'open' ? reader.rawArgument() : left);
}

/** Reads a command that is also LaTeX's or another package's, if it has the physics package's meaning here. */
export function readPhysicsMeaning(reader: AtomReader, command: Token): boolean {
  const { text, isPhysics } = command;
  if (text === '\\div' && isDivergence(reader, command)) readAs(reader, command, tex`\divergence`);
  else if (reader.peek()?.text === '[' && readPower(reader, command)) return true;
  else if (!isPhysics) return false;
  else if (text === '\\braket') readBraket(reader, command);
  else if (bracingWords.has(text) && reader.peek()?.kind === 'open') readBraced(reader, command);
  else if (renamed.has(text)) readRenamed(reader, command);
  else return false;
  return true;
}

/** The braces of `\exp{a+b}` are printed, and so hold the whole argument. */
function readBraced(reader: AtomReader, command: Token): void {
  const word = { ...command, isPhysics: undefined };
  readAs(reader, command, '#1(#2)', [word], reader.rawArgument());
}

/** The other command reads the arguments. */
function readRenamed(reader: AtomReader, command: Token): void {
  readCommand(reader, { ...command, text: renamed.get(command.text)!, isPhysics: undefined });
}
