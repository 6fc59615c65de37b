import { execFileSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { installBrowser, installEditors } from './programs';

export const nativeTarget = `${process.platform}-${process.arch}`;

/** Installs what is missing, packages the extension for this machine and for any, and builds the command. */
export default function prepare(project: TestProject) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'eqlens-editor-')));
  const run = (...args: string[]) =>
    execFileSync(process.execPath, ['--import', 'tsx', ...args], { stdio: ['ignore', 'ignore', 'inherit'] });
  project.provide('editors', installEditors());
  project.provide('browser', installBrowser());
  project.provide('scratch', scratch);
  run('scripts/package.ts', '--out', scratch, '--target', nativeTarget, '--target', 'universal');
  run('scripts/build.ts', '--out', join(scratch, 'dist'));
  return () => rmSync(scratch, { recursive: true });
}
