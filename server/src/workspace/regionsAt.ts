import type { Region } from '../document/document';
import { endOf, offsetAt, passageAt, placeIn, type Place, type Position } from '../document/place';
import { countWhile } from '../query/lists';
import type { Regions } from './extract';
import type { Snapshot } from './snapshot';

/** The regions that a place overlaps or meets, if there are any. No formula is read for this. */
export function regionsAt(snapshot: Snapshot, place: Position | Place): Regions | undefined {
  const document = snapshot.document(place.file);
  const passage = document && passageAt(document, place);
  if (!document || !passage) return undefined;
  const [start, end] = [offsetAt(passage, place), offsetAt(passage, 'endLine' in place ? endOf(place) : place)];
  const from = countWhile(passage.regions, (region) => region.end < start);
  const to = countWhile(passage.regions, (region) => region.start <= end);
  return from < to ? { document, passage, from, to } : undefined;
}

/** Of two that meet at a position, the later. */
export function lastOf({ passage, to }: Regions): Region {
  return passage.regions[to - 1]!;
}

export function placeOfRegions(regions: Regions): Place {
  const { document, passage, from } = regions;
  return placeIn(document, passage, { start: passage.regions[from]!.start, end: lastOf(regions).end });
}
