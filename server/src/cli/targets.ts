import { posix } from 'node:path';
import type { Document } from '../document/document';
import { corePath, disk } from '../host/disk';
import { texTreeOf } from '../host/texTree';
import { mistakeInWords, type SettingsMistake } from '../project/configuration';
import { isInside } from '../project/fileSystem';
import { isReadable } from '../project/listing';
import { Project } from '../project/project';
import { configurationName } from '../project/readSettings';
import type { Model } from '../workspace/model';
import type { Snapshot } from '../workspace/snapshot';
import { relativePath } from './output/places';
import { paceWithProgress } from './progress';
import { failAtExit, notify } from './terminal';

/** A project that was read for some of the command's paths. */
export interface Target {
  readonly project: Project;
  readonly snapshot: Snapshot;
  /** The documents that were asked for. */
  readonly documents: readonly Document[];
  /** Whether a file was asked for, and not just read because it belongs to the project. */
  covers(file: string): boolean;
}

interface Argument {
  readonly path: string;
  readonly isFile: boolean;
  /** The folder that is read for it. */
  readonly folder: string;
  /** The folder of its eqlens.json. */
  readonly root: string | undefined;
}

/** Paths under one eqlens.json form one project, and so do all those under none. */
export async function loadTargets(paths: readonly string[], model: Model | undefined): Promise<Target[]> {
  const all = await Promise.all((paths.length > 0 ? paths : ['.']).map(locate));
  const roots = new Set(all.map(({ root }) => root));
  return Promise.all(
    [...roots].map((root) =>
      loadTarget(
        all.filter((argument) => argument.root === root),
        model,
      ),
    ),
  );
}

async function locate(written: string): Promise<Argument> {
  const path = corePath(written);
  const kind = await disk.kindOf(path);
  if (!kind) throw new Error(`${written}: no such file or folder.`);
  if (kind === 'folder') return { path, isFile: false, folder: path, root: await folderWith(configurationName, path) };
  if (!isReadable(path)) throw new Error(`${written}: not a LaTeX, Markdown or notebook file, by its ending.`);
  const parent = posix.dirname(path);
  const root = await folderWith(configurationName, parent);
  return { path, isFile: true, folder: root ?? (await folderWith('.git', parent)) ?? parent, root };
}

/** The nearest folder, from this one upward, that holds an entry of this name. */
export async function folderWith(name: string, folder: string): Promise<string | undefined> {
  if (await disk.kindOf(posix.join(folder, name))) return folder;
  const parent = corePath(`${folder}/..`);
  return parent === folder ? undefined : folderWith(name, parent);
}

/** A mistake in the settings ends the command. One in a declaration or an entry is named, and only the exit status tells of it again. */
export function reportMistakes(mistakes: readonly SettingsMistake[]): void {
  const words = mistakes.map(mistakeInWords).join('\n');
  if (mistakes.some(({ isMinor }) => !isMinor)) throw new Error(words);
  if (mistakes.length === 0) return;
  notify(words);
  failAtExit();
}

async function loadTarget(args: readonly Argument[], model: Model | undefined): Promise<Target> {
  const project = new Project({
    files: disk,
    folders: [...new Set(args.map(({ folder }) => folder))],
    namedFiles: args.filter(({ isFile }) => isFile).map(({ path }) => path),
    root: args[0]!.root,
    model,
    texTree: texTreeOf(process.env),
  });
  await project.load(paceWithProgress());
  reportMistakes(project.settingsMistakes);

  const snapshot = project.snapshot();
  const unread = snapshot.skipped.find(
    ({ file }) => args.some(({ path }) => path === file) && !snapshot.document(file),
  );
  if (unread) throw new Error(`${relativePath(unread.file)}: ${unread.reason}.`);
  const covers = (file: string): boolean => args.some(({ path }) => isInside(path, file));
  return { project, snapshot, covers, documents: snapshot.documents.filter(({ path }) => covers(path)) };
}
