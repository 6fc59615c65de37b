import type { Finding } from '../../findings/finding';
import type { Severity } from '../../settings/settings';
import { repositoryPath } from './repository';
import { messageWithCell, type Results } from './results';

const commandOfSeverity: Record<Severity, string> = {
  error: 'error',
  warning: 'warning',
  information: 'notice',
  hint: 'notice',
};

/** Workflow commands, which GitHub Actions shows as annotations. */
export function githubLines({ findings }: Results): string[] {
  return findings.map((finding) => {
    const properties = { file: repositoryPath(finding.file), ...rangeOf(finding), title: `EqLens ${finding.code}` };
    const written = Object.entries(properties).map(([name, value]) => `${name}=${escape(String(value), /[%\r\n:,]/g)}`);
    return `::${commandOfSeverity[finding.severity]} ${written.join(',')}::${escape(messageWithCell(finding), /[%\r\n]/g)}`;
  });
}

/** An annotation has columns only if it lies on one line. */
function rangeOf({ cell, line, column, endLine, endColumn }: Finding): Record<string, number> {
  if (cell !== undefined) return {};
  return line === endLine ? { line, col: column, endLine, endColumn } : { line, endLine };
}

function escape(text: string, special: RegExp): string {
  return text.replace(special, encodeURIComponent);
}
