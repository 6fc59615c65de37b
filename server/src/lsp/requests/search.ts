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
import { formulaRow } from './rows';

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
  const query = { formula: formula.standardized, except, limit: editorLimits.searchResults, isQuick: true };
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

/** It covers every folder of the workspace. While they are being read it covers their open files, and waits for nothing. */
export async function search(session: Session, query: Excerpt, pace: Pace): Promise<Found> {
  const { formula, occurrence } = readExcerpt(session, query);
  if (formula.status === 'failed') return { latex: query.latex, rows: [], problem: formula.problem };
  const isEarly = session.state === 'reading';
  const snapshots = session.projects.all.map(({ project, openPaths }) =>
    isEarly ? project.snapshot().only(openPaths) : project.snapshot(),
  );
  const matches = await findIn(snapshots, formula, occurrence, pace);
  const rows = headings.flatMap(([kind, title, icon]): Row[] => {
    const ofKind = matches.filter((match) => match.kind === kind);
    const shown = kind === 'similar' ? ofKind.slice(0, editorLimits.similarResults) : ofKind;
    const children = shown.map((match) => matchRow(match, query, session));
    const heading = { id: kind, icon, title, description: String(shown.length), expanded: true };
    return shown.length > 0 ? [{ ...heading, children }] : [];
  });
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
