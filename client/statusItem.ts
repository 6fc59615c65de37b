import { commands, type Disposable, StatusBarAlignment, ThemeColor, window } from 'vscode';
import { unreadInWords, unreadShare } from '../server/src/features/unread/wording';
import type { Status } from '../server/src/lsp/protocol';
import { counted, warningsAndNotes } from '../server/src/lsp/wording';
import { holdsFormulas } from './documents';

/** Every book has a few formulas that are not understood, as has a page that is being typed. Those stay in the tooltip. */
const notableShare = 0.02;
const fewestNotable = 3;

function describe({ files, formulas, unread, findings, warnings, steps, stepsVerified }: Status): string[] {
  return [
    `${counted(formulas, 'formula')} in ${counted(files, 'file')}`,
    warningsAndNotes(findings, warnings) || 'No findings',
    ...(steps > 0 ? [`${stepsVerified.toLocaleString('en')} of ${counted(steps, 'step')} verified`] : []),
    ...(unread > 0 ? [unreadInWords({ formulas, unread })] : []),
  ];
}

/** Says what Check Workspace found, since its findings may all be in files that are not open. */
export async function announceCheck(status: Status): Promise<void> {
  if (status.state !== 'ready') return;
  const show = 'Show Formulas';
  const choice = await window.showInformationMessage(`EqLens read ${describe(status).join('. ')}.`, show);
  if (choice === show) await commands.executeCommand('eqlens.formulas.focus');
}

/** The status bar item. It shows beside documents that hold formulas or while the settings are wrong, and opens the formulas view. */
export class StatusItem implements Disposable {
  private readonly item = window.createStatusBarItem('eqlens.status', StatusBarAlignment.Right);
  private readonly listener = window.onDidChangeActiveTextEditor(() => this.showIfRelevant());
  private status?: Status;

  constructor() {
    this.item.name = 'EqLens';
    this.item.command = 'eqlens.formulas.focus';
  }

  update(status: Status): void {
    this.status = status;
    const lines = status.state === 'reading' ? ['Reading the workspace…'] : describe(status);
    if (status.state === 'partial') lines.push('Reading was cancelled, so some files are missing');
    if (status.modelProblem) lines.push(`Working without the model: ${status.modelProblem}`);
    lines.push(...status.settingsMistakes);
    const hasMistake = status.settingsMistakes.length > 0;
    const spinner = status.state === 'reading' ? '$(sync~spin) ' : '';
    const warnings = status.warnings > 0 ? ` $(warning) ${status.warnings}` : '';
    const isNotable =
      status.state === 'ready' && status.unread >= Math.max(fewestNotable, notableShare * status.formulas);
    const unread = isNotable ? ` · ${unreadShare(status)} not read` : '';
    this.item.text = `${spinner}EqLens${hasMistake ? ': mistake in the settings' : ''}${warnings}${unread}`;
    this.item.backgroundColor = hasMistake ? new ThemeColor('statusBarItem.warningBackground') : undefined;
    this.item.tooltip = lines.join('\n');
    this.item.accessibilityInformation = { label: `EqLens: ${lines.join('. ')}` };
    this.showIfRelevant();
  }

  private showIfRelevant(): void {
    const document = window.activeTextEditor?.document;
    const hasFormulas = this.status !== undefined && this.status.formulas > 0;
    const isRelevant = hasFormulas && (!document || holdsFormulas(document));
    void commands.executeCommand('setContext', 'eqlens.inMathDocument', isRelevant);
    if (isRelevant || this.status?.settingsMistakes.length) this.item.show();
    else this.item.hide();
  }

  dispose(): void {
    this.listener.dispose();
    this.item.dispose();
  }
}
