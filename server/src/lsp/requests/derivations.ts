import { derivationGraph } from '../../features/derivations';
import type { Derivable } from '../protocol';
import type { Session } from '../session';

export function derivations(session: Session, { uri }: { uri: string }): Derivable[] {
  const report = session.locate(uri, { line: 0, character: 0 })?.live.report;
  return (report ? derivationGraph(report) : []).map((node) => ({
    spot: session.addresses.spotOf(node),
    label: node.label,
    latex: node.latex,
    claims: node.claims,
  }));
}
