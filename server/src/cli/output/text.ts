import stringWidth from 'string-width';
import { passageAt, textOfLine } from '../../document/place';
import { unreadLines } from '../../features/unread/wording';
import type { Finding } from '../../findings/finding';
import { groupBy } from '../../query/lists';
import { severities } from '../../settings/settings';
import { positionInWords, relativePath } from './places';
import type { Results } from './results';

/** Of a long line, only this many characters before a finding and this many in all are shown. */
const leadLength = 40;
const excerptLength = 110;

export function textLines(results: Results, isListed: (finding: Finding) => boolean): string[] {
  const lines = results.findings
    .filter(isListed)
    .flatMap((finding) => [
      `${positionInWords(finding)}: ${finding.severity}: ${finding.message} [${finding.code}]`,
      ...excerpt(textOfLine(passageAt(results.documents.get(finding.file)!, finding)!, finding.line), finding),
      ...finding.related.map((other) => `  ${other.message}: ${positionInWords(other)}`),
      ...(finding.fix ? [`  Fix: ${finding.fix.title}`] : []),
      '',
    ]);
  const unlisted = results.findings.filter((finding) => !isListed(finding));
  const unread = unreadLines(results.stats, results.lacking, relativePath);
  return [...lines, ...notesInBrief(unlisted), ...unread, summary(results) + leftOut(results)];
}

/** A book has hundreds of restatements, which would bury its few warnings. */
function notesInBrief(notes: readonly Finding[]): string[] {
  if (notes.length === 0) return [];
  const byCode = [...groupBy(notes, ({ code }) => code)].sort((a, b) => b[1].length - a[1].length);
  const counts = byCode.map(([code, { length }]) => `${length} ${code}`).join(', ');
  return [
    `${counted(notes.length, 'note')} not listed (${counts}). Add --notes to list ${notes.length === 1 ? 'it' : 'them'}.`,
  ];
}

/** The source line, and under it a caret with a tail as long as the finding. */
function excerpt(source: string, { line, column, endLine, endColumn }: Finding): string[] {
  const text = source.replaceAll('\t', ' ');
  const start = column - 1;
  const from = text.length > excerptLength ? Math.max(0, start - leadLength) : 0;
  const to = from + excerptLength;
  const lead = (from > 0 ? '…' : '') + text.slice(from, start);
  const marked = text.slice(start, Math.min(to, endLine === line ? endColumn - 1 : text.length));
  return [
    `  ${line} | ${lead}${text.slice(start, to)}${to < text.length ? '…' : ''}`,
    `  ${' '.repeat(String(line).length)} | ${' '.repeat(stringWidth(lead))}${'^'.padEnd(stringWidth(marked), '~')}`,
  ];
}

function summary({ findings, stats }: Results): string {
  const bySeverity = severities.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [severity === 'information' ? `${count} for information` : counted(count, severity)] : [];
  });
  const found =
    findings.length > 0 ? `${counted(findings.length, 'finding')} (${bySeverity.join(', ')})` : 'No findings';
  const read = `${counted(stats.formulas - stats.formulasSkipped, 'formula')} of ${counted(stats.files, 'file')}`;
  const claims = stats.claims > 0 ? ` ${stats.claimsChecked} of ${counted(stats.claims, 'claim')} checked.` : '';
  return `${found} in ${read}. ${stats.stepsVerified} of ${counted(stats.steps, 'step')} verified.${claims}`;
}

/** Silence about what was not read must not pass for approval. */
function leftOut({ skipped, stats, documents }: Results): string {
  const files = [...new Set(skipped.map(({ file }) => file))].map((file) => documents.get(file));
  const whole = files.filter((document) => !document || document.passages.length === 0).length;
  const inPart = files.filter((document) => document?.passages.length && document.problems.length > 0).length;
  const counts = [
    stats.formulasSkipped > 0 && counted(stats.formulasSkipped, 'formula'),
    whole > 0 && counted(whole, 'file'),
    inPart > 0 && `part of ${counted(inPart, 'file')}`,
  ].filter((count) => count !== false);
  return counts.length > 0 ? ` Not read: ${counts.join(', ')}.` : '';
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
