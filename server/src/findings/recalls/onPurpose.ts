// A formula that its author knowingly states again is no news to them.

import { labelsIn, numbersIn } from '../../derivations/labels';
import type { Restatement } from '../../indexing/restatements';
import { citationsIn, type Citations } from '../../paragraphs/citations';
import { sentencesBeside } from '../../paragraphs/recalling';
import type { Steps } from '../../query/pace';
import { query } from '../../query/query';
import { findingLimits } from '../../settings/limits/findings';
import { offsetOf, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { labelOfStatement, numberedStatementsIn, theoremPartsAround, type TheoremPart } from './theorems';

/** What a display points back to. */
interface Pointers extends Citations {
  /** Such as "lemma 2". */
  readonly numberedStatements: readonly string[];
  /** The statements that it helps to prove. */
  readonly proved: readonly TheoremPart[];
}

/** The name in a tag such as `3`, `3'` or `3, again`. */
const tagName = /\\tag\*?\s*\{\s*\(?([^\s{}(),'\\]+)/g;

function partsAround(occurrence: Occurrence): TheoremPart[] {
  return theoremPartsAround(occurrence.document, offsetOf(occurrence));
}

const pointersAt = query((occurrence: Occurrence): Pointers => {
  const { placed, region } = occurrence;
  const proofs = partsAround(occurrence).filter(({ kind }) => kind === 'proof');
  const prose = [sentencesBeside(placed), ...proofs.map(({ head }) => head)].join(' ');
  const { labels, numbers } = citationsIn(prose, region.source, region.macros);
  // A title that refers to a statement overrules the place of its proof.
  const untitled = proofs.filter(({ head }) => citationsIn(head, '', region.macros).labels.length === 0);
  return {
    labels,
    numbers: [...numbers, ...Array.from(region.source.matchAll(tagName), ([, name]) => name!)],
    numberedStatements: numberedStatementsIn(prose),
    proved: untitled.flatMap(({ follows }) => follows ?? []),
  };
});

function pointsToDisplay(snapshot: Snapshot, later: Occurrence, earlier: Occurrence): boolean {
  const { labels, numbers } = pointersAt(later);
  const all = snapshot.occurrencesIn(earlier.document);
  // Each document counts its equations for itself.
  const numbered = (number: string): readonly Occurrence[] | undefined =>
    earlier.document === later.document ? (labelsIn(all).get(number) ?? numbersIn(all).get(number)) : undefined;
  return (
    labels.some((label) => labelsIn(all).get(label)?.includes(earlier)) ||
    numbers.some((number) => numbered(number)?.includes(earlier))
  );
}

function pointsToStatement(later: Occurrence, earlier: Occurrence): boolean {
  const { labels, numberedStatements, proved } = pointersAt(later);
  if (labels.length + numberedStatements.length + proved.length === 0) return false;
  const [statement] = partsAround(earlier);
  if (statement?.kind !== 'statement') return false;
  const own = labelOfStatement(statement);
  // bookdown refers to the label `mean` as `thm:mean`.
  const isOwn = (label: string): boolean => label === own || label.replace(/^[a-z]{3}:/, '') === own;
  return (
    proved.includes(statement) ||
    labels.some(isOwn) ||
    (earlier.document === later.document && numberedStatements.includes(numberedStatementsIn(statement.head)[0] ?? ''))
  );
}

/** Of a formula that is stated very often, the first statements and the latest. */
function earlierStatements({ originals, originalsBefore }: Restatement): Occurrence[] {
  const first = Math.min(originalsBefore, findingLimits.recalledPlaces);
  const latest = Math.max(first, originalsBefore - findingLimits.recalledPlaces);
  return [...originals.slice(0, first), ...originals.slice(latest, originalsBefore)].map(
    ({ occurrence }) => occurrence,
  );
}

/** The displays that refer to the one that they restate, or to its theorem, or stand in the proof of that theorem. */
export function* recalledAmong(snapshot: Snapshot, restatements: readonly Restatement[]): Steps<Set<Occurrence>> {
  const recalled = new Set<Occurrence>();
  for (const restatement of restatements) {
    const later = restatement.display.occurrence;
    const isRecalled = (earlier: Occurrence): boolean =>
      pointsToDisplay(snapshot, later, earlier) || pointsToStatement(later, earlier);
    if (snapshot.attempt(later, () => earlierStatements(restatement).some(isRecalled))) recalled.add(later);
    yield;
  }
  return recalled;
}
