import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { pathToFileURL } from 'node:url';
import {
  createProtocolConnection,
  type ProtocolConnection,
  PublishDiagnosticsNotification,
  type Range,
} from 'vscode-languageserver-protocol/node';
import { statusNotification } from '../../server/src/lsp/protocol';

export interface Usage {
  /** After a collection, in bytes. */
  readonly heap: number;
  /** In bytes, with the model's thread. */
  readonly peakResident: number;
}

/** Runs in the server's process, and answers each message with its `Usage`. */
const probe = `process.on('message', () => {
  gc();
  process.send({ heap: process.memoryUsage().heapUsed, peakResident: process.resourceUsage().maxRSS * 1024 });
});
require(process.argv[1]);`;

/** The built server in a process of its own, driven as an editor with one open file would. */
export class Server {
  readonly connection: ProtocolConnection;
  isIndexed = false;
  readonly #process: ChildProcess;
  readonly #diagnosed = new EventEmitter();
  #version = 0;

  constructor(
    bundle: string,
    private readonly uri: string,
  ) {
    this.#process = spawn(process.execPath, ['--expose-gc', '-e', probe, bundle], {
      stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
    });
    this.connection = createProtocolConnection(this.#process.stdout!, this.#process.stdin!);
    this.connection.onNotification(statusNotification, ({ state }) => void (this.isIndexed = state !== 'reading'));
    this.connection.onNotification(PublishDiagnosticsNotification.type, ({ uri, version }) => {
      if (uri === this.uri) this.#diagnosed.emit(`version ${version}`);
    });
    this.connection.listen();
  }

  /** It ends with the file's first diagnostics. */
  async open(folder: string, languageId: string, text: string): Promise<void> {
    await this.connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: pathToFileURL(folder).href,
      capabilities: {},
      initializationOptions: { views: true },
    });
    await this.connection.sendNotification('initialized', {});
    await this.#change('textDocument/didOpen', { languageId, text });
  }

  /** It ends with the diagnostics for the changed text. */
  edit(range: Range, text: string): Promise<void> {
    return this.#change('textDocument/didChange', {}, [{ range, text }]);
  }

  async usage(): Promise<Usage> {
    this.#process.send('usage');
    return (await once(this.#process, 'message'))[0];
  }

  async stop(): Promise<void> {
    await this.connection.sendRequest('shutdown');
    await Promise.all([once(this.#process, 'exit'), this.connection.sendNotification('exit')]);
  }

  async #change(method: string, document: object, contentChanges?: object[]): Promise<void> {
    const textDocument = { uri: this.uri, version: ++this.#version, ...document };
    await Promise.all([
      once(this.#diagnosed, `version ${this.#version}`),
      this.connection.sendNotification(method, { textDocument, contentChanges }),
    ]);
  }
}
