import { languages, Range, type TextDocument, type Uri, window, workspace } from 'vscode';
import type { DocumentSelector, LanguageClient } from 'vscode-languageclient/node';
import { textEndings } from '../server/src/document/language';
import { languageIds } from '../server/src/lsp/languageIds';
import { type ExcerptAtCursor, excerptRequest, type Spot } from '../server/src/lsp/protocol';

function inAnyCase(ending: string): string {
  return ending.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
}

/**
 * Everywhere that formulas are read. Many of the endings are plain text to a VS Code without their extensions. Other
 * schemes, such as `git`, hold copies of the workspace's files.
 */
export const documentSelector = [
  ...['file', 'untitled'].flatMap((scheme) => [
    ...[...languageIds.keys()].map((language) => ({ scheme, language })),
    { notebook: { notebookType: 'jupyter-notebook', scheme }, language: 'markdown' },
  ]),
  ...textEndings.map((ending) => ({ scheme: 'file', pattern: `**/*${inAnyCase(ending)}` })),
] satisfies DocumentSelector;

export function holdsFormulas(document: TextDocument): boolean {
  const selector = documentSelector.map((filter) =>
    'notebook' in filter ? { ...filter.notebook, language: filter.language } : filter,
  );
  return languages.match(selector, document) > 0;
}

/** The formula at a cursor, or the selected part of one. In a document of any other kind, the selected text. */
export async function excerptAt(
  server: LanguageClient,
  document: TextDocument,
  range: Range,
): Promise<ExcerptAtCursor | undefined> {
  const convert = server.code2ProtocolConverter;
  const found = holdsFormulas(document)
    ? await server.sendRequest(excerptRequest, { uri: convert.asUri(document.uri), range: convert.asRange(range) })
    : null;
  const selected = document.getText(range).trim();
  return found ?? (selected ? { latex: selected } : undefined);
}

/** Where a link in a hover was made. */
export interface Pointer {
  readonly uri: string;
  readonly line: number;
  readonly character: number;
}

/** What a command is meant for: the formula that a hover's link points to, or else what each cursor is on. */
export async function chosenExcerpts(server: LanguageClient, target?: Pointer | Uri): Promise<ExcerptAtCursor[]> {
  const pointer = target && 'line' in target ? target : undefined;
  const editor = window.activeTextEditor;
  const document = pointer
    ? workspace.textDocuments.find(({ uri }) => uri.toString() === pointer.uri)
    : editor?.document;
  if (!document) return [];
  const ranges = pointer
    ? [new Range(pointer.line, pointer.character, pointer.line, pointer.character)]
    : editor!.selections;
  const excerpts = await Promise.all(ranges.slice(0, 2).map((range) => excerptAt(server, document, range)));
  return excerpts.filter((excerpt) => excerpt !== undefined);
}

/** The cursor, whose macros are the ones that an author expects in typed LaTeX. */
export function typingSpot(server: LanguageClient): Spot | undefined {
  const editor = window.activeTextEditor;
  if (!editor || !holdsFormulas(editor.document)) return undefined;
  const convert = server.code2ProtocolConverter;
  return { uri: convert.asUri(editor.document.uri), range: convert.asRange(editor.selection) };
}
