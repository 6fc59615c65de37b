import type { Range } from 'vscode-languageserver';
import type { Place, Position } from '../../document/place';
import type { Statement } from '../../features/compare';
import {
  quotationAt,
  quotationOf,
  quotationOfPart,
  readAt,
  type Quotation,
  type ReadExcerpt,
} from '../../features/excerpt';
import { stepAt } from '../../features/hover';
import { sharedConclusions } from '../../features/sharedConclusions';
import { stepsOf } from '../../features/steps';
import type { Finding } from '../../findings/finding';
import type { StepReport } from '../../findings/stepReports';
import { Workspace } from '../../project/workspace';
import type { Span } from '../../tex/token';
import { restrictionsAt } from '../../workspace/conditions';
import type { Form } from '../../workspace/form';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import type { Addresses } from '../addresses';
import type { LiveCheck } from '../liveCheck';
import type { Excerpt, ExcerptAtCursor } from '../protocol';
import type { Session } from '../session';

function quoted({ latex, place }: Quotation, addresses: Addresses): Excerpt {
  return { latex, from: addresses.spotOf(place), where: addresses.shortName(place) };
}

/** A span of a formula; by default, the whole. */
export function excerptOf(occurrence: Occurrence, addresses: Addresses, span?: Span): Excerpt {
  return quoted(quotationOf(occurrence, span), addresses);
}

/** Just the part of a formula that a match is about. */
export function excerptOfPart(occurrence: Occurrence, span: Span, statement: Statement, addresses: Addresses): Excerpt {
  return quoted(quotationOfPart(occurrence, span, statement), addresses);
}

/** Two formulas of which one restates the other. Of a chain it takes the conclusion that does. */
export function restatedPair(
  snapshot: Snapshot,
  a: Occurrence,
  b: Occurrence,
  addresses: Addresses,
): [Excerpt, Excerpt] {
  const forms = sharedConclusions(a.formula, b.formula);
  const excerptFor = (occurrence: Occurrence, form?: Form): Excerpt => {
    if (!form || form.tree === occurrence.formula.standardized) return excerptOf(occurrence, addresses);
    const statement = { tree: form.tree, restrictions: restrictionsAt(snapshot, occurrence) };
    return excerptOfPart(occurrence, form.span, statement, addresses);
  };
  return [excerptFor(a, forms?.[0]), excerptFor(b, forms?.[1])];
}

export function sidesOfStep(
  occurrence: Occurrence,
  { left, right }: StepReport,
  addresses: Addresses,
): [Excerpt, Excerpt] {
  return [excerptOf(occurrence, addresses, left), excerptOf(occurrence, addresses, right)];
}

function sidesOfStepAt(snapshot: Snapshot, position: Position, addresses: Addresses): [Excerpt, Excerpt] | undefined {
  const found = snapshot.occurrenceAt(position);
  const step = found && stepAt(stepsOf(snapshot, found.occurrence), found.offset);
  return step && sidesOfStep(found.occurrence, step, addresses);
}

function excerptAt(snapshot: Snapshot, place: Place, addresses: Addresses): Excerpt | undefined {
  const found = quotationAt(snapshot, place);
  return found && quoted(found, addresses);
}

/** What a finding refers to, then what it is about. */
export function pairOf(snapshot: Snapshot, finding: Finding, addresses: Addresses): [Excerpt, Excerpt] | undefined {
  const [earlier] = finding.related;
  if (!earlier || finding.evidence === 'syntax') return undefined;
  if (finding.code === 'duplicate' || finding.code === 'equivalent') {
    const [first, second] = [earlier, finding].map((place) => snapshot.occurrenceAt(place)?.occurrence);
    return first && second && restatedPair(snapshot, first, second, addresses);
  }
  const [a, b] = [excerptAt(snapshot, earlier, addresses), excerptAt(snapshot, finding, addresses)];
  return a && b && [a, b];
}

export function excerpt({ addresses, projects }: Session, spot: { uri: string; range: Range }): ExcerptAtCursor | null {
  const place = addresses.placeOf(spot);
  const snapshot = place && projects.ownerOf(place.file)?.project.snapshot();
  const found = snapshot && excerptAt(snapshot, place, addresses);
  if (!found) return null;
  const isCursor = place.line === place.endLine && place.column === place.endColumn;
  return isCursor ? { ...found, step: sidesOfStepAt(snapshot, place, addresses) } : found;
}

/** Reads an excerpt in the project that it came from; typed LaTeX in the first, or in an empty one if there is none. */
export function readExcerpt(
  { addresses, projects, model }: Pick<Session, 'addresses' | 'projects' | 'model'>,
  { latex, from }: Excerpt,
  snapshotOf = ({ project }: LiveCheck): Snapshot => project.snapshot(),
): ReadExcerpt & { snapshot: Snapshot } {
  const place = from && addresses.placeOf(from);
  const live = (place && projects.ownerOf(place.file)) ?? projects.all[0];
  const snapshot = live ? snapshotOf(live) : new Workspace(model).snapshot();
  const others = projects.all.filter((other) => other !== live).map(snapshotOf);
  return { ...readAt(snapshot, latex, place, others), snapshot };
}
