import {
  CodeActionKind,
  LSPErrorCodes,
  ResponseError,
  TextDocumentSyncKind,
  type CancellationToken,
  type Connection,
  type InitializeResult,
  type TextDocumentPositionParams,
} from 'vscode-languageserver';
import { reasonOf } from '../query/failure';
import type { Pace } from '../query/pace';
import {
  checkWorkspaceRequest,
  compareRequest,
  derivationsRequest,
  excerptRequest,
  findRequest,
  overviewRequest,
} from './protocol';
import { codeActions } from './requests/codeActions';
import { comparison } from './requests/comparison';
import { definition } from './requests/definition';
import { derivations } from './requests/derivations';
import { excerpt } from './requests/excerpts';
import { hover } from './requests/hover';
import { overview } from './requests/overview';
import { references, search } from './requests/search';
import { Session, type Host } from './session';
import { followWorkspace } from './workspaceChanges';

const capabilities: InitializeResult['capabilities'] = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  // Every cell is asked for, since cells are named by their number among all.
  notebookDocumentSync: {
    notebookSelector: ['file', 'untitled'].map((scheme) => ({
      notebook: { notebookType: 'jupyter-notebook', scheme },
    })),
  },
  hoverProvider: true,
  referencesProvider: true,
  definitionProvider: true,
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

type Answer<Params, Result> = (session: Session, params: Params, pace: Pace) => Result | Promise<Result>;

function answerRequests(connection: Connection, session: Session): void {
  /** Cancelling a request stops its work. A failure is logged, and costs that request alone. */
  function guarded<Params, Result>(answer: Answer<Params, Result>) {
    return async (params: Params, token: CancellationToken): Promise<Result> => {
      const cancellation = new AbortController();
      token.onCancellationRequested(() => cancellation.abort());
      // The event comes late for a request that was cancelled while it waited in line.
      if (token.isCancellationRequested) cancellation.abort();
      try {
        await session.open.arrived;
        const pace = session.scheduler.pace('request', cancellation.signal);
        // A cancellation that has already arrived is read first.
        await pace.rest();
        const { textDocument } = params as Partial<TextDocumentPositionParams>;
        if (textDocument) session.open.use(textDocument.uri);
        return await answer(session, params, pace);
      } catch (error) {
        if (token.isCancellationRequested) throw new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled');
        session.logFailure(error);
        throw new ResponseError(LSPErrorCodes.RequestFailed, reasonOf(error));
      } finally {
        session.scheduler.stir();
      }
    };
  }

  connection.onHover(guarded(hover));
  connection.onReferences(guarded(references));
  connection.onDefinition(guarded(definition));
  connection.onCodeAction(guarded(codeActions));
  connection.onRequest(excerptRequest, guarded(excerpt));
  connection.onRequest(findRequest, guarded(search));
  connection.onRequest(compareRequest, guarded(comparison));
  connection.onRequest(derivationsRequest, guarded(derivations));
  connection.onRequest(overviewRequest, guarded(overview));
  connection.onRequest(checkWorkspaceRequest, async () => {
    await session.open.arrived;
    await Promise.all(session.projects.all.map((live) => live.reload()));
    return session.status();
  });
}

export function serve(connection: Connection, host: Host): void {
  connection.onInitialize((client) => {
    const session = new Session(connection, host, client);
    answerRequests(connection, session);
    connection.onInitialized(() => followWorkspace(connection, session));
    connection.onShutdown(async () => {
      session.projects.setFolders([], []);
      await session.model?.close();
    });
    return { capabilities, serverInfo: { name: 'EqLens' } };
  });
  connection.listen();
}
