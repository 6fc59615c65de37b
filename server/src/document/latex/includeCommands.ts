import { posix } from 'node:path';
import { each } from '../../tex/commandTable';
import type { Include } from '../includes';
import { Source } from '../source';

export interface IncludeCall {
  /** Their names may still hold macros. */
  readonly includes: readonly Include[];
  readonly end: number;
}

/** Reads what follows the command's name. */
type IncludeReader = (source: Source, from: number) => IncludeCall | undefined;

const bareName = /[ \t]*([^\s{}%\\$][^\s{}%\\]*)/y;

function file(source: Source, from: number): IncludeCall | undefined {
  const group = source.group(source.group(from, '[')?.end ?? from);
  const bare = group ? undefined : source.match(bareName, from);
  if (group) return { includes: [{ name: source.inside(group), ending: '.tex' }], end: group.end };
  return bare && { includes: [{ name: bare[1]!, ending: '.tex' }], end: from + bare[0].length };
}

function chapter(source: Source, from: number): IncludeCall | undefined {
  const call = file(source, from);
  return call && { ...call, includes: call.includes.map((include) => ({ ...include, needsEnding: true })) };
}

function subfile(source: Source, from: number): IncludeCall | undefined {
  const group = source.group(from);
  if (!group) return undefined;
  const { dir, base } = posix.parse(source.inside(group));
  return { includes: [{ name: base, ending: '.tex', folder: dir }], end: group.end };
}

function imported(source: Source, from: number): IncludeCall | undefined {
  const folder = source.group(source.text[from] === '*' ? from + 1 : from);
  const name = folder && source.group(folder.end);
  if (!name) return undefined;
  return { includes: [{ name: source.inside(name), ending: '.tex', folder: source.inside(folder) }], end: name.end };
}

function packages(ending: string): IncludeReader {
  return (source, from) => {
    const group = source.group(source.group(from, '[')?.end ?? from);
    if (!group) return undefined;
    const names = source.inside(group).replace(/%.*/g, '').split(',');
    return { includes: names.map((name) => ({ name: name.trim(), ending, needsEnding: true })), end: group.end };
  };
}

export const includeReaders: ReadonlyMap<string, IncludeReader> = new Map([
  ...each('input @input @@input InputIfFileExists loadglsentries', file),
  ...each('include includestandalone', chapter),
  ...each('subfile subfileinclude', subfile),
  ...each('import subimport inputfrom subinputfrom includefrom subincludefrom', imported),
  ...each('usepackage RequirePackage RequirePackageWithOptions', packages('.sty')),
  ...each('documentclass LoadClass LoadClassWithOptions', packages('.cls')),
]);

/** The includes in a piece of LaTeX that has no comments. */
export function includesIn(code: string): Include[] {
  const source = new Source(code);
  return Array.from(code.matchAll(/\\[a-zA-Z@]+/g)).flatMap(
    ({ 0: name, index }) => includeReaders.get(name)?.(source, index + name.length)?.includes ?? [],
  );
}
