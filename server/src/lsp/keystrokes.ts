import type { TextDocumentContentChangeEvent, TextDocumentsConfiguration } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { changeBetween } from '../document/change';
import { editorLimits } from '../settings/limits/editor';

/** Where typing left the caret. Lines and columns count from 1. */
export interface Caret {
  readonly uri: string;
  readonly line: number;
  readonly column: number;
}

/** Keeps the editor's texts, and tells typing from other edits, since the protocol has no word of the caret. */
export class Keystrokes implements TextDocumentsConfiguration<TextDocument> {
  readonly create = TextDocument.create;
  #caret: Caret | undefined;

  update(document: TextDocument, changes: TextDocumentContentChangeEvent[], version: number): TextDocument {
    const before = document.getText();
    const updated = TextDocument.update(document, changes, version);
    const offset = endOfKeystroke(before, updated.getText());
    const caret = offset === undefined ? undefined : updated.positionAt(offset);
    this.#caret = caret && { uri: updated.uri, line: caret.line + 1, column: caret.character + 1 };
    return updated;
  }

  /** The caret after the latest edit, once, if that was typed. */
  take(): Caret | undefined {
    const caret = this.#caret;
    this.#caret = undefined;
    return caret;
  }
}

/** The end of the new characters, if one short stretch changed. Some editors send the whole text for each key. */
function endOfKeystroke(before: string, after: string): number | undefined {
  const { start, oldEnd, newEnd } = changeBetween(before, after);
  return Math.max(oldEnd, newEnd) - start <= editorLimits.keystrokeLength ? newEnd : undefined;
}
