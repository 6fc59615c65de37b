import { renamingInWords } from '../checks/wording/naming';
import { usingDefinitions } from '../definitions/wording';
import { restrictionsAmong } from '../equivalence/sideConditions';
import type { Statement } from '../features/compare';
import { quotationOf } from '../features/excerpt';
import { defaultLimit, findAcross, type Match, type Sought } from '../features/find';
import { flawOf } from '../features/flaws';
import {
  askedName,
  findByName,
  isWritten,
  namesInWords,
  type AskedName,
  type NamedMatch,
} from '../features/search/byName';
import { isInChain, noVerdict, partsInWords } from '../features/search/match';
import { readTyped } from '../features/search/typedFormula';
import { standardInWords, withDollars } from '../features/standard';
import { printLatex } from '../formula/print';
import { withRestrictions } from '../workspace/conditions';
import type { Model } from '../workspace/model';
import { headingOf, placeOf, sourceOf } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { wantsJson, type Options } from './options';
import { notifySkipped, positionInWords, withRelativePath } from './output/places';
import { standardJson } from './output/standard';
import { paceWithProgress } from './progress';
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
  if (!latex.trim() && !about?.trim()) throw new Error('find needs a formula or its name, or words after --about.');

  const targets = await loadTargets(paths, model);
  const snapshots = targets.map(({ snapshot }) => snapshot);
  const name = askedName(latex, snapshots);
  const searches = targets.map(({ snapshot, documents, covers }) => {
    notifySkipped(snapshot.skipped.filter(({ file }) => covers(file)));
    return { snapshot, within: documents, ...readQuery(snapshot, latex, snapshots, name) };
  });
  const { matches, total } = await (name
    ? findNamed(searches, name, about, limit)
    : findAcross(searches, { about, limit }, paceWithProgress()));
  if (name?.unknown && matches.length === 0) notify(name.unknown);
  if (isJson) printJson({ matches: matches.map(jsonOf), ...(total > limit && { total }) });
  else if (matches.length > 0) printLines(matches.flatMap((match) => matchLines(match, latex)));
  else if (!name?.unknown) notify(name ? `No formula is recognized as ${namesInWords(name)}.` : 'No match.');
  if (!isJson && total > limit) notify(`These are the first ${limit} of ${total} matches. --limit ${total} shows all.`);
  return matches.length > 0 ? 0 : 1;
}

async function findNamed(
  searches: readonly (Sought & { readonly snapshot: Snapshot })[],
  name: AskedName,
  about: string | undefined,
  limit: number,
): Promise<{ matches: (NamedMatch | Match)[]; total: number }> {
  const named = await findByName(searches, name, paceWithProgress(), about);
  const readable = searches.filter(({ formula }) => formula);
  const asFormula = await findAcross(readable, { about, limit }, paceWithProgress());
  const { matches, total } = isWritten(asFormula.matches) ? asFormula : { matches: [], total: 0 };
  return { matches: [...named, ...matches].slice(0, limit), total: named.length + total };
}

function readQuery(snapshot: Snapshot, latex: string, all: readonly Snapshot[], name: AskedName | undefined): Sought {
  if (!latex.trim()) return {};
  const formula = readTyped(snapshot, latex, all);
  const flaw = flawOf(formula);
  if (flaw && name) return {};
  if (flaw) throw new Error(`The formula could not be read: ${flaw}.`);
  return { formula: formula.standardized, restrictions: restrictionsAmong(formula.conditions) };
}

function latexOf({ tree, restrictions }: Statement): string {
  return withRestrictions(printLatex(tree), restrictions);
}

function jsonOf(match: Match | NamedMatch): object {
  const { occurrence, span } = match;
  return {
    ...withRelativePath(placeOf(occurrence, span)),
    latex: sourceOf(occurrence, span),
    ...('standard' in match
      ? { kind: 'standard', ...noVerdict, score: null, standard: standardJson(match.standard) }
      : verdictOf(match)),
    section: headingOf(occurrence),
  };
}

function verdictOf({ kind, judgement, definitions, score, compared }: Match): object {
  const { verdict, evidence, renaming, assumptions } = judgement;
  return {
    kind,
    verdict,
    evidence,
    score,
    renaming,
    assumptions,
    definitions: definitions?.map(({ symbol }) => symbol),
    compared: compared?.some(isInChain) ? { a: latexOf(compared[0]), b: latexOf(compared[1]) } : undefined,
  };
}

function matchLines(match: Match | NamedMatch, query: string): string[] {
  const { occurrence, span } = match;
  const heading = headingOf(occurrence);
  const claim =
    'standard' in match
      ? standardInWords(match.standard, withDollars)
      : [claimOf(match, query), partsInWords(match)].filter(Boolean).join(', ');
  return [
    `${positionInWords(placeOf(occurrence, span))}: ${claim}${heading ? `, in "${onOneLine(heading)}"` : ''}`,
    `  ${onOneLine(quotationOf(occurrence, span).latex)}`,
  ];
}

function claimOf({ kind, occurrence, judgement: { evidence, renaming }, definitions }: Match, query: string): string {
  if (kind !== 'same')
    return { inside: 'part of a larger formula', likely: 'likely equivalent', similar: 'similar' }[kind];
  const how = evidence === 'numeric' ? 'checked numerically' : 'same up to order';
  return `${renaming ? `equivalent with ${renamingInWords(renaming, [occurrence, query])}` : 'equivalent'} (${how}${definitions ? `, ${usingDefinitions(definitions)}` : ''})`;
}
