import { DiagnosticSeverity, type Connection, type Diagnostic } from 'vscode-languageserver';
import { startOf, type Place } from '../document/place';
import type { Report } from '../features/check';
import { withoutControls } from '../features/controlCharacters';
import type { Finding } from '../findings/finding';
import { mistakeInWords, type SettingsMistake } from '../project/configuration';
import type { Severity } from '../settings/settings';
import type { Addresses } from './addresses';
import type { OpenDocuments } from './openDocuments';

const severities: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

/** A message at its location. Where the location cannot say which cell is meant, the message does. */
function located(
  place: Place & { message: string },
  addresses: Addresses,
): Diagnostic & { uri: string; message: string } {
  const { uri, range, inClosedCell } = addresses.locationOf(place);
  const where = inClosedCell ? `Cell ${place.cell}, line ${place.line}: ` : '';
  return { uri, range, message: where + withoutControls(place.message.replace(/\s+/g, ' ')) };
}

export function diagnosticOf(finding: Finding, addresses: Addresses): [uri: string, Diagnostic] {
  const { uri, range, message } = located(finding, addresses);
  const relatedInformation = finding.related
    .map((related) => located(related, addresses))
    .map(({ message, ...location }) => ({ location, message }));
  const severity = severities[finding.severity];
  return [uri, { range, message, severity, source: 'eqlens', code: finding.code, relatedInformation }];
}

/** Pushes the diagnostics of a project's files, open or not. A file is sent only if they changed, or its text did. */
export class Diagnostics {
  /** What the editor has for each URI, as JSON. */
  readonly #sent = new Map<string, string>();

  constructor(
    private readonly connection: Connection,
    private readonly open: OpenDocuments,
    private readonly addresses: Addresses,
    /** Without EqLens's views, only a diagnostic lasts. So a mistake in the editor's settings is put on each open file. */
    private readonly hasViews: boolean,
  ) {}

  /** Without a report, takes back all that was sent. */
  publish(report: Report | undefined, inSettings: readonly SettingsMistake[]): void {
    const byUri = report ? this.#collect(report, inSettings) : new Map<string, Diagnostic[]>();
    const gone = [...this.#sent.keys()].filter((uri) => !byUri.has(uri));
    for (const [uri, diagnostics] of byUri) this.#send(uri, diagnostics);
    for (const uri of gone) {
      this.#send(uri, []);
      this.#sent.delete(uri);
    }
  }

  /** Files that the report does not cover keep what they have. */
  publishPart(report: Report, inSettings: readonly SettingsMistake[]): void {
    for (const [uri, diagnostics] of this.#collect(report, inSettings)) this.#send(uri, diagnostics);
  }

  #send(uri: string, diagnostics: Diagnostic[]): void {
    const message = { uri, version: this.open.versionOf(uri), diagnostics };
    const json = JSON.stringify(message);
    if (json !== this.#sent.get(uri)) void this.connection.sendDiagnostics(message);
    this.#sent.set(uri, json);
  }

  /** The open files come first, and are answered even when there is nothing to say. */
  #collect(
    { snapshot, findings, mistakes }: Report,
    inSettings: readonly SettingsMistake[],
  ): Map<string, Diagnostic[]> {
    const byUri = new Map<string, Diagnostic[]>();
    const open = this.open.all.filter(({ path }) => snapshot.document(path));
    for (const { uri } of open) byUri.set(uri, []);
    const add = (uri: string, diagnostic: Diagnostic): void => {
      if (!byUri.has(uri)) byUri.set(uri, []);
      byUri.get(uri)!.push(diagnostic);
    };
    for (const finding of findings) add(...diagnosticOf(finding, this.addresses));
    const placed = (mistake: SettingsMistake): (Place & { message: string })[] => {
      if (mistake.place) return [{ ...mistake.place, message: mistake.message }];
      const message = mistakeInWords(mistake);
      return this.hasViews ? [] : open.map(({ path }) => ({ ...startOf(path), message }));
    };
    for (const mistake of [...mistakes, ...inSettings.flatMap(placed)]) {
      const { uri, ...diagnostic } = located(mistake, this.addresses);
      add(uri, { ...diagnostic, severity: DiagnosticSeverity.Warning, source: 'eqlens' });
    }
    return byUri;
  }
}
