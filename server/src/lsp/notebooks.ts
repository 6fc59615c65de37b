import { type Connection, type NotebookDocument, NotebookDocuments } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';

type Synchronization = Connection['notebooks']['synchronization'];

/** The notebooks that are open in the editor. */
export class Notebooks extends NotebookDocuments<TextDocument> {
  /** Calls `changed` when one opens and after every change. The library's own event leaves out cells that only move. */
  follow(connection: Connection, changed: (notebook: NotebookDocument) => void): void {
    const { synchronization } = connection.notebooks;
    const onDidChangeNotebookDocument: Synchronization['onDidChangeNotebookDocument'] = (apply) =>
      synchronization.onDidChangeNotebookDocument(async (params) => {
        await apply(params);
        const notebook = this.getNotebookDocument(params.notebookDocument.uri);
        if (notebook) changed(notebook);
      });
    this.onDidOpen(changed);
    this.listen({ notebooks: { synchronization: { ...synchronization, onDidChangeNotebookDocument } } } as Connection);
  }

  /** Counts all of a notebook's cells from 1. Any other document has no number. */
  numberOf(cellUri: string): number | undefined {
    const cells = this.findNotebookDocumentForCell(cellUri)?.cells;
    return cells && cells.findIndex(({ document }) => document === cellUri) + 1;
  }
}
