import type { Connection } from 'vscode-languageserver';
import { isValues } from '../project/readSettings';
import { settingsSchema } from '../project/settingsSchema';

export interface EditorSettings {
  /** Under the keys of eqlens.json. */
  readonly values: unknown;
  /** LaTeX Workshop's `newcommandFile`. */
  readonly previewFile?: string;
}

/** Ours, then those in which authors already keep macros for other extensions. */
const sections = ['eqlens', 'markdown.math.macros', 'latex-workshop.hover.preview.newcommand.newcommandFile'];

/** The editor's `eqlens.*` settings for a folder, with the macros that it knows for previews. */
export async function fetchSettings(connection: Connection, scopeUri: string): Promise<EditorSettings> {
  const [own, previewMacros, previewFile] = await connection.workspace.getConfiguration(
    sections.map((section) => ({ scopeUri, section })),
  );
  const values = { ...own };
  // VS Code's setting for tracing any language server.
  delete values.trace;
  if (isValues(values.macros ?? {})) values.macros = { ...usableMacros(previewMacros), ...values.macros };
  return { values, previewFile: typeof previewFile === 'string' ? previewFile : undefined };
}

/** What is odd in another extension's setting is not ours to report. */
function usableMacros(macros: unknown): object {
  const isUsable = ([name, body]: [string, unknown]): boolean =>
    settingsSchema.shape.macros.safeParse({ [name]: body }).success;
  return isValues(macros) ? Object.fromEntries(Object.entries(macros).filter(isUsable)) : {};
}
