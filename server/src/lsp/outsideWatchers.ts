import { type Connection, DidChangeWatchedFilesNotification, type Disposable } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { editorLimits } from '../settings/limits/editor';

/** An editor watches its workspace's folders. This has it watch others too, without what lies below them. */
export class OutsideWatchers {
  readonly #byFolder = new Map<string, Promise<Disposable | undefined>>();

  constructor(
    private readonly connection: Connection,
    private readonly knowsRelativePatterns: boolean,
  ) {}

  watchOnly(folders: readonly string[]): void {
    const wanted = folders.slice(0, editorLimits.outsideFolders);
    for (const [folder, watcher] of this.#byFolder) {
      if (wanted.includes(folder)) continue;
      this.#byFolder.delete(folder);
      void watcher.then((registration) => registration?.dispose());
    }
    for (const folder of wanted) if (!this.#byFolder.has(folder)) this.#byFolder.set(folder, this.#watch(folder));
  }

  #watch(folder: string): Promise<Disposable | undefined> {
    const baseUri = URI.file(folder).toString();
    const globPattern = this.knowsRelativePatterns ? { baseUri, pattern: '*' } : `${folder}/*`;
    return this.connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
      .catch(() => undefined);
  }
}
