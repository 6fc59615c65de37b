import type { Token } from '../../tex/token';
import { spell } from '../../tex/tokenize';
import { annotations, discarded, pictures, spaces, wrappers } from '../notation/layout';
import type { Atom } from './atom';
import { isDigit } from './numbers';
import type { AtomReader } from './reader';
import { wordsOf } from './text';

export function readRowEnd(reader: AtomReader, command: Token): void {
  const [next, after] = reader.tokens.slice(reader.position, reader.position + 2);
  if (next?.text === '*') reader.position++;
  else if (
    next?.text === '[' &&
    (isDigit(after) || after?.text === '-' || after?.text === '.' || after?.kind === 'command')
  )
    reader.rawOption();
  reader.emit('break', '\\\\', reader.since(command));
}

/** The words are prose, but they end a row. */
export function readInterText(reader: AtomReader, command: Token): void {
  reader.rawArgument();
  reader.emit('break', '\\\\', reader.since(command)).size = 'prose';
}

/** Small spaces in a row part two statements once they are nearly as wide as a quad, which is 18 mu. */
export function readSpace(reader: AtomReader, command: Token): void {
  let width = spaces.get(command.text)!;
  while (width > 0 && (spaces.get(reader.peek()?.text ?? '') ?? 0) > 0) width += spaces.get(reader.take()!.text)!;
  if (width >= 15) reader.emit('break', '\\quad', reader.since(command));
  else reader.space = width > 0 ? 'thin' : 'negative';
}

/** A setting such as `\arraycolsep=2pt` or `\postdisplaypenalty=100`. */
export function readRegister(reader: AtomReader, command: Token): void {
  reader.takeIf('=');
  takeLength(reader, !command.text.endsWith('penalty'));
}

export function readOptional(reader: AtomReader): void {
  reader.rawOption();
}

const pointsPerUnit: Record<string, number> = { em: 10, ex: 4, cm: 28, mm: 2.8, in: 72, mu: 0.55 };

/** A space as wide as a quad separates as one does. */
function emitLength(reader: AtomReader, command: Token, length: string): void {
  const points = parseFloat(length) * (pointsPerUnit[length.trim().slice(-2)] ?? 1);
  if (points >= 10) reader.emit('break', '\\quad', reader.since(command));
  else if (points > 0) reader.space = 'thin';
}

function takeLength(reader: AtomReader, hasUnit: boolean): string {
  let length = '';
  while (isDigit(reader.peek()) || '+-.'.includes(reader.peek()?.text ?? ' ')) length += reader.take()!.text;
  if (!hasUnit) return length;
  if (reader.peek()?.kind === 'command') reader.take();
  else for (let i = 0; i < 2 && reader.peek()?.kind === 'character'; i++) length += reader.take()!.text;
  return length;
}

export function readKern(reader: AtomReader, command: Token): void {
  emitLength(reader, command, takeLength(reader, true));
}

export function readHorizontalSpace(reader: AtomReader, command: Token): void {
  reader.takeIf('*');
  emitLength(reader, command, spell(reader.rawArgument()));
}

export function readDiscarded(reader: AtomReader, command: Token): void {
  reader.takeIf('*');
  reader.rawOption();
  for (let count = discarded.get(command.text)!; count > 0; count--) reader.rawArgument();
}

/** What is wrong in a remark is not wrong in the formula. */
export function skipRemark(reader: AtomReader): Atom[] {
  const { problems } = reader.notes;
  const known = problems.length;
  const remark = reader.argument();
  if (reader.peek()) problems.length = known;
  return remark;
}

export function readWrapper(reader: AtomReader, command: Token): void {
  const first = reader.out.length;
  reader.rawOption();
  for (let count = wrappers.get(command.text) ?? 0; count > 0; count--) reader.rawArgument();
  reader.argumentInPlace();
  // A picture that takes up no room stands in the margin of a derivation.
  if (command.text === '\\smash' && pictures.has(reader.out[first]?.text ?? '')) reader.out.length = first;
  if (annotations.has(command.text)) while (reader.takeIf('_') || reader.takeIf('^')) skipRemark(reader);
  reader.markWrapped(first, command);
}

export function readLabel(reader: AtomReader, command: Token): void {
  reader.takeIf('*');
  const tokens = reader.rawArgument();
  const label = {
    text: command.text === '\\label' ? spell(tokens) : wordsOf(tokens).replaceAll('$', ''),
    ...reader.since(command),
  };
  if (command.text === '\\label') reader.notes.labels.push(label);
  else reader.notes.tags.push(label);
}

export function readReference(reader: AtomReader, command: Token): void {
  const key = spell(reader.rawArgument());
  reader.emit('text', `(${key})`, reader.since(command));
}
