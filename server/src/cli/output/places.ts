import { relative, sep } from 'node:path';
import type { Position } from '../../document/place';
import type { Skipped } from '../../workspace/snapshot';
import { notifyOfEach } from '../terminal';

const relativePaths = new Map<string, string>();

/** From the working folder, with forward slashes. */
export function relativePath(path: string): string {
  if (!relativePaths.has(path)) relativePaths.set(path, relative('.', path).replaceAll(sep, '/') || '.');
  return relativePaths.get(path)!;
}

export function withRelativePath<Located extends { readonly file: string }>(located: Located): Located {
  return { ...located, file: relativePath(located.file) };
}

/** `file:line:column`, as terminals and editors link it. */
export function positionInWords({ file, cell, line, column }: Position): string {
  return `${relativePath(file)}${cell === undefined ? '' : `:cell ${cell}`}:${line}:${column}`;
}

export function notifySkipped(skipped: readonly Skipped[]): void {
  const notices = skipped.map(({ file, reason }) => ({ where: `${relativePath(file)}: skipped`, message: reason }));
  notifyOfEach(notices, 'eqlens check --format json lists them all.');
}
