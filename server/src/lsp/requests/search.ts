import type { Location, ReferenceParams } from 'vscode-languageserver';
import { find, type Match } from '../../features/find';
import type { MatchKind } from '../../features/search/match';
import type { Formula } from '../../formula/formula';
import { printLatex } from '../../formula/print';
import { editorLimits } from '../../settings/limits/editor';
import { type Occurrence, placeOf } from '../../workspace/occurrence';
import type { Pace } from '../../workspace/pace';
import type { Snapshot } from '../../workspace/snapshot';
import type { Excerpt, Found, Row, RowIcon } from '../protocol';
import type { Session } from '../session';
import { matchInWords } from './evidence';
import { excerptOf, readExcerpt } from './excerpts';
import { type Branch, formulaRow, paged, rowsBelow, withFirstPages } from './rows';

const headings: readonly (readonly [MatchKind, string, RowIcon])[] = [
  ['same', 'Equivalent', 'restated'],
  ['inside', 'Inside a larger formula', 'formula'],
  ['likely', 'Likely equivalent, by the model alone', 'unchecked'],
  ['similar', 'Similar', 'similar'],
];

async function findIn(
  snapshots: readonly Snapshot[],
  formula: Formula,
  except: Occurrence | undefined,
  pace: Pace,
): Promise<Match[]> {
  const matches: Match[] = [];
  const query = { formula: formula.standardized, except, limit: Infinity, isQuick: true };
  for (const snapshot of snapshots) matches.push(...(await find(snapshot, query, pace)));
  return matches;
}

function matchRow(match: Match, query: Excerpt, { addresses }: Session): Row {
  const { occurrence, span, score } = match;
  const row = formulaRow(occurrence, addresses, matchInWords(match, query.latex), span);
  return {
    ...row,
    details: [...row.details!, ...(score === null ? [] : [`Model score: ${score.toFixed(2)}`])],
    pair: [query, excerptOf(occurrence, addresses, span)],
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

/** It covers every folder of the workspace. While they are being read it covers their open files, and waits for nothing. */
export async function search(
  session: Session,
  { parent, ...query }: Excerpt & { parent?: string },
  pace: Pace,
): Promise<Found> {
  const { formula, occurrence } = readExcerpt(session, query);
  if (formula.status === 'failed') return { latex: query.latex, rows: [], problem: formula.problem };
  const isEarly = session.state === 'reading';
  const snapshots = session.projects.all.map(({ project, openPaths }) =>
    isEarly ? project.snapshot().only(openPaths) : project.snapshot(),
  );
  const matches = await findIn(snapshots, formula, occurrence, pace);
  const groups = groupsOf(matches, (match) => matchRow(match, query, session));
  const rows = parent === undefined ? withFirstPages(groups) : rowsBelow(groups, parent);
  return { latex: printLatex(formula.tree), rows, isEarly };
}

/** The confirmed equivalents of the formula at a position: those that a search lists first. */
export async function references(session: Session, params: ReferenceParams, pace: Pace): Promise<Location[] | null> {
  const here = session.locate(params.textDocument.uri, params.position);
  const occurrence = here?.live.project.snapshot().occurrenceAt(here.position)?.occurrence;
  if (!occurrence) return null;
  const snapshots = session.projects.all.map(({ project }) => project.snapshot());
  const matches = await findIn(snapshots, occurrence.formula, occurrence, pace);
  const places = matches.filter(({ kind }) => kind === 'same').map((match) => placeOf(match.occurrence, match.span));
  if (params.context.includeDeclaration) places.unshift(placeOf(occurrence));
  return places.map((place) => session.addresses.locationOf(place)).map(({ uri, range }) => ({ uri, range }));
}
