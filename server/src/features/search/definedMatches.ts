import { judgeInPlace, withDefinitions } from '../../definitions/judgeInPlace';
import { treeHash } from '../../formula/hash';
import type { Mention } from '../../indexing/mentions';
import type { Pace } from '../../query/pace';
import { Form } from '../../workspace/form';
import type { Snapshot } from '../../workspace/snapshot';
import type { Reach } from './candidates';
import { entriesWithKeyAmong, subjectOf, type Catalogue, type Entry } from './catalogue';
import type { Match } from './match';
import { statedMatch, type Asked } from './statedMatch';

/** The mentions that are the query once the definitions in force are substituted, beside those `found` without. */
export async function definedMatches(
  snapshot: Snapshot,
  query: Asked,
  catalogues: readonly Catalogue[],
  found: readonly Match[],
  { substitutions, isQuick }: Reach,
  pace: Pace,
): Promise<Match[]> {
  const options = { renaming: false, sideBySide: true };
  const asked = { tree: query.form.tree, occurrence: query.around };
  const settled = new Set(found.flatMap(({ kind, occurrence }) => (kind === 'same' ? occurrence : [])));
  const matches: Match[] = [];
  let triesLeft = substitutions;
  for (const mention of candidatesFor(snapshot, query, catalogues)) {
    if (settled.has(mention.occurrence)) continue;
    const other = { tree: mention.form.tree, occurrence: mention.occurrence };
    const isDefined = judgeInPlace(snapshot, asked, other, { ...options, matchOnly: isQuick }).definitions.length > 0;
    const ruling = isDefined ? judgeInPlace(snapshot, asked, other, { ...options, thorough: true }) : undefined;
    if (ruling?.definitions.length)
      matches.push(statedMatch(snapshot, query, mention, ruling, { score: null, closeness: 0 }));
    else if (--triesLeft === 0) break;
    if (pace.due) await pace.rest();
  }
  return matches;
}

/** Those with the value of the query written out, then other results for its left side, from its own file first. */
function candidatesFor(
  snapshot: Snapshot,
  { form: query, around }: Asked,
  catalogues: readonly Catalogue[],
): Mention[] {
  const writtenOut = around && withDefinitions(snapshot, around, query.tree);
  const ofSameValue = entriesWithKeyAmong(
    writtenOut ? new Form(writtenOut.tree, query.span).fingerprints : [],
    catalogues,
  );
  const subject = query.isRelation ? treeHash(query.tree.left) : undefined;
  const [sameValue, sameFile, otherFiles]: [Mention[], Mention[], Mention[]] = [[], [], []];
  const isCandidate = (entry: Entry): boolean => subjectOf(entry) === subject || ofSameValue.has(entry);
  for (const entry of catalogues.flatMap(({ entries }) => entries.filter(isCandidate))) {
    const { mentions } = entry;
    const isNear = mentions[0]!.occurrence.document === around?.document;
    const found = ofSameValue.has(entry) ? sameValue : isNear ? sameFile : otherFiles;
    for (const mention of mentions) if (mention.occurrence.formula !== around?.formula) found.push(mention);
  }
  return [...sameValue, ...sameFile, ...otherFiles];
}
