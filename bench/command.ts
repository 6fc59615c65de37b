import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Stats } from '../server/src/features/stats';
import type { Finding } from '../server/src/findings/finding';
import type { Skipped } from '../server/src/workspace/snapshot';

const command = join(__dirname, '../dist/node/eqlens.js');
const reportPeak = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;

export interface TimedCheck {
  /** From the start of the process to its end. */
  readonly seconds: number;
  /** The peak resident memory. */
  readonly megabytes: number;
  readonly report: { findings: Finding[]; skipped: Skipped[]; stats: Stats };
}

/** Runs the built `eqlens check` on a folder, in a new process. */
export function timeCheck(
  folder: string,
  flags: readonly string[] = [],
  nodeFlags: readonly string[] = [],
): TimedCheck {
  const args = [...nodeFlags, '--import', reportPeak, command, 'check', '--format', 'json', ...flags];
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  if (!stdout) throw new Error(`eqlens check failed: ${stderr}`);
  const megabytes = Number(stderr.trim().split('\n').at(-1)) / 1024;
  return { seconds, megabytes, report: JSON.parse(stdout) as TimedCheck['report'] };
}

/** Writes files into a temporary folder for as long as `use` takes. */
export function withFolder<Result>(
  files: Iterable<readonly [string, string]>,
  use: (folder: string) => Result,
): Result {
  const folder = mkdtempSync(join(tmpdir(), 'eqlens-bench-'));
  try {
    for (const [name, text] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
