import { posix } from 'node:path';
import { NotebookCellKind, TextDocuments, type Connection, type NotebookDocument } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import type { Language } from '../document/document';
import type { Position } from '../document/place';
import { corePath } from '../host/disk';
import { isReadable } from '../project/listing';
import { Keystrokes } from './keystrokes';
import { languageIds } from './languageIds';
import { Notebooks } from './notebooks';

export interface OpenText {
  readonly uri: string;
  readonly path: string;
  readonly text: string;
  readonly language?: Language;
  /** A `copy` is no file of the workspace, such as an old revision in a diff. */
  readonly kind: 'file' | 'unsaved' | 'copy';
}

export interface DocumentListener {
  /** The folder in which a buffer that was never saved is taken to lie. */
  readonly unsavedFolder: string;
  /** `caret` is given if the edit was a keystroke. */
  edit(open: OpenText, caret?: Position): void;
  close(path: string): void;
}

/** The path of a file on disk. Neovim calls a buffer with no name `file://`. */
export function pathOnDisk(uri: string): string | undefined {
  const parsed = URI.parse(uri);
  return parsed.scheme === 'file' && uri !== 'file://' ? corePath(parsed.fsPath) : undefined;
}

function kindOf(uri: string): OpenText['kind'] {
  if (uri === 'file://' || uri.startsWith('untitled:')) return 'unsaved';
  return pathOnDisk(uri) ? 'file' : 'copy';
}

/** The texts and notebooks that are open in the editor, each under the path by which the core knows it. */
export class OpenDocuments {
  readonly #keystrokes = new Keystrokes();
  readonly texts = new TextDocuments(this.#keystrokes);
  readonly notebooks = new Notebooks(this.#keystrokes);
  /** It grows whenever a place may have come to have another address. */
  layout = 0;
  /** Of the texts that are one file, the one last in use. */
  readonly #byPath = new Map<string, OpenText>();
  readonly #byUri = new Map<string, OpenText>();
  /** The latest content of each document whose path is not known yet. */
  readonly #arriving = new Map<string, Pick<OpenText, 'text' | 'language'>>();
  #arrived: Promise<void> = Promise.resolve();

  constructor(
    private readonly listener: DocumentListener,
    /** The one path of a file that links give several. */
    private readonly knownPath: (path: string) => Promise<string>,
    private readonly failed: (error: unknown) => void,
  ) {}

  listen(connection: Connection): void {
    this.texts.onDidChangeContent(({ document }) => {
      const language = languageIds.get(document.languageId);
      if (language || isReadable(URI.parse(document.uri).path)) this.#set(document.uri, document.getText(), language);
    });
    this.texts.onDidClose(({ document }) => this.#delete(document.uri));
    this.texts.listen(connection);
    this.notebooks.onDidClose(({ uri }) => this.#delete(uri));
    this.notebooks.follow(connection, (notebook) => this.#set(notebook.uri, this.#notebookText(notebook), 'notebook'));
  }

  get all(): OpenText[] {
    return [...this.#byPath.values()];
  }

  /** Ends when every document that was opened has its path. */
  get arrived(): Promise<void> {
    return this.#arrived;
  }

  pathOf(uri: string): string | undefined {
    return this.#byUri.get(uri)?.path ?? pathOnDisk(uri);
  }

  at(path: string): OpenText | undefined {
    return this.#byPath.get(path);
  }

  versionOf(uri: string): number | undefined {
    return (this.texts.get(uri) ?? this.notebooks.cellTextDocuments.get(uri))?.version;
  }

  /** The author is at work in this document or cell. If its file is open twice, this text is the one that counts. */
  use(uri: string): void {
    const open = this.#byUri.get(this.notebooks.findNotebookDocumentForCell(uri)?.uri ?? uri);
    if (open && this.#byPath.get(open.path) !== open) this.#hold(open);
  }

  #set(uri: string, text: string, language: Language | undefined): void {
    const known = this.#byUri.get(uri);
    const caret = this.#keystrokes.take();
    if (known) {
      const cell = caret && this.notebooks.numberOf(caret.uri);
      return this.#hold({ ...known, text, language }, caret && { ...caret, file: known.path, cell });
    }
    const isOnItsWay = this.#arriving.has(uri);
    this.#arriving.set(uri, { text, language });
    if (!isOnItsWay) this.#arrived = this.#arrived.then(() => this.#arrive(uri)).catch(this.failed);
  }

  async #arrive(uri: string): Promise<void> {
    const kind = kindOf(uri);
    const path = kind === 'file' ? await this.knownPath(pathOnDisk(uri)!) : this.#inventedPath(uri, kind);
    const content = this.#arriving.get(uri);
    this.#arriving.delete(uri);
    if (content) this.#hold({ ...content, uri, path, kind });
  }

  #inventedPath(uri: string, kind: OpenText['kind']): string {
    const name = posix.basename(URI.parse(uri).path);
    // The tilde puts an unsaved buffer after the saved files, so that it is the one that restates them.
    if (kind === 'unsaved') return posix.join(this.listener.unsavedFolder, `~${name}`);
    return `/${encodeURIComponent(uri)}/${name || 'copy'}`;
  }

  #hold(open: OpenText, caret?: Position): void {
    if (this.#byPath.get(open.path)?.uri !== open.uri || open.language === 'notebook') this.layout++;
    this.#byPath.set(open.path, open);
    this.#byUri.set(open.uri, open);
    this.listener.edit(open, caret);
  }

  #delete(uri: string): void {
    const open = this.#byUri.get(uri);
    this.#arriving.delete(uri);
    this.#byUri.delete(uri);
    if (!open || this.#byPath.get(open.path) !== open) return;
    const twin = [...this.#byUri.values()].find(({ path }) => path === open.path);
    if (twin) return this.#hold(twin);
    this.#byPath.delete(open.path);
    this.layout++;
    this.listener.close(open.path);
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
