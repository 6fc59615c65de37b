import { commands, Range, Uri, type ViewColumn, window, workspace } from 'vscode';
import type { Spot } from '../server/src/lsp/protocol';

/** Opens a place and selects it. A notebook's cell is opened for editing, since a rendered one has no lines. */
export async function reveal({ uri, range: { start, end }, cell }: Spot, viewColumn?: ViewColumn): Promise<void> {
  const target = cell === undefined ? Uri.parse(uri) : await showCell(Uri.parse(uri), cell, viewColumn);
  const selection = new Range(start.line, start.character, end.line, end.character);
  // With `showTextDocument` the text would stay open for minutes after its tab is closed.
  await commands.executeCommand('vscode.open', target, { selection, viewColumn });
}

async function showCell(file: Uri, cell: number, viewColumn: ViewColumn | undefined): Promise<Uri> {
  const notebook = await workspace.openNotebookDocument(file);
  await window.showNotebookDocument(notebook, { viewColumn });
  return notebook.cellAt(cell - 1).document.uri;
}
