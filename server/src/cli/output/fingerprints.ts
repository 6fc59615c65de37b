import { createHash } from 'node:crypto';
import type { Document } from '../../document/document';
import { endOf, offsetAt, passageAt, startOfLine } from '../../document/place';
import type { Finding } from '../../findings/finding';
import { countWhile } from '../../query/lists';
import { repositoryPath } from './repository';
import type { Results } from './results';

/** Characters on each side of a finding that tell it from others. */
const reach = 200;

/**
 * A name for each finding, by which a code host follows it from commit to commit. It is made of the code, the file and
 * the mathematics at the finding, and of no line, cell or message, since edits elsewhere change those. Findings that
 * are alike in all of it are numbered in order.
 */
export function fingerprintsOf({ findings, documents }: Results): string[] {
  const counts = new Map<string, number>();
  return findings.map((finding) => {
    const parts = [finding.code, repositoryPath(finding.file), ...mathematicsAt(finding, documents.get(finding.file)!)];
    const hash = createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32);
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  });
}

/** What is marked, and what stands before and after it in its row of the formula, without blanks or the row's end. */
function mathematicsAt(finding: Finding, document: Document): string[] {
  const passage = passageAt(document, finding)!;
  const start = offsetAt(passage, finding);
  const end = offsetAt(passage, endOf(finding));
  const { body } = passage.regions[countWhile(passage.regions, (region) => region.start <= start) - 1]!;
  const from = Math.max(body.start, startOfLine(passage, finding.line), start - reach);
  const to = Math.min(body.end, startOfLine(passage, finding.endLine + 1), end + reach);
  const { text } = passage;
  const after = text
    .slice(end, to)
    .split(/\\\\|%/)[0]!
    .replace(/[\s.,;]/g, '');
  return [text.slice(from, start), text.slice(start, end), after].map((part) => part.replace(/\s/g, ''));
}
