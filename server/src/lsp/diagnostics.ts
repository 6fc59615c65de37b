import { isDeepStrictEqual } from 'node:util';
import {
  DiagnosticSeverity,
  type Connection,
  type Diagnostic,
  type PublishDiagnosticsParams,
} from 'vscode-languageserver';
import { byPlace, startOf, type Place } from '../document/place';
import { withoutControls } from '../features/controlCharacters';
import type { Finding } from '../findings/finding';
import type { Mistake } from '../findings/ignoreComments';
import { mistakeInWords, type SettingsMistake } from '../project/configuration';
import { groupBy } from '../query/lists';
import type { Severity } from '../settings/settings';
import type { Addresses } from './addresses';
import { noNotes, type Notes } from './live/board';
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

function isSameRemark(a: Place & { message: string }, b: Place & { message: string }): boolean {
  return byPlace(a, b) === 0 && a.endLine === b.endLine && a.endColumn === b.endColumn && a.message === b.message;
}

function areAlike<Item>(a: readonly Item[], b: readonly Item[], isSame: (a: Item, b: Item) => boolean): boolean {
  return a.length === b.length && a.every((item, i) => item === b[i] || isSame(item, b[i]!));
}

function isSameFinding(a: Finding, b: Finding): boolean {
  return (
    a.code === b.code && a.severity === b.severity && isSameRemark(a, b) && areAlike(a.related, b.related, isSameRemark)
  );
}

/** What the editor has for one file. */
interface Sent extends Notes {
  /** The `layout` of the open documents, by which places were turned into addresses. */
  readonly layout: number;
  /** For the file, or for each of its cells. */
  readonly messages: ReadonlyMap<string, PublishDiagnosticsParams>;
}

/** Pushes the diagnostics of a project's files, open or not. A file is sent only if they changed, or its text did. */
export class Diagnostics {
  readonly #sent = new Map<string, Sent>();

  constructor(
    private readonly connection: Connection,
    private readonly open: OpenDocuments,
    private readonly addresses: Addresses,
    /** Without EqLens's views, only a diagnostic lasts. So a mistake in the editor's settings is put on each open file. */
    private readonly hasViews: boolean,
  ) {}

  /** With `isAll`, what was sent for other files is taken back. */
  publish(byFile: ReadonlyMap<string, Notes>, inSettings: readonly SettingsMistake[], isAll: boolean): void {
    const open = [...byFile.keys()].filter((path) => this.open.at(path));
    const placed = (mistake: SettingsMistake): Mistake[] => {
      if (mistake.place) return [{ ...mistake.place, message: mistake.message }];
      const message = mistakeInWords(mistake);
      return this.hasViews ? [] : open.map((path) => ({ ...startOf(path), message }));
    };
    const ofSettings = groupBy(inSettings.flatMap(placed), ({ file }) => file);
    const paths = new Set([...byFile.keys(), ...ofSettings.keys()]);
    for (const path of paths) {
      const { findings, mistakes } = byFile.get(path) ?? noNotes;
      this.#update(path, { findings, mistakes: [...mistakes, ...(ofSettings.get(path) ?? [])] });
    }
    for (const [path, { messages }] of isAll ? this.#sent : []) {
      if (paths.has(path)) continue;
      this.#sent.delete(path);
      for (const uri of messages.keys()) this.#takeBack(uri);
    }
  }

  #update(path: string, notes: Notes): void {
    const [old, { layout }] = [this.#sent.get(path), this.open];
    const isUnchanged =
      old?.layout === layout &&
      areAlike(old.findings, notes.findings, isSameFinding) &&
      areAlike(old.mistakes, notes.mistakes, isSameRemark);
    if (isUnchanged && !this.open.at(path)) return;
    const byUri = isUnchanged
      ? Array.from(old.messages.values(), ({ uri, diagnostics }) => [uri, diagnostics] as const)
      : this.#converted(path, notes);
    const messages = new Map<string, PublishDiagnosticsParams>();
    for (const [uri, diagnostics] of byUri) {
      const message = { uri, version: this.open.versionOf(uri), diagnostics };
      if (!isDeepStrictEqual(message, old?.messages.get(uri))) void this.connection.sendDiagnostics(message);
      messages.set(uri, message);
    }
    for (const uri of old?.messages.keys() ?? []) if (!messages.has(uri)) this.#takeBack(uri);
    this.#sent.set(path, { ...notes, layout, messages });
  }

  #takeBack(uri: string): void {
    void this.connection.sendDiagnostics({ uri, version: this.open.versionOf(uri), diagnostics: [] });
  }

  /** An open file is answered even when there is nothing to say. */
  #converted(path: string, { findings, mistakes }: Notes): Map<string, Diagnostic[]> {
    const open = this.open.at(path);
    const byUri = new Map<string, Diagnostic[]>(open ? [[open.uri, []]] : []);
    const add = (uri: string, diagnostic: Diagnostic): void => {
      if (!byUri.get(uri)?.push(diagnostic)) byUri.set(uri, [diagnostic]);
    };
    for (const finding of findings) add(...diagnosticOf(finding, this.addresses));
    for (const mistake of mistakes) {
      const { uri, ...diagnostic } = located(mistake, this.addresses);
      add(uri, { ...diagnostic, severity: DiagnosticSeverity.Warning, source: 'eqlens' });
    }
    return byUri;
  }
}
