import { commands, type Disposable, type Uri, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Excerpt, Row } from '../../server/src/lsp/protocol';
import { chosenExcerpts, type Pointer, typingSpot } from '../documents';
import { ComparePanel } from './panel';

/** The ways to choose two formulas: two cursors, a step, one now and one later, a row or a finding, or typing. */
export function registerCompare(server: LanguageClient, extension: Uri): Disposable[] {
  const panel = new ComparePanel(server, extension);
  let selected: Excerpt | undefined;

  async function formulaAtCursor(): Promise<Excerpt | undefined> {
    const [excerpt] = await chosenExcerpts(server);
    if (!excerpt) void window.showInformationMessage('Put the cursor in a formula, or select a part of one.');
    return excerpt;
  }

  return [
    panel,
    commands.registerCommand('eqlens.compare', async (target?: Pointer | Uri) => {
      const [first, second] = await chosenExcerpts(server, target);
      const blank = { latex: '', from: first?.from ?? typingSpot(server) };
      if (first?.step && !second) panel.show(...first.step);
      else panel.show(first ?? blank, second ?? blank);
    }),
    commands.registerCommand('eqlens.comparePair', ({ pair }: Pick<Row, 'pair'>) => pair && panel.show(...pair)),
    commands.registerCommand('eqlens.selectForCompare', async () => {
      const excerpt = await formulaAtCursor();
      if (!excerpt) return;
      selected = excerpt;
      await commands.executeCommand('setContext', 'eqlens.selectedForCompare', true);
      window.setStatusBarMessage('Formula selected. Go to another and run Compare with Selected.', 8000);
    }),
    commands.registerCommand('eqlens.compareWithSelected', async () => {
      const excerpt = await formulaAtCursor();
      if (selected && excerpt) panel.show(selected, excerpt);
    }),
  ];
}
