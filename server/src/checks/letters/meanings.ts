import type { Document } from '../../document/document';
import type { Subject } from '../../paragraphs/subjects';
import type { Sense } from '../../symbols/entry';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { senseAt, stretchesIn, tableAt } from '../../workspace/tables';

/** The sense in which a symbol got the meaning that it has in a later one. A new noun or kind starts a new meaning. */
export function meaningOf(sense: Sense): Sense {
  let first = sense;
  while (
    first.before &&
    'first' in first.before &&
    first.before.problem === first.problem &&
    first.before.chapter === first.chapter
  ) {
    const { declared, before } = first as Sense & { before: Sense };
    const was = before.entry;
    const changes = (now: string | undefined, old: string | undefined): boolean =>
      now !== undefined && old !== undefined && now !== old;
    if (changes(declared?.shape, was?.shape) || changes(declared?.dimension, was?.dimension)) break;
    first = before;
  }
  return first;
}

/** The senses of the symbols in a formula. */
export function sensesIn(snapshot: Snapshot, occurrence: Occurrence): (subject: Subject) => Sense | undefined {
  return ({ name, variant }) =>
    senseAt(snapshot, occurrence, name, variant ?? name) ?? senseAt(snapshot, occurrence, name);
}

export function sensesOfFile(snapshot: Snapshot, document: Document): Sense[] {
  return stretchesIn(snapshot, document).flatMap((stretch) => tableAt(snapshot, stretch)?.senses ?? []);
}
