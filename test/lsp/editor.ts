import { PassThrough } from 'node:stream';
import { expect, onTestFinished, vi } from 'vitest';
import { createConnection } from 'vscode-languageserver/node';
import {
  createProtocolConnection,
  StreamMessageReader,
  StreamMessageWriter,
} from 'vscode-languageserver-protocol/node';
import { URI } from 'vscode-uri';
import { serve } from '../../server/src/lsp/serve';
import { Snapshot } from '../../server/src/workspace/snapshot';
import { filesOf, type Fixture, inMemory, root } from '../fixture';

export const patiently = { timeout: 30_000, interval: 5 };

export const fullCapabilities = {
  window: { workDoneProgress: true },
  workspace: {
    configuration: true,
    workspaceFolders: true,
    didChangeWatchedFiles: { dynamicRegistration: true, relativePatternSupport: true },
  },
};

export function uriOf(name: string) {
  return name.includes(':') ? name : URI.file(name.startsWith('/') ? name : `${root}/${name}`).toString();
}

function nameOf(uri: string) {
  return decodeURIComponent(uri).replace(`file://${root}/`, '');
}

/** An editor, connected to a server in this process whose disk is a map. Files are named from the project's root. */
class Editor {
  readonly disk = new Map<string, string>();
  readonly diagnostics = new Map();
  /** The name of each file for which diagnostics came, in order. */
  readonly published: string[] = [];
  readonly messages: string[] = [];
  readonly log: string[] = [];
  readonly progress = [];
  /** The patterns of the files that it was asked to watch, by their registration. */
  readonly watched = new Map();
  settings = {};
  status;
  connection;
  #texts = new Map<string, string>();
  #version = 0;

