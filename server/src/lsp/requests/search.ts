import type { Location, ReferenceParams } from 'vscode-languageserver';
import { restrictionsAmong } from '../../equivalence/sideConditions';
import type { ReadExcerpt } from '../../features/excerpt';
import { findAcross, tellQuickMatches, type Match, type Search, type Watcher } from '../../features/find';
import { flawOf } from '../../features/flaws';
import {
  askedName,
  findByName,
  isWritten,
  namesInWords,
  type AskedName,
  type NamedMatch,
} from '../../features/search/byName';
import type { MatchKind } from '../../features/search/match';
import { standardInWords } from '../../features/standard';
import { printLatex } from '../../formula/print';
import { areSameItems } from '../../query/lists';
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
import { PartialAnswers } from './partialAnswers';
import { formulaRow, paged, rowsBelow, withFirstPages, type Branch } from './rows';
import { earlierGround, presentGround, type Ground } from './searchGround';

const headings: readonly (readonly [MatchKind, string, RowIcon])[] = [
  ['same', 'Equivalent', 'restated'],
  ['inside', 'Inside a larger formula', 'formula'],
  ['likely', 'Likely equivalent, by the model alone', 'unchecked'],
  ['similar', 'Similar', 'similar'],
];

function searchesIn(snapshots: readonly Snapshot[], { formula, occurrence, around }: ReadExcerpt): Search[] {
  const sought = {
    formula: formula.standardized,
    restrictions: restrictionsAmong(formula.conditions),
    except: occurrence,
    around,
  };
  return snapshots.map((snapshot) => ({ ...sought, snapshot }));
}

/** All that `eqlens find` lists, in its order. */
async function findIn(searches: readonly Search[], pace: Pace, watcher?: Watcher): Promise<Match[]> {
  return (await findAcross(searches, { limit: Infinity, scoresAll: false, watcher }, pace)).matches;
}

interface Answer {
  readonly question: string;
  readonly snapshots: readonly Snapshot[];
  readonly matches: readonly Match[];
}

/** The last one is kept with its snapshot, since its further rows are asked for page by page. */
const lastAnswers = new WeakMap<Snapshot, Answer>();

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

/** A search on one ground, and the wording of what it finds. */
class Searching {
  readonly #problem: string | undefined;
  readonly #name: AskedName | undefined;
  readonly #searches: readonly Search[];

  constructor(
    private readonly ground: Ground,
    private readonly query: Excerpt,
    private readonly isEarly: boolean,
  ) {
    const { read, snapshots } = ground;
    this.#problem = flawOf(read.formula);
    // What is taken from a document is a formula, whatever it spells.
    this.#name = read.around ? undefined : askedName(query.latex, snapshots);
    // A formula of a document that cannot be read still has its copies.
    this.#searches = this.#problem && !read.occurrence ? [] : searchesIn(snapshots, read);
  }

  /** Its watcher gives `send` all that is confirmed so far, now and then. */
  partialAnswers(send: (found: Found) => void, pace: Pace): PartialAnswers {
    const show = (matches: readonly Match[]): void => send({ ...this.#foundOf(matches, []), isPartial: true });
    return new PartialAnswers(this.ground.read.occurrence, pace, show);
  }

  async tellQuickMatches(watcher: Watcher, pace: Pace): Promise<void> {
    await tellQuickMatches(this.#searches, watcher, pace);
  }

  async answer(parent: string | undefined, pace: Pace, watcher?: Watcher): Promise<Found> {
    const { snapshots } = this.ground;
    const [question, last] = [JSON.stringify(this.query), snapshots[0] && lastAnswers.get(snapshots[0])];
    const isKnown = last?.question === question && areSameItems(last.snapshots, snapshots);
    const matches = isKnown ? last.matches : await findIn(this.#searches, pace, watcher);
    if (snapshots[0]) lastAnswers.set(snapshots[0], { question, snapshots, matches });
    const searches = snapshots.map((snapshot) => ({ snapshot }));
    return this.#foundOf(matches, this.#name ? await findByName(searches, this.#name, pace) : [], parent);
  }

  #foundOf(matches: readonly Match[], named: readonly NamedMatch[], parent?: string): Found {
    const [{ ground, query, isEarly }, name, problem] = [this, this.#name, this.#problem];
    const groups = [
      ...namedGroups(named, ground),
      ...groupsOf(!name || isWritten(matches) ? matches : [], (match) => matchRow(match, query, ground)),
    ];
    const rows = parent === undefined ? withFirstPages(groups) : rowsBelow(groups, parent);
    if (name && !name.unknown) return { latex: query.latex, rows, isEarly, name: namesInWords(name) };
    if (name && groups.length === 0) return { latex: query.latex, rows, unknownName: name.unknown };
    if (problem) return { latex: query.latex, rows, problem };
    const { tree, conditions } = ground.read.formula;
    return { latex: withRestrictions(printLatex(tree), restrictionsAmong(conditions)), rows, isEarly };
  }
}

/** It covers every folder of the workspace. While they are being read it covers their open files, and waits for nothing. */
export async function search(session: Session, params: FindParams, pace: Pace): Promise<Found> {
  const { parent, partialResultToken: token, ...query } = params;
  const searchingOn = (ground: Ground): Searching =>
    new Searching(
      ground,
      query,
      ground.snapshots.some(({ isPart }) => isPart),
    );
  const present = async (): Promise<Searching> => searchingOn(await presentGround(session, query, pace));
  if (token === undefined) return (await present()).answer(parent, pace);

  const send = (found: Found): void => void session.connection.sendProgress(findProgress, token, found);
  const earlier = earlierGround(session, query);
  if (earlier) {
    const searching = searchingOn(earlier);
    await searching.partialAnswers(send, pace).during((watcher) => searching.tellQuickMatches(watcher, pace));
  }
  const searching = await present();
  return searching
    .partialAnswers(send, pace)
    .during((watcher) => searching.answer(parent, pace, watcher), earlier !== undefined);
}

/** The confirmed equivalents of the formula at a position: those that a search lists first. */
export async function references(session: Session, params: ReferenceParams, pace: Pace): Promise<Location[] | null> {
  const here = session.locate(params.textDocument.uri, params.position);
  const snapshot = here?.live.project.snapshot();
  const occurrence = here && snapshot?.occurrenceAt(here.position)?.occurrence;
  if (!snapshot || !occurrence) return null;
  const formula = { ...occurrence.formula, conditions: restrictionsAt(snapshot, occurrence) };
  const snapshots = session.projects.all.map(({ project }) => project.snapshot());
  const matches = await findIn(searchesIn(snapshots, { formula, occurrence }), pace);
  const places = matches.filter(({ kind }) => kind === 'same').map((match) => placeOf(match.occurrence, match.span));
  if (params.context.includeDeclaration) places.unshift(placeOf(occurrence));
  return places.map((place) => session.addresses.locationOf(place)).map(({ uri, range }) => ({ uri, range }));
}
