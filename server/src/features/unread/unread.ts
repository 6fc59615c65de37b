import type { Document, MissingPackage } from '../../document/document';
import { groupBy } from '../../query/lists';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { undefinedUsesIn, type UndefinedUse } from './undefinedCommands';

export interface UndefinedCommand {
  readonly name: string;
  /** The formulas that have it, in path order. */
  readonly occurrences: readonly Occurrence[];
}

/** What EqLens lacks in order to read the formulas. */
export interface Lacking {
  /** The commonest first. */
  readonly commands: readonly UndefinedCommand[];
  /** Those that may define them, each once. One that has a command's name comes first. */
  readonly packages: readonly MissingPackage[];
}

/** A project, and those of its documents that were asked about: by default, all. */
export interface Reading {
  readonly snapshot: Snapshot;
  readonly documents?: readonly Document[];
}

/** The formulas of which nothing, or only a part, could be made. */
export function unreadFormulas({ snapshot }: Reading): Occurrence[] {
  return snapshot.documents.flatMap((document) =>
    snapshot.occurrencesIn(document).filter(({ formula }) => formula.status !== 'understood'),
  );
}

export function lackingIn(readings: readonly Reading[]): Lacking {
  const parts = readings.map(({ snapshot, documents = snapshot.documents }) => {
    const uses = documents.flatMap((document) => undefinedUsesIn(snapshot.occurrencesIn(document)));
    return { uses, packages: suspectsFor(snapshot, uses) };
  });
  const usesByName = groupBy(
    parts.flatMap(({ uses }) => uses),
    ({ name }) => name,
  );
  const packagesByName = groupBy(
    parts.flatMap(({ packages }) => packages),
    ({ name }) => name,
  );
  const isNamesake = ({ name }: MissingPackage): number => Number(usesByName.has(`\\${name.replace(/\.\w+$/, '')}`));
  return {
    commands: [...usesByName]
      .sort((a, b) => b[1].length - a[1].length)
      .map(([name, uses]) => ({ name, occurrences: uses.map(({ occurrence }) => occurrence) })),
    packages: Array.from(packagesByName.values(), ([first]) => first!).sort((a, b) => isNamesake(b) - isNamesake(a)),
  };
}

/** Most packages have no mathematics, so one is missed only in a document that has undefined commands. */
function suspectsFor({ order, missingPackages }: Snapshot, uses: readonly UndefinedUse[]): MissingPackage[] {
  const documents = new Set(uses.map(({ occurrence }) => occurrence.document));
  const stretches = [...documents].flatMap((document) => order.stretchesIn(document));
  const roots = new Set(stretches.map((stretch) => order.placeOf(stretch)!.root.path));
  return missingPackages.filter(({ root }) => roots.has(root));
}
