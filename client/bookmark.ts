import { Disposable, type NotebookCell, Range, type TextDocument, Uri, workspace } from 'vscode';
import type { Range as SpotRange } from 'vscode-languageclient';
import type { Excerpt } from '../server/src/lsp/protocol';
import { movedRange, type Replacement } from './movedRange';

function rangeOf({ start, end }: SpotRange): Range {
  return new Range(start.line, start.character, end.line, end.character);
}

/** Keeps track of where an excerpt came from while its document is edited, or changed on disk. */
export class Bookmark implements Disposable {
  private range: SpotRange | undefined;
  /** What stood there when it was last seen. */
  private text: string;
  private cell: NotebookCell | undefined;
  private readonly listeners = Disposable.from(
    workspace.onDidChangeTextDocument(({ document, contentChanges }) => this.follow(document, contentChanges)),
    workspace.onDidOpenTextDocument((document) => this.holdsIt(document) && this.findAgain(document)),
  );

  constructor(private readonly original: Excerpt) {
    this.range = original.from?.range;
    const document = workspace.textDocuments.find((each) => this.holdsIt(each));
    this.text = document && this.range ? document.getText(rangeOf(this.range)) : original.latex;
  }

  /** The LaTeX as it was, at its present place. It has none once its text is gone. */
  get excerpt(): Excerpt {
    const { latex, from, where } = this.original;
    const cell = this.cell ? this.cell.index + 1 : from?.cell;
    if (!from || !this.range || cell === 0) return { latex };
    const number = String(cell ?? this.range.start.line + 1);
    return { latex, from: { ...from, range: this.range, cell }, where: where?.replace(/\d+$/, number) };
  }

  /** Its document and range as they are now, unless the text is gone. */
  async open(): Promise<[TextDocument, Range] | undefined> {
    const { uri, cell } = this.excerpt.from ?? {};
    if (!uri) return undefined;
    const opening =
      cell === undefined
        ? workspace.openTextDocument(Uri.parse(uri))
        : workspace.openNotebookDocument(Uri.parse(uri)).then((notebook) => notebook.cellAt(cell - 1).document);
    const document = await opening.then(undefined, () => undefined);
    if (!document || !this.holdsIt(document)) return undefined;
    this.findAgain(document);
    const range = this.range && rangeOf(this.range);
    return range && !range.isEmpty ? [document, range] : undefined;
  }

  private holdsIt(document: TextDocument): boolean {
    const { uri, cell } = this.original.from ?? {};
    if (cell === undefined) return document.uri.toString() === uri;
    const notebook = workspace.notebookDocuments.find((each) => each.uri.toString() === uri);
    if (notebook && this.cell?.notebook !== notebook) this.cell = notebook.getCells()[this.cell?.index ?? cell - 1];
    return this.cell?.document === document;
  }

  private follow(document: TextDocument, changes: readonly Replacement[]): void {
    if (changes.length === 0 || !this.holdsIt(document)) return;
    this.range = changes.reduce((range, change) => range && movedRange(range, change), this.range);
    if (this.range) this.text = document.getText(rangeOf(this.range));
    else this.findAgain(document);
  }

  /** After a change that could not be followed, such as a cut and paste, it is where its text stands, if that is once. */
  private findAgain(document: TextDocument): void {
    if (this.range && document.getText(rangeOf(this.range)) === this.text) return;
    const whole = document.getText();
    const at = whole.indexOf(this.text);
    const isFound = this.text !== '' && at >= 0 && at === whole.lastIndexOf(this.text);
    this.range = isFound ? plain(document, at, at + this.text.length) : undefined;
  }

  dispose(): void {
    this.listeners.dispose();
  }
}

/** VS Code's own ranges turn into lists as JSON. */
function plain(document: TextDocument, ...offsets: [start: number, end: number]): SpotRange {
  const [start, end] = offsets
    .map((offset) => document.positionAt(offset))
    .map(({ line, character }) => ({ line, character }));
  return { start: start!, end: end! };
}
