import type { Document } from '../document/document';
import { endingOf } from '../document/language';
import { goesOn } from '../document/markdown/equations';
import { endOf, lineAt, offsetAt, placeIn } from '../document/place';
import type { Finding, Fix } from '../findings/finding';
import { directiveFor } from '../findings/ignoreComments';
import { QuotedText } from '../findings/quotation';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { latexSpotAtTop, latexSpotFor } from './ignoring/latexSpots';
import { markdownSpotAtTop, markdownSpotFor } from './ignoring/markdownSpots';
import type { Spot } from './ignoring/spot';

/** The quick fixes for a finding: its own, if it has one, then the two ways to silence it. */
export function fixesFor(snapshot: Snapshot, finding: Finding): Fix[] {
  const found = snapshot.occurrenceAt(finding);
  if (!found) return [];
  const { occurrence } = found;
  const { document, passage } = occurrence;
  const isLatex = document.language === 'latex';
  const near = isLatex ? latexSpotFor(occurrence) : markdownSpotFor(occurrence);
  const top = isLatex ? latexSpotAtTop(passage) : markdownSpotAtTop(document, passage);
  const directive = directiveAt(near, occurrence, finding);
  return [
    ...(finding.fix ? [finding.fix] : []),
    ...(directive ? [commenting(`Ignore ${finding.code} here`, occurrence, near, directive)] : []),
    commenting(`Ignore ${finding.code} in this file`, occurrence, top, `eqlens-ignore-file ${finding.code}`),
  ];
}

/** The plain comment where it can silence nothing else, and otherwise one that quotes the finding. */
function directiveAt(spot: Spot, occurrence: Occurrence, finding: Finding): string | undefined {
  if (spot.isAbove && isAlone(occurrence, finding)) return `eqlens-ignore ${finding.code}`;
  const { passage, region } = occurrence;
  const start = offsetAt(passage, finding) - region.body.start;
  const end = offsetAt(passage, endOf(finding)) - region.body.start;
  const quotation = new QuotedText(passage).quote(region, { start, end }, spot.offset);
  return quotation && directiveFor(finding.code, quotation);
}

/** Whether the math that starts on a formula's line has no room for a second finding with this code. */
function isAlone({ passage, region, formula, formulas }: Occurrence, { code }: Finding): boolean {
  const { regions } = passage;
  const at = regions.indexOf(region);
  const sharesLine = [regions[at - 1], regions[at + 1]].some(
    (other) => other && lineAt(passage, other.start) === lineAt(passage, region.start),
  );
  const hasSeveralSteps = code === 'wrong-step' && formula.tree.args.length > 2;
  return formulas.length === 1 && !sharesLine && !hasSeveralSteps && !goesOn(passage, region);
}

function commenting(title: string, { document, passage }: Occurrence, spot: Spot, directive: string): Fix {
  const { offset, before = '', after = '' } = spot;
  const lineEnd = passage.text.includes('\r\n') ? '\r\n' : '\n';
  const newText = (before + comment(document, directive) + after).replaceAll('\n', lineEnd);
  return { title, edits: [{ ...placeIn(document, passage, { start: offset, end: offset }), newText }] };
}

function comment({ language, path }: Document, text: string): string {
  if (language === 'latex') return `% ${text}`;
  return endingOf(path) === '.mdx' ? `{/* ${text} */}` : `<!-- ${text} -->`;
}
