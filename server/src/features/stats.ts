import type { Document } from '../document/document';
import { isAsserted, isChecked } from '../findings/claimReports';
import { isRefused } from '../formula/formula';
import type { Report } from './check';

export interface Stats {
  files: number;
  regions: number;
  displays: number;
  formulas: number;
  /** Those of the formulas that a limit or a failure kept from being read. */
  formulasSkipped: number;
  /** Those that are not understood in full, the skipped ones among them. */
  unread: number;
  steps: number;
  stepsVerified: number;
  /** The links of displays that their author asserts, and those of them that were verified, derived or reported. */
  claims: number;
  claimsChecked: number;
}

export function noStats(): Stats {
  return {
    files: 0,
    regions: 0,
    displays: 0,
    formulas: 0,
    formulasSkipped: 0,
    unread: 0,
    steps: 0,
    stepsVerified: 0,
    claims: 0,
    claimsChecked: 0,
  };
}

/** Counts what a report covers in some of its documents, adding to `stats`. */
export function countStats(
  report: Report,
  documents: readonly Document[] = report.snapshot.documents,
  stats = noStats(),
): Stats {
  for (const document of documents) {
    stats.files++;
    for (const { regions } of document.passages) {
      stats.regions += regions.length;
      stats.displays += regions.filter((region) => region.display).length;
    }
    for (const occurrence of report.snapshot.occurrencesIn(document)) {
      stats.formulas++;
      if (isRefused(occurrence.formula)) stats.formulasSkipped++;
      if (occurrence.formula.status !== 'understood') stats.unread++;
      const claims = occurrence.region.display ? (report.claims.get(occurrence) ?? []) : [];
      stats.claims += claims.filter(isAsserted).length;
      stats.claimsChecked += claims.filter(isChecked).length;
      for (const { state } of report.steps.get(occurrence) ?? []) {
        stats.steps++;
        if (state === 'verified') stats.stepsVerified++;
      }
    }
  }
  return stats;
}
