import type * as Sarif from 'sarif';
import { version } from '../../../../package.json';
import type { Check } from '../../checks/check';
import { checks, codes } from '../../checks/registry';
import type { Place } from '../../document/place';
import type { Finding, Fix } from '../../findings/finding';
import type { Severity } from '../../settings/settings';
import { fingerprintsOf } from './fingerprints';
import { repositoryPath } from './repository';
import { messageWithCell, type Results } from './results';

const levelOfSeverity: Record<Severity, Sarif.Result.level> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'note',
};

export function sarifLog(results: Results): Sarif.Log {
  const { findings, skipped } = results;
  const fingerprints = fingerprintsOf(results);
  const toolExecutionNotifications = skipped.map(({ file, reason }) => ({
    message: messageOf(reason),
    locations: [{ physicalLocation: { artifactLocation: artifactAt(file) } }],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'EqLens', version, rules: checks.map(ruleOf) } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: findings.map((finding, i) => resultOf(finding, fingerprints[i]!)),
      },
    ],
  };
}

function ruleOf({ code, says, explanation, severity }: Check): Sarif.ReportingDescriptor {
  const silencing = `To silence one, write "% eqlens-ignore ${code}" before its formula, or "<!-- eqlens-ignore ${code} -->" in Markdown.`;
  return {
    id: code,
    shortDescription: messageOf(says),
    fullDescription: messageOf(explanation),
    help: messageOf(`${explanation} ${silencing}`),
    defaultConfiguration: { level: levelOfSeverity[severity] },
  };
}

function resultOf(finding: Finding, fingerprint: string): Sarif.Result {
  return {
    ruleId: finding.code,
    ruleIndex: codes.indexOf(finding.code),
    level: levelOfSeverity[finding.severity],
    message: messageOf(messageWithCell(finding)),
    locations: [locationOf(finding)],
    relatedLocations: finding.related.map((other, id) => ({
      id,
      ...locationOf(other),
      message: messageOf(messageWithCell(other)),
    })),
    fixes: finding.fix && finding.cell === undefined ? [fixOf(finding.fix, finding.file)] : undefined,
    partialFingerprints: { 'formulaHash/v1': fingerprint },
    properties: { evidence: finding.evidence },
  };
}

function fixOf({ title, edits }: Fix, file: string): Sarif.Fix {
  const replacements = edits.map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.newText },
  }));
  return { description: messageOf(title), artifactChanges: [{ artifactLocation: artifactAt(file), replacements }] };
}

/** In a SARIF message `{0}` is a placeholder unless its braces are doubled, and `[text](target)` a link unless escaped. */
function messageOf(text: string): { text: string } {
  return { text: text.replace(/[{}]/g, '$&$&').replaceAll('](', '\\](') };
}

function locationOf(place: Place): Sarif.Location {
  const region = place.cell === undefined ? regionOf(place) : { startLine: 1 };
  return { physicalLocation: { artifactLocation: artifactAt(place.file), region } };
}

function regionOf({ line, column, endLine, endColumn }: Place): Sarif.Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function artifactAt(file: string): Sarif.ArtifactLocation {
  return { uri: repositoryPath(file).split('/').map(encodeURIComponent).join('/') };
}
