import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { Progress } from '../query/pace';

/** The percentages between which each phase of reading a workspace runs, and its name. */
const phases: Readonly<Record<Progress['phase'], readonly [from: number, to: number, name: string]>> = {
  loading: [0, 10, 'Opening files'],
  reading: [10, 50, 'Reading formulas'],
  checking: [50, 95, 'Checking'],
  'preparing search': [95, 100, 'Preparing search'],
};

/** The editor's progress indicator, shown while any project is being read. */
export class ReadingProgress {
  #reporter: Promise<WorkDoneProgressServerReporter | undefined> | undefined;
  #percentage = 0;

  constructor(
    private readonly connection: Connection,
    private readonly cancel: () => void,
  ) {}

  begin(): void {
    this.#reporter ??= this.connection.window.createWorkDoneProgress().then(
      (reporter) => {
        reporter.token.onCancellationRequested(this.cancel);
        reporter.begin('EqLens', 0, phases.loading[2], true);
        return reporter;
      },
      () => undefined,
    );
  }

  /** It never goes back, though an edit starts the check again. */
  report({ phase, done, total }: Progress): void {
    const [from, to, name] = phases[phase];
    const percentage = Math.floor(from + ((to - from) * done) / total);
    if (!(percentage > this.#percentage)) return;
    this.#percentage = percentage;
    // VS Code's status bar shows the words alone.
    void this.#reporter?.then((reporter) => reporter?.report(percentage, `${name} (${done} of ${total} files)`));
  }

  end(): void {
    void this.#reporter?.then((reporter) => reporter?.done());
    this.#reporter = undefined;
    this.#percentage = 0;
  }
}
