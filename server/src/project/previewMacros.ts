import { posix } from 'node:path';
import { languageOf } from '../document/language';
import { resolve } from './configuration';

/** The macros that an author keeps in a file for LaTeX Workshop's previews. */
export interface PreviewMacros {
  /** Those that hold in the whole project. */
  readonly everywhere?: string;
  /** Those that hold instead in the documents whose root lies in a folder. */
  readonly byFolder: ReadonlyMap<string, string>;
  /** Every file that was looked for. */
  readonly files: readonly string[];
}

/**
 * The file's name counts from the folder of the root document. It is often set once for all of an author's projects, so
 * a missing file is no mistake.
 */
export async function readPreviewMacros(
  name: string | undefined,
  root: string | undefined,
  documents: readonly string[],
  readText: (path: string) => Promise<string>,
): Promise<PreviewMacros> {
  if (!name || !root) return { byFolder: new Map(), files: [] };
  const common = resolve(root, name);
  const folders = new Set(documents.filter((path) => languageOf(path) === 'latex').map((path) => posix.dirname(path)));
  const others = [...folders].filter((folder) => resolve(folder, name) !== common);
  const files = [common, ...others.map((folder) => resolve(folder, name))];
  const [everywhere, ...texts] = await Promise.all(files.map((path) => readText(path).catch(() => undefined)));
  const found = others.flatMap((folder, i) => (texts[i] === undefined ? [] : [[folder, texts[i]] as const]));
  return { everywhere, byFolder: new Map(found), files };
}
