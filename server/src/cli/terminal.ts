import { fstatSync, writeFileSync } from 'node:fs';
import { clearLine, cursorTo } from 'node:readline';
import { withEscapedControls, withoutControls } from '../features/controlCharacters';
import { causeOf } from '../host/disk';

type Stream = typeof process.stdout | typeof process.stderr;

/** Notices of one kind that are shown. The rest are counted. */
const noticesOfAKind = 10;

/** Ends with status 2 when a write fails that nobody waits for: one to a pipe or a terminal, or one of the server's. */
export function watchStreams(): void {
  // A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    notify(unwritten(error));
    process.exit(2);
  });
  process.stderr.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') failAtExit();
  });
}

function unwritten(error: NodeJS.ErrnoException): string {
  return `The output could not be written: ${causeOf(error)}.`;
}

/** Lets the command go on and give its results, and ends it with status 2. */
export function failAtExit(): void {
  process.off('exit', setFailed).on('exit', setFailed);
}

function setFailed(): void {
  process.exitCode = 2;
}

let hasStatus = false;

/** Shows a line on a terminal until the next, or until there is something to print. Pipes and logs get none. */
export function showStatus(status: string): void {
  const { stderr } = process;
  if (!stderr.isTTY || process.env.TERM === 'dumb') return;
  if (!hasStatus) process.once('exit', clearStatus);
  hasStatus = true;
  cursorTo(stderr, 0);
  stderr.write(status);
  clearLine(stderr, 1);
}

function clearStatus(): void {
  if (!hasStatus) return;
  process.off('exit', clearStatus);
  hasStatus = false;
  cursorTo(process.stderr, 0);
  clearLine(process.stderr, 1);
}

/** Node's own stream for a file would not notice that only a part of the text had room. */
function write(stream: Stream, text: string): void {
  clearStatus();
  const target = fstatSync(stream.fd);
  if (stream.isTTY || !(target.isFile() || target.isCharacterDevice())) return void stream.write(text);
  try {
    writeFileSync(stream.fd, text);
  } catch (cause) {
    if (stream === process.stderr) return failAtExit();
    throw new Error(unwritten(cause as NodeJS.ErrnoException), { cause });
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
