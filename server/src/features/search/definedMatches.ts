import { judgeInPlace, withDefinitions } from '../../definitions/judgeInPlace';
import { subjectKeyOf, valueKeysOf } from '../../indexing/catalogue/card';
import { catalogueOf } from '../../indexing/catalogue/catalogue';
import { leadsUnder, type Lead } from '../../indexing/catalogue/sections';
import { mentionAt, type Mention } from '../../indexing/mentions';
import { Form } from '../../workspace/form';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import type { Reach } from './candidates';
import { Effort } from './effort';
import type { Inquiry } from './inquiry';
import type { Match } from './match';
import { statedMatch, type Asked } from './statedMatch';

/** The mentions that are the query once the definitions in force are substituted, beside those `found` without. */
export async function definedMatches(
  inquiry: Inquiry,
  query: Asked,
  found: readonly Match[],
  { substitutions, isQuick }: Reach,
): Promise<Match[]> {
  const { snapshot, pace } = inquiry;
  const options = { renaming: false, sideBySide: true, unexplained: true };
  const asked = { tree: query.form.tree, occurrence: query.around };
  const settled = new Set(found.flatMap(({ kind, occurrence }) => (kind === 'same' ? occurrence : [])));
  const matches: Match[] = [];
  // What has gone into other candidates does not count here, or definitions would seldom get their turn.
  const effort = new Effort();
  let triesLeft = substitutions;
  const writtenOut = query.around && valuesWrittenOut(snapshot, query.around, query.form);
  const values = [...catalogueOf(snapshot).cardOf(query.form).values, ...(writtenOut ?? [])];
  /** For a hover: one of the two must have something to write out, and then they must not differ in their values. */
  const mayMatch = ({ occurrence, form }: Mention, { card }: Lead): boolean => {
    const theirs = valuesWrittenOut(snapshot, occurrence, form) ?? (writtenOut && card.values);
    return (
      theirs !== undefined &&
      (theirs.length === 0 || (writtenOut ?? values).length === 0 || theirs.some((key) => values.includes(key)))
    );
  };
  for (const lead of candidatesFor(inquiry, query, writtenOut ?? [])) {
    if (settled.has(lead.occurrence)) continue;
    const mention = mentionAt(lead);
    const other = { tree: mention.form.tree, occurrence: mention.occurrence };
    const isWorthTrying = !isQuick || (mayMatch(mention, lead) && effort.allows(query.form, mention.form));
    let ruling = isWorthTrying ? judgeInPlace(snapshot, asked, other, { ...options, matchOnly: isQuick }) : undefined;
    if (ruling?.definitions.length && !isQuick)
      ruling = judgeInPlace(snapshot, asked, other, { ...options, thorough: true });
    if (ruling?.definitions.length) {
      matches.push(statedMatch(snapshot, query, mention, lead.span, ruling, { score: null, closeness: 0 }));
      inquiry.onMatch?.(matches.at(-1)!);
    } else if (--triesLeft === 0 || (isQuick && effort.isSpent)) break;
    if (pace.due) await pace.rest();
  }
  return matches;
}

/** Undefined if no definition applies. */
function valuesWrittenOut(snapshot: Snapshot, occurrence: Occurrence, { tree, span }: Form): number[] | undefined {
  const writtenOut = withDefinitions(snapshot, occurrence, tree);
  return writtenOut && valueKeysOf(new Form(writtenOut.tree, span));
}

/** Those with the values of the query written out, then other results for its left side, from its own file first. */
function candidatesFor({ sections }: Inquiry, { form: query, around }: Asked, values: readonly number[]): Lead[] {
  const sameValue = leadsUnder(values, sections, ({ isRelation }) => isRelation === query.isRelation);
  const met = new Set(sameValue.map(({ card }) => card.hash));
  const sameSubject = query.isRelation
    ? leadsUnder([subjectKeyOf(query.tree)], sections, ({ hash }) => !met.has(hash))
    : [];
  const isNear = ({ occurrence }: Lead): boolean => occurrence.document === around?.document;
  return [...sameValue, ...sameSubject.filter(isNear), ...sameSubject.filter((lead) => !isNear(lead))].filter(
    ({ occurrence }) => occurrence.formula !== around?.formula,
  );
}
