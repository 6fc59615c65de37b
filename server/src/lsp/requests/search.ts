import type { Location, ReferenceParams } from 'vscode-languageserver';
import { restrictionsAmong } from '../../equivalence/sideConditions';
import type { ReadExcerpt } from '../../features/excerpt';
import { findAcross, type Match } from '../../features/find';
import { flawOf } from '../../features/flaws';
import { askedName, findByName, isWritten, namesInWords, type NamedMatch } from '../../features/search/byName';
import type { MatchKind } from '../../features/search/match';
import { standardInWords } from '../../features/standard';
import { printLatex } from '../../formula/print';
import type { Pace } from '../../query/pace';
import { editorLimits } from '../../settings/limits/editor';
import { restrictionsAt, withRestrictions } from '../../workspace/conditions';
import { placeOf } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { findProgress, type Excerpt, type FindParams, type Found, type Row, type RowIcon } from '../protocol';
import type { Session } from '../session';
import { withGreekLetters } from '../wording';
import { matchInWords } from './evidence';
import { excerptOf, excerptOfPart } from './excerpts';
import { formulaRow, paged, rowsBelow, withFirstPages, type Branch } from './rows';
import { earlierGround, presentGround, type Ground } from './searchGround';

const headings: readonly (readonly [MatchKind, string, RowIcon])[] = [
  ['same', 'Equivalent', 'restated'],
  ['inside', 'Inside a larger formula', 'formula'],
  ['likely', 'Likely equivalent, by the model alone', 'unchecked'],
  ['similar', 'Similar', 'similar'],
];

async function findIn(
  snapshots: readonly Snapshot[],
  { formula, occurrence, around }: ReadExcerpt,
  pace: Pace,
  onFound?: (matches: Match[]) => void,
  isQuick = false,
): Promise<Match[]> {
  const sought = {
    formula: formula.standardized,
    restrictions: restrictionsAmong(formula.conditions),
    except: occurrence,
    around,
  };
  const searches = snapshots.map((snapshot) => ({ ...sought, snapshot }));
  onFound?.((await findAcross(searches, { limit: Infinity, isQuick: true }, pace)).matches);
  return isQuick ? [] : (await findAcross(searches, { limit: Infinity }, pace)).matches;
}

/** The two that a row's claim is about, so that the compare view comes to the same verdict. */
function pairFor(match: Match, query: Excerpt, { addresses }: Ground): Row['pair'] {
  const { occurrence, span, tree, kind, compared: [asked, found] = [] } = match;
  const step = asked && asked.role !== 'whole' && withRestrictions(printLatex(asked.tree), asked.restrictions);
  const part = kind === 'inside' ? { tree, restrictions: [] } : found?.role !== 'whole' && found;
  return [
    step ? { ...query, latex: step } : query,
    part ? excerptOfPart(occurrence, span, part, addresses) : excerptOf(occurrence, addresses, span),
  ];
}

function matchRow(match: Match, query: Excerpt, ground: Ground): Row {
  const { occurrence, span, score } = match;
  const row = formulaRow(occurrence, ground.addresses, matchInWords(match, query.latex), span);
  return {
    ...row,
    details: [...row.details!, ...(score === null ? [] : [`Model score: ${score.toFixed(2)}`])],
    pair: pairFor(match, query, ground),
  };
}

/** A group for each kind of match, which counts all of that kind. */
function groupsOf(matches: readonly Match[], toRow: (match: Match) => Row): Branch[] {
  return headings.flatMap(([kind, title, icon]): Branch[] => {
    const ofKind = matches.filter((match) => match.kind === kind);
    const below = (): Branch[] => paged(ofKind, toRow, kind === 'similar' ? editorLimits.similarResults : undefined);
    const description = ofKind.length.toLocaleString('en');
    return ofKind.length > 0 ? [{ id: kind, icon, title, description, expanded: true, below }] : [];
  });
}

