import { posix } from 'node:path';
import {
  type Connection,
  NotebookCellKind,
  type NotebookDocument,
  NotebookDocuments,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Language } from '../document/document';
import { corePath } from '../host/disk';
import { isReadable } from '../workspace/listing';
import { languageIds } from './languageIds';

export interface OpenText {
  readonly uri: string;
  readonly path: string;
  readonly text: string;
  readonly language?: Language;
}

export interface DocumentListener {
  /** The folder in which a buffer that was never saved is taken to lie. */
  readonly unsavedFolder: string;
  edit(open: OpenText): void;
  close(path: string): void;
}

/** The path of a file on disk. Neovim calls a buffer with no name `file://`. */
export function pathOnDisk(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' && uri !== 'file://' ? corePath(parsed.fsPath) : undefined;
}

/** The texts and notebooks that are open in the editor, each under the path by which the core knows it. */
export class OpenDocuments {
  readonly texts = new TextDocuments(TextDocument);
  readonly notebooks = new NotebookDocuments(TextDocument);
  readonly #byPath = new Map<string, OpenText>();
  readonly #byUri = new Map<string, OpenText>();

  listen(connection: Connection, listener: DocumentListener): void {
    this.texts.onDidChangeContent(({ document }) => {
      const language = languageIds.get(document.languageId);
      if (language || isReadable(URI.parse(document.uri).path)) {
        this.#set(document.uri, document.getText(), language, listener);
      }
    });
    const setNotebook = (notebook: NotebookDocument): void =>
      this.#set(notebook.uri, this.#notebookText(notebook), 'notebook', listener);
    this.notebooks.onDidOpen(setNotebook);
    this.notebooks.onDidChange(({ notebookDocument }) => setNotebook(notebookDocument));
    this.texts.onDidClose(({ document }) => this.#delete(document.uri, listener));
    this.notebooks.onDidClose(({ uri }) => this.#delete(uri, listener));
    this.texts.listen(connection);
    this.notebooks.listen(connection);
  }

  get all(): OpenText[] {
    return [...this.#byPath.values()];
  }

  pathOf(uri: string): string | undefined {
    return this.#byUri.get(uri)?.path ?? pathOnDisk(uri);
  }

  uriOf(path: string): string | undefined {
    return this.#byPath.get(path)?.uri;
  }

  versionOf(uri: string): number | undefined {
    return (this.texts.get(uri) ?? this.notebooks.cellTextDocuments.get(uri))?.version;
  }

  #set(uri: string, text: string, language: Language | undefined, listener: DocumentListener): void {
    // The tilde puts an unsaved buffer after the saved files, so that it is the one that restates them.
    const path = this.pathOf(uri) ?? posix.join(listener.unsavedFolder, `~${posix.basename(URI.parse(uri).path)}`);
    const open = { uri, path, text, language };
    this.#byPath.set(path, open);
    this.#byUri.set(uri, open);
    listener.edit(open);
  }

  #delete(uri: string, listener: DocumentListener): void {
    const open = this.#byUri.get(uri);
    if (!open) return;
    this.#byUri.delete(uri);
    this.#byPath.delete(open.path);
    listener.close(open.path);
  }

  /** A notebook as it would be saved, without its code and outputs. */
  #notebookText(notebook: NotebookDocument): string {
    const cells = notebook.cells.map((cell) =>
      cell.kind === NotebookCellKind.Markup
        ? { cell_type: 'markdown', source: this.notebooks.getCellTextDocument(cell)?.getText() ?? '' }
        : { cell_type: 'code', source: '' },
    );
    return JSON.stringify({ nbformat: 4, cells });
  }
}
