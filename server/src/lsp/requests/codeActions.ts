import { type CodeAction, CodeActionKind, type CodeActionParams, type Range } from 'vscode-languageserver';
import { fixesFor } from '../../features/fixes';
import type { Finding, Fix } from '../../findings/finding';
import { byPlace, type Place, type Position } from '../../workspace/place';
import type { Snapshot } from '../../workspace/snapshot';
import type { Addresses } from '../addresses';
import { diagnosticOf } from '../diagnostics';
import type { Session } from '../session';
import { pairOf } from './excerpts';

function endOf(place: Place): Position {
  return { ...place, line: place.endLine, column: place.endColumn };
}

function touches(a: Place, b: Place): boolean {
  return byPlace(a, endOf(b)) <= 0 && byPlace(b, endOf(a)) <= 0;
}

function editing({ title, edits }: Fix, addresses: Addresses): CodeAction {
  const changes: Record<string, { range: Range; newText: string }[]> = {};
  for (const edit of edits) {
    const { uri, range } = addresses.locationOf(edit);
    (changes[uri] ??= []).push({ range, newText: edit.newText });
  }
  return { title, edit: { changes } };
}

function actionsFor(snapshot: Snapshot, finding: Finding, { addresses, options }: Session): CodeAction[] {
  const actions = fixesFor(snapshot, finding).map((fix) => editing(fix, addresses));
  const pair = options.views && pairOf(snapshot, finding, addresses);
  if (pair) {
    const title = `Compare with ${pair[0].where}`;
    const command = { title, command: 'eqlens.comparePair', arguments: [{ pair }] };
    actions.splice(finding.fix ? 1 : 0, 0, { title, command });
  }
  const diagnostics = [diagnosticOf(finding, addresses)[1]];
  return actions.map((action) => ({ ...action, kind: CodeActionKind.QuickFix, diagnostics }));
}

/** The fixes for the findings in a range. It waits for the check of the latest text, so that no edit is misplaced. */
export async function codeActions(session: Session, { textDocument, range }: CodeActionParams): Promise<CodeAction[]> {
  const place = session.addresses.placeOf({ uri: textDocument.uri, range });
  const report = place && (await session.projects.ownerOf(place.file)?.currentReport());
  if (!report) return [];
  return report.findings
    .filter((finding) => touches(finding, place))
    .flatMap((finding) => actionsFor(report.snapshot, finding, session));
}
