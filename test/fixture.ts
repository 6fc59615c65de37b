import { posix } from 'node:path';
import { check } from '../server/src/features/check';
import type { Edit } from '../server/src/findings/finding';
import { isInside, type FileSystem } from '../server/src/project/fileSystem';
import { Project } from '../server/src/project/project';
import type { Model } from '../server/src/workspace/model';

export const root = '/project';
const cursorMark = '‸';

/** Files by name, or one string in which `//- name` starts each file. Without any such line it is main.tex. */
export type Fixture = string | Record<string, string>;

export function filesOf(fixture: Fixture): Record<string, string> {
  if (typeof fixture !== 'string') return fixture;
  const [lead, ...parts] = fixture.split(/^[ \t]*\/\/- (.+)\n/m);
  if (parts.length === 0) return { 'main.tex': lead! };
  return Object.fromEntries(parts.flatMap((part, i) => (i % 2 === 0 ? [[part, parts[i + 1]!]] : [])));
}

/** A file system over a map from absolute paths to texts, which a test may go on changing. */
export function inMemory(texts: Map<string, string>): FileSystem {
  const below = (folder: string) => [...texts.keys()].filter((path) => path !== folder && isInside(folder, path));
  return {
    kindOf: async (path) => (texts.has(path) ? 'file' : below(path).length > 0 ? 'folder' : undefined),
    realPath: async (path) => path,
    async readFolder(folder) {
      const names = new Set(below(folder).map((path) => posix.relative(folder, path).split('/')[0]!));
      return [...names].map((name) => ({ name, kind: texts.has(`${folder}/${name}`) ? 'file' : 'folder' }));
    },
    async readText(path) {
      if (!texts.has(path)) throw new Error('no such file or directory');
      return texts.get(path)!.replace(/^\uFEFF/, '');
    },
  };
}

/** A loaded project. `cursor` is where the fixture has a ‸. */
export async function open(fixture: Fixture, model?: Model) {
  const texts = new Map<string, string>();
  let cursor = { file: '', line: 0, column: 0 };
  for (const [name, text] of Object.entries(filesOf(fixture))) {
    const file = posix.resolve(root, name);
    const lines = text.slice(0, text.indexOf(cursorMark)).split('\n');
    if (text.includes(cursorMark)) cursor = { file, line: lines.length, column: lines.at(-1)!.length + 1 };
    texts.set(file, text.replace(cursorMark, ''));
  }
  const project = new Project({ files: inMemory(texts), folders: [root], model });
  await project.load();
  return { project, snapshot: project.snapshot(), texts, cursor };
}

export async function reportOn(fixture: Fixture, model?: Model) {
  return check((await open(fixture, model)).snapshot);
}

/** Each finding as "main.tex:3 duplicate". */
export async function findingsIn(fixture: Fixture, model?: Model) {
  const { findings } = await reportOn(fixture, model);
  return findings.map(({ file, line, code }) => `${posix.relative(root, file)}:${line} ${code}`);
}

/** The text of a file, or of a notebook's cell, after a fix's edits. */
export function applyEdits(text: string, edits: readonly Edit[]) {
  const lines = text.split(/(?<=\n)/);
  const offset = (line: number, column: number) => lines.slice(0, line - 1).join('').length + column - 1;
  return edits
    .map((edit) => ({ ...edit, start: offset(edit.line, edit.column), end: offset(edit.endLine, edit.endColumn) }))
    .sort((a, b) => b.start - a.start)
    .reduce((edited, { start, end, newText }) => edited.slice(0, start) + newText + edited.slice(end), text);
}
