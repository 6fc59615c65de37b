import type { Token } from '../../tex/token';
import { tokenize } from '../../tex/tokenize';
import { bracketSizes } from '../notation/layout';
import type { Shorthand } from '../notation/packages';
import type { AtomReader } from './reader';

const tokenized = new Map<string, Token[]>();

/** The tokens of plain LaTeX that stand for a command which has just been read. `#1` is the first of `args`. */
export function filled(reader: AtomReader, command: Token, template: string, ...args: (readonly Token[])[]): Token[] {
  if (!tokenized.has(template)) tokenized.set(template, tokenize(template));
  const { start, end } = reader.since(command);
  return tokenized
    .get(template)!
    .flatMap((token) =>
      token.kind === 'parameter'
        ? args[Number(token.text[1]) - 1]!
        : { kind: token.kind, text: token.text, start, end, expanded: true },
    );
}

/** Reads a command as a template, which is never made from the author's text. */
export function readAs(reader: AtomReader, command: Token, template: string, ...args: (readonly Token[])[]): void {
  reader.readInPlace(filled(reader, command, template, ...args));
}

/** Passes the stars and the size that may stand before the braces of `\abs*{x}` and `\abs\Big{x}`. */
export function skipSizing(reader: AtomReader): void {
  if (reader.takeIf('*')) reader.takeIf('*');
  const { position } = reader;
  if (bracketSizes.get(reader.take()?.text ?? '') !== 'big' || reader.peek()?.kind !== 'open')
    reader.position = position;
}

/** Reads a package's command as the plain LaTeX that it stands for. */
export function readShorthand(reader: AtomReader, command: Token, { templates }: Shorthand): void {
  const counts = Object.keys(templates).map(Number);
  if (counts[0]! > 0) skipSizing(reader);
  else reader.takeIf('*');
  const option = counts[0]! > 0 || templates[0]!.includes('#') ? reader.rawOption() : undefined;
  const args: Token[][] = [];
  while (args.length < counts[0]!) args.push(reader.rawArgument());
  while (args.length < counts.at(-1)! && reader.peek()?.kind === 'open') args.push(reader.rawArgument());
  const template = templates[args.length]!.replaceAll('^{#0}', option ? `^{#${args.length + 1}}` : '');
  readAs(reader, command, template, ...args, option ?? []);
}