function namedGroups(matches: readonly NamedMatch[], { addresses }: Ground): Branch[] {
  const toRow = ({ occurrence, span, standard }: NamedMatch): Row => {
    const words = standardInWords(standard, { words: (text) => text, math: withGreekLetters });
    return formulaRow(occurrence, addresses, standard.isPart ? `contains ${words}` : words, span);
  };
  const description = matches.length.toLocaleString('en');
  const below = (): Branch[] => paged(matches, toRow);
  return matches.length > 0
    ? [{ id: 'standard', icon: 'restated', title: 'Recognized', description, expanded: true, below }]
    : [];
}

/** It covers every folder of the workspace. While they are being read it covers their open files, and waits for nothing. */
export async function search(session: Session, params: FindParams, pace: Pace): Promise<Found> {
  const earlier = params.partialResultToken === undefined ? undefined : earlierGround(session, params);
  if (earlier) await searchOn(earlier, session, params, pace, true);
  return searchOn(await presentGround(session, params, pace), session, params, pace, false);
}

/** With `isQuick` it ends with its first partial result. */
async function searchOn(
  ground: Ground,
  session: Session,
  { parent, partialResultToken, ...query }: FindParams,
  pace: Pace,
  isQuick: boolean,
): Promise<Found> {
  const { read, snapshots } = ground;
  const problem = flawOf(read.formula);
  const isEarly = session.state === 'reading';
  // What is taken from a document is a formula, whatever it spells.
  const name = read.around ? undefined : askedName(query.latex, snapshots);
  const foundOf = (matches: readonly Match[], named: readonly NamedMatch[]): Found => {
    const groups = [
      ...namedGroups(named, ground),
      ...groupsOf(!name || isWritten(matches) ? matches : [], (match) => matchRow(match, query, ground)),
    ];
    const rows = parent === undefined ? withFirstPages(groups) : rowsBelow(groups, parent);
    if (name && !name.unknown) return { latex: query.latex, rows, isEarly, name: namesInWords(name) };
    if (name && groups.length === 0) return { latex: query.latex, rows, unknownName: name.unknown };
    if (problem) return { latex: query.latex, rows, problem };
    const { tree, conditions } = read.formula;
    return { latex: withRestrictions(printLatex(tree), restrictionsAmong(conditions)), rows, isEarly };
  };
  const show = (matches: readonly Match[]): void =>
    void session.connection.sendProgress(findProgress, partialResultToken!, {
      ...foundOf(matches, []),
      isPartial: true,
    });
  // A formula of a document that cannot be read still has its copies.
  const matches =
    problem && !read.occurrence
      ? []
      : await findIn(snapshots, read, pace, partialResultToken === undefined ? undefined : show, isQuick);
  const searches = snapshots.map((snapshot) => ({ snapshot }));
  return foundOf(matches, name && !isQuick ? await findByName(searches, name, pace) : []);
}

/** The confirmed equivalents of the formula at a position: those that a search lists first. */
export async function references(session: Session, params: ReferenceParams, pace: Pace): Promise<Location[] | null> {
  const here = session.locate(params.textDocument.uri, params.position);
  const snapshot = here?.live.project.snapshot();
  const occurrence = here && snapshot?.occurrenceAt(here.position)?.occurrence;
  if (!snapshot || !occurrence) return null;
  const formula = { ...occurrence.formula, conditions: restrictionsAt(snapshot, occurrence) };
  const snapshots = session.projects.all.map(({ project }) => project.snapshot());
  const matches = await findIn(snapshots, { formula, occurrence }, pace);
  const places = matches.filter(({ kind }) => kind === 'same').map((match) => placeOf(match.occurrence, match.span));
  if (params.context.includeDeclaration) places.unshift(placeOf(occurrence));
  return places.map((place) => session.addresses.locationOf(place)).map(({ uri, range }) => ({ uri, range }));
}
