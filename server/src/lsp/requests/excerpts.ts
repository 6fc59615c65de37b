import type { Range } from 'vscode-languageserver';
import { type Quotation, quotationAt, readAt, type ReadExcerpt } from '../../features/excerpt';
import { stepAt } from '../../features/hover';
import { stepsOf } from '../../features/steps';
import type { Finding } from '../../findings/finding';
import type { Step } from '../../findings/step';
import type { Span } from '../../tex/token';
import { type Occurrence, placeOf, sourceOf } from '../../workspace/occurrence';
import type { Place, Position } from '../../workspace/place';
import type { Snapshot } from '../../workspace/snapshot';
import { Workspace } from '../../workspace/workspace';
import type { Addresses } from '../addresses';
import type { Excerpt, ExcerptAtCursor } from '../protocol';
import type { Session } from '../session';

function quoted({ latex, place }: Quotation, addresses: Addresses): Excerpt {
  return { latex, from: addresses.spotOf(place), where: addresses.shortName(place) };
}

/** A span of a formula; by default, the whole. */
export function excerptOf(occurrence: Occurrence, addresses: Addresses, span?: Span): Excerpt {
  return quoted({ latex: sourceOf(occurrence, span), place: placeOf(occurrence, span) }, addresses);
}

export function sidesOfStep(occurrence: Occurrence, { left, right }: Step, addresses: Addresses): [Excerpt, Excerpt] {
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
  { addresses, projects, model }: Session,
  { latex, from }: Excerpt,
): ReadExcerpt & { snapshot: Snapshot } {
  const place = from && addresses.placeOf(from);
  const live = (place && projects.ownerOf(place.file)) ?? projects.all[0];
  const snapshot = (live?.project ?? new Workspace(model)).snapshot();
  return { ...readAt(snapshot, latex, place), snapshot };
}
