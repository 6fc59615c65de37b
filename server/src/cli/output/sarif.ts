import type * as Sarif from 'sarif';
import { version } from '../../../../package.json';
import type { Finding, Fix } from '../../findings/finding';
import { codes, findingKinds, type Severity } from '../../settings/codes';
import type { Place } from '../../workspace/place';
import { relativePath } from './places';
import { messageWithCell, type Results } from './results';

const levelOfSeverity: Record<Severity, Sarif.Result.level> = {
  error: 'error',
  warning: 'warning',
  information: 'note',
  hint: 'note',
};

export function sarifLog({ findings, skipped }: Results): Sarif.Log {
  const rules = codes.map((code) => ({
    id: code,
    shortDescription: { text: findingKinds[code].says },
    defaultConfiguration: { level: levelOfSeverity[findingKinds[code].severity] },
  }));
  const toolExecutionNotifications = skipped.map(({ file, reason }) => ({
    message: messageOf(reason),
    locations: [{ physicalLocation: { artifactLocation: artifactAt(file) } }],
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'EqLens', version, rules } },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
        results: findings.map(resultOf),
      },
    ],
  };
}

function resultOf(finding: Finding): Sarif.Result {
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

/** In a SARIF message, `[text](target)` is a link unless its bracket is escaped. */
function messageOf(text: string): Sarif.Message {
  return { text: text.replaceAll('](', '\\](') };
}

function locationOf(place: Place): Sarif.Location {
  const region = place.cell === undefined ? regionOf(place) : { startLine: 1 };
  return { physicalLocation: { artifactLocation: artifactAt(place.file), region } };
}

function regionOf({ line, column, endLine, endColumn }: Place): Sarif.Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function artifactAt(file: string): Sarif.ArtifactLocation {
  return { uri: relativePath(file).split('/').map(encodeURIComponent).join('/') };
}
