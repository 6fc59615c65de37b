import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { timePeer } from './cold';
import { Author, measures, timed, type Times } from './typing/author';
import { costOfNotices } from './typing/notices';
import { documentsIn, scriptFor, type Script } from './typing/script';
import { Server } from './typing/server';
import { writeTenth } from './typing/tenth';

/** Milliseconds from one keystroke's answers to the next keystroke: a quick typist's. */
const typingPause = 100;
const editsForCost = 40;

/** The 95th percentiles that are aimed at, in milliseconds. While indexing they are twice as long. */
const targets: Partial<Record<keyof Times, number>> = { findings: 150, hover: 30, search: 150 };

interface Figures {
  readonly 'while indexing': Times;
  readonly afterwards: Times;
}

function percentile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1] ?? NaN;
}

function inWords(times: readonly number[]): string {
  if (times.length === 0) return 'not measured';
  return `${percentile(times, 0.5).toFixed(1)} / ${percentile(times, 0.95).toFixed(1)} ms (${times.length} times)`;
}

function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

/** `further` is measured last, on the same server. */
async function typeIn(
  folder: string,
  script: Script,
  { edits, build }: { edits: number; build: string },
  further: (server: Server, author: Author) => Promise<void>,
): Promise<Figures> {
  const { uri, languageId, text } = script.file;
  console.log(`Typing in ${basename(uri)} (${Math.round(text.length / 1000)} kB)`);
  const start = performance.now();
  const server = new Server(resolve(build, 'node/serverMain.js'), uri);
  const author = new Author(server, script);
  const opened = await timed(() => server.open(resolve(folder), languageId, text));
  const whileIndexing = await author.workWhile(() => !server.isIndexed, typingPause);
  const indexed = performance.now() - start;
  console.log(`  first diagnostics after ${opened.toFixed(0)} ms, all checked after ${indexed.toFixed(0)} ms`);

  const before = await server.usage(true);
  const afterwards = await author.workWhile((done) => done < edits, typingPause);
  const after = await server.usage(true);
  console.log(`  peak memory ${megabytes(after.peakResident)}`);
  console.log(`  heap ${megabytes(before.heap)} before ${edits} edits, ${megabytes(after.heap)} after`);
  await further(server, author);
  await server.stop();
  const { planted, told } = author.slips;
  console.log(`  the first diagnostics were right about ${told} of ${planted} slips that were planted or mended`);
  if (told < planted) process.exitCode = 1;
  return { 'while indexing': whileIndexing, afterwards };
}

async function printCostOfHovers(_server: Server, author: Author): Promise<void> {
  const [alone, withHovers] = [
    await author.costOfTyping(editsForCost, false),
    await author.costOfTyping(editsForCost, true),
  ];
  console.log(
    `  ${editsForCost} keystrokes cost ${alone.toFixed(0)} ms, and ${withHovers.toFixed(0)} ms with a cancelled hover after each`,
  );
}

async function printCostOfNotices(server: Server, folder: string): Promise<void> {
  const [singly, together] = [
    await costOfNotices(server, folder, 100, true),
    await costOfNotices(server, folder, 500, false),
  ];
  console.log(`  notices of 100 files cost ${singly.toFixed(0)} ms singly, of 500 together ${together.toFixed(0)} ms`);
}

function printComparison(whole: Figures, tenth: Figures): void {
  for (const [phase, allowance] of [
    ['afterwards', 1],
    ['while indexing', 2],
  ] as const) {
    console.log(`Median / 95th percentile, ${phase}`);
    for (const measure of measures) {
      const [large, small] = [whole[phase][measure], tenth[phase][measure]];
      const ratio = percentile(large, 0.95) / percentile(small, 0.95);
      const target = targets[measure] ? `, target ${allowance * targets[measure]} ms` : '';
      console.log(`  ${measure}: ${inWords(large)}${target}; in a tenth ${inWords(small)}, ratio ${ratio.toFixed(2)}`);
    }
  }
}

/**
 * Replays typing in a folder's largest file through the protocol, against the built server, and then the same in a
 * tenth of each file. `findings` are those of the edited formula, and `search` is a search's first answer.
 */
export async function benchTyping(folder: string, edits = 150, build = resolve(__dirname, '../dist')): Promise<void> {
  const documents = await documentsIn(folder);
  const script = scriptFor(documents);
  const whole = await typeIn(folder, script, { edits, build }, printCostOfHovers);

  const small = realpathSync(mkdtempSync(join(tmpdir(), 'eqlens-')));
  try {
    if (existsSync(join(folder, 'eqlens.json'))) cpSync(join(folder, 'eqlens.json'), join(small, 'eqlens.json'));
    writeTenth(documents, folder, small);
    const notices = (server: Server): Promise<void> => printCostOfNotices(server, small);
    printComparison(whole, await typeIn(small, scriptFor(await documentsIn(small)), { edits, build }, notices));
  } finally {
    rmSync(small, { recursive: true });
  }
  const { languageId, text } = script.file;
  const seconds = timePeer(languageId === 'latex' ? 'latex' : 'markdown', [text]);
  console.log(
    `${languageId === 'latex' ? 'unified-latex' : 'remark'} parses the file once in ${(seconds * 1000).toFixed(0)} ms`,
  );
}
