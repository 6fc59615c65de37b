// What can be said of an edited formula at once, from the text around it. The report on the whole has the last word.

import { checks } from '../checks/registry';
import { byPlace, endOf, touches, type Place } from '../document/place';
import { withBlame } from '../findings/blame';
import { withoutEchoedMisfits } from '../findings/echoes';
import { isWarning, type Finding } from '../findings/finding';
import { publish } from '../findings/publish';
import { reviewOfFormulas } from '../findings/review';
import type { Pace } from '../query/pace';
import { editorLimits } from '../settings/limits/editor';
import { extractAround } from '../workspace/extract';
import { inRegion, placeOf, type Occurrence } from '../workspace/occurrence';
import { regionsAt } from '../workspace/regionsAt';
import type { Snapshot } from '../workspace/snapshot';

/** The codes that no check of a whole file or of the index gives. */
const ofFormulaAlone = new Set<string>(
  checks.flatMap((check) => (check.inDocument || check.amongDisplays ? [] : check.code)),
);

export interface FirstAnswer {
  /** The text that was read. */
  readonly extract: Snapshot;
  /** The places of the formulas that were reviewed. */
  readonly reviewed: readonly Place[];
  readonly findings: readonly Finding[];
}

/** Undefined if the place holds no formula, or too many. */
export async function firstAnswerAt(snapshot: Snapshot, edited: Place, pace: Pace): Promise<FirstAnswer | undefined> {
  const regions = regionsAt(snapshot, edited);
  if (!regions || regions.to - regions.from > editorLimits.regionsAnsweredFirst) return undefined;
  const extract = extractAround(snapshot, regions, editorLimits.firstAnswerReach);
  if (!extract) return undefined;
  await extract.readAll(pace);
  const occurrences = formulasAt(extract, edited);
  const { opinions, claims } = await pace.finish(reviewOfFormulas(extract, occurrences));
  const upheld = withoutEchoedMisfits(withBlame(opinions, (occurrence) => claims.get(occurrence) ?? []));
  const observations = upheld.flatMap(({ outcome }) => (typeof outcome === 'string' ? [] : outcome));
  const { findings } = publish(observations, [], new Set(), snapshot.settings);
  return { extract, reviewed: occurrences.map((occurrence) => placeOf(occurrence)), findings };
}

/** For an edit between two formulas of one region, both. */
function formulasAt(extract: Snapshot, edited: Place): Occurrence[] {
  const { document, passage, from, to } = regionsAt(extract, edited)!;
  const all = extract.occurrencesIn(document);
  const near = passage.regions.slice(from, to).flatMap((region) => inRegion(all, passage, region));
  const first = near.findLastIndex((each) => byPlace(placeOf(each), edited) <= 0);
  const last = near.findIndex((each) => byPlace(endOf(edited), endOf(placeOf(each))) <= 0);
  return near.slice(Math.max(first, 0), last < 0 ? undefined : last + 1);
}

/** The findings of a file, with those of the answer in place of the earlier ones that it can speak for. */
export function withFirstAnswer(earlier: readonly Finding[], { extract, reviewed, findings }: FirstAnswer): Finding[] {
  const isReviewed = (place: Place): boolean => reviewed.some((each) => touches(each, place));
  const restsOnWhatWasRead = (finding: Finding): boolean =>
    finding.related.every(
      (place) =>
        isReviewed(place) || (isIn(extract, place) && (place.file !== finding.file || byPlace(place, finding) < 0)),
    );
  const isSettled = (old: Finding): boolean =>
    findings.some(({ code }) => code === old.code) || (ofFormulaAlone.has(old.code) && restsOnWhatWasRead(old));
  const kept = earlier.filter((old) => !isReviewed(old) || !isSettled(old));
  // The report on the whole blames only the first of the formulas that carry a slip on.
  const slips = kept.filter((old) => isWarning(old) && !isReviewed(old));
  const isEcho = ({ related }: Finding): boolean => related.some((place) => slips.some((slip) => touches(slip, place)));
  // The rest of the file often excuses what is only worth a note.
  const isDue = (finding: Finding): boolean =>
    isWarning(finding) || earlier.some((old) => old.code === finding.code && isReviewed(old));
  return [...kept, ...findings.filter((finding) => isDue(finding) && !isEcho(finding))].sort(byPlace);
}

function isIn(extract: Snapshot, { file, line }: Place): boolean {
  return line > (extract.document(file)?.passages[0]!.linesAbove ?? Infinity);
}
