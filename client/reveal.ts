import { NotebookRange, Range, TextEditorRevealType, Uri, type ViewColumn, window, workspace } from 'vscode';
import type { Spot } from '../server/src/lsp/protocol';

/** Opens a place and selects it. A notebook is opened at its cell, which stays rendered. */
export async function reveal({ uri, range: { start, end }, cell }: Spot, viewColumn?: ViewColumn): Promise<void> {
  if (cell === undefined) {
    const selection = new Range(start.line, start.character, end.line, end.character);
    const editor = await window.showTextDocument(Uri.parse(uri), { selection, viewColumn });
    editor.revealRange(selection, TextEditorRevealType.InCenterIfOutsideViewport);
    return;
  }
  const cells = new NotebookRange(cell - 1, cell);
  const notebook = await workspace.openNotebookDocument(Uri.parse(uri));
  const editor = await window.showNotebookDocument(notebook, { selections: [cells], viewColumn });
  editor.revealRange(cells);
}
