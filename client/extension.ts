import { commands, type ExtensionContext, Uri, window, workspace } from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';
import { checkWorkspaceRequest, type InitializationOptions, statusNotification } from '../server/src/lsp/protocol';
import { reportCaret } from './caret';
import { registerCompare } from './compare/commands';
import { documentSelector } from './documents';
import { registerFormulasView } from './formulasView';
import { illustrateHover } from './hover';
import { guardFixes, registerQuickFixes } from './quickFixes';
import { reveal } from './reveal';
import { registerSearch } from './search';
import { announceCheck, StatusItem } from './statusItem';

let client: LanguageClient | undefined;

/** It opens unsaved, so that the author can try things on it. */
async function openExample(extension: Uri): Promise<void> {
  const example = await workspace.fs.readFile(Uri.joinPath(extension, 'client', 'media', 'example.tex'));
  const content = new TextDecoder().decode(example);
  await window.showTextDocument(await workspace.openTextDocument({ language: 'latex', content }));
}

export async function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel('EqLens', { log: true });
  const server = new LanguageClient(
    'eqlens',
    'EqLens',
    { module: context.asAbsolutePath('dist/node/serverMain.js'), transport: TransportKind.stdio },
    {
      documentSelector,
      outputChannel: log,
      diagnosticCollectionName: 'eqlens',
      initializationOptions: () => ({ trusted: workspace.isTrusted, views: true }) satisfies InitializationOptions,
      middleware: {
        provideCodeActions: guardFixes,
        provideHover: async (document, position, token, next) =>
          illustrateHover(await next(document, position, token), document, position),
      },
    },
  );
  client = server;
  const statusItem = new StatusItem();
  const formulasView = registerFormulasView(server);
  const searchView = registerSearch(server);
  context.subscriptions.push(
    log,
    statusItem,
    formulasView,
    searchView,
    ...registerCompare(server, context.extensionUri),
    registerQuickFixes(),
    reportCaret(server),
    commands.registerCommand('eqlens.reveal', reveal),
    commands.registerCommand('eqlens.openExample', () => openExample(context.extensionUri)),
    commands.registerCommand('eqlens.showLog', () => log.show()),
    commands.registerCommand('eqlens.checkWorkspace', async () =>
      announceCheck(await server.sendRequest(checkWorkspaceRequest)),
    ),
    workspace.onDidGrantWorkspaceTrust(() => server.restart()),
    server.onNotification(statusNotification, (status) => {
      statusItem.update(status);
      formulasView.update(status);
      searchView.update();
    }),
  );
  await server.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}
