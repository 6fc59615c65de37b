import { posix } from 'node:path';
import ignore from 'ignore';
import type { Place } from '../document/place';
import { readPreamble } from '../document/preamble';
import type { EntryFault } from '../library/library';
import { reasonOf } from '../query/failure';
import { configuredBy } from '../symbols/configured';
import { noMacros, type Macros } from '../tex/macros';
import { readConfigurationText, type ConfigurationText, type Stretch } from './configurationText';
import { fromWindows, isInside, type FileSystem } from './fileSystem';
import { configurationName, readSettings, type SettingsSource } from './readSettings';
import type { ProjectSettings } from './settingsSchema';

export const editorSettingsName = 'The editor’s settings';

export interface SettingsMistake {
  readonly message: string;
  /** In eqlens.json. A mistake in the editor's settings has none. */
  readonly place?: Place;
  /** It is in one declaration of symbols or one entry of the library, without which a check is still worth having. */
  readonly isMinor?: true;
}

/** A project's settings, with what follows from them. */
export interface Configuration {
  readonly settings: ProjectSettings;
  /** The LaTeX that defines the macros of `macroFiles` and `macros`. */
  readonly preambles: readonly string[];
  /** The files that it was read from, or would be if they were there. */
  readonly files: readonly string[];
  readonly mistakes: readonly SettingsMistake[];
  /** A fault in an entry of `library`, at its place. */
  mistakeOf(fault: EntryFault): SettingsMistake;
  isExcluded(path: string): boolean;
  isIncluded(path: string): boolean;
}

interface ConfigurationFile extends ConfigurationText, SettingsSource {
  mistakeAt(stretch: Stretch, message: string): SettingsMistake;
}

/** Reads the eqlens.json of a folder over the editor's settings. Macro files are read through `readText`. */
export async function readConfiguration(
  files: FileSystem,
  root: string | undefined,
  editorSettings: unknown,
  readText: (path: string) => Promise<string>,
): Promise<Configuration> {
  const path = root && posix.join(root, configurationName);
  const file = path && (await files.kindOf(path)) === 'file' ? await readFile(files, path) : undefined;
  const { settings, mistakes: wrong } = readSettings([
    ...(editorSettings ? [{ name: editorSettingsName, values: editorSettings }] : []),
    ...(file ? [file] : []),
  ]);
  const mistakes = [
    ...(file?.flaw ? [file.mistakeAt(file.flaw, file.flaw.message)] : []),
    ...wrong.map(({ source, path, message }) =>
      file && source === file ? file.mistakeAt(file.stretchOf(path), message) : { message },
    ),
  ];

  const macroFiles = settings.macroFiles.map((name) => resolve(root ?? '/', name));
  const isFromFile = file && Array.isArray(Object(file.values).macroFiles);
  const preambles: string[] = [];
  for (const [index, macroFile] of macroFiles.entries()) {
    try {
      preambles.push(await readText(macroFile));
    } catch (error) {
      const message = `"macroFiles": ${macroFile}: ${reasonOf(error)}`;
      mistakes.push(isFromFile ? file.mistakeAt(file.stretchOf(['macroFiles', index]), message) : { message });
    }
  }
  preambles.push(...Object.entries(settings.macros).map(definition));
  const { declarations } = settings.symbols;
  const faults = declarations.length > 0 ? configuredBy(settings.symbols, macrosOf(preambles)).faults : [];
  const written: unknown = Object(Object(file?.values).symbols).declarations;
  faults.forEach((messages, i) => {
    const index = Array.isArray(written) ? written.indexOf(declarations[i]) : -1;
    const stretch = index < 0 ? undefined : file!.stretchOf(['symbols', 'declarations', index]);
    for (const message of messages)
      mistakes.push({ ...(stretch ? file!.mistakeAt(stretch, message) : { message }), isMinor: true });
  });
  return {
    settings,
    preambles,
    files: path ? [path, ...macroFiles] : macroFiles,
    mistakes,
    mistakeOf: ({ index, message }) => ({
      ...(file && Array.isArray(Object(file.values).library)
        ? file.mistakeAt(file.stretchOf(['library', index, 'name']), message)
        : { message }),
      isMinor: true,
    }),
    isExcluded: matcher(root, settings.exclude),
    isIncluded: settings.include.length > 0 ? matcher(root, settings.include) : () => true,
  };
}

/** The macros that some preambles define, one after the other. */
export function macrosOf(preambles: readonly string[]): Macros {
  return preambles.reduce((before, text) => readPreamble(text, before), noMacros);
}

/** With the name of what holds it. */
export function mistakeInWords({ message, place, isMinor }: SettingsMistake): string {
  return `${place?.file ?? editorSettingsName}${isMinor && place ? `:${place.line}` : ''}: ${message}`;
}

async function readFile(files: FileSystem, name: string): Promise<ConfigurationFile> {
  let text = '';
  const mistakeAt = ({ offset, length }: Stretch, message: string): SettingsMistake => {
    const [before, within] = [offset, offset + length].map((end) => text.slice(0, end).split(/\r\n?|\n/));
    const [line, endLine] = [before!.length, within!.length];
    const [column, endColumn] = [before!.at(-1)!.length + 1, within!.at(-1)!.length + 1];
    return { message, place: { file: name, line, column, endLine, endColumn } };
  };
  try {
    return { ...readConfigurationText((text = await files.readText(name))), name, mistakeAt };
  } catch (error) {
    const start = { offset: 0, length: 0 };
    return { values: {}, flaw: { ...start, message: reasonOf(error) }, stretchOf: () => start, name, mistakeAt };
  }
}

/** A path as a setting gives it, which is absolute or counts from a folder. */
export function resolve(folder: string, name: string): string {
  const path = fromWindows(name);
  return /^([/\\]|[a-z]:\/)/i.test(path) ? path : posix.join(folder, path);
}

function definition([name, body]: [string, string]): string {
  const count = Math.max(0, ...Array.from(body.matchAll(/#([1-9])/g), (match) => Number(match[1])));
  return `\\newcommand{${name.startsWith('\\') ? '' : '\\'}${name}}[${count}]{${body}}`;
}

/** Patterns are written as in .gitignore, relative to the project. */
function matcher(root: string | undefined, patterns: readonly string[]): (path: string) => boolean {
  const rules = ignore({ allowRelativePaths: true }).add(patterns.map((pattern) => pattern.replace(/^\.\//, '/')));
  return (path) =>
    root !== undefined && path !== root && isInside(root, path) && rules.ignores(posix.relative(root, path));
}
