import { randomUUID } from 'node:crypto';
import { CancellationTokenSource, commands, Disposable, type Uri, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { type Excerpt, findProgress, findRequest, type Found, type Row } from '../server/src/lsp/protocol';
import { Bookmark } from './bookmark';
import { chosenExcerpts, type Pointer, typingSpot } from './documents';
import { refreshDelay, RowTree } from './rowTree';

async function messageOf({ latex, rows, problem, isEarly, isPartial, name, unknownName }: Found): Promise<string> {
  if (unknownName && !isPartial) return unknownName;
  const query = name ?? (await import('./typeset')).preview(latex);
  if (isPartial) return `Searching for ${query}…`;
  if (problem) return `${query} could not be read: ${problem}.`;
  if (isEarly) return `Results for ${query} in open files. The rest are still being read…`;
  return rows.length > 0
    ? `Results for ${query}`
    : `Nothing in the workspace is ${name ? 'recognized as' : 'like'} ${query}`;
}

/** Find Equivalent Formulas, and the view of its results. While that is in sight, it follows the workspace. */
export function registerSearch(server: LanguageClient): Disposable & { update(): void } {
  let rows: readonly Row[] = [];
  let lastTyped = '';
  let query: Bookmark | undefined;
  let isStale = false;
  let pending: CancellationTokenSource | undefined;
  let timer: NodeJS.Timeout | undefined;
  const tree = new RowTree(async (parent) =>
    parent && query ? (await server.sendRequest(findRequest, { ...query.excerpt, parent })).rows : rows,
  );
  const view = window.createTreeView('eqlens.search', { treeDataProvider: tree });

  async function search(excerpt: Excerpt): Promise<void> {
    query?.dispose();
    query = new Bookmark(excerpt);
    isStale = false;
    await commands.executeCommand('setContext', 'eqlens.hasSearched', true);
    await commands.executeCommand('eqlens.search.focus');
    await window.withProgress({ location: { viewId: 'eqlens.search' } }, () => showResults(true));
  }

  /** A new search shows its matches as they come. One that follows an edit keeps the old rows until it has them all. */
  async function showResults(isNew: boolean): Promise<void> {
    pending?.cancel();
    const { token } = (pending = new CancellationTokenSource());
    let latest: Found | undefined;
    const show = async (found: Found): Promise<void> => {
      const message = await messageOf((latest = found));
      if (token.isCancellationRequested || latest !== found) return;
      [rows, view.message] = [found.rows, message];
      tree.refresh();
    };
    const partialResultToken = isNew ? randomUUID() : undefined;
    const listening =
      partialResultToken && server.onProgress(findProgress, partialResultToken, (found) => void show(found));
    try {
      await show(await server.sendRequest(findRequest, { ...query!.excerpt, partialResultToken }, token));
    } catch (error) {
      latest = undefined;
      if (!token.isCancellationRequested) view.message = `The search failed: ${(error as Error).message}`;
    } finally {
      listening?.dispose();
    }
  }

  async function catchUp(): Promise<void> {
    if (!query || !isStale || !view.visible) return;
    isStale = false;
    await showResults(false);
  }

  async function searchTyped(): Promise<void> {
    const latex = await window.showInputBox({
      title: 'Find Equivalent Formulas',
      prompt:
        'Type a formula in LaTeX, in any letters and order, or the name of a standard one, such as normal density.',
      placeHolder: String.raw`\frac{-b \pm \sqrt{b^2 - 4ac}}{2a}`,
      value: lastTyped,
    });
    if (!latex?.trim()) return;
    lastTyped = latex;
    await search({ latex, from: typingSpot(server) });
  }

  const registered = Disposable.from(
    view,
    view.onDidChangeVisibility(catchUp),
    commands.registerCommand('eqlens.findTyped', searchTyped),
    commands.registerCommand('eqlens.findEquivalent', async (target?: Pointer | Uri) => {
      const [excerpt] = await chosenExcerpts(server, target);
      await (excerpt ? search(excerpt) : searchTyped());
    }),
    new Disposable(() => {
      clearTimeout(timer);
      query?.dispose();
    }),
  );
  return Object.assign(registered, {
    update() {
      isStale = true;
      clearTimeout(timer);
      timer = setTimeout(catchUp, refreshDelay);
    },
  });
}
