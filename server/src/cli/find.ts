import { defaultLimit, find, type Match } from '../features/find';
import { tierOf } from '../features/search/match';
import { readTyped } from '../features/search/typedFormula';
import { renamingInWords } from '../findings/naming';
import type { Node } from '../formula/tree';
import { usingDefinitions } from '../workspace/definitions/wording';
import type { Model } from '../workspace/model';
import { headingOf, placeOf, sourceOf } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { wantsJson, type Options } from './options';
import { notifySkipped, positionInWords, withRelativePath } from './output/places';
import { loadTargets } from './targets';
import { notify, onOneLine, printJson, printLines } from './terminal';

export async function findCommand(
  [latex = '', ...paths]: string[],
  options: Options,
  model: Model | undefined,
): Promise<number> {
  const isJson = wantsJson(options);
  const { about } = options;
  const limit = Number(options.limit ?? defaultLimit);
  if (!Number.isInteger(limit) || limit < 1)
    throw new Error(`--limit takes a whole number from 1, not "${options.limit}".`);
  if (!latex.trim() && !about?.trim()) throw new Error('find needs a formula, or words after --about.');

  const found: Match[][] = [];
  for (const { snapshot, documents, covers } of await loadTargets(paths, model)) {
    notifySkipped(snapshot.skipped.filter(({ file }) => covers(file)));
    found.push(await find(snapshot, { formula: readQuery(snapshot, latex), about, limit, within: documents }));
  }
  const matches = found
    .flat()
    .sort((a, b) => tierOf(a) - tierOf(b))
    .slice(0, limit);
  if (isJson) printJson({ matches: matches.map(jsonOf) });
  else if (matches.length > 0) printLines(matches.flatMap(matchLines));
  else notify('No match.');
  return matches.length > 0 ? 0 : 1;
}

function readQuery(snapshot: Snapshot, latex: string): Node | undefined {
  if (!latex.trim()) return undefined;
  const { status, problem, standardized } = readTyped(snapshot, latex);
  if (status === 'failed') throw new Error(`The formula could not be read: ${problem}.`);
  return standardized;
}

function jsonOf({ occurrence, span, kind, judgement, definitions, score }: Match): object {
  const { verdict, evidence, renaming, assumptions } = judgement;
  const place = withRelativePath(placeOf(occurrence, span));
  return {
    ...place,
    latex: sourceOf(occurrence, span),
    kind,
    verdict,
    evidence,
    score,
    renaming,
    assumptions,
    definitions: definitions?.map(({ symbol }) => symbol),
    section: headingOf(occurrence),
  };
}

function matchLines(match: Match): string[] {
  const { occurrence, span } = match;
  const heading = headingOf(occurrence);
  return [
    `${positionInWords(placeOf(occurrence, span))}: ${claimOf(match)}${heading ? `, in "${onOneLine(heading)}"` : ''}`,
    `  ${onOneLine(sourceOf(occurrence, span))}`,
  ];
}

function claimOf({ kind, judgement: { evidence, renaming }, definitions }: Match): string {
  if (kind !== 'same')
    return { inside: 'part of a larger formula', likely: 'likely equivalent', similar: 'similar' }[kind];
  const how = evidence === 'numeric' ? 'checked numerically' : 'same up to order';
  return `${renaming ? `equivalent with ${renamingInWords(renaming)}` : 'equivalent'} (${how}${definitions ? `, ${usingDefinitions(definitions)}` : ''})`;
}
