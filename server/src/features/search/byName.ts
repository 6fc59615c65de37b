import type { Document } from '../../document/document';
import { entriesNamed, entriesPartlyNamed, namesLike, withArticle } from '../../library/names';
import type { Pace } from '../../query/pace';
import { cluedQuery } from '../../recognition/clues';
import { recognizeAs, type Recognition } from '../../recognition/recognize';
import { libraryLimits } from '../../settings/limits/library';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { standardOf, type Standard } from '../standard';
import type { Match } from './match';
import { relevanceTo } from './relevance';

export interface NamedMatch {
  readonly occurrence: Occurrence;
  readonly span: Span;
  readonly standard: Standard;
}

/** What a query means if it is words. */
export interface AskedName {
  /** The names of the entries that it asks for. */
  readonly names: readonly string[];
  /** If there are none, a sentence that says so. */
  readonly unknown?: string;
}

const onlyWords = /^[\p{L}\p{M}\p{N}\p{Pd}\s'’.]+$/u;
/** More small letters in a row than a product mostly has, or a possessive. */
const word = /\p{L}\p{Ll}{4}|\p{L}{2}['’]s(?!\p{L})/u;

/** Undefined if a query can only be a formula. */
export function askedName(typed: string, snapshots: readonly Snapshot[]): AskedName | undefined {
  if (typed.length > libraryLimits.wordsLength + 'the '.length) return undefined;
  const entries = [...new Set(snapshots.flatMap(({ library }) => library.entries))];
  const exact = entriesNamed(typed, entries);
  if (exact.length === 0 && !(onlyWords.test(typed) && word.test(typed))) return undefined;
  const names = [...new Set((exact.length > 0 ? exact : entriesPartlyNamed(typed, entries)).map(({ name }) => name))];
  if (names.length > 0) return { names };
  const like = namesLike(typed, entries).map((name) => `"${name}"`);
  const advice =
    like.length > 0 ? `Nearest: ${like.join(', ')}.` : 'You can add your own, under "library" in eqlens.json.';
  return { names, unknown: `No standard formula is called "${typed.trim()}". ${advice}` };
}

/** "the normal density", or "the Kalman gain, the Kalman update or 5 other standard formulas" */
export function namesInWords({ names }: AskedName): string {
  const shown = names.length > libraryLimits.suggestedNames ? libraryLimits.suggestedNames - 1 : names.length;
  const rest = shown < names.length ? [`${names.length - shown} other standard formulas`] : [];
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format([
    ...names.slice(0, shown).map(withArticle),
    ...rest,
  ]);
}

/** The editor repeats a search after each edit. A formula keeps its last answer for as long as it keeps its clues. */
const lastAnswerAt = cluedQuery<{ question?: string; found?: Recognition }>(() => ({}));

/** In the order of the documents, or by how well their surroundings fit the words of `about`. */
export async function findByName(
  searches: readonly { readonly snapshot: Snapshot; readonly within?: readonly Document[] }[],
  { names }: AskedName,
  pace: Pace,
  about = '',
): Promise<NamedMatch[]> {
  const matches: NamedMatch[] = [];
  for (const { snapshot, within = snapshot.documents } of names.length > 0 ? searches : []) {
    await snapshot.readAll(pace);
    const forms = snapshot.library.formsNamed((name) => names.includes(name));
    const question = JSON.stringify([names, snapshot.model !== undefined]);
    for (const occurrence of within.flatMap((document) => snapshot.occurrencesIn(document))) {
      if (occurrence.formula.tree.args.length === 0) continue;
      const last = lastAnswerAt(snapshot, occurrence);
      if (last.question !== question)
        Object.assign(last, { question, found: await recognizeAs(forms, snapshot, occurrence) });
      const { found } = last;
      if (found) matches.push({ occurrence, span: found.span, standard: standardOf(found, occurrence) });
      if (pace.due) await pace.rest();
    }
  }
  const relevance = relevanceTo(
    about,
    matches.map(({ occurrence }) => occurrence),
  );
  return matches
    .map((match, i) => ({ match, merit: relevance[i]! }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ match }) => match);
}

/**
 * Words can be read as a formula too, and its matches count if a project does write it. Any product of two symbols is
 * two words renamed, so that shows nothing.
 */
export function isWritten(matches: readonly Match[]): boolean {
  const isWord = (name: string): boolean => /\p{L}{2}/u.test(name.replace(/\\[a-zA-Z]+/g, ''));
  return matches.some(
    ({ kind, judgement: { renaming = {} } }) =>
      kind === 'inside' || (kind === 'same' && !Object.keys(renaming).some(isWord)),
  );
}
