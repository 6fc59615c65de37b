import { posix } from 'node:path';
import ignore from 'ignore';
import { configurationName, parseConfiguration, readSettings, type SettingsSource } from '../settings/readSettings';
import type { Settings } from '../settings/settings';
import { isInside, reasonOf, type FileSystem } from './fileSystem';

/** A project's settings, with what follows from them. */
export interface Configuration {
  readonly settings: Settings;
  /** The LaTeX that defines the macros of `macroFiles` and `macros`. */
  readonly preambles: readonly string[];
  /** The files that it was read from, or would be if they were there. */
  readonly files: readonly string[];
  readonly mistakes: readonly string[];
  isExcluded(path: string): boolean;
  isIncluded(path: string): boolean;
}

/** Reads the eqlens.json of a folder over the editor's settings. Macro files are read through `readText`. */
export async function readConfiguration(
  files: FileSystem,
  root: string | undefined,
  editorSettings: unknown,
  readText: (path: string) => Promise<string>,
): Promise<Configuration> {
  const mistakes: string[] = [];
  const sources: SettingsSource[] = editorSettings ? [{ name: 'The editor’s settings', values: editorSettings }] : [];
  const path = root && posix.join(root, configurationName);
  try {
    if (path && (await files.kindOf(path)) === 'file') {
      sources.push({ name: path, values: parseConfiguration(await files.readText(path)) });
    }
  } catch (error) {
    mistakes.push(`${path}: ${error instanceof SyntaxError ? 'not valid JSON: ' : ''}${reasonOf(error)}`);
  }
  const { settings, mistakes: settingMistakes } = readSettings(sources);
  mistakes.push(...settingMistakes);

  const macroFiles = settings.macroFiles.map((name) => resolve(root ?? '/', name));
  const preambles: string[] = [];
  for (const file of macroFiles) {
    try {
      preambles.push(await readText(file));
    } catch (error) {
      mistakes.push(`${configurationName}: "macroFiles": ${file}: ${reasonOf(error)}`);
    }
  }
  return {
    settings,
    preambles: [...preambles, ...Object.entries(settings.macros).map(definition)],
    files: path ? [path, ...macroFiles] : macroFiles,
    mistakes,
    isExcluded: matcher(root, settings.exclude),
    isIncluded: settings.include.length > 0 ? matcher(root, settings.include) : () => true,
  };
}

function resolve(root: string, name: string): string {
  const path = name.replaceAll('\\', '/');
  return /^(\/|[a-z]:\/)/i.test(path) ? path : posix.join(root, path);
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
