import { Disposable, type TextEditor, window } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import { caretNotification } from '../server/src/lsp/protocol';
import { holdsFormulas } from './documents';

/** Tells the server where the caret is, since it holds back new warnings on what is being typed there. */
export function reportCaret(server: LanguageClient): Disposable {
  let wasInside = false;

  function report(editor: TextEditor | undefined): void {
    if (editor !== window.activeTextEditor || !server.isRunning()) return;
    const convert = server.code2ProtocolConverter;
    const caret =
      editor && holdsFormulas(editor.document)
        ? { uri: convert.asUri(editor.document.uri), position: convert.asPosition(editor.selection.active) }
        : undefined;
    if (caret || wasInside) void server.sendNotification(caretNotification, caret ?? {});
    wasInside = caret !== undefined;
  }

  return Disposable.from(
    window.onDidChangeTextEditorSelection(({ textEditor }) => report(textEditor)),
    window.onDidChangeActiveTextEditor(report),
  );
}
