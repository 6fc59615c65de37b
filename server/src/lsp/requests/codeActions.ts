import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type TextEdit,
} from 'vscode-languageserver';
import { touches } from '../../document/place';
import { fixesFor } from '../../features/fixes';
import type { Finding, Fix } from '../../findings/finding';
import type { Pace } from '../../query/pace';
import type { Snapshot } from '../../workspace/snapshot';
import { diagnosticOf } from '../diagnostics';
import type { Session } from '../session';
import { pairOf } from './excerpts';

/** An editor that knows versions gets them, and refuses the edit once the text has changed. */
function editing({ title, edits }: Fix, { addresses, client, open }: Session): CodeAction[] {
  const changes: Record<string, TextEdit[]> = {};
  for (const edit of edits) {
    const { uri, range, inClosedCell } = addresses.locationOf(edit);
    if (inClosedCell) return [];
    (changes[uri] ??= []).push({ range, newText: edit.newText });
  }
  if (!client.capabilities.workspace?.workspaceEdit?.documentChanges) return [{ title, edit: { changes } }];
  const documentChanges = Object.entries(changes).map(([uri, edits]) => ({
    textDocument: { uri, version: open.versionOf(uri) ?? null },
    edits,
  }));
  return [{ title, edit: { documentChanges } }];
}

function actionsFor(snapshot: Snapshot, finding: Finding, session: Session): CodeAction[] {
  const { addresses, options } = session;
  const actions = fixesFor(snapshot, finding).flatMap((fix) => editing(fix, session));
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
export async function codeActions(session: Session, params: CodeActionParams, pace: Pace): Promise<CodeAction[]> {
  const place = session.addresses.placeOf({ uri: params.textDocument.uri, range: params.range });
  const live = place && session.projects.ownerOf(place.file);
  const report = await live?.currentReport();
  pace.throwIfCancelled();
  if (!place || !live || !report) return [];
  // A light bulb must not come and go with the findings that are held back during typing.
  const isAsked = params.context.triggerKind !== CodeActionTriggerKind.Automatic;
  return report.findings
    .filter((finding) => touches(finding, place) && (isAsked || !live.typing.isHolding(finding)))
    .flatMap((finding) => actionsFor(report.snapshot, finding, session));
}
