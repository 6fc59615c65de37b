import { CancellationTokenSource, type Disposable, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { compareRequest, type Comparison, type Excerpt } from '../../server/src/lsp/protocol';
import { Bookmark } from '../bookmark';
import { reveal } from '../reveal';
import type { FromView, Illustration, Side, ToView } from './messages';
import { comparePage } from './page';

async function illustrate({ a, b, judgement, plot }: Comparison): Promise<Illustration> {
  const { preview, typeset } = await import('../typeset');
  const formulas = new Set([a.written, a.standardized, b.written, b.standardized]);
  const symbols = new Set([
    ...[...a.nodes, ...b.nodes].flatMap(({ label }) => ('latex' in label ? [label.latex] : [])),
    ...Object.entries(judgement.renaming ?? {}).flat(),
    ...Object.keys(judgement.counterexample?.at ?? {}),
    ...(plot ? [plot.variable] : []),
  ]);
  return {
    // The view uses a picture as a stencil for the theme's own colour.
    pictures: [...formulas].flatMap((latex) => {
      const picture = typeset(latex, 'black');
      return picture ? [[latex, picture] as const] : [];
    }),
    previews: [...symbols].map((latex) => [latex, preview(latex)]),
  };
}

/** The one compare view. It keeps the two formulas, since VS Code unloads a view's page while it is hidden. */
export class ComparePanel implements Disposable {
  private panel?: WebviewPanel;
  private origins?: Record<Side, Bookmark>;
  /** What the author typed over a formula. */
  private typed: Partial<Record<Side, string>> = {};
  private pending?: CancellationTokenSource;

  constructor(
    private readonly server: LanguageClient,
    private readonly extension: Uri,
  ) {}

  show(a: Excerpt, b: Excerpt): void {
    this.forget();
    this.origins = { a: new Bookmark(a), b: new Bookmark(b) };
    this.panel ??= this.open();
    this.panel.reveal();
    void this.fill();
  }

  private get formulas(): Record<Side, Excerpt> {
    const formula = (side: Side): Excerpt => {
      const [origin = { latex: '' }, latex] = [this.origins?.[side].excerpt, this.typed[side]];
      return latex === undefined ? origin : { latex, from: origin.from };
    };
    return { a: formula('a'), b: formula('b') };
  }

  private forget(): void {
    for (const origin of Object.values(this.origins ?? {})) origin.dispose();
    this.origins = undefined;
    this.typed = {};
  }

  private open(): WebviewPanel {
    const files = Uri.joinPath(this.extension, 'dist', 'view');
    const panel = window.createWebviewPanel('eqlens.compare', 'Compare Formulas', ViewColumn.Beside, {
      enableScripts: true,
      enableForms: false,
      localResourceRoots: [files],
    });
    const { webview } = panel;
    const address = (name: string): string => webview.asWebviewUri(Uri.joinPath(files, name)).toString();
    panel.iconPath = Uri.joinPath(this.extension, 'client', 'media', 'icon.png');
    webview.html = comparePage(webview.cspSource, address('compare.js'), address('compare.css'));
    webview.onDidReceiveMessage((message: FromView) => this.receive(message));
    panel.onDidDispose(() => {
      this.panel = undefined;
      this.forget();
    });
    return panel;
  }

  private async receive(message: FromView): Promise<void> {
    if (message.kind === 'ready') return this.fill();
    const { from } = this.formulas[message.side];
    if (message.kind === 'open') return from && reveal(from, ViewColumn.One);
    this.typed[message.side] = message.latex;
    return this.compare();
  }

  private async fill(): Promise<void> {
    this.post({ kind: 'formulas', formulas: this.formulas });
    await this.compare();
  }

  private async compare(): Promise<void> {
    this.pending?.cancel();
    const { token } = (this.pending = new CancellationTokenSource());
    let message: ToView;
    try {
      const comparison = await this.server.sendRequest(compareRequest, this.formulas, token);
      message = { kind: 'comparison', comparison, illustration: await illustrate(comparison) };
    } catch (error) {
      message = { kind: 'failure', reason: (error as Error).message };
    }
    if (!token.isCancellationRequested) this.post(message);
  }

  private post(message: ToView): void {
    void this.panel?.webview.postMessage(message);
  }

  dispose(): void {
    this.panel?.dispose();
  }
}
