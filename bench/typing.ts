import { basename, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { findRequest } from '../server/src/lsp/protocol';
import { keystrokes, type Script, scriptFor } from './typing/script';
import { Server } from './typing/server';

/** Milliseconds from a keystroke's answer to the next keystroke, while indexing goes on: a quick typist's. */
const typingPause = 120;
const editsPerSearch = 10;
/** Edits after which caches have filled and code is compiled, so that growth is measured from there. */
const warmUp = 0.1;

type Times = Record<'hover' | 'edit to diagnostics' | 'search', number[]>;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** An author who types, hovers after each keystroke and searches now and then. */
class Author {
  readonly #keystrokes: ReturnType<typeof keystrokes>;
  #turn = 0;

  constructor(
    private readonly server: Server,
    private readonly script: Script,
  ) {
    this.#keystrokes = keystrokes(script.line);
  }

  async workWhile(goesOn: (edits: number) => boolean, pause: number): Promise<Times> {
    const { server, script } = this;
    const times: Times = { hover: [], 'edit to diagnostics': [], search: [] };
    for (let edits = 0; goesOn(edits); edits++) {
      const display = script.displays[this.#turn++ % script.displays.length]!;
      const pointer = { textDocument: { uri: display.from.uri }, position: display.from.range.start };
      times['edit to diagnostics'].push(await timed(() => server.edit(...this.#keystrokes.next().value)));
      times.hover.push(await timed(() => server.connection.sendRequest('textDocument/hover', pointer)));
      if (edits % editsPerSearch === 0) {
        times.search.push(await timed(() => server.connection.sendRequest(findRequest, display)));
      }
      await setTimeout(pause);
    }
    return times;
  }
}

function inWords(times: number[]): string {
  if (times.length === 0) return 'not measured';
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1]!.toFixed(0);
  return `median ${at(0.5)} ms, p95 ${at(0.95)} ms (${times.length} times)`;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

/** Replays typing in a folder's largest file through the protocol, against the built server, and prints the figures. */
export async function benchTyping(folder: string, edits = 5000, build = resolve(__dirname, '../dist')): Promise<void> {
  const script = await scriptFor(folder);
  const { uri, languageId, text } = script.file;
  const start = performance.now();
  const server = new Server(resolve(build, 'node/serverMain.js'), uri);
  const author = new Author(server, script);
  const opened = await timed(() => server.open(resolve(folder), languageId, text));
  const whileIndexing = await author.workWhile(() => !server.isIndexed, typingPause);
  const indexed = performance.now() - start;

  await author.workWhile((done) => done < edits * warmUp, 0);
  const before = await server.usage();
  const afterwards = await author.workWhile((done) => done < edits, 0);
  const after = await server.usage();
  await server.stop();

  console.log(`Typing in ${basename(uri)} (${Math.round(text.length / 1000)} kB)`);
  console.log(`  first diagnostics after ${opened.toFixed(0)} ms, all checked after ${indexed.toFixed(0)} ms`);
  for (const name of Object.keys(afterwards) as (keyof Times)[]) {
    console.log(`  ${name}: ${inWords(afterwards[name])}; while indexing ${inWords(whileIndexing[name])}`);
  }
  console.log(`  peak memory ${megabytes(after.peakResident)}`);
  console.log(`  heap ${megabytes(before.heap)} before ${edits} edits, ${megabytes(after.heap)} after`);
}
