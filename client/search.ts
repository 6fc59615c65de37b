import { commands, Disposable, type Uri, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { type Excerpt, findRequest, type Row, type Status } from '../server/src/lsp/protocol';
import { chosenExcerpts, type Pointer, typingSpot } from './documents';
import { RowTree } from './rowTree';

/** Find Equivalent Formulas, and the view that keeps its results. */
export function registerSearch(server: LanguageClient): Disposable & { update(status: Status): void } {
  let rows: readonly Row[] = [];
  let lastTyped = '';
  let isReading = true;
  let latest: Excerpt | undefined;
  /** A search of the open files alone, to be made again once all are read. */
  let unfinished: Excerpt | undefined;
  const tree = new RowTree(() => rows);
  const view = window.createTreeView('eqlens.search', { treeDataProvider: tree });

  async function search(excerpt: Excerpt): Promise<void> {
    await commands.executeCommand('setContext', 'eqlens.hasSearched', true);
    await commands.executeCommand('eqlens.search.focus');
    await showResults(excerpt);
  }

  async function showResults(excerpt: Excerpt): Promise<void> {
    latest = excerpt;
    unfinished = undefined;
    const found = await window.withProgress({ location: { viewId: 'eqlens.search' } }, () =>
      server.sendRequest(findRequest, excerpt),
    );
    const query = (await import('./typeset')).preview(found.latex);
    if (excerpt !== latest) return;
    rows = found.rows;
    view.message = rows.length > 0 ? `Results for ${query}` : `Nothing in the workspace is like ${query}`;
    if (found.problem) view.message = `${query} could not be read: ${found.problem}.`;
    if (found.isEarly) view.message = `Results for ${query} in open files. The rest are still being read…`;
    tree.refresh();
    if (found.isEarly) unfinished = excerpt;
    await finish();
  }

  async function finish(): Promise<void> {
    if (unfinished && !isReading) await showResults(unfinished);
  }

  async function searchTyped(): Promise<void> {
    const latex = await window.showInputBox({
      title: 'Find Equivalent Formulas',
      prompt: 'Type a formula in LaTeX. The order of its terms and its letters need not match.',
      placeHolder: String.raw`\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}`,
      value: lastTyped,
    });
    if (!latex?.trim()) return;
    lastTyped = latex;
    await search({ latex, from: typingSpot(server) });
  }

  const registered = Disposable.from(
    view,
    commands.registerCommand('eqlens.findTyped', searchTyped),
    commands.registerCommand('eqlens.findEquivalent', async (target?: Pointer | Uri) => {
      const [excerpt] = await chosenExcerpts(server, target);
      await (excerpt ? search(excerpt) : searchTyped());
    }),
  );
  return Object.assign(registered, {
    update({ state }: Status) {
      isReading = state === 'reading';
      void finish();
    },
  });
}
