import { treeHash } from '../../formula/hash';
import { judgeInPlace, withDefinitions } from '../../workspace/definitions/judgeInPlace';
import { Form } from '../../workspace/form';
import type { Mention } from '../../workspace/mentions';
import type { Occurrence } from '../../workspace/occurrence';
import type { Pace } from '../../workspace/pace';
import type { Snapshot } from '../../workspace/snapshot';
import { entriesFor, hasFingerprintIn, subjectOf } from './catalogue';
import type { Match } from './match';
import type { Reach } from './wholeMatches';

export interface PlacedQuery {
  readonly form: Form;
  /** Where it was taken from. A typed query is read at the place of each candidate. */
  readonly occurrence: Occurrence | undefined;
}

/** The mentions that are the query once the definitions in force are substituted. */
export async function definedMatches(
  snapshot: Snapshot,
  query: PlacedQuery,
  mentions: readonly (readonly Mention[])[],
  { substitutions, isQuick }: Reach,
  pace: Pace,
): Promise<Match[]> {
  const options = { renaming: false, matchOnly: isQuick, sideBySide: true, roles: snapshot.settings.symbols };
  const asked = { tree: query.form.tree, occurrence: query.occurrence };
  const matches: Match[] = [];
  for (const { occurrence, form } of candidatesFor(snapshot, query, mentions, substitutions)) {
    const { tree, span } = form;
    const { definitions, ...judgement } = judgeInPlace(snapshot, asked, { tree, occurrence }, options);
    if (definitions.length > 0) {
      matches.push({ occurrence, span, tree, kind: 'same', judgement, definitions, score: null, closeness: 0 });
    }
    if (pace.due) await pace.rest();
  }
  return matches;
}

/** Those with the value of the query written out, then other results for its left side, from its own file first. */
function candidatesFor(
  snapshot: Snapshot,
  { form: query, occurrence }: PlacedQuery,
  mentions: readonly (readonly Mention[])[],
  count: number,
): Mention[] {
  const writtenOut = occurrence && withDefinitions(snapshot, occurrence, query.tree);
  const keys = new Set(writtenOut && new Form(writtenOut.tree, query.span).fingerprints);
  const subject = query.isRelation ? treeHash(query.tree.args[0]!) : undefined;
  const [sameValue, sameFile, otherFiles]: [Mention[], Mention[], Mention[]] = [[], [], []];
  for (const inDocument of mentions) {
    for (const entry of entriesFor(query, inDocument)) {
      const { form, mentions } = entry;
      const hasSameValue = keys.size > 0 && hasFingerprintIn(keys, form);
      if (!hasSameValue && subjectOf(entry) !== subject) continue;
      const isNear = mentions[0]!.occurrence.document === occurrence?.document;
      const found = hasSameValue ? sameValue : isNear ? sameFile : otherFiles;
      for (const mention of mentions) if (mention.occurrence.formula !== occurrence?.formula) found.push(mention);
    }
  }
  return [...sameValue, ...sameFile, ...otherFiles].slice(0, count);
}
