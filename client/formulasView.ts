import { commands, type Disposable, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { overviewRequest, type Status } from '../server/src/lsp/protocol';
import { refreshDelay, RowTree } from './rowTree';

const messages: Readonly<Record<Status['state'], string | undefined>> = {
  reading: 'Reading the workspace…',
  partial: 'Reading was cancelled, so some files are missing. Run Check Workspace to read them.',
  ready: undefined,
};

export function registerFormulasView(server: LanguageClient): Disposable & { update(status: Status): void } {
  const tree = new RowTree((parent) => server.sendRequest(overviewRequest, { parent }));
  const view = window.createTreeView('eqlens.formulas', { treeDataProvider: tree, showCollapseAll: true });
  view.message = messages.reading;
  let timer: NodeJS.Timeout | undefined;
  return {
    update({ state, formulas }) {
      view.message = messages[state];
      void commands.executeCommand('setContext', 'eqlens.noFormulas', state === 'ready' && formulas === 0);
      clearTimeout(timer);
      timer = setTimeout(() => tree.refresh(), refreshDelay);
    },
    dispose() {
      clearTimeout(timer);
      view.dispose();
    },
  };
}
