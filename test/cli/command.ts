import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inject } from 'vitest';

/** A new folder with these files, outside any repository. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = mkdtempSync(join(inject('scratch'), 'project-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Runs the built command as a user does. */
export function eqlens(args: string[], cwd = inject('scratch'), nodeOptions: string[] = []) {
  const command = [...nodeOptions, join(inject('build'), 'node/eqlens.js'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, {
    cwd,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}
