import type { Location, TextDocumentPositionParams } from 'vscode-languageserver';
import { definitionAt } from '../../features/definition';
import { placeOf } from '../../workspace/occurrence';
import type { Session } from '../session';

export function definition(session: Session, { textDocument, position }: TextDocumentPositionParams): Location | null {
  const here = session.locate(textDocument.uri, position);
  if (!here) return null;
  const snapshot = here.live.project.snapshot();
  // A caret stands between two characters, and after typing a symbol it is behind it.
  const before = { ...here.position, column: Math.max(here.position.column - 1, 1) };
  const found = definitionAt(snapshot, here.position) ?? definitionAt(snapshot, before);
  if (!found) return null;
  const { uri, range } = session.addresses.locationOf(placeOf(found.occurrence, found.span));
  return { uri, range };
}
