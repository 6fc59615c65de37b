import { commands, Range, Uri, type ViewColumn, workspace } from 'vscode';
import type { Spot } from '../server/src/lsp/protocol';

/** Opens a place and selects it. A notebook's cell is opened for editing, since a rendered one has no lines. */
export async function reveal({ uri, range: { start, end }, cell }: Spot, viewColumn?: ViewColumn): Promise<void> {
  const file = Uri.parse(uri);
  const target = cell === undefined ? file : (await workspace.openNotebookDocument(file)).cellAt(cell - 1).document.uri;
  const selection = new Range(start.line, start.character, end.line, end.character);
  // With `showTextDocument` the text would stay open for minutes after its tab is closed.
  await commands.executeCommand('vscode.open', target, { selection, viewColumn });
}
