import type { Location, TextDocumentPositionParams } from 'vscode-languageserver';
import { definitionAt } from '../../features/definition';
import { placeOf } from '../../workspace/occurrence';
import type { Session } from '../session';

export function definition(session: Session, { textDocument, position }: TextDocumentPositionParams): Location | null {
  const here = session.locate(textDocument.uri, position);
  const found = here && definitionAt(here.live.project.snapshot(), here.position);
  if (!found) return null;
  const { uri, range } = session.addresses.locationOf(placeOf(found.occurrence, found.span));
  return { uri, range };
}
