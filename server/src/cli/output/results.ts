import type { Document } from '../../document/document';
import type { Place } from '../../document/place';
import type { Stats } from '../../features/stats';
import type { Lacking } from '../../features/unread/unread';
import type { Finding } from '../../findings/finding';
import { placeOf } from '../../workspace/occurrence';
import type { Skipped } from '../../workspace/snapshot';
import { withRelativePath } from './places';

/** What `check` found for all of its paths. */
export interface Results {
  readonly findings: readonly Finding[];
  readonly skipped: readonly Skipped[];
  readonly stats: Stats;
  readonly lacking: Lacking;
  readonly documents: ReadonlyMap<string, Document>;
}

export function jsonOf({ findings, skipped, stats, lacking }: Results): object {
  return {
    findings: findings.map((finding) => ({
      ...withRelativePath(finding),
      related: finding.related.map(withRelativePath),
      fix: finding.fix && { title: finding.fix.title, edits: finding.fix.edits.map(withRelativePath) },
    })),
    skipped: skipped.map(withRelativePath),
    undefinedCommands: lacking.commands.map(({ name, occurrences }) => ({
      ...withRelativePath(placeOf(occurrences[0]!)),
      name,
      formulas: occurrences.length,
    })),
    missingPackages: lacking.packages.map(({ name, file, line }) => withRelativePath({ name, file, line })),
    stats,
  };
}

/** Tools that see a notebook as a JSON file cannot count inside a cell, so the message says where. */
export function messageWithCell({ cell, line, message }: Place & { readonly message: string }): string {
  return cell === undefined ? message : `Cell ${cell}, line ${line}: ${message}`;
}
