import { commands, Disposable, Range, type Uri, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import type { Excerpt, Row } from '../../server/src/lsp/protocol';
import { Bookmark } from '../bookmark';
import { chosenExcerpts, excerptAt, type Pointer, typingSpot } from '../documents';
import { ComparePanel } from './panel';

/** What Select Formula for Compare marked: a whole formula, or the part that was selected. */
interface Selected {
  readonly bookmark: Bookmark;
  readonly isWhole: boolean;
}

/** The ways to choose two formulas: two cursors, a step, one now and one later, a row or a finding, or typing. */
export function registerCompare(server: LanguageClient, extension: Uri): Disposable[] {
  const panel = new ComparePanel(server, extension);
  let selected: Selected | undefined;
  let hint: Disposable | undefined;

  async function formulaAtCursor(): Promise<Excerpt | undefined> {
    const [excerpt] = await chosenExcerpts(server);
    if (!excerpt) void window.showInformationMessage('Put the cursor in a formula, or select a part of one.');
    return excerpt;
  }

  async function select(): Promise<void> {
    const { document, selection } = window.activeTextEditor ?? {};
    const excerpt = await formulaAtCursor();
    if (!document || !selection || !excerpt) return;
    const convert = server.code2ProtocolConverter;
    const from = excerpt.from ?? { uri: convert.asUri(document.uri), range: convert.asRange(selection) };
    selected?.bookmark.dispose();
    selected = { bookmark: new Bookmark({ ...excerpt, from }), isWhole: selection.isEmpty };
    await commands.executeCommand('setContext', 'eqlens.selectedForCompare', true);
    hint = window.setStatusBarMessage('Formula selected. Go to another and run Compare with Selected.', 8000);
  }

  /** As it stands now. */
  async function readAgain({ bookmark, isWhole }: Selected): Promise<Excerpt | undefined> {
    const [document, range] = (await bookmark.open()) ?? [];
    const excerpt =
      document && range && (await excerptAt(server, document, isWhole ? new Range(range.start, range.start) : range));
    if (!excerpt)
      void window.showInformationMessage('The selected formula is no longer there. Select another for compare.');
    return excerpt;
  }

  return [
    panel,
    new Disposable(() => selected?.bookmark.dispose()),
    commands.registerCommand('eqlens.compare', async (target?: Pointer | Uri) => {
      const [first, second] = await chosenExcerpts(server, target);
      const blank = { latex: '', from: first?.from ?? typingSpot(server) };
      if (first?.step && !second) panel.show(...first.step);
      else panel.show(first ?? blank, second ?? blank);
    }),
    commands.registerCommand('eqlens.comparePair', ({ pair }: Pick<Row, 'pair'>) => pair && panel.show(...pair)),
    commands.registerCommand('eqlens.selectForCompare', select),
    commands.registerCommand('eqlens.compareWithSelected', async () => {
      hint?.dispose();
      const second = await formulaAtCursor();
      const first = second && selected && (await readAgain(selected));
      if (first) panel.show(first, second);
    }),
  ];
}
