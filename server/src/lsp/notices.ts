import { type Connection, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import type { Report } from '../features/check';
import { withoutControls } from '../features/controlCharacters';
import { countStats } from '../features/stats';
import { lackingIn } from '../features/unread/unread';
import { unreadLines } from '../features/unread/wording';
import { twinsInWords } from '../findings/twinFiles';
import type { Addresses } from './addresses';

export function showWarning(connection: Connection, message: string): void {
  void connection.sendNotification(ShowMessageNotification.type, {
    type: MessageType.Warning,
    message: `EqLens: ${message}`,
  });
}

/** What there is to say about a project beside its findings. Each thing is said once, however often it is checked. */
export class Notices {
  #shownMistakes: readonly string[] = [];
  readonly #logged = new Set<string>();
  #hasSeenWhole = false;

  constructor(
    private readonly connection: Connection,
    private readonly addresses: Addresses,
  ) {}

  announce(report: Report, mistakes: readonly string[]): void {
    const { twins, skipped, snapshot } = report;
    const fresh = mistakes.filter((mistake) => !this.#shownMistakes.includes(mistake));
    // VS Code makes a link of `[text](command:...)` in a message, and a mistake quotes the project's own files.
    if (fresh.length > 0) showWarning(this.connection, fresh.join(' ').replaceAll('](', '] ('));
    this.#shownMistakes = mistakes;

    const name = (path: string): string => this.addresses.pathName(path);
    for (const pair of twins) this.#logOnce(`${pair.earlier.path}\0${pair.later.path}`, twinsInWords(pair, name));
    for (const { file, reason } of skipped) this.#logOnce(file, `Not all of ${name(file)} was read: ${reason}`);
    // After the first reading, a formula that is not understood is mostly one that is being typed.
    if (this.#hasSeenWhole || snapshot.isPart) return;
    this.#hasSeenWhole = true;
    for (const line of unreadLines(countStats(report), lackingIn([report]), name))
      this.connection.console.info(withoutControls(line));
  }

  #logOnce(subject: string, notice: string): void {
    if (!this.#logged.has(subject)) this.connection.console.info(notice);
    this.#logged.add(subject);
  }
}
