import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Language } from '../server/src/document/document';
import { openBook } from './book';
import { timeCheck, type TimedCheck } from './command';

const runs = 3;
const peers = { latex: 'unified-latex', markdown: 'remark with remark-math' } as const;

/** A cold `eqlens check` of a folder, beside the time that other parsers need just to parse its files. */
export async function benchCold(folder: string): Promise<void> {
  const { documents } = (await openBook(folder)).snapshot();
  const textsIn = (language: Language): string[] =>
    documents
      .filter((document) => (document.language === 'latex') === (language === 'latex'))
      .flatMap(({ passages }) => passages.map(({ text }) => text));

  let peerSeconds = 0;
  for (const language of ['latex', 'markdown'] as const) {
    const texts = textsIn(language);
    if (texts.length === 0) continue;
    const seconds = timePeer(language, texts);
    const megabytes = Buffer.byteLength(texts.join('')) / 1e6;
    console.log(`${peers[language]} parses ${megabytes.toFixed(1)} MB in ${seconds.toFixed(2)} s`);
    peerSeconds += seconds;
  }
  const { seconds, megabytes } = medianCheck(folder);
  console.log(
    `check: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB, ratio ${(seconds / peerSeconds).toFixed(3)}`,
  );
}

function medianCheck(folder: string): TimedCheck {
  const checks = Array.from({ length: runs }, () => timeCheck(folder));
  return checks.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)]!;
}

export function timePeer(language: keyof typeof peers, texts: readonly string[]): number {
  const args = [join(__dirname, 'processes/peerParsers.mjs'), language];
  const { stdout, stderr } = spawnSync(process.execPath, args, { input: JSON.stringify(texts), encoding: 'utf8' });
  if (!stdout) throw new Error(`${peers[language]} failed: ${stderr}`);
  return Number(stdout);
}
