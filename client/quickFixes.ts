import {
  CodeAction,
  commands,
  type Disposable,
  type TextDocument,
  window,
  workspace,
  type WorkspaceEdit,
} from 'vscode';
import type { Middleware } from 'vscode-languageclient/node';

type Versions = ReadonlyMap<TextDocument, number>;

/**
 * VS Code applies a fix to whatever text it finds, though that may have changed while the menu was open. So each fix
 * becomes a command that knows the texts for which it was made.
 */
export const guardFixes: Middleware['provideCodeActions'] = async (document, range, context, token, next) => {
  const versions: Versions = new Map(workspace.textDocuments.map((each) => [each, each.version]));
  const actions = await next(document, range, context, token);
  for (const action of actions ?? []) {
    if (!(action instanceof CodeAction) || !action.edit) continue;
    action.command = { title: action.title, command: 'eqlens.applyFix', arguments: [action.edit, versions] };
    action.edit = undefined;
  }
  return actions;
};

async function applyFix(edit: WorkspaceEdit, versions: Versions): Promise<void> {
  const isUnchanged = edit.entries().every(([uri]) => {
    const document = workspace.textDocuments.find((each) => each.uri.toString() === uri.toString());
    return document && versions.get(document) === document.version;
  });
  if (isUnchanged) await workspace.applyEdit(edit);
  else void window.showWarningMessage('The text has changed since this fix was offered, so EqLens did not apply it.');
}

export function registerQuickFixes(): Disposable {
  return commands.registerCommand('eqlens.applyFix', applyFix);
}
