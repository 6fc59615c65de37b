import { type ChildProcess, spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  CancellationTokenSource,
  createProtocolConnection,
  type Diagnostic,
  FileChangeType,
  type ProtocolConnection,
  PublishDiagnosticsNotification,
  type Range,
} from 'vscode-languageserver-protocol/node';
import {
  caretNotification,
  findProgress,
  findRequest,
  statusNotification,
  type Excerpt,
  type Spot,
} from '../../server/src/lsp/protocol';

export interface Usage {
  /** In bytes. */
  readonly heap: number;
  /** In bytes, with the model's thread. */
  readonly peakResident: number;
  /** Processor time so far, in milliseconds. */
  readonly cpu: number;
}

/** Runs in the server's process, and answers each message with its `Usage`. */
const probe = `process.on('message', (collects) => {
  if (collects) gc();
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const cpu = (userCPUTime + systemCPUTime) / 1000;
  process.send({ heap: process.memoryUsage().heapUsed, peakResident: maxRSS * 1024, cpu });
});
require(process.argv[1]);`;

/** The server is at rest once it uses less than this share of so many milliseconds. */
const rest = { share: 0.1, milliseconds: 400 };

/** The built server in a process of its own, driven as an editor with one open file would. */
export class Server {
  isIndexed = false;
  readonly #connection: ProtocolConnection;
  readonly #process: ChildProcess;
  readonly #diagnosed = new EventEmitter();
  #version = 0;
  #searches = 0;

  constructor(
    bundle: string,
    private readonly uri: string,
  ) {
    this.#process = spawn(process.execPath, ['--expose-gc', '-e', probe, bundle], {
      stdio: ['pipe', 'pipe', 'inherit', 'ipc'],
    });
    this.#connection = createProtocolConnection(this.#process.stdout!, this.#process.stdin!);
    this.#connection.onNotification(statusNotification, ({ state }) => void (this.isIndexed = state !== 'reading'));
    this.#connection.onNotification(PublishDiagnosticsNotification.type, ({ uri, version, diagnostics }) => {
      if (uri === this.uri) this.#diagnosed.emit(`version ${version}`, diagnostics);
    });
    this.#connection.listen();
  }

  /** It ends with the file's first diagnostics. */
  async open(folder: string, languageId: string, text: string): Promise<void> {
    await this.#connection.sendRequest('initialize', {
      processId: process.pid,
      rootUri: pathToFileURL(folder).href,
      capabilities: {},
      initializationOptions: { views: true },
    });
    await this.#connection.sendNotification('initialized', {});
    await this.#change('textDocument/didOpen', { languageId, text });
  }

  /** Gives the first diagnostics for the changed text. The caret leaves at once, so that none is held back. */
  async edit(range: Range, text: string): Promise<Diagnostic[]> {
    const diagnosed = this.#change('textDocument/didChange', {}, [{ range, text }]);
    await this.#connection.sendNotification(caretNotification, {});
    return diagnosed;
  }

  hover({ uri, range }: Spot, { token } = new CancellationTokenSource()): Promise<unknown> {
    return this.#connection.sendRequest('textDocument/hover', { textDocument: { uri }, position: range.start }, token);
  }

  async cancelledHover(spot: Spot): Promise<void> {
    const cancellation = new CancellationTokenSource();
    const answered = this.hover(spot, cancellation);
    cancellation.cancel();
    await answered.catch(() => {});
  }

  /** It ends with the complete answer, and gives the time at which the first came. */
  async search(excerpt: Excerpt): Promise<number> {
    let firstAt: number | undefined;
    const partialResultToken = ++this.#searches;
    const listening = this.#connection.onProgress(findProgress, partialResultToken, () => {
      firstAt ??= performance.now();
    });
    await this.#connection.sendRequest(findRequest, { ...excerpt, partialResultToken });
    listening.dispose();
    return firstAt ?? performance.now();
  }

  filesCreated(uris: readonly string[]): Promise<void> {
    const changes = uris.map((uri) => ({ uri, type: FileChangeType.Created }));
    return this.#connection.sendNotification('workspace/didChangeWatchedFiles', { changes });
  }

  /** With `collects`, garbage is collected first. */
  async usage(collects = false): Promise<Usage> {
    this.#process.send(collects);
    return (await once(this.#process, 'message'))[0];
  }

  /** The server's processor time in milliseconds, from rest before some work to rest after it. */
  async costOf(work: () => Promise<void>): Promise<number> {
    const before = await this.#cpuAtRest();
    await work();
    return (await this.#cpuAtRest()) - before;
  }

  async stop(): Promise<void> {
    await this.#connection.sendRequest('shutdown');
    await Promise.all([once(this.#process, 'exit'), this.#connection.sendNotification('exit')]);
  }

  async #cpuAtRest(): Promise<number> {
    for (;;) {
      const before = (await this.usage()).cpu;
      await setTimeout(rest.milliseconds);
      const { cpu } = await this.usage();
      if (cpu - before < rest.share * rest.milliseconds) return cpu;
    }
  }

  async #change(method: string, document: object, contentChanges?: object[]): Promise<Diagnostic[]> {
    const textDocument = { uri: this.uri, version: ++this.#version, ...document };
    const [[diagnostics]] = await Promise.all([
      once(this.#diagnosed, `version ${this.#version}`),
      this.#connection.sendNotification(method, { textDocument, contentChanges }),
    ]);
    return diagnostics;
  }
}
