import { fstatSync, writeFileSync } from 'node:fs';
import { withEscapedControls, withoutControls } from '../features/controlCharacters';
import { causeOf } from '../host/disk';

type Stream = typeof process.stdout | typeof process.stderr;

/** Notices of one kind that are shown. The rest are counted. */
const noticesOfAKind = 10;

/** Makes a failure to write end the command with status 2, after one line if that can still be written. */
export function watchStreams(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', (error) => fail(stream, error));
}

function fail(stream: Stream, error: NodeJS.ErrnoException): void {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  if (error.code === 'EPIPE') return;
  if (stream === process.stderr) return void process.on('exit', () => (process.exitCode = 2));
  notify(`The output could not be written: ${causeOf(error)}.`);
  process.exit(2);
}

function write(stream: Stream, text: string): void {
  if (!fstatSync(stream.fd).isFile()) return void stream.write(text);
  // Node's stream for a file would not notice that only a part of the text had room.
  try {
    writeFileSync(stream.fd, text);
  } catch (error) {
    fail(stream, error as NodeJS.ErrnoException);
  }
}

export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) write(process.stdout, `${lines.map(withoutControls).join('\n')}\n`);
}

export function printJson(value: unknown): void {
  write(process.stdout, `${withEscapedControls(JSON.stringify(value))}\n`);
}

export function notify(notice: string): void {
  const lines = notice.split('\n').map((line) => `eqlens: ${withoutControls(line)}\n`);
  write(process.stderr, lines.join(''));
}

export interface Notice {
  readonly where?: string;
  readonly message: string;
}

/** Shows the first few notices of each kind, so that a rare one is not buried. `advice` says how to see the rest. */
export function notifyOfEach(notices: readonly Notice[], advice = ''): void {
  const byKind = new Map<string, Notice[]>();
  for (const notice of notices) {
    const kind = kindOf(notice.message);
    if (!byKind.get(kind)?.push(notice)) byKind.set(kind, [notice]);
  }
  for (const alike of byKind.values()) {
    // The count would take as much room as one more notice.
    const shown = alike.length > noticesOfAKind + 1 ? alike.slice(0, noticesOfAKind) : alike;
    for (const { where, message } of shown) notify(where === undefined ? message : `${where}: ${message}`);
    const rest = alike.length - shown.length;
    if (rest > 0) notify(`… and ${rest.toLocaleString('en')} more of this kind. ${advice}`.trim());
  }
}

/** A message's first plain words: without its numbers, the names of files and macros, and what it quotes. */
function kindOf(message: string): string {
  const words = message.replace(/".*"/s, '').split(' ');
  return words
    .filter((word) => /^[a-z]+:?$/i.test(word))
    .slice(0, 6)
    .join(' ');
}

export function onOneLine(text: string): string {
  return text.replace(/\s+/g, ' ');
}
