import { checks } from '../checks/registry';
import type { Document, Region } from '../document/document';
import { byPlace } from '../document/place';
import { workspaceLimits } from '../settings/limits/workspace';
import { severities, type Settings, type Severity } from '../settings/settings';
import { placeOf, type Occurrence } from '../workspace/occurrence';
import type { Skipped } from '../workspace/snapshot';
import type { Finding } from './finding';
import { ignoreCommentsIn } from './ignoreComments';
import type { Observation } from './judge';
import type { Twins } from './twinFiles';

const restatementCodes = new Set(['duplicate', 'equivalent']);

const warningCodes = new Set(checks.flatMap(({ code, severity }) => (severity === 'warning' ? code : [])));

/**
 * The observations that the author wants to see, as findings in path order, and the files that had too many. `recalled`
 * are the displays that restate another on purpose.
 */
export function publish(
  observations: readonly Observation[],
  twins: readonly Twins[],
  recalled: ReadonlySet<Occurrence>,
  settings: Settings,
): { findings: Finding[]; cut: Skipped[] } {
  const twinsOf = new Map<Document, Set<Document>>();
  for (const { earlier, later } of twins) {
    twinsOf.set(later, (twinsOf.get(later) ?? new Set()).add(earlier));
    twinsOf.set(earlier, (twinsOf.get(earlier) ?? new Set()).add(later));
  }

  const byFile = new Map<string, Finding[]>();
  for (const observation of onePerPlace(observations)) {
    const { code, occurrence, span = occurrence.formula, related } = observation;
    const { document, region } = occurrence;
    const severity = settings.severity[code]!;
    if (severity === 'off' || ignoreCommentsIn(document).silences(region, code, span.start)) continue;
    const isCopy = (): boolean => related.some((other) => twinsOf.get(document)?.has(other.occurrence.document));
    // An author who asks to be warned of restatements is warned of the recalled ones too.
    const isNoNews =
      restatementCodes.has(code) && ((severity === 'information' && recalled.has(occurrence)) || isCopy());
    // An author who has raised or lowered a code gets all of it so.
    const isNote = observation.isUnsure && severity === 'warning' && warningCodes.has(code);
    if (!byFile.has(document.path)) byFile.set(document.path, []);
    byFile.get(document.path)!.push(toFinding(observation, isNoNews ? 'hint' : isNote ? 'information' : severity));
  }

  const limit = workspaceLimits.findingsPerFile;
  const cut = [...byFile]
    .filter(([, findings]) => findings.length > limit)
    .map(([file, { length }]) => ({
      file,
      reason: `${length - limit} findings past the limit of ${limit} for a file`,
    }));
  const findings = [...byFile.values()].flatMap((inFile) => gravest(inFile, limit));
  return { findings: findings.sort((a, b) => byPlace(a, b) || (a.code < b.code ? -1 : 1)), cut };
}

/** The statements that one macro writes all start at its call, where neither an author nor a comment can tell them apart. */
function onePerPlace(observations: readonly Observation[]): Observation[] {
  const seen = new Map<Region, Set<string>>();
  return observations.filter(({ code, occurrence: { region, formula }, span = formula }) => {
    const [inRegion, key] = [seen.get(region) ?? new Set<string>(), `${code} ${span.start}`];
    seen.set(region, inRegion);
    return !inRegion.has(key) && inRegion.add(key);
  });
}

function gravest(findings: Finding[], limit: number): Finding[] {
  if (findings.length <= limit) return findings;
  const gravity = ({ severity }: Finding): number => severities.indexOf(severity);
  return findings.sort((a, b) => gravity(a) - gravity(b) || byPlace(a, b)).slice(0, limit);
}

function toFinding(
  { code, occurrence, span, message, evidence, related, fix }: Observation,
  severity: Severity,
): Finding {
  return {
    ...placeOf(occurrence, span),
    code,
    severity,
    message,
    related: related.map((other) => ({ ...placeOf(other.occurrence, other.span), message: other.message })),
    evidence,
    ...(fix && {
      fix: {
        title: fix.title,
        edits: fix.edits.map((edit) => ({ ...placeOf(occurrence, edit), newText: edit.newText })),
      },
    }),
  };
}
