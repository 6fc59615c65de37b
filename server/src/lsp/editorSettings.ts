import type { Connection } from 'vscode-languageserver';
import { settingsSchema } from '../settings/settings';

/** Ours, then those in which authors already keep macros for other extensions. */
const sections = ['eqlens', 'markdown.math.macros', 'latex-workshop.hover.preview.newcommand.newcommandFile'];

/** The editor's `eqlens.*` settings for a folder, with the macros that it knows for previews. */
export async function fetchSettings(connection: Connection, scopeUri: string): Promise<unknown> {
  const [own, previewMacros, previewFile] = await connection.workspace.getConfiguration(
    sections.map((section) => ({ scopeUri, section })),
  );
  const settings = { ...own };
  // VS Code's setting for tracing any language server.
  delete settings.trace;
  const macros = settingsSchema.shape.macros.safeParse(previewMacros).data;
  if (macros) settings.macros = { ...macros, ...settings.macros };
  if (typeof previewFile === 'string' && previewFile && !settings.macroFiles?.length)
    settings.macroFiles = [previewFile];
  return settings;
}