  async start({ folders = [root], capabilities = fullCapabilities, options = {}, files = (all) => all, loadScorer }) {
    const [toServer, toEditor] = [new PassThrough(), new PassThrough()];
    const server = createConnection(new StreamMessageReader(toServer), new StreamMessageWriter(toEditor));
    serve(server, { files: files(inMemory(this.disk)), loadScorer });
    const connection = (this.connection = createProtocolConnection(toEditor, toServer));
    connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => {
      this.diagnostics.set(nameOf(uri), diagnostics);
      this.published.push(nameOf(uri));
    });
    connection.onNotification('window/showMessage', ({ message }) => void this.messages.push(message));
    connection.onNotification('window/logMessage', ({ message }) => void this.log.push(message));
    connection.onNotification('eqlens/status', (status) => void (this.status = status));
    connection.onRequest('workspace/configuration', ({ items }) => items.map(({ section }) => this.settings[section]));
    connection.onRequest('client/registerCapability', ({ registrations: [{ id, registerOptions }] }) => {
      if (registerOptions?.watchers) this.watched.set(id, registerOptions.watchers[0].globPattern);
    });
    connection.onRequest(
      'client/unregisterCapability',
      ({ unregisterations: [{ id }] }) => void this.watched.delete(id),
    );
    connection.onRequest('window/workDoneProgress/create', ({ token }) => {
      connection.onProgress({}, token, (value) => void this.progress.push({ ...value, token }));
    });
    connection.listen();
    onTestFinished(() => connection.sendRequest('shutdown'));
    const workspaceFolders = folders.map((folder) => ({ uri: uriOf(folder), name: folder }));
    const initializationOptions = { views: true, ...options };
    await this.request('initialize', { processId: null, capabilities, workspaceFolders, initializationOptions });
    await connection.sendNotification('initialized', {});
  }

  request(method: string, ...params) {
    return this.connection.sendRequest(method, ...params);
  }

  /** Sends a notification, and waits until the server has checked what follows from it. */
  async notify(method: string, params) {
    await this.connection.sendNotification(method, params);
    await this.settled();
  }

  async settled() {
    // Code actions are answered once the check of the latest text is done.
    const nowhere = { line: 1e6, character: 0 };
    const onDisk = [...this.disk.keys()].filter((path) => !this.#texts.has(nameOf(uriOf(path))));
    for (const name of ['any.tex', ...onDisk, ...this.#texts.keys()]) await this.actionsAt(name, nowhere);
    await expect.poll(() => this.status?.state, patiently).not.toBe('reading');
  }

  /** Opens a file if need be, and sets its text. */
  send(
    name: string,
    text = this.disk.get(`${root}/${name}`),
    languageId = name.endsWith('.md') ? 'markdown' : 'latex',
  ) {
    const textDocument = { uri: uriOf(name), version: ++this.#version };
    const isOpen = this.#texts.has(name);
    this.#texts.delete(name);
    this.#texts.set(name, text);
    return isOpen
      ? this.connection.sendNotification('textDocument/didChange', { textDocument, contentChanges: [{ text }] })
      : this.connection.sendNotification('textDocument/didOpen', {
          textDocument: { ...textDocument, languageId, text },
        });
  }

  async edit(name: string, text?: string, languageId?: string) {
    await this.send(name, text, languageId);
    await this.settled();
  }

  close(name: string) {
    this.#texts.delete(name);
    return this.notify('textDocument/didClose', { textDocument: { uri: uriOf(name) } });
  }

  /** Writes a file, or without a text deletes it or a folder, as another program would. */
  changeOnDisk(name: string, text?: string) {
    const changed = URI.parse(uriOf(name)).path;
    for (const path of this.disk.keys()) if (`${path}/`.startsWith(`${changed}/`)) this.disk.delete(path);
    if (text !== undefined) this.disk.set(changed, text);
    return this.notify('workspace/didChangeWatchedFiles', { changes: [{ uri: uriOf(name), type: text ? 2 : 3 }] });
  }

  /** Each diagnostic as "b.tex:2 duplicate". */
  get findings() {
    const ofFile = ([name, list]) => list.map(({ range, code }) => `${name}:${range.start.line + 1} ${code}`);
    return [...this.diagnostics].flatMap(ofFile).sort();
  }

  /** The place where some text first stands in a file. */
  at(name: string, words: string) {
    const text = this.#texts.get(name) ?? this.disk.get(`${root}/${name}`);
    expect(text).toContain(words);
    const lines = text.slice(0, text.indexOf(words)).split('\n');
    const position = { line: lines.length - 1, character: lines.at(-1).length };
    const range = { start: position, end: { ...position, character: position.character + words.length } };
    return { textDocument: { uri: uriOf(name) }, position, range };
  }

  async hover(name: string, words: string) {
    return (await this.request('textDocument/hover', this.at(name, words)))?.contents.value;
  }

  actionsAt(name: string, position, triggerKind?: number) {
    const range = { start: position, end: position };
    const params = { textDocument: { uri: uriOf(name) }, range, context: { diagnostics: [], triggerKind } };
    return this.request('textDocument/codeAction', params);
  }
}

/** A server that has just been started on a fixture. */
export async function startingEditor(fixture: Fixture, { settings = {}, ...options } = {}) {
  const editor = new Editor();
  for (const [name, text] of Object.entries(filesOf(fixture))) editor.disk.set(URI.parse(uriOf(name)).path, text);
  editor.settings = settings;
  await editor.start(options);
  return editor;
}

/** A server that has checked a fixture. */
export async function editorOn(fixture: Fixture, options = {}) {
  const editor = await startingEditor(fixture, options);
  await editor.settled();
  return editor;
}

/** Holds up all work on a whole project, but not on its open files or an extract. Gives the way to let it go on. */
export function stallWholeProjects() {
  const { readAll } = Snapshot.prototype;
  let resume;
  const resumed = new Promise((resolve) => (resume = resolve));
  const stalled = vi.spyOn(Snapshot.prototype, 'readAll').mockImplementation(async function (this: Snapshot, pace) {
    if (!this.isPart) await resumed;
    return readAll.call(this, pace);
  });
  onTestFinished(() => stalled.mockRestore());
  onTestFinished(resume);
  return resume;
}

export const energy = String.raw`\[ E = \frac{1}{2} m v^2 + m g h \]`;
export const energyReordered = String.raw`\[ E = m g h + \frac{1}{2} m v^2 \]`;
export const pendulum = String.raw`\[ T = 2 \pi \sqrt{\frac{L}{g + a}} \]`;
export const slip = String.raw`\[ y = (x + 3)^2 - 4x = x^2 - 6x + 9 - 4x = x^2 + 2x + 9 \]`;
