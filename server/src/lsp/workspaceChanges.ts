import {
  type Connection,
  DidChangeConfigurationNotification,
  DidChangeWatchedFilesNotification,
} from 'vscode-languageserver';
import { pathOnDisk } from './openDocuments';
import { caretNotification } from './protocol';
import type { Session } from './session';

function pathsOf(items: readonly { uri: string }[]): string[] {
  return items.flatMap(({ uri }) => pathOnDisk(uri) ?? []);
}

function followFolders(connection: Connection, session: Session): void {
  const { workspaceFolders, rootUri, capabilities } = session.client;
  session.setFolders(pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : [])));
  if (!capabilities.workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    const kept = session.addresses.folders.filter((folder) => !pathsOf(removed).includes(folder));
    session.setFolders([...kept, ...pathsOf(added)]);
  });
}

function followSettings(connection: Connection, session: Session): void {
  connection.onDidChangeConfiguration(({ settings }) => {
    session.pushedSettings = settings?.eqlens;
    for (const live of session.projects.all) live.refresh([]);
  });
  if (session.client.capabilities.workspace?.didChangeConfiguration?.dynamicRegistration) {
    void connection.client.register(DidChangeConfigurationNotification.type);
  }
}

function followFiles(connection: Connection, { client, open, disk }: Session): void {
  connection.onDidChangeWatchedFiles(({ changes }) => disk.changed(pathsOf(changes)));
  if (client.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    // No narrower pattern sees a folder go.
    void connection.client.register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] });
  } else {
    // The editor cannot watch files, so the disk is looked at whenever the author opens or saves one.
    open.texts.onDidOpen(() => disk.lookAgain());
    open.texts.onDidSave(() => disk.lookAgain());
  }
}

function followCaret(connection: Connection, { addresses, open, projects }: Session): void {
  connection.onNotification(caretNotification, ({ uri, position }) => {
    if (uri) open.use(uri);
    const caret = uri && position ? addresses.positionOf(uri, position) : undefined;
    for (const { typing } of projects.all) typing.caretMoved(caret);
  });
}

/** Keeps the projects in step with the editor's folders, settings and caret, and with the disk. */
export function followWorkspace(connection: Connection, session: Session): void {
  followFolders(connection, session);
  followSettings(connection, session);
  followFiles(connection, session);
  followCaret(connection, session);
}
