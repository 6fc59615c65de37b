import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    /** A folder that is removed after the run. */
    scratch: string;
    /** A fresh build, laid out as dist/ is. */
    build: string;
  }
}

export default function buildOnce(project: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'eqlens-')));
  const build = join(scratch, 'dist');
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts', '--out', build], { stdio: 'inherit' });
  project.provide('scratch', scratch);
  project.provide('build', build);
  return () => rmSync(scratch, { recursive: true });
}
