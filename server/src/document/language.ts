import { posix } from 'node:path';
import type { Language } from './document';

const languages: ReadonlyMap<string, Language> = new Map([
  ...['.tex', '.ltx', '.latex', '.rnw', '.rtex'].map((ending) => [ending, 'latex'] as const),
  ...['.md', '.markdown', '.mdx', '.qmd', '.rmd', '.myst'].map((ending) => [ending, 'markdown'] as const),
  ['.ipynb', 'notebook'],
]);

const styleEndings = ['.sty', '.cls'];

/** The endings of all that is read as text, which notebooks are not. */
export const textEndings = [...languages.keys(), ...styleEndings].filter((ending) => ending !== '.ipynb');

/** In lower case, with its dot. */
export function endingOf(path: string): string {
  return posix.extname(path).toLowerCase();
}

/** The language of a document, by the ending of its name. */
export function languageOf(path: string): Language | undefined {
  return languages.get(endingOf(path));
}

/** A package or class: it is read for its definitions, and has no formulas of its own. */
export function isStyleFile(path: string): boolean {
  return styleEndings.includes(endingOf(path));
}
